"""Surface overlap, after Hattori, Sato and Komatani (2013), equations 1 to 6."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import takewhile
from operator import eq

from examsolver.text.normalize import KANJI, KATAKANA
from examsolver.text.tokens import nouns, tokenize

Elements = Callable[[str], Sequence[str]]


def _ngrams(units: Elements, size: int) -> Elements:
    def elements(text: str) -> list[str]:
        row = units(text)
        return ["\0".join(row[start : start + size]) for start in range(len(row) - size + 1)]

    return elements


_UNITS: dict[str, Elements] = {
    "C": lambda text: text,
    "L": lambda text: [token.lemma for token in tokenize(text)],
    "W": lambda text: [token.surface for token in tokenize(text)],
}
NGRAM_SETS = {f"{name}{size}": _ngrams(units, size) for size in (1, 2, 3) for name, units in _UNITS.items()}
ELEMENT_SETS: dict[str, Elements] = {
    **NGRAM_SETS,
    "K": re.compile(f"[{KANJI}{KATAKANA}]").findall,
    "N": lambda text: nouns(tokenize(text)),
}


def overlap_ratio(elements: str, t1: str, t2: str, *, two_way: bool = False) -> float:
    """The share of t2's elements that t1 has; two-way, the share of both texts' elements that they have in common."""
    first, second = (Counter(ELEMENT_SETS[elements](text)) for text in (t1, t2))
    total = (first.total() + second.total()) / 2 if two_way else second.total()
    return (first & second).total() / total if total else 0.0


def _common_head(t1: str, t2: str) -> int:
    return sum(1 for _ in takewhile(bool, map(eq, t1, t2)))


def ht_ratio(t1: str, t2: str) -> float:
    """The share of both texts that their common head and tail take."""
    head = _common_head(t1, t2)
    tail = _common_head(t1[head:][::-1], t2[head:][::-1])
    return 2 * (head + tail) / (len(t1) + len(t2)) if t1 or t2 else 0.0
