"""Gathering the evidence on one claim, and measuring what speaks for and against it."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from examsolver.entailment.chronology import NO_SENTENCE, Dating, active_years, agreement, datings, tolerance
from examsolver.entailment.claim import Claim, Scope, Sentence
from examsolver.entailment.comparison import FOUND, Comparison, Conflict, compare, is_negative
from examsolver.retrieval.search import Searcher, Shares
from examsolver.text.clauses import ASIDE, NO_TERM
from examsolver.text.dates import LATEST, Span
from examsolver.text.lexicon import lexicon
from examsolver.text.terms import DATE, PREDICATE, Term

_POOL = 150
_MOST_SLOTS = 16


class Objection(NamedTuple):
    conflict: Conflict
    strength: float
    detail: str = ""


@lru_cache(maxsize=4)
def _relevance(searcher: Searcher, about: str) -> Shares | None:
    """How far each paragraph is about the names of the question. A wide region is seldom named, so it does not count."""
    names = (
        [term for term in searcher.index.parse(about).terms if term.classes and "region" not in term.classes[:1]]
        if about
        else []
    )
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
        """The sentences worth reading: the best for the whole, for each fact, and for each slot with and without its term."""
        claim = self.claim
        pool = self.searcher.pool([claim.presences[index] for index in claim.content], _POOL)
        if not len(pool.sentences):
            return []
        shares = np.zeros((len(claim.terms), len(pool.sentences)), np.float32)
        shares[claim.content] = pool.around
        weighted = shares * np.array(claim.weights, np.float32)[:, None]
        chosen: dict[int, None] = {}

        def take(scores: Shares, count: int) -> None:
            chosen.update(
                (column, None) for column in (-scores).argsort(kind="stable")[:count].tolist() if scores[column] > 0
            )

        whole = weighted.sum(axis=0)
        take(whole, 5)
        if self.relevance is not None:
            take(whole * self.relevance[self.searcher.index.paragraph_of[pool.sentences]], 2)
        dated = self.searcher.having(DATE)[pool.sentences]
        take(whole * dated, 4 if self.period or any(term.years for term in claim.terms) else 2)
        for fact in claim.facts[:_MOST_SLOTS]:
            total = weighted[fact].sum(axis=0)
            take(total, 3)
            take(total * dated, 1)
            for index in fact[:_MOST_SLOTS]:
                if claim.weights[index] < 0.2:
                    continue
                has = shares[index] >= FOUND
                take(total * has, 1)
                rest = (total - weighted[index]) * ~has
                if claim.terms[index].classes:
                    take(rest * self.searcher.having(min(claim.families[index]))[pool.sentences], 3)
                else:
                    take(rest, 2)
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

    def backing(self, slot: int) -> float:
        """How much of the slot's fact is found in a sentence that has the slot's own term."""
        fact = self.claim.fact_of(slot)
        having = (each for each in self.comparisons if each.shares[slot] >= FOUND)
        return max((self.claim.coverage(each.shares, fact, without=slot) for each in having), default=0.0)

    def _replacement_objections(self) -> Iterable[Objection]:
        claim = self.claim
        backings: dict[int, float] = {}
        for each in self.comparisons:
            for conflict in each.conflicts:
                slot = conflict.slot
                if slot not in claim.doubted:
                    continue
                fact = claim.fact_of(slot)
                rest = claim.coverage(each.shares, fact, without=slot)
                anchor = sum(claim.weights[index] for index in fact if index != slot and each.shares[index] >= FOUND)
                if slot not in backings:
                    backings[slot] = self.backing(slot)
                # A conflict counts as far as it explains the rest of the fact better than the claim's own term does.
                margin = min(1.0, max(0.0, (rest - backings[slot] + 0.05) / 0.4))
                # A sentence about other people and places is no witness.
                named = max(
                    (each.shares[index] for index in claim.proper if index in fact and index != slot), default=None
                )
                witness = min(1.0, named + 0.2) if named is not None else min(1.0, rest**2 * anchor / 1.2)
                if strength := conflict.fit * rest**2 * min(1.0, anchor / 1.1) * margin * witness:
                    yield Objection(conflict, strength)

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

    @cached_property
    def times(self) -> list[tuple[int, Span]]:
        """The dates and named periods that the claim asserts; the period asked has no term."""
        claim = self.claim
        times = [(NO_TERM, self.period)] if self.period else []
        for index, term in enumerate(claim.terms):
            if index not in claim.doubted or (claim.parse.roles[index] == ASIDE):
                continue
            if term.years:
                times.append((index, Span(*term.years)))
            elif (
                index in claim.eras
                and self.backing(index) < 0.9
                and not set(claim.fact_of(index)).isdisjoint(set(claim.names) - {index})
            ):
                times.append((index, claim.eras[index]))
        return times

    def _event_at(self, slot: int) -> list[int]:
        """The terms that a time belongs to."""
        return [
            index for index in (self.claim.content if slot == NO_TERM else self.claim.fact_of(slot)) if index != slot
        ]

    def _time_objection(self, slot: int, span: Span) -> tuple[float, Objection | None]:
        """How well the time is confirmed, and what speaks against it."""
        claim = self.claim
        terms = self._event_at(slot)
        found = self.dated(terms)
        if slot == NO_TERM and len(claim.facts) > 1:
            parts = (
                dating._replace(weight=0.9 * dating.weight)
                for fact in claim.facts
                if len(fact) > 2
                for dating in self.dated(fact)
            )
            found = sorted([*found, *parts], key=lambda dating: -dating.weight)
        confirmed = max((agreement(dating, span) for dating in found), default=0.0)
        kind = "period" if slot == NO_TERM else "date"
        objections = []
        if against := next((dating for dating in found if dating.weight > 0.5 and not agreement(dating, span)), None):
            # An exact date outweighs one that is only implied, or that only touches the span.
            overlapping = max(
                ((dating.weight + agreement(dating, span)) / 2 for dating in found if agreement(dating, span)),
                default=0.0,
            )
            strength = min(1.0, 2.4 * (against.weight - 0.5)) * min(1.0, max(0.0, (against.weight - overlapping) / 0.2))
            right = against.text if against.sentence != NO_SENTENCE else str(against.span)
            objections.append(Objection(Conflict(kind, slot, right, 1.0, against.sentence), strength, against.text))
        for index in claim.names:
            lives = active_years(claim.glossary, claim.terms[index])
            if (
                index in terms
                and lives
                and confirmed < 0.7
                and index not in claim.eras
                and all(life.gap(span) > tolerance(span) + 3 for life in lives)
            ):
                years = min(claim.glossary.lifetimes(claim.terms[index].keys), key=span.gap)
                conflict = Conflict(kind, slot, str(years), 1.0, NO_SENTENCE)
                objections.append(Objection(conflict, 0.85, f"{claim.terms[index].text}: {years}"))
        # The textbook's own sentence is shown wherever it says as much as the glossary.
        objections.sort(key=lambda objection: objection.strength + 0.2 * (objection.conflict.sentence != NO_SENTENCE))
        if not objections:
            return confirmed, None
        return confirmed, objections[-1]._replace(strength=max(objection.strength for objection in objections))

    @cached_property
    def time_checks(self) -> list[tuple[float, Objection | None]]:
        return [self._time_objection(slot, span) for slot, span in self.times]

    def confirming_dates(self) -> list[int]:
        """For each time that the claim asserts, the sentence that confirms it best."""
        best = (
            max(
                (
                    each
                    for each in self.dated(self._event_at(slot))
                    if each.sentence != NO_SENTENCE and agreement(each, span) > 0.6
                ),
                key=lambda each: agreement(each, span),
                default=None,
            )
            for slot, span in self.times
        )
        return [dating.sentence for dating in best if dating]

    @cached_property
    def pairs(self) -> list[tuple[int, int]]:
        """The pairs of names that the claim ties together."""
        claim = self.claim
        together = (
            pair for fact in claim.facts for pair in combinations(sorted(set(fact) & set(claim.names))[:_MOST_SLOTS], 2)
        )
        return [
            pair
            for pair in dict.fromkeys(together)
            if not claim.doubted.isdisjoint(pair)
            and not any(index in claim.eras and "person" not in claim.terms[index].classes for index in pair)
        ]

    def _anachronisms(self) -> Iterable[Objection]:
        claim = self.claim
        for one, other in self.pairs:
            lives = [active_years(claim.glossary, claim.terms[index]) for index in (one, other)]
            if all(lives):
                gap, first, second = min((a.gap(b) - tolerance(a), a, b) for a in lives[0] for b in lives[1])
                if gap > 3 and self.link(one, other) < 1:
                    detail = ", ".join(
                        f"{claim.terms[index].text}: {min(claim.glossary.lifetimes(claim.terms[index].keys), key=span.gap)}"
                        for index, span in ((one, first), (other, second))
                    )
                    strength = min(1.0, 0.6 + gap / 100) * (1.0 if max(first.end, second.end) < LATEST else 0.9)
                    yield Objection(Conflict("anachronism", one, "", 1.0, NO_SENTENCE), strength, detail)

    @cached_property
    def objections(self) -> list[Objection]:
        """Strongest first."""
        by_time = (objection for _, objection in self.time_checks if objection and objection.strength)
        found = [*self._replacement_objections(), *by_time, *self._anachronisms()]
        return sorted(found, key=lambda objection: -objection.strength)

    def _known(self, index: int) -> float:
        """How much the textbook says of a term: silence about a familiar one means more."""
        return min(1.0, len(self.claim.presences[index].sentences) / 4)

    def _off_topic(self) -> float:
        """1 if nothing ties any of the claim's names to what the question is about."""
        claim = self.claim
        if not self.topic or not claim.proper:
            return 0.0
        topic = self.searcher.index.parse(self.topic).terms[0]
        return 1 - max(self._tie(topic, claim.terms[index]) for index in claim.proper)

    def _association(self) -> tuple[float, float]:
        """How much of the claim is ever said of its rarest name, and the weightiest word that is never said near it."""
        claim, searcher = self.claim, self.searcher
        known = [index for index in claim.proper or claim.names if len(claim.presences[index].sentences)]
        if not known:
            return 0.5, 0.0
        anchor = min(known, key=lambda index: len(claim.presences[index].sentences))
        sentences = claim.presences[anchor].sentences[claim.presences[anchor].shares >= FOUND]
        paragraphs = searcher.index.paragraph_of[sentences]
        shares, stranger = [0.0] * len(claim.terms), 0.0
        for index in claim.content[: 2 * _MOST_SLOTS]:
            shares[index] = float(claim.presences[index].share_in(sentences).max(initial=0))
            if (
                shares[index] < 0.4
                and index not in claim.proper
                and not searcher.in_paragraphs(claim.presences[index], paragraphs).any()
            ):
                stranger = max(stranger, claim.weights[index] * self._known(index))
        return claim.coverage(shares, claim.content, without=anchor), stranger

    def _setting(self) -> dict[str, float]:
        """How fully one paragraph tells the claim, and whether that paragraph is on the question's subject and time."""
        claim = self.claim
        shares = self.searcher.paragraph_shares([claim.presences[index] for index in claim.content])
        best = float(shares.max())
        elsewhere = 0.0 if self.relevance is None else best - float((shares * (0.3 + 0.7 * self.relevance)).max())
        era = (
            claim.glossary.era(self.searcher.index.parse(self.topic).terms[0].keys)
            if self.topic and not self.period
            else None
        )
        objection = self._time_objection(NO_TERM, era.widened(5))[1] if era else None
        return {"paragraph": best, "elsewhere": elsewhere, "other_time": objection.strength if objection else 0.0}

    def features(self) -> dict[str, float]:
        claim = self.claim
        whole, best = self.best_for(claim.content)
        by_fact = [self.best_for(fact) for fact in claim.facts]
        facts = [coverage for coverage, _ in by_fact] or [0.0]
        # Each term as the best sentence for its fact has it.
        found = dict.fromkeys(claim.content, 0.0)
        for fact, (_, each) in zip(claim.facts, by_fact, strict=True):
            found |= {index: max(found[index], each.shares[index]) for index in fact if each and index in found}
        slots = [index for index in claim.content if index in claim.doubted and claim.weights[index] >= 0.2][
            : 2 * _MOST_SLOTS
        ]
        proper = [index for index in slots if index in claim.proper]
        verbs = [index for index in slots if claim.terms[index].kind == PREDICATE]
        words = [index for index in slots if index not in proper and index not in verbs]
        unlinked = [
            ((1 - self.link(*pair)) * min(map(self._known, pair)), set(pair) <= set(claim.proper))
            for pair in self.pairs
        ]
        associated, stranger = self._association()
        denied = [
            clause.predicate if clause.predicate != NO_TERM else clause.members[-1]
            for clause in claim.parse.clauses
            if clause.negated and clause.members
        ]
        features = {
            "bias": 1.0,
            "whole": whole,
            "weakest_fact": min(facts),
            "complete": max(0.0, min(facts) - 0.8) / 0.2,
            "matched": min(1.0, sum(claim.weights[index] * share for index, share in found.items()) / 5),
            "weakest_name": min(map(self.backing, proper), default=min(facts)),
            "weakest_word": min(map(self.backing, words + verbs), default=min(facts)),
            "missing_name": max((1 - found[index] for index in proper), default=0.0),
            "name_apart": max((1 - best.mentions[index] for index in proper), default=0.0) if best else 1.0,
            "missing_word": max(
                ((1 - found[index]) * claim.weights[index] * self._known(index) for index in words), default=0.0
            ),
            "missing_verb": max((1 - found[index] for index in verbs), default=0.0),
            "unlinked": max((value for value, both_proper in unlinked if both_proper), default=0.0),
            "unlinked_notion": max((value for value, both_proper in unlinked if not both_proper), default=0.0),
            **self._setting(),
            "size": min(1.0, len(claim.content) / 12),
            "facts": sum(facts) / len(facts),
            "associated": associated,
            "loose": max(0.0, claim.coverage(best.mentions, claim.content) - whole) if best else 0.0,
            "wordy": min(1.0, len(best.sentence.parse.terms) / max(1, len(claim.terms)) / 4) * whole if best else 0.0,
            "stranger": stranger,
            "missing_negative": max(
                (1 - found[index] for index in slots if is_negative(claim.terms[index])), default=0.0
            ),
            "missing_denial": max((1 - found.get(index, 0.0) for index in denied), default=0.0),
            "absolute": float(any(word in claim.text for word in lexicon().lists["absolute"]) and min(facts) < 0.95),
            "off_topic": self._off_topic(),
            "unknown": max((1 - self._known(index) for index in slots), default=0.0),
            "time_unconfirmed": max((1 - confirmed for confirmed, _ in self.time_checks), default=0.0),
            "time_stated": float(bool(self.times)),
        }
        for objection in reversed(self.objections):
            kind = objection.conflict.kind
            features[{"period": "date", "denied": "polarity", "roles": "polarity"}.get(kind, kind)] = objection.strength
        return features
