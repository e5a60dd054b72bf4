"""Check the form of a textbook folder: its glossary, references, repeats and years. Prints one line for each fault."""

import sys
from collections.abc import Iterator
from pathlib import Path

from examsolver.base.home import BUNDLED_TEXTBOOK
from examsolver.text.clauses import parse
from examsolver.text.dates import Span
from examsolver.text.normalize import fold, normalize, sentences
from examsolver.textbook.glossary import COLUMNS, Glossary, Row, compile_glossary, read_glossary, spelling_of
from examsolver.textbook.sources import Textbook, is_glossary, read_paragraphs

CLASSES = """person state house people city region water site war battle event period culture treaty meeting law system
office organization group religion deity idea work script good""".split()  # noqa: SIM905
_PLACES = {"city", "region", "water"}
_MORTAL = {"person", "war", "battle", "event", "treaty", "meeting"}
_FAR = 100
"""Years between a sentence's date and its subject's life."""
# What can befall someone long after death.
_POSTHUMOUS = ("列聖", "聖人", "発見", "発掘", "評価", "死後", "神格", "名誉", "登録", "復活", "再開", "確認")


def _row_faults(file: Path, known: Glossary) -> Iterator[str]:
    for number, line in enumerate(file.read_text("utf-8").splitlines(), 1):
        if line.count("\t") != len(COLUMNS) - 1:
            yield f"{file.name}:{number}: not {len(COLUMNS)} fields"
    for row in read_glossary(file):
        if row.category not in CLASSES:
            yield f"{file.name}: {row.term}: unknown class {row.category}"
        if row.category == "person" and row.start and row.end and row.end - row.start > 110:
            yield f"{file.name}: {row.term}: lives {row.end - row.start} years"
        yield from (
            f"{file.name}: {row.term}: within {name}, which has no row"
            for name in row.within
            if not known.names.get(spelling_of(name))
        )


def _far_year(text: str, glossary: Glossary) -> str:
    parsed = parse(text, glossary.names)
    subject = parsed.terms[0] if parsed.terms else None
    if (
        not subject
        or not subject.classes
        or not _MORTAL.issuperset(subject.classes)
        or not text.startswith(f"{subject.text}は")
    ):
        return ""
    lives = glossary.lifetimes(subject.keys)
    dates = [Span(*term.years) for term in parsed.terms if term.years]
    if (
        lives
        and dates
        and not any(word in text for word in _POSTHUMOUS)
        and all(life.gap(date) > _FAR for life in lives for date in dates)
    ):
        return f"{dates[0]} is far from {subject.text} ({lives[0]})"
    return ""


def faults(folder: Path) -> Iterator[str]:
    textbook = Textbook(folder)
    rows: list[Row] = [row for file in filter(is_glossary, textbook.files()) for row in read_glossary(file)]
    glossary = Glossary(compile_glossary(rows))
    seen: dict[str, str] = {}
    in_facts = []
    for file in textbook.files():
        if is_glossary(file):
            yield from _row_faults(file, glossary)
            continue
        for paragraph in read_paragraphs(file):
            if file.parent.name == "facts":
                in_facts.append(fold(normalize(paragraph.headings[-1] + paragraph.text)))
            for offset, sentence in sentences(paragraph.text):
                place, text = f"{textbook.label(file)}:{paragraph.line_at(offset)}", normalize(sentence)
                if (first := seen.setdefault(fold(text).replace(",", ""), place)) is not place:
                    yield f"{place}: repeats {first}"
                if far := _far_year(text, glossary):
                    yield f"{place}: {far}"
    yield from _uncovered(rows, "\n".join(in_facts))


def _uncovered(rows: list[Row], facts: str) -> Iterator[str]:
    pairs = {facts[start : start + 2] for start in range(len(facts))} | set(facts)
    for row in rows:
        spellings = map(spelling_of, (row.term, *row.aliases))
        if (
            row.category not in _PLACES
            and not (row.category == "state" and row.start is None)
            and not any(name[:2] in pairs and name in facts for name in spellings)
        ):
            yield f"glossary: {row.term} ({row.category}) is in no fact"


if __name__ == "__main__":
    found = list(faults(Path(sys.argv[1]).resolve() if sys.argv[1:] else BUNDLED_TEXTBOOK))
    print("\n".join([*found, f"{len(found)} faults"]))
    sys.exit(bool(found))
