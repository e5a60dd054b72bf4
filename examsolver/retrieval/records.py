"""What the index keeps of a sentence, and the keys that it is found by."""

import marshal
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from examsolver.text.clauses import Clause, Parse, parse
from examsolver.text.names import Names
from examsolver.text.normalize import LONGEST_SENTENCE, normalize
from examsolver.text.terms import DATE, Term, families
from examsolver.text.tokens import nouns, tokenize

HEADING = "§"
NOUN_COUNT = "#"
HAS = "%"
"""Before a family of names, or DATE: the sentence has one."""


class Record(NamedTuple):
    text: str
    line: int
    headings: tuple[str, ...]
    parse: Parse
    topics: tuple[Term, ...]
    """The terms of the headings, which the sentence may leave unsaid."""


def keys_of(terms: Iterable[Term]) -> set[str]:
    return {key for term in terms for key in term.keys + term.parts}


def numbered(elements: Iterable[str]) -> Iterator[str]:
    """A multiset as a set: two texts share min(f, g) numbered copies of an element."""
    seen: Counter[str] = Counter()
    for element in elements:
        seen[element] += 1
        yield f"{NOUN_COUNT}{seen[element]}{NOUN_COUNT}{element}"


@lru_cache(maxsize=64)
def _topics(headings: tuple[str, ...], names: Names) -> tuple[Term, ...]:
    """The last heading, and a title that names one thing, as an encyclopaedia's does."""
    if not headings:
        return ()
    title, last = (parse(normalize(heading[:LONGEST_SENTENCE]), names).terms for heading in (headings[0], headings[-1]))
    return last + title if len(headings) > 1 and len(title) == 1 else last


def analyse(
    headings: tuple[str, ...], lines: list[tuple[int, str]], names: Names
) -> tuple[list[tuple[bytes, set[str]]], set[str]]:
    """A paragraph's sentences, each as its packed record and its keys; and the keys of the paragraph."""
    topics = _topics(headings, names)
    packed_topics = tuple(map(tuple, topics))
    sentences = []
    paragraph_nouns = []
    for line, text in lines:
        normal = normalize(text)
        terms, clauses, *rest = parse(normal, names)
        paragraph_nouns += nouns(tokenize(normal))
        packed: Any = (text, line, headings, tuple(map(tuple, terms)), tuple(map(tuple, clauses)), rest, packed_topics)
        kinds = {HAS + kind for term in terms for kind in ([DATE] if term.kind == DATE else families(term))}
        sentences.append((marshal.dumps(packed), keys_of(terms) | kinds))
    heading_keys = {HEADING + key for key in keys_of(term for term in topics if term.kind != DATE)}
    return sentences, {*heading_keys, *numbered(paragraph_nouns)}


def unpack(data: bytes) -> Record:
    text, line, headings, terms, clauses, rest, topics = marshal.loads(data)
    sentence = Parse(tuple(map(Term._make, terms)), tuple(map(Clause._make, clauses)), *rest)
    return Record(text, line, headings, sentence, tuple(map(Term._make, topics)))
