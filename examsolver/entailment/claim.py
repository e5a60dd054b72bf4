"""A claim, parsed and weighted, and a textbook sentence made ready to compare with it."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from examsolver.retrieval.index import Index
from examsolver.retrieval.search import Presence, Searcher
from examsolver.text.clauses import ASIDE, DENIED, NO_TERM, TIME, Parse
from examsolver.text.dates import Span
from examsolver.text.normalize import normalize
from examsolver.text.terms import NAME, Term, families, is_proper


class Sentence:
    def __init__(self, index: Index, number: int) -> None:
        self.index = index
        self.number = number
        record = index.record(number)
        self.text = record.text
        self.parse = record.parse
        self.topics = record.topics
        self.families = [families(term) for term in record.parse.terms]
        self.dates = [(term.text, Span(*term.years)) for term in record.parse.terms if term.years]

    @cached_property
    def containers(self) -> frozenset[str]:
        """The states and places that its names lie within."""
        names = (term for term in self.parse.terms + self.topics if term.classes)
        return frozenset().union(*(self.index.glossary.containers(term.keys) for term in names))


class Claim:
    def __init__(self, searcher: Searcher, text: str, marked: Sequence[str] = ()) -> None:
        self.text = text
        self.glossary = searcher.index.glossary
        self.parse: Parse = searcher.index.parse(text)
        self.terms: tuple[Term, ...] = self.parse.terms
        self.presences: list[Presence] = [searcher.presence(term) for term in self.terms]
        self.weights = [
            0.0 if role in (ASIDE, DENIED) or term.years else presence.weight
            for term, presence, role in zip(self.terms, self.presences, self.parse.roles, strict=True)
        ]
        self.families = [families(term) for term in self.terms]
        self.content = [index for index, weight in enumerate(self.weights) if weight]
        self.names = dict.fromkeys(index for index in self.content if self.terms[index].kind == NAME).keys()
        self.proper = dict.fromkeys(index for index in self.names if is_proper(self.terms[index])).keys()
        wavy = normalize("".join(marked))
        self.doubted = {
            index for index, term in enumerate(self.terms) if term.text in wavy or (wavy and wavy in term.text)
        }
        self.doubted = self.doubted or set(range(len(self.terms)))
        self.by_key: dict[str, list[int]] = {}
        for index in self.content:
            for key in self.terms[index].keys:
                self.by_key.setdefault(key, []).append(index)
        dating = [
            index
            for index in self.names
            if self.terms[index].classes[:1] == ("period",) or self.parse.roles[index] == TIME
        ]
        near = [
            span
            for index in self.proper
            if dating and index not in dating
            for span in self.glossary.lifetimes(self.terms[index].keys)
        ]
        self.eras = {index: era for index in dating if (era := self.glossary.era(self.terms[index].keys, near))}
        """Names that serve as dates: 明代, the 日中戦争 of 日中戦争の時期."""
        self.facts = self._facts()
        self._fact_of = {index: fact for fact in reversed(self.facts) for index in fact}
        self.attested = [
            index
            for index in self.names
            if self.parse.heads[index] in self.names
            and self.glossary.nested(self.terms[index].keys, self.terms[self.parse.heads[index]].keys)
        ]
        """Modifiers that the glossary ties to their heads, as the 宋 of 宋の王安石."""

    def _facts(self) -> list[list[int]]:
        """The terms of each clause that says something by itself."""
        facts: list[list[int]] = []
        loose: list[int] = []
        for clause in self.parse.clauses:
            members = [
                index
                for index in dict.fromkeys([*loose, *clause.members])
                if self.weights[index] or self.terms[index].years
            ]
            enough = sum(self.weights[index] > 0.2 or bool(self.terms[index].years) for index in members) > 1
            loose = [] if enough and any(index in self.names for index in members) else members
            if not loose:
                facts = [*(fact for fact in facts if not set(fact) <= set(members)), members]
        if loose:
            facts[-1:] = [list(dict.fromkeys([*(facts[-1] if facts else []), *loose]))]
        return [fact for fact in facts if not any(set(fact) < set(other) for other in facts)]

    def fact_of(self, term: int) -> list[int]:
        return self._fact_of.get(term, self.content)

    def head_of(self, term: int) -> int:
        return self.parse.heads[term] if self.parse.heads[term] != NO_TERM else term

    def coverage(self, shares: Sequence[float], terms: Sequence[int], without: int = NO_TERM) -> float:
        found = total = 0.0
        for index in terms:
            if index != without:
                total += self.weights[index]
                found += self.weights[index] * shares[index]
        return found / total if total else 0.0


class Scope(NamedTuple):
    """What a question asks of its choices besides being true."""

    period: Span | None = None
    topic: str = ""
    """The one state, person or event that the right choice concerns."""
    about: str = ""
    """The words that say what the question is about."""


ANY_SCOPE = Scope()
