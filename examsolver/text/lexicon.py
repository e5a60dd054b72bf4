"""General Japanese: synonyms, converses and opposites, read from the TSV files in `lexicons/`."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

LEXICONS = Path(__file__).with_name("lexicons")


class Sense(NamedTuple):
    """A group of words that mean alike."""

    opposites: frozenset[str]
    single_roles: frozenset[str]
    """Roles that take one value. A noun with `is` names a slot with one value, as 首都 does."""
    traits: frozenset[str]


class Lexicon(NamedTuple):
    senses: dict[str, Sense]
    groups: dict[str, tuple[str, ...]]
    """The keys of a word's senses, the commonest first."""
    converses: frozenset[str]
    """Words whose subject is the patient of their group: 滅びる of 滅ぼす."""
    lists: dict[str, frozenset[str]]

    def traits(self, keys: tuple[str, ...]) -> frozenset[str]:
        """The traits of a word's commonest sense."""
        for key in keys:
            if key in self.senses:
                return self.senses[key].traits
        return frozenset()

    def names_one_thing(self, keys: tuple[str, ...]) -> bool:
        return any("is" in self.senses[key].single_roles for key in keys if key in self.senses)


def _rows(name: str) -> list[dict[str, str]]:
    with (LEXICONS / name).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", restval=""))


def _noun_form(verb: str) -> str:
    if len(verb) < 2 or verb[0] < "一" or verb[-1] not in "うくぐすぶむる":
        return ""
    if verb[-1] == "る" and verb[-2] in "えけげせてねべめれきじち":
        return verb[:-1]
    return verb[:-1] + "いきぎしびみり"["うくぐすぶむる".index(verb[-1])]


@cache
def lexicon() -> Lexicon:
    rows = _rows("predicates.tsv") + _rows("nouns.tsv")
    opposites = {row["group"]: set(row["opposites"].split()) for row in rows}
    groups: dict[str, tuple[str, ...]] = {}
    converses: set[str] = set()
    for row in rows:
        for other in row["opposites"].split():
            opposites[other].add(row["group"])
        converses.update(row.get("converses", "").split())
        for word in f"{row['words']} {row.get('converses', '')}".split():
            groups[word] = (*groups.get(word, ()), "!" + row["group"])
    for word, own in list(groups.items()):  # 争い means what 争う does
        if stem := _noun_form(word):
            groups.setdefault(stem, own)
    senses = {
        "!" + row["group"]: Sense(
            frozenset("!" + other for other in opposites[row["group"]]),
            frozenset(row["single"].split()),
            frozenset(row["traits"].split()),
        )
        for row in rows
    }
    lists = {row["list"]: frozenset(row["words"].split()) for row in _rows("lists.tsv")}
    return Lexicon(senses, groups, frozenset(converses), lists)
