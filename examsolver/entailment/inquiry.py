"""Gathering the evidence on one claim."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import combinations

import numpy as np

from examsolver.entailment.alignment import FOUND
from examsolver.entailment.chronology import NO_SENTENCE, Dating, datings
from examsolver.entailment.claim import Claim, Scope, Sentence
from examsolver.entailment.comparison import Comparison, compare
from examsolver.retrieval.search import Searcher, Shares
from examsolver.text.terms import DATE, Term

_POOL = 150
_WORTH_READING = 0.5
"""The share of a fact below which a sentence decides nothing."""
MOST_SLOTS = 16


@lru_cache(maxsize=4)
def _relevance(searcher: Searcher, about: str) -> Shares | None:
    """How far each paragraph is about the question's names. Regions are seldom named, so they do not count."""
    names = [term for term in searcher.index.parse(about).terms if term.classes and term.classes[0] != "region"]
    shares = searcher.paragraph_shares([searcher.presence(term) for term in names])
    return shares / shares.max() if shares.any() else None


class Inquiry:
    def __init__(self, searcher: Searcher, sentence: Callable[[int], Sentence], claim: Claim, scope: Scope) -> None:
        self.searcher = searcher
        self.claim = claim
        self.period, self.topic = scope.period, scope.topic
        self.relevance = _relevance(searcher, scope.about)
        self._links: dict[tuple[int, int], float] = {}
        self.comparisons: list[Comparison] = [
            compare(claim, sentence(number), shares) for number, shares in self._candidates()
        ]

    def _candidates(self) -> Iterable[tuple[int, list[float]]]:
        """The sentences worth reading: the best for the whole, each fact, and each slot with and without its term."""
        claim = self.claim
        pool = self.searcher.pool([claim.presences[index] for index in claim.content], _POOL)
        if not len(pool.sentences):
            return []
        shares = np.zeros((len(claim.terms), len(pool.sentences)), np.float32)
        shares[claim.content] = pool.around
        weighted = shares * np.array(claim.weights, np.float32)[:, None]
        chosen: dict[int, None] = {}

        def take(scores: Shares, count: int, least: float = 0.0) -> None:
            chosen.update(
                (column, None) for column in (-scores).argsort(kind="stable")[:count].tolist() if scores[column] > least
            )

        whole = weighted.sum(axis=0)
        enough = _WORTH_READING * sum(claim.weights)
        take(whole, 2)
        take(whole, 5, enough)
        if self.relevance is not None:
            take(whole * self.relevance[self.searcher.index.paragraph_of[pool.sentences]], 2)
        dated = self.searcher.having(DATE)[pool.sentences]
        take(whole * dated, 4 if self.period or any(term.years for term in claim.terms) else 2, enough)
        for fact in claim.facts[:MOST_SLOTS]:
            total = weighted[fact].sum(axis=0)
            weight = sum(claim.weights[index] for index in fact)
            take(total, 1)
            take(total, 3, _WORTH_READING * weight)
            take(total * dated, 1, _WORTH_READING * weight)
            for index in fact[:MOST_SLOTS]:
                if claim.weights[index] < 0.2:
                    continue
                has = shares[index] >= FOUND
                take(total * has, 1)
                rest = (total - weighted[index]) * ~has
                least = _WORTH_READING * (weight - claim.weights[index])
                if claim.terms[index].classes:
                    take(rest * self.searcher.having(min(claim.families[index]))[pool.sentences], 3, least)
                else:
                    take(rest, 2, least)
        columns = list(chosen)
        return zip(pool.sentences[columns].tolist(), shares[:, columns].T.tolist(), strict=True)

    def _tie(self, one: Term, other: Term) -> float:
        """1 if the glossary or a sentence ties the two together, 0.5 if only a paragraph does."""
        searcher = self.searcher
        if searcher.index.glossary.nested(one.keys, other.keys):
            return 1.0
        rare, common = sorted(map(searcher.presence, (one, other)), key=lambda presence: len(presence.sentences))
        sentences = rare.sentences[rare.shares >= FOUND]
        if (common.share_in(sentences) >= FOUND).any():
            return 1.0
        return 0.5 * bool(searcher.in_paragraphs(common, searcher.index.paragraph_of[sentences]).any())

    def link(self, one: int, other: int) -> float:
        if (one, other) not in self._links:
            together = any(min(each.mentions[one], each.mentions[other]) >= FOUND for each in self.comparisons)
            self._links[one, other] = 1.0 if together else self._tie(self.claim.terms[one], self.claim.terms[other])
        return self._links[one, other]

    def best_for(self, terms: list[int]) -> tuple[float, Comparison | None]:
        scored = ((self.claim.coverage(each.shares, terms), each) for each in self.comparisons)
        return max(scored, key=lambda pair: (round(pair[0], 3), -len(pair[1].sentence.text)), default=(0.0, None))

    @cached_property
    def weakest_fact(self) -> float:
        return min((self.best_for(fact)[0] for fact in self.claim.facts), default=0.0)

    def backing(self, slot: int) -> float:
        """How much of the slot's fact is found in a sentence that has the slot's own term."""
        fact = self.claim.fact_of(slot)
        having = (each for each in self.comparisons if each.shares[slot] >= FOUND)
        return max((self.claim.coverage(each.shares, fact, without=slot) for each in having), default=0.0)

    def dated(self, terms: list[int]) -> list[Dating]:
        found = datings(self.claim, self.comparisons, terms)
        if (relevance := self.relevance) is None:
            return found
        paragraph_of = self.searcher.index.paragraph_of
        # Of two events of one name, the question means the one on its own subject.
        found = [
            each._replace(
                weight=each.weight
                * (0.93 + 0.07 * float(each.sentence == NO_SENTENCE or relevance[paragraph_of[each.sentence]]))
            )
            for each in found
        ]
        return sorted(found, key=lambda dating: -round(dating.weight, 2))

    def dated_in_part(self, facts: Iterable[list[int]]) -> list[Dating]:
        """The dates of single facts, which say a little less about the whole claim."""
        return [dating._replace(weight=0.9 * dating.weight) for fact in facts for dating in self.dated(fact)]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The pairs of names that the claim ties together."""
        claim = self.claim
        together = (
            pair for fact in claim.facts for pair in combinations(sorted(set(fact) & set(claim.names))[:MOST_SLOTS], 2)
        )
        return [
            pair
            for pair in dict.fromkeys(together)
            if not claim.doubted.isdisjoint(pair)
            and not any(index in claim.eras and "person" not in claim.terms[index].classes for index in pair)
        ]
