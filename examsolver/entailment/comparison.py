"""One claim beside one sentence: what they share, and the differences that would overturn it."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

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
    PARTNER,
    PATIENT,
    PLACE,
    SOURCE,
    TIME,
    Clause,
)
from examsolver.text.lexicon import lexicon
from examsolver.text.normalize import KANJI
from examsolver.text.terms import DATE, NAME, NOUN, PREDICATE, Term, is_proper

FOUND = 0.7
"""From this share up, a sentence has the term."""
_ELSEWHERE = 0.55  # the share of a word that the sentence has, but in another connection
_IMPLIED = 0.85
_KANJI = re.compile(f"[{KANJI}]")
_ACTORS = ("person", "state", "place")
_LOCATIONS = {"state", "place"}
_DIRECTED = (AGENT, PATIENT, SOURCE, GOAL)
_NO_CLAUSE = Clause(NO_TERM, False, (), ())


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
def is_negative(term: Term) -> bool:
    """A word of ending, losing, forbidding or opposing."""
    traits = lexicon().traits
    return not is_proper(term) and ("negative" in traits(term.keys) or "negative" in traits(term.parts[-1:]))


class _Comparer:
    def __init__(self, claim: Claim, sentence: Sentence, shares: list[float]) -> None:
        self.claim = claim
        self.sentence = sentence
        self.theirs = sentence.parse
        self.shares = shares
        self.conflicts: list[Conflict] = []
        self.counterparts: dict[int, list[int]] = {}
        self.aligned: dict[int, tuple[Clause, Clause]] = {}
        """For each term of the claim, its clause and the sentence's clause that matches it best."""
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
        parts = set(term.parts[:1] if term.classes else term.parts)
        for other, theirs in enumerate(self.theirs.terms):
            if parts.isdisjoint(theirs.parts):
                continue
            alike = term.classes and theirs.classes and self.claim.families[own] & self.sentence.families[other]
            if alike and not (
                theirs.text.startswith(term.text) or term.text.startswith(theirs.text) or self._nested(own, other)
            ):
                self.shares[own] = 0.2
            elif alike and len(term.text) > len(theirs.text) and self._nested(own, other):
                self.shares[own] = min(self.shares[own], 0.6)  # what holds of ベトナム need not hold of ベトナム共和国
            elif self.shares[own] >= FOUND:
                self.counterparts.setdefault(own, []).append(other)
                self.taken.add(other)

    def _nested(self, own: int, other: int) -> bool:
        return self.claim.glossary.nested(self.claim.terms[own].keys, self.theirs.terms[other].keys)

    def _is_implied(self, own: int) -> bool:
        """A state or place goes without saying where the sentence speaks of something that lies within it."""
        claim = self.claim
        keys, containers = claim.terms[own].keys, claim.glossary.containers
        if self.sentence.containers.isdisjoint(keys):
            return False
        role = claim.parse.roles[own]
        doer = role in (AGENT, PATIENT, SOURCE, PARTNER)
        for other, term in enumerate(self.theirs.terms):
            if (
                term.classes
                and not containers(term.keys).isdisjoint(keys)
                and not (doer and self.sentence.families[other].isdisjoint(_ACTORS))
            ):
                their_role = self.theirs.roles[other]
                if (
                    their_role == role
                    or (other in self.taken and not doer)
                    or (
                        other not in self.taken
                        and their_role in (AGENT, PLACE, OF, TIME)
                        and role in (AGENT, PLACE, OF, TIME, GOAL)
                    )
                ):
                    return True
        return not doer and any(not containers(term.keys).isdisjoint(keys) for term in self.sentence.topics)

    def _is_contemporary(self, own: int) -> bool:
        return not self.sentence.dates or any(not self.claim.eras[own].gap(span) for _, span in self.sentence.dates)

    def match_words(self) -> None:
        claim, shares = self.claim, self.shares
        for own in claim.content:
            term = claim.terms[own]
            if own not in self.counterparts and shares[own] > 0.36:
                self._by_parts(own)
            if shares[own] >= FOUND:
                continue
            if own in claim.proper or own in claim.eras:
                era = claim.eras.get(own) if "person" not in term.classes else None
                if (
                    ((own not in claim.eras or self._is_contemporary(own))
                    and self._is_implied(own))
                    or (era and any(era.contains(span) for _, span in self.sentence.dates))
                ):
                    shares[own] = _IMPLIED
            elif kanji := _KANJI.findall(term.text):
                shares[own] = max(shares[own], 0.5 * sum(map(self.sentence.text.__contains__, kanji)) / len(kanji))
        for own in claim.attested:
            shares[own] = max(shares[own], 0.9 * shares[claim.head_of(own)])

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

    def _same_predicate(self, own: Clause, other: Clause) -> bool:
        if own.predicate != NO_TERM:
            return other.predicate in self.counterparts.get(own.predicate, ())
        said = [index for _, index in own.arguments if self.claim.weights[index]]
        return (
            other.predicate == NO_TERM
            and bool(said)
            and not set(other.members).isdisjoint(self.counterparts.get(said[-1], ()))
        )

    def _best_clause(self, own: Clause) -> Clause:
        if len(self.theirs.clauses) < 2:
            return self.theirs.clauses[0] if self.theirs.clauses else _NO_CLAUSE
        found = [
            (self.claim.weights[index], self.counterparts[index]) for index in own.members if index in self.counterparts
        ]

        def fit(other: Clause) -> float:
            members = set(other.members)
            shared = sum(weight for weight, others in found if not members.isdisjoint(others))
            return shared + 0.5 * self._same_predicate(own, other) + 0.01 * (other.negated == own.negated)

        return max(self.theirs.clauses, key=fit)

    def match_clauses(self) -> None:
        placed: set[int] = set()
        pairs = [(own, self._best_clause(own)) for own in self.claim.parse.clauses]
        for own, other in pairs:
            members = set(other.members)
            for index in own.members:
                self.aligned.setdefault(index, (own, other))
                if any(at in members or self.theirs.roles[at] == ASIDE for at in self.counterparts.get(index, ())):
                    placed.add(index)
        for index in self.counterparts:
            if index not in placed and index not in self.claim.attested:
                self.shares[index] = min(self.shares[index], _ELSEWHERE)
            elif index in self.claim.names:
                self._check_modifier(index)
        for own, other in pairs:
            same = self._same_predicate(own, other)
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
                self.shares[own.predicate], _ELSEWHERE
            )  # to call for a repeal is not to repeal
        subjects = [held for role, held in other.arguments if role == AGENT]
        for role, index in own.arguments:
            if (
                role == AGENT
                and index in self.claim.proper
                and self.shares[index] > _ELSEWHERE
                and self._usurper(index, subjects)
            ):
                self.shares[index] = _ELSEWHERE

    def _check_tone(self, own: Clause, other: Clause) -> None:
        """One speaks for a thing and the other against it, in whatever words."""
        claim, traits = self.claim, lexicon().traits
        mine = [index for index in own.members if index not in self.counterparts and is_negative(claim.terms[index])]
        theirs = [index for index in other.members if index not in self.taken and is_negative(self.theirs.terms[index])]
        objects = [index for role, index in other.arguments if role == PATIENT]
        about_the_same = other.negated or (
            other.predicate != NO_TERM and (not objects or not self.taken.isdisjoint(objects))
        )
        if (
            (bool(mine) != own.negated) != (bool(theirs) != other.negated)
            and own.members
            and (theirs or about_the_same)
        ):
            slot = mine[0] if mine else own.predicate if own.predicate != NO_TERM else own.members[-1]
            if not (mine and "contest" in traits(self.theirs.terms[other.predicate].keys)):
                self._conflict("tone", slot, "")
                self.shares[slot] = min(self.shares[slot], _ELSEWHERE)

    def _check_modifier(self, own: int) -> None:
        """Xの都 is not Yの都, and a deed of Xの子 is not X's."""
        theirs, head = self.theirs, self.claim.parse.heads[own]
        their_heads = {theirs.heads[other] for other in self.counterparts[own]}
        if head == NO_TERM:
            doer = self.claim.parse.roles[own] in (AGENT, PATIENT)
            if doer and NO_TERM not in their_heads and self.taken.isdisjoint(their_heads):
                self.shares[own] = min(self.shares[own], FOUND if self.claim.families[own] & _LOCATIONS else _ELSEWHERE)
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
        traits = lexicon().traits(claim.terms[own.predicate].keys) if own.predicate != NO_TERM else frozenset()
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
            turned = "directed" in traits and any({role, *theirs} == {AGENT, PATIENT} for role, theirs in placed)
            if (
                not (exchanged or turned)
                and {AGENT, PATIENT} <= {role for role, _ in own.arguments}
                and any({role, *theirs} == {AGENT, PATIENT} for role, theirs in placed)
            ):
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
                    self.shares[index] = min(self.shares[index], _ELSEWHERE)

    def _is_bystander(self, own: int, clause: Clause, holders: list[int]) -> bool:
        """A name that takes no part in the clause: it is only in the heading, or deep in a modifier."""
        if own not in self.counterparts:
            return self.shares[own] < _IMPLIED and any(is_proper(self.theirs.terms[held]) for held in holders)
        arguments = {index for _, index in clause.arguments}
        return not any(
            other in arguments or self.theirs.heads[other] in arguments or self.theirs.roles[other] == ASIDE
            for other in self.counterparts[own]
        )

    def _likeness(self, own: int, other: int) -> float:
        """How well the sentence's term could stand in the place of the claim's."""
        term, theirs = self.claim.terms[own], self.theirs.terms[other]
        mine, their_families = self.claim.families[own], self.sentence.families[other]
        if (term.text in theirs.text and not is_proper(term)) or (theirs.text in term.text and not is_proper(theirs)):
            return 0.0  # 市民権 and ローマ市民権
        if self.theirs.roles[other] == TIME != self.claim.parse.roles[own]:
            return 0.0
        if term.classes and theirs.classes:
            if self._nested(own, other) or (
                mine == their_families == {"place"} and term.parts[:1] == theirs.parts[:1] and term.parts[0][0] != "!"
            ):
                return 0.0
            if mine & their_families:
                return 0.8 if set(term.classes).isdisjoint(theirs.classes) else 1.0
            return 0.6 if mine & _LOCATIONS and their_families & _LOCATIONS else 0.3
        if term.kind == theirs.kind == NAME:
            return 0.5 if term.classes or theirs.classes else 0.85
        if not theirs.parts or theirs.kind in (DATE, PREDICATE) or "light" in lexicon().traits(theirs.keys):
            return 0.0
        return 0.8 if term.parts[-1:] == theirs.parts[-1:] else 0.4

    def _is_single(self, own: int, other: int) -> bool:
        """Whether the slot takes one value, so that another value excludes the claim's."""
        senses = lexicon().senses
        for index in self.counterparts:
            term = self.claim.terms[index]
            if index not in self.claim.proper and any(
                IS in senses[key].single_roles for key in term.keys + term.parts if key in senses
            ):
                return True
        if self.claim.parse.roles[own] == OF == self.theirs.roles[other]:
            return True  # whose poet, which country's city
        for clause in self.theirs.clauses:
            roles = {role for role, index in clause.arguments if index == other}
            keys = self.theirs.terms[clause.predicate].keys if roles and clause.predicate != NO_TERM else ()
            if any(roles & senses[key].single_roles for key in keys if key in senses):
                return True
            # A particular deed has one doer, one place and one means, unless its verb is one of many: 使う, 参加する.
            particular = any(
                index in self.counterparts
                for index in self.claim.proper
                if index != own and self.claim.families[index] != {"state"}
            )
            if (
                particular
                and roles - {PATIENT}
                and clause.predicate in self.taken
                and "many" not in lexicon().traits(keys)
            ):
                return True
            # What it is, is called, or belongs to.
            describes = clause.predicate == NO_TERM or "light" in lexicon().traits(keys)
            subject_found = any(
                role == AGENT and index in self.taken and is_proper(self.theirs.terms[index])
                for role, index in clause.arguments
            )
            if (
                other in clause.members
                and self.claim.terms[own].classes
                and ((particular and IS in roles) or (describes and subject_found and AGENT not in roles))
            ):
                return True
            # The same list with one member changed.
            listed = [index for role, index in clause.arguments if role in roles]
            if len(listed) > 2 and particular and sum(index not in self.taken for index in listed) == 1:
                return True
        return False

    def _rival(self, own: int) -> None:
        clause, their_clause = self.aligned.get(own, (_NO_CLAUSE, _NO_CLAUSE))
        roles = {self.claim.parse.roles[own], *(role for role, index in clause.arguments if index == own)} - {OTHER}
        best_fit, best = 0.0, NO_TERM
        for other, their_role in enumerate(self.theirs.roles):
            if other in self.taken or their_role in (DENIED, ASIDE) or not (fit := self._likeness(own, other)):
                continue
            if their_role not in roles and not any(
                role in roles for role, index in their_clause.arguments if index == other
            ):
                fit *= 0.75 if fit > 0.5 else 0.0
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

    def _is_opposite(self, own: int, other: int) -> bool:
        senses = lexicon().senses
        term, theirs = self.claim.terms[own], self.theirs.terms[other]
        keys = term.keys[:2] + (term.parts if term.kind == NOUN else ())
        their_keys = theirs.keys[:2] + (theirs.parts if theirs.kind == NOUN else ())
        return other != NO_TERM and any(
            not senses[key].opposites.isdisjoint(their_keys) for key in keys if key in senses
        )

    def _opposite(self, own: int) -> bool:
        clause, their_clause = self.aligned.get(own, (_NO_CLAUSE, _NO_CLAUSE))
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
        for own in claim.content:
            if self.shares[own] >= FOUND or own in faulted or claim.weights[own] < 0.2:
                continue
            if claim.coverage(self.shares, claim.fact_of(own), without=own) < 0.4:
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
