"""One claim beside one sentence: what they share, and the differences that would overturn it."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from examsolver.entailment.claim import Claim, Sentence
from examsolver.text.clauses import AGENT, ASIDE, DENIED, GOAL, IS, NO_TERM, OF, OTHER, PATIENT, SOURCE, Clause
from examsolver.text.lexicon import lexicon
from examsolver.text.normalize import KANJI
from examsolver.text.terms import DATE, NAME, NOUN, PREDICATE, Term

FOUND = 0.7
"""From this share up, a sentence has the term."""
_KANJI = re.compile(f"[{KANJI}]")
_LOCATIONS = {"state", "place"}
_EXCHANGES = ((AGENT, PATIENT), (SOURCE, GOAL))


class Conflict(NamedTuple):
    kind: str
    slot: int
    """The claim's term that is at fault."""
    right: str
    fit: float
    """How surely the sentence speaks of the same slot."""
    sentence: int


@dataclass
class Comparison:
    sentence: Sentence
    shares: list[float]
    """How fully the sentence has each term of the claim."""
    conflicts: list[Conflict]


class _Comparer:
    def __init__(self, claim: Claim, sentence: Sentence, shares: list[float]) -> None:
        self.claim = claim
        self.sentence = sentence
        self.theirs = sentence.parse
        self.shares = shares
        self.conflicts: list[Conflict] = []
        self.counterparts: dict[int, list[int]] = {}
        for other, term in enumerate(self.theirs.terms):
            for key in term.keys:
                for own in claim.by_key.get(key, ()):
                    self.counterparts.setdefault(own, []).append(other)
        self.taken = {other for others in self.counterparts.values() for other in others}

    def _conflict(self, kind: str, slot: int, right: str, fit: float = 1.0) -> None:
        self.conflicts.append(Conflict(kind, slot, right, fit, self.sentence.number))

    def _by_parts(self, own: int) -> None:
        """ローマ is in ローマ帝国, but ウマイヤ朝 is not in 後ウマイヤ朝."""
        term = self.claim.terms[own]
        holders = [
            other for other, theirs in enumerate(self.theirs.terms) if not set(term.parts[:1] if term.kind == NAME else term.parts).isdisjoint(theirs.parts)
        ]
        for other in holders:
            theirs = self.theirs.terms[other]
            alike = term.classes and theirs.classes and self.claim.families[own] & self.sentence.families[other]
            if alike and not (theirs.text.startswith(term.text) or term.text.startswith(theirs.text)):
                self.shares[own] = 0.2
            elif self.shares[own] >= FOUND:
                self.counterparts.setdefault(own, []).append(other)
                self.taken.add(other)

    def refine_shares(self) -> None:
        claim, shares = self.claim, self.shares
        for own in claim.content:
            term = claim.terms[own]
            if own not in self.counterparts and shares[own] > 0.35:
                self._by_parts(own)
            if shares[own] >= FOUND:
                continue
            if term.classes:
                if claim.families[own] & _LOCATIONS and not self.sentence.containers.isdisjoint(term.keys):
                    shares[own] = FOUND
            elif kanji := _KANJI.findall(term.text):
                shares[own] = max(shares[own], 0.45 * sum(map(self.sentence.text.__contains__, kanji)) / len(kanji))
        for own in claim.attested:
            shares[own] = max(shares[own], 0.9 * shares[claim.head_of(own)])

    def denials(self) -> None:
        for own, others in self.counterparts.items():
            if all(self.theirs.roles[other] == DENIED for other in others):
                self.shares[own] = 0.0
                after = [term for term, role in zip(self.theirs.terms[others[0] :], self.theirs.roles[others[0] :], strict=True) if role not in (DENIED, OF)]
                self._conflict("denied", own, after[0].text if after else "")

    def _same_predicate(self, own: Clause, other: Clause) -> bool:
        if own.predicate != NO_TERM:
            return other.predicate in self.counterparts.get(own.predicate, ())
        said = [index for role, index in own.arguments if self.claim.weights[index]]
        return other.predicate == NO_TERM and bool(said) and not set(other.members).isdisjoint(self.counterparts.get(said[-1], ()))

    def _their_roles(self, own: int, clause: Clause) -> set[str]:
        return {role for role, other in clause.arguments if other in self.counterparts.get(own, ())}

    def clauses(self) -> None:
        for own in self.claim.parse.clauses:
            alike = [other for other in self.theirs.clauses if self._same_predicate(own, other)]
            if not alike:
                continue
            shared = {other for index in own.members for other in self.counterparts.get(index, ())}
            other = max(alike, key=lambda clause: (len(shared.intersection(clause.members)), clause.negated == own.negated))
            slot = own.predicate if own.predicate != NO_TERM else own.arguments[-1][1]
            if own.negated != other.negated:
                self.shares[slot] = 0.0
                self._conflict("polarity", slot, "")
            elif own.predicate != NO_TERM:
                self._roles(own, other)

    def _roles(self, own: Clause, other: Clause) -> None:
        traits = lexicon().traits(self.claim.terms[own.predicate].keys)
        placed = [
            (role, index, theirs)
            for role, index in own.arguments
            if self.claim.weights[index] and not (traits and self.claim.families[index] == {"event"})
            if (theirs := self._their_roles(index, other))
        ]
        for one, another in _EXCHANGES:
            turned = [(role, index) for role, index, theirs in placed if role in (one, another) and theirs == {one, another} - {role}]
            both = len({role for role, _ in turned}) == 2
            if both or (turned and one == AGENT and "directed" in traits):
                self.shares[own.predicate] = 0.0
                their_verb = self.theirs.terms[other.predicate].text
                self._conflict("roles" if both else "opposite", own.predicate, "" if both else their_verb, 1.0 if both or "contest" in traits else 0.8)
                return
        # The name is there, but it is someone else who does the deed.
        for role, index in own.arguments:
            if role in (AGENT, PATIENT, SOURCE) and index in self.counterparts and index in self.claim.names and role not in self._their_roles(index, other):
                holders = [held for their_role, held in other.arguments if their_role == role]
                if holders and self.taken.isdisjoint(holders) and any(self._likeness(index, held) >= 0.7 for held in holders):
                    self.shares[index] = 0.2

    def _likeness(self, own: int, other: int) -> float:
        """How well the sentence's term could stand in the place of the claim's."""
        term, theirs = self.claim.terms[own], self.theirs.terms[other]
        mine, their_families = self.claim.families[own], self.sentence.families[other]
        if term.classes and theirs.classes:
            glossary = self.claim.glossary
            if not mine & their_families and not (mine & _LOCATIONS and their_families & _LOCATIONS):
                return 0.4
            if not (glossary.containers(theirs.keys).isdisjoint(term.keys) and glossary.containers(term.keys).isdisjoint(theirs.keys)):
                return 0.0
            return 1.0 if not set(term.classes).isdisjoint(theirs.classes) else 0.85 if mine & their_families else 0.65
        if term.kind == theirs.kind == NAME:
            return 0.8
        return 0.0 if not theirs.keys or "light" in lexicon().traits(theirs.keys) else 0.45

    def _is_single(self, own: int, other: int) -> bool:
        """Whether the slot takes one value, so that another value excludes the claim's."""
        senses = lexicon().senses
        for index in self.counterparts:
            term = self.claim.terms[index]
            if term.kind != NAME and any(IS in senses[key].single_roles for key in term.keys + term.parts if key in senses):
                return True
        for clause in self.theirs.clauses:
            if other in clause.members:
                roles = {role for role, index in clause.arguments if index == other}
                keys = self.theirs.terms[clause.predicate].keys if clause.predicate != NO_TERM else ()
                if not roles and self.claim.parse.roles[own] == OF and self.theirs.heads[other] in self.taken:
                    return True  # whose poet, which country's city
                if any(roles & senses[key].single_roles for key in keys if key in senses):
                    return True
        return False

    def _rival(self, own: int) -> None:
        role = self.claim.parse.roles[own]
        own_roles = {role, *(each for clause in self.claim.parse.clauses for each, index in clause.arguments if index == own)}
        best: tuple[float, bool, int] = (0.0, False, NO_TERM)
        for other, theirs in enumerate(self.theirs.terms):
            their_role = self.theirs.roles[other]
            if other in self.taken or theirs.kind in (DATE, PREDICATE) or their_role in (DENIED, ASIDE):
                continue
            likeness = self._likeness(own, other)
            if their_role not in own_roles or their_role == OTHER:
                likeness *= 0.8 if likeness > 0.5 else 0.0
            if likeness > best[0]:
                best = (likeness, self._is_single(own, other), other)
        if best[0]:
            self._conflict("rival" if best[1] else "alternative", own, self.theirs.terms[best[2]].text, best[0])

    def _opposite(self, own: int, term: Term) -> bool:
        senses = lexicon().senses
        keys = term.keys + (term.parts if term.kind == NOUN else ())
        opposites = {opposite for key in keys if key in senses for opposite in senses[key].opposites}
        for other, theirs in enumerate(self.theirs.terms) if opposites else ():
            if other not in self.taken and theirs.kind != NAME and not opposites.isdisjoint(theirs.keys[:2] + theirs.parts):
                negated = [
                    any(clause.negated for clause in parse.clauses if index in clause.members)
                    for parse, index in ((self.claim.parse, own), (self.theirs, other))
                ]
                if negated[0] != negated[1]:  # not allowed is forbidden
                    self.shares[own] = 0.8
                else:
                    self._conflict("opposite", own, theirs.text)
                return True
        return False

    def replacements(self) -> None:
        faulted = {conflict.slot for conflict in self.conflicts}
        for own in self.claim.content:
            term = self.claim.terms[own]
            if self.shares[own] >= FOUND or own in faulted or self.claim.weights[own] < 0.2:
                continue
            if self.claim.coverage(self.shares, self.claim.fact_of(own), without=own) < 0.4:
                continue
            if not (term.kind != NAME and self._opposite(own, term)) and term.kind != PREDICATE:
                self._rival(own)


def compare(claim: Claim, sentence: Sentence, shares: list[float]) -> Comparison:
    """`shares` are those that the search found; reading the sentence corrects them."""
    comparer = _Comparer(claim, sentence, shares)
    comparer.refine_shares()
    comparer.denials()
    comparer.clauses()
    comparer.replacements()
    return Comparison(sentence, shares, comparer.conflicts)
