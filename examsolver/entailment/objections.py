"""What speaks against a claim, and how strongly, once all its evidence is weighed."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from examsolver.entailment.alignment import FOUND
from examsolver.entailment.chronology import NO_SENTENCE, active_years, agreement, tolerance
from examsolver.entailment.comparison import Conflict
from examsolver.entailment.inquiry import Inquiry
from examsolver.text.clauses import ASIDE, NO_TERM
from examsolver.text.dates import LATEST, Span


class Objection(NamedTuple):
    conflict: Conflict
    strength: float
    detail: str = ""


class Objections:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry = inquiry
        self.claim = inquiry.claim

    def _replacement_objections(self) -> Iterable[Objection]:
        claim = self.claim
        backings: dict[int, float] = {}
        for each in self.inquiry.comparisons:
            for conflict in each.conflicts:
                slot = conflict.slot
                if slot not in claim.doubted:
                    continue
                fact = claim.fact_of(slot)
                rest = claim.coverage(each.shares, fact, without=slot)
                anchor = sum(claim.weights[index] for index in fact if index != slot and each.shares[index] >= FOUND)
                if slot not in backings:
                    backings[slot] = self.inquiry.backing(slot)
                # A conflict counts as far as it explains the rest of the fact better than the claim's own term does.
                margin = min(1.0, max(0.0, (rest - backings[slot] + 0.05) / 0.4))
                # A sentence about other people and places is no witness.
                named = max(
                    (each.shares[index] for index in claim.proper if index in fact and index != slot), default=None
                )
                witness = min(1.0, named + 0.2) if named is not None else min(1.0, rest**2 * anchor / 1.2)
                if strength := conflict.fit * rest**2 * min(1.0, anchor / 1.1) * margin * witness:
                    yield Objection(conflict, strength)

    @cached_property
    def times(self) -> list[tuple[int, Span]]:
        """The dates and named periods that the claim asserts; the period asked has no term."""
        claim = self.claim
        times = [(NO_TERM, self.inquiry.period)] if self.inquiry.period else []
        for index, term in enumerate(claim.terms):
            if claim.parse.roles[index] == ASIDE:
                continue
            if term.years:
                times.append((index, Span(*term.years)))
            elif (
                index in claim.eras
                and self.inquiry.backing(index) < 0.9
                and not set(claim.fact_of(index)).isdisjoint(set(claim.names) - {index})
            ):
                times.append((index, claim.eras[index]))
        return times

    def _lifetime(self, name: int, near: Span) -> Span:
        return min(self.claim.glossary.lifetimes(self.claim.terms[name].keys), key=near.gap)

    def _event_at(self, slot: int) -> list[int]:
        """The terms that a time belongs to."""
        return [
            index for index in (self.claim.content if slot == NO_TERM else self.claim.fact_of(slot)) if index != slot
        ]

    def check_time(self, slot: int, span: Span) -> tuple[float, Objection | None]:
        """How well the time is confirmed, and what speaks against it."""
        claim = self.claim
        terms = self._event_at(slot)
        found = self.inquiry.dated(terms)
        if slot == NO_TERM and len(claim.facts) > 1:
            parts = self.inquiry.dated_in_part(fact for fact in claim.facts if len(fact) > 2)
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
                years = self._lifetime(index, span)
                conflict = Conflict(kind, slot, str(years), 1.0, NO_SENTENCE)
                objections.append(Objection(conflict, 0.85, f"{claim.terms[index].text}: {years}"))
        # The textbook's own sentence is shown wherever it says as much as the glossary.
        objections.sort(key=lambda objection: objection.strength + 0.2 * (objection.conflict.sentence != NO_SENTENCE))
        if not objections:
            return confirmed, None
        return confirmed, objections[-1]._replace(strength=max(objection.strength for objection in objections))

    @cached_property
    def time_checks(self) -> list[tuple[float, Objection | None]]:
        return [self.check_time(slot, span) for slot, span in self.times]

    def confirming_dates(self) -> list[int]:
        """For each time that the claim asserts, the sentence that confirms it best."""
        best = (
            max(
                (
                    each
                    for each in self.inquiry.dated(self._event_at(slot))
                    if each.sentence != NO_SENTENCE and agreement(each, span) > 0.6
                ),
                key=lambda each: agreement(each, span),
                default=None,
            )
            for slot, span in self.times
        )
        return [dating.sentence for dating in best if dating]

    def _anachronisms(self) -> Iterable[Objection]:
        claim = self.claim
        for one, other in self.inquiry.pairs:
            lives = [active_years(claim.glossary, claim.terms[index]) for index in (one, other)]
            if all(lives):
                gap, first, second = min((a.gap(b) - tolerance(a), a, b) for a in lives[0] for b in lives[1])
                if gap > 3 and self.inquiry.link(one, other) < 1:
                    detail = ", ".join(
                        f"{claim.terms[index].text}: {self._lifetime(index, span)}"
                        for index, span in ((one, first), (other, second))
                    )
                    strength = min(1.0, 0.6 + gap / 100) * (1.0 if max(first.end, second.end) < LATEST else 0.9)
                    yield Objection(Conflict("anachronism", one, "", 1.0, NO_SENTENCE), strength, detail)

    @cached_property
    def strongest_first(self) -> list[Objection]:
        by_time = (objection for _, objection in self.time_checks if objection and objection.strength)
        found = [*self._replacement_objections(), *by_time, *self._anachronisms()]
        return sorted(found, key=lambda objection: -objection.strength)
