"""Names with their class, years, containing place and aliases."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from examsolver.base.files import open_text
from examsolver.base.messages import WrongKindError, error
from examsolver.text.dates import LATEST, Span
from examsolver.text.names import Name, Names
from examsolver.text.normalize import even_width, fold, normalize

COLUMNS = ["term", "class", "start", "end", "within", "aliases"]
Bearer = tuple[str, str, int | None, int | None, tuple[str, ...]]
"""Term, class, start, end, and the keys of what it lies within."""
Tables = tuple[dict[str, Name], dict[str, tuple[Bearer, ...]]]


class Row(NamedTuple):
    term: str
    category: str
    start: int | None
    end: int | None
    within: tuple[str, ...]
    aliases: tuple[str, ...]


def spelling_of(name: str) -> str:
    return fold(normalize(name).strip("『』「」"))


def _year(cell: str, place: str) -> int | None:
    if cell in ("", "?"):
        return None
    if match := re.fullmatch(r"(前|[-−])?([0-9]{1,10})(?:\.0)?年?", even_width(cell).replace(",", "")):
        return -int(match[2]) if match[1] else int(match[2])
    raise error(place, f"{cell!r} is not a year", f"{cell!r} は年として読めません")


def _names(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, re.split("[|｜]", cell))))


def read_glossary(path: Path) -> Iterator[Row]:
    with open_text(path) as stream:
        reader = csv.reader(stream, delimiter="\t")
        try:
            rows = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader if "".join(cells).strip()]
        except csv.Error as failure:
            raise error(path, f"not readable as TSV ({failure})", f"TSV として読めません（{failure}）") from failure
    headers = ([even_width(cell).lower() for cell in cells] for _, cells in rows[:5])
    first, header = next(((row, names) for row, names in enumerate(headers) if "term" in names), (0, []))
    if "class" not in header:
        columns = ", ".join(COLUMNS)
        raise error(
            path, f"a glossary has the header {columns}", f"用語集には見出し行 {columns} が必要です", WrongKindError
        )
    for line, cells in rows[first + 1 :]:
        place = f"{path}:{line}"
        by_column = dict(zip(header, cells, strict=False))
        term, category, start, end, within, aliases = (by_column.get(column, "") for column in COLUMNS)
        if not spelling_of(term) or not category or any(cells[len(header) :]):
            raise error(
                place,
                "a row needs a term and a class, and no more fields than the header",
                "term と class が必要で，列は見出し行を超えられません",
            )
        row = Row(
            term, even_width(category).lower(), _year(start, place), _year(end, place), _names(within), _names(aliases)
        )
        if row.start is not None and row.end is not None and row.start > row.end:
            raise error(place, f"{term} ends before it starts", f"{term} の終わりが始まりより前です")
        yield row


def compile_glossary(rows: Iterable[Row]) -> Tables:
    """Lookup tables of plain tuples, which an index can store."""
    rows = list(rows)
    keys: dict[str, dict[str, None]] = {}
    classes: dict[str, dict[str, None]] = {}
    for use_aliases in (False, True):  # a spelling means its own term first
        for row in rows:
            for spelling in map(spelling_of, row.aliases if use_aliases else [row.term]):
                keys.setdefault(spelling, {})["@" + spelling_of(row.term)] = None
                classes.setdefault(spelling, {})[row.category] = None
    bearers: dict[str, tuple[Bearer, ...]] = {}
    for row in rows:
        own = spelling_of(row.term)
        within = tuple(key for name in row.within for key in list(keys.get(spelling_of(name), ()))[:1])
        bearers["@" + own] = (*bearers.get("@" + own, ()), (row.term, row.category, row.start, row.end, within))
        if (
            row.category == "period"
            and (state := re.fullmatch("(.+?)(?:時代|代)", own))
            and "state" in classes.get(state[1], ())
        ):
            for spelling in (own, *map(spelling_of, row.aliases)):
                keys[spelling].update(keys[state[1]])  # 明代 names 明 as well
    return {name: (tuple(keys[name]), tuple(classes[name])) for name in sorted(keys) if name}, bearers


class Glossary:
    def __init__(self, tables: Tables) -> None:
        self.names = Names(tables[0])
        self._bearers = tables[1]
        self._containers: dict[tuple[str, ...], frozenset[str]] = {}
        self._lifetimes: dict[tuple[str, ...], tuple[Span, ...]] = {}

    def bearers(self, keys: Iterable[str]) -> list[Bearer]:
        return [bearer for key in keys for bearer in self._bearers.get(key, ())]

    def containers(self, keys: tuple[str, ...]) -> frozenset[str]:
        """Everything that these names lie within, directly or not."""
        if keys not in self._containers:
            found: set[str] = set()
            frontier = set(keys)
            while frontier := {key for bearer in self.bearers(frontier) for key in bearer[4]} - found:
                found |= frontier
            self._containers[keys] = frozenset(found)
        return self._containers[keys]

    def nested(self, one: tuple[str, ...], other: tuple[str, ...]) -> bool:
        return not (self.containers(one).isdisjoint(other) and self.containers(other).isdisjoint(one))

    def era(self, keys: tuple[str, ...], near: Sequence[Span] = ()) -> Span | None:
        """The years of a name that dates something. Of several bearers: one near these years, else the longest."""
        spans = self.lifetimes(keys[:1]) or self.lifetimes(keys)
        return max(spans, key=lambda span: (any(not span.gap(other) for other in near), span.length), default=None)

    def lifetimes(self, keys: tuple[str, ...]) -> tuple[Span, ...]:
        """The years of each bearer of a name; none if any bearer is timeless."""
        if keys not in self._lifetimes:
            bearers = self.bearers(keys)
            spans = [
                Span(start, LATEST if end is None else end) for _, _, start, end, _ in bearers if start is not None
            ]
            self._lifetimes[keys] = tuple(spans) if len(spans) == len(bearers) else ()
        return self._lifetimes[keys]
