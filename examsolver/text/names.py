"""Finding known names in a row of words."""

from bisect import bisect_left
from collections.abc import Sequence

from examsolver.text.normalize import fold

Name = tuple[tuple[str, ...], tuple[str, ...]]
"""The keys of everything that a spelling can mean, and their classes."""


class Names:
    def __init__(self, by_spelling: dict[str, Name]) -> None:
        self._by_spelling = by_spelling
        self._spellings = [*sorted(by_spelling), "\U0010ffff"]

    def get(self, spelling: str) -> Name | None:
        return self._by_spelling.get(fold(spelling))

    def starting_at(self, words: Sequence[str], start: int) -> list[tuple[int, Name]]:
        """Each name that begins at this one of the folded words, with the index of the word after it; longest first."""
        found: list[tuple[int, Name]] = []
        joined = ""
        for index in range(start, len(words)):
            joined += words[index]
            nearest = self._spellings[bisect_left(self._spellings, joined)]
            if not joined or not nearest.startswith(joined):
                break
            if nearest == joined and words[index]:
                found.insert(0, (index + 1, self._by_spelling[joined]))
        return found
