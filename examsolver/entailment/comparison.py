"""One claim beside one sentence: the differences that would overturn it."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from examsolver.entailment.alignment import ELSEWHERE, FOUND, IMPLIED, LOCATIONS, NO_CLAUSE, Alignment
from examsolver.entailment.claim import Claim, Sentence
from examsolver.text.clauses import (
    AGENT,
    ASIDE,
    DENIED,
    GOAL,
    IS,
    NO_TERM,
    OF,
    OTHER,
    PATIENT,
    PLACE,
    SOURCE,
    Clause,
)
from examsolver.text.lexicon import lexicon
from examsolver.text.terms import PREDICATE, Term, is_proper

_EQUATED = {AGENT, PATIENT, IS}
"""都はXである, Xは都である and Xを都とした say the same."""
_MOST_TERMS = 60  # the checks are quadratic, and no real claim has half as many
_DIRECTED = (AGENT, PATIENT, SOURCE, GOAL)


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
    """How fully the sentence has each term of the claim, in the claim's own connection."""
    mentions: list[float]
    """The same, wherever in the sentence the term stands."""
    conflicts: list[Conflict]


@lru_cache(maxsize=1 << 14)
def _is_negative(term: Term) -> bool:
    """A word of ending, losing, forbidding or opposing."""
    traits = lexicon().traits
    return not is_proper(term) and ("negative" in traits(term.keys) or "negative" in traits(term.parts[-1:]))


class _Comparer(Alignment):
    def __init__(self, claim: Claim, sentence: Sentence, shares: list[float]) -> None:
        super().__init__(claim, sentence, shares)
        self.conflicts: list[Conflict] = []

    def _conflict(self, kind: str, slot: int, right: str, fit: float = 1.0) -> None:
        self.conflicts.append(Conflict(kind, slot, right, fit, self.sentence.number))

    def denials(self) -> None:
        """Xではなく, Xに代わって and Xよりも all set X aside."""
        for own, others in self.counterparts.items():
            if all(self.theirs.roles[other] == DENIED for other in others):
                instead = next(
                    (
                        at
                        for at in range(others[0], len(self.theirs.terms))
                        if self.theirs.roles[at] not in (DENIED, OF)
                    ),
                    NO_TERM,
                )
                if instead not in self.taken:
                    self.shares[own] = 0.0
                    self._conflict("denied", own, "" if instead == NO_TERM else self.theirs.terms[instead].text)

    def match_clauses(self) -> None:
        placed: set[int] = set()
        pairs = [(own, self._best_clause(own)) for own in self.claim.parse.clauses[:_MOST_TERMS]]
        for own, other in pairs:
            members = set(other.members)
            for index in own.members:
                self.aligned.setdefault(index, (own, other))
                if any(at in members or self.theirs.roles[at] == ASIDE for at in self.counterparts.get(index, ())):
                    placed.add(index)
        for index in list(self.counterparts)[:_MOST_TERMS]:
            if index not in placed and index not in self.claim.attested:
                self.shares[index] = min(self.shares[index], ELSEWHERE)
            elif index in self.claim.names:
                self._check_modifier(index)
        for own, other in pairs:
            same = self._same_predicate(own, other) or self._is_absent(own, other)
            if own.negated != other.negated and own.members:
                slot = own.predicate if own.predicate != NO_TERM else own.members[-1]
                if same:
                    self.shares[slot] = 0.0
                    self._conflict("polarity", slot, "")
            elif same:
                self._check_roles(own, other)
            else:
                self._check_subject(own, other)
            if not (same and own.negated != other.negated):
                self._check_tone(own, other)

    def _is_absent(self, own: Clause, other: Clause) -> bool:
        """What was not had or known was not used or made either."""
        if own.negated or not other.negated:
            return False
        keys = self.theirs.predicate_keys(other)
        lacked = [index for role, index in other.arguments if role == PATIENT or (role == AGENT and not keys)]
        return (not keys or "!have" in keys) and any(
            role == PATIENT and not set(lacked).isdisjoint(self.counterparts.get(index, ()))
            for role, index in own.arguments
        )

    def _check_subject(self, own: Clause, other: Clause) -> None:
        """Whatever its verb, a sentence about someone else says little of a name that it only mentions."""
        verb = self.theirs.terms[other.predicate] if other.predicate != NO_TERM else None
        if (
            own.predicate in self.counterparts
            and verb
            and other.predicate not in self.taken
            and "light" not in lexicon().traits(verb.keys)
        ):
            self.shares[own.predicate] = min(
                self.shares[own.predicate], ELSEWHERE
            )  # to call for a repeal is not to repeal
        subjects = [held for role, held in other.arguments if role == AGENT]
        for role, index in own.arguments:
            if (
                role == AGENT
                and index in self.claim.proper
                and self.shares[index] > ELSEWHERE
                and self._usurper(index, subjects)
            ):
                self.shares[index] = ELSEWHERE

    def _check_tone(self, own: Clause, other: Clause) -> None:
        """One speaks for a thing and the other against it, in whatever words."""
        claim, theirs, traits = self.claim, self.theirs, lexicon().traits
        governing = {other.predicate, *(theirs.heads[index] for index in self.taken)}
        against_mine = [
            index for index in own.members if index not in self.counterparts and _is_negative(claim.terms[index])
        ]
        against_theirs = any(
            index in governing and index not in self.taken and _is_negative(theirs.terms[index])
            for index in other.members
        )
        if (bool(against_mine) != own.negated) == (against_theirs != other.negated) or not own.members:
            return
        objects = [index for role, index in other.arguments if role == PATIENT]
        same_object = not objects or not self.taken.isdisjoint(objects)
        if other.negated or (same_object and (against_theirs or other.predicate != NO_TERM)):
            slot = against_mine[0] if against_mine else own.predicate if own.predicate != NO_TERM else own.members[-1]
            if not (against_mine and "contest" in traits(theirs.terms[other.predicate].keys)):
                self._conflict("tone", slot, "")
                self.shares[slot] = min(self.shares[slot], ELSEWHERE)

    def _check_modifier(self, own: int) -> None:
        """Xの都 is not Yの都, and a deed of Xの子 is not X's."""
        theirs, head = self.theirs, self.claim.parse.heads[own]
        their_heads = {theirs.heads[other] for other in self.counterparts[own]}
        if head == NO_TERM:
            doer = self.claim.parse.roles[own] in (AGENT, PATIENT)
            if doer and NO_TERM not in their_heads and self.taken.isdisjoint(their_heads):
                self.shares[own] = min(self.shares[own], FOUND if self.claim.families[own] & LOCATIONS else ELSEWHERE)
        elif their_heads.isdisjoint(self.counterparts.get(head, their_heads)):
            fellows = [other for other, their_head in enumerate(theirs.heads) if their_head in self.counterparts[head]]
            if usurper := self._usurper(own, fellows):
                self.shares[own] = 0.2
                self._conflict("rival", own, usurper)

    def _usurper(self, own: int, holders: list[int]) -> str:
        """A name of the same kind that holds the place which the claim gives to its own."""
        if any(other in self.counterparts.get(own, ()) for other in holders):
            return ""
        fellows = {
            other for index, others in self.counterparts.items() for other in others if self._is_fellow(own, index)
        }
        return next(
            (
                self.theirs.terms[other].text
                for other in holders
                if other not in fellows and self._likeness(own, other) >= 0.8
            ),
            "",
        )

    def _is_fellow(self, own: int, index: int) -> bool:
        parse = self.claim.parse
        together = self.aligned.get(own, (None,))[0] is self.aligned.get(index, (None,))[0]
        return together and parse.roles[own] == parse.roles[index] and parse.heads[own] == parse.heads[index]

    def _check_roles(self, own: Clause, other: Clause) -> None:
        claim = self.claim
        traits = lexicon().traits(claim.parse.predicate_keys(own))
        placed = [
            (role, theirs)
            for role, index in own.arguments
            if role in _DIRECTED and claim.weights[index] > 0.2 and claim.families[index] != {"event"}
            if (theirs := {role for role, at in other.arguments if at in self.counterparts.get(index, ())})
            and role not in theirs
        ]
        if own.predicate != NO_TERM:
            exchanged = any(
                one != another and one in has and another in holds
                for (one, holds), (another, has) in combinations(placed, 2)
            )
            crossed = any({role, *theirs} == {AGENT, PATIENT} for role, theirs in placed)
            turned = crossed and "directed" in traits
            if crossed and not (exchanged or turned) and {AGENT, PATIENT} <= {role for role, _ in own.arguments}:
                self.shares[own.predicate] = 0.3
                self._conflict("tone", own.predicate, "", 0.7)
            if exchanged or turned:
                self.shares[own.predicate] = 0.0
                if exchanged or "contest" not in traits:
                    self._conflict("roles", own.predicate, "", 1.0 if exchanged else 0.6)
                else:
                    self._conflict("opposite", own.predicate, self.theirs.terms[other.predicate].text)
                return
        for role, index in own.arguments:
            if role in (AGENT, PATIENT, SOURCE, GOAL, PLACE) and index in claim.names and self.shares[index] > 0.4:
                holders = [held for their_role, held in other.arguments if their_role == role]
                if usurper := self._usurper(index, holders):
                    self.shares[index] = 0.2
                    single = self._is_single(index, holders[0])
                    self._conflict("rival" if single or index in self.counterparts else "alternative", index, usurper)
                elif role in _DIRECTED and own.predicate != NO_TERM and self._is_bystander(index, other, holders):
                    self.shares[index] = min(self.shares[index], ELSEWHERE)

    def _is_bystander(self, own: int, clause: Clause, holders: list[int]) -> bool:
        """A name that takes no part in the clause: it is only in the heading, or deep in a modifier."""
        if own not in self.counterparts:
            return self.shares[own] < IMPLIED and any(is_proper(self.theirs.terms[held]) for held in holders)
        arguments = {index for _, index in clause.arguments}
        return not any(
            other in arguments or self.theirs.heads[other] in arguments or self.theirs.roles[other] == ASIDE
            for other in self.counterparts[own]
        )

    def _rival(self, own: int) -> None:
        clause, their_clause = self.aligned.get(own, (NO_CLAUSE, NO_CLAUSE))
        roles = {self.claim.parse.roles[own], *(role for role, index in clause.arguments if index == own)} - {OTHER}
        if NO_TERM in (clause.predicate, their_clause.predicate) and roles & _EQUATED:
            roles |= _EQUATED
        best_fit, best = 0.0, NO_TERM
        for other, their_role in enumerate(self.theirs.roles):
            if other in self.taken or their_role in (DENIED, ASIDE) or not (fit := self._likeness(own, other)):
                continue
            if their_role not in roles and not any(
                role in roles for role, index in their_clause.arguments if index == other
            ):
                fit *= (
                    0.0
                    if fit <= 0.5
                    else 0.55
                    if their_clause.predicate in self.taken and their_role in _DIRECTED
                    else 0.75
                )
            if other not in their_clause.members:
                fit *= 0.5
            if fit > best_fit:
                best_fit, best = fit, other
        if best_fit:
            self._conflict(
                "rival" if best_fit > 0.55 and self._is_single(own, best) else "alternative",
                own,
                self.theirs.terms[best].text,
                best_fit,
            )

    def _opposite(self, own: int) -> bool:
        clause, their_clause = self.aligned.get(own, (NO_CLAUSE, NO_CLAUSE))
        their_roles = {other: role for role, other in their_clause.arguments}
        subjects = [index for role, index in clause.arguments if role == AGENT]
        if any(their_roles.get(other) == SOURCE for index in subjects for other in self.counterparts.get(index, ())):
            return False  # what is taken from X, X loses
        for other in their_clause.members:
            same_sort = (
                self.claim.terms[own].kind != PREDICATE
                or other == their_clause.predicate
                or self.theirs.roles[other] != AGENT
            )
            if other not in self.taken and same_sort and self._is_opposite(own, other):
                if clause.negated != their_clause.negated:  # not allowed is forbidden
                    self.shares[own] = 0.8
                else:
                    self._conflict("opposite", own, self.theirs.terms[other].text)
                return True
        return False

    def replacements(self) -> None:
        claim = self.claim
        faulted = {conflict.slot for conflict in self.conflicts if conflict.kind != "tone"}
        for own in claim.content[:_MOST_TERMS]:
            if self.shares[own] >= FOUND or own in faulted or claim.weights[own] < 0.2:
                continue
            if claim.coverage(self.shares, claim.fact_of(own), without=own) < 0.5:
                continue
            if not (own not in claim.proper and self._opposite(own)) and claim.terms[own].kind != PREDICATE:
                self._rival(own)


def compare(claim: Claim, sentence: Sentence, shares: list[float]) -> Comparison:
    """`shares` are those that the search found; reading the sentence corrects them."""
    comparer = _Comparer(claim, sentence, shares)
    comparer.match_words()
    comparer.denials()
    mentions = shares.copy()
    comparer.match_clauses()
    comparer.replacements()
    return Comparison(sentence, shares, mentions, comparer.conflicts)
