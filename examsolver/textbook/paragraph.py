"""What every textbook reader produces."""

from bisect import bisect_right
from typing import NamedTuple


class Paragraph(NamedTuple):
    headings: tuple[str, ...]
    text: str
    line: int
    line_starts: tuple[int, ...] = ()
    """Offsets in `text` at which a later line of the file begins."""

    def line_at(self, offset: int) -> int:
        return self.line + bisect_right(self.line_starts, offset)


class Outline:
    """The headings in force while a file is read from top to bottom."""

    def __init__(self) -> None:
        self._by_level: dict[int, str] = {}

    def enter(self, level: int, heading: str) -> None:
        self._by_level = {above: text for above, text in self._by_level.items() if above < level}
        if heading:
            self._by_level[level] = heading

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(self._by_level.values())
