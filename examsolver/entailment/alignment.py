"""Which words and clauses of a sentence answer to those of a claim."""

import re

from examsolver.entailment.claim import Claim, Sentence
from examsolver.retrieval.search import telling_parts
from examsolver.text.clauses import (
    AGENT,
    GOAL,
    IS,
    NO_TERM,
    OF,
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
ELSEWHERE = 0.55  # the share of a word that the sentence has, but in another connection
IMPLIED = 0.85
_KANJI = re.compile(f"[{KANJI}]")
_ACTORS = ("person", "state", "place")
LOCATIONS = {"state", "place"}
NO_CLAUSE = Clause(NO_TERM, False, (), ())


class Alignment:
    def __init__(self, claim: Claim, sentence: Sentence, shares: list[float]) -> None:
        self.claim = claim
        self.sentence = sentence
        self.theirs = sentence.parse
        self.shares = shares
        self.counterparts: dict[int, list[int]] = {}
        self.aligned: dict[int, tuple[Clause, Clause]] = {}
        """For each term of the claim, its clause and the sentence's clause that matches it best."""
        for other, term in enumerate(self.theirs.terms):
            for key in term.keys:
                for own in claim.by_key.get(key, ()):
                    self.counterparts.setdefault(own, []).append(other)
        self.taken = {other for others in self.counterparts.values() for other in others}

    def _by_parts(self, own: int) -> None:
        """ローマ is in ローマ帝国, but ウマイヤ朝 is not in 後ウマイヤ朝."""
        term = self.claim.terms[own]
        parts = set(term.parts[:1] if term.classes else term.parts)
        for other, theirs in enumerate(self.theirs.terms):
            if parts.isdisjoint(theirs.parts):
                continue
            alike = term.classes and theirs.classes and self.claim.families[own] & self.sentence.families[other]
            if alike and not (
                theirs.text.startswith(term.text)
                or term.text.startswith(theirs.text)
                or self._nested(own, other)
                or self._are_twins(term, theirs)
            ):
                self.shares[own] = 0.2
            elif alike and len(term.text) > len(theirs.text) and self._nested(own, other):
                self.shares[own] = min(self.shares[own], 0.6)  # what holds of ベトナム need not hold of ベトナム共和国
            elif self.shares[own] >= FOUND:
                self.counterparts.setdefault(own, []).append(other)
                self.taken.add(other)

    def _are_twins(self, one: Term, other: Term) -> bool:
        """インカ文明 and インカ帝国, 山東省 and 山東半島: one stem and one time."""
        lives = [self.claim.glossary.lifetimes(term.keys) for term in (one, other)]
        together = not any(lives) or any(not mine.gap(theirs) for mine in lives[0] for theirs in lives[1])
        return together and telling_parts(one) == telling_parts(other)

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
                if ((own not in claim.eras or self._is_contemporary(own)) and self._is_implied(own)) or (
                    era and any(era.contains(span) for _, span in self.sentence.dates)
                ):
                    shares[own] = IMPLIED
            elif kanji := _KANJI.findall(term.text):
                shares[own] = max(shares[own], 0.5 * sum(map(self.sentence.text.__contains__, kanji)) / len(kanji))
        for own in claim.attested:
            shares[own] = max(shares[own], 0.9 * shares[claim.head_of(own)])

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
            return self.theirs.clauses[0] if self.theirs.clauses else NO_CLAUSE
        found = [
            (self.claim.weights[index], self.counterparts[index]) for index in own.members if index in self.counterparts
        ]

        def fit(other: Clause) -> float:
            members = set(other.members)
            shared = sum(weight for weight, others in found if not members.isdisjoint(others))
            return shared + 0.5 * self._same_predicate(own, other) + 0.01 * (other.negated == own.negated)

        return max(self.theirs.clauses, key=fit)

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
            return 0.6 if mine & LOCATIONS and their_families & LOCATIONS else 0.3
        if term.kind == theirs.kind == NAME:
            return 0.5 if term.classes or theirs.classes else 0.85
        if not theirs.parts or theirs.kind in (DATE, PREDICATE) or "light" in lexicon().traits(theirs.keys):
            return 0.0
        # 陸路 and 海路, 普通選挙 and 制限選挙 are kinds of one thing.
        same_head = term.parts[-1:] == theirs.parts[-1:] or (
            len(term.text) == len(theirs.text) == 2 and term.text[1] == theirs.text[1]
        )
        return 0.8 if same_head else 0.4

    def _is_single(self, own: int, other: int) -> bool:
        """Whether the slot takes one value, so that another value excludes the claim's."""
        senses = lexicon().senses
        for index in self.counterparts:
            term = self.claim.terms[index]
            if index not in self.claim.proper and lexicon().names_one_thing(term.keys + term.parts):
                return True
        if self.claim.parse.roles[own] == OF == self.theirs.roles[other]:
            return True  # whose poet, which country's city
        for clause in self.theirs.clauses:
            roles = {role for role, index in clause.arguments if index == other}
            keys = self.theirs.predicate_keys(clause) if roles else ()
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

    def _is_opposite(self, own: int, other: int) -> bool:
        senses = lexicon().senses
        term, theirs = self.claim.terms[own], self.theirs.terms[other]
        keys = term.keys[:2] + (term.parts if term.kind == NOUN else ())
        their_keys = theirs.keys[:2] + (theirs.parts if theirs.kind == NOUN else ())
        return other != NO_TERM and any(
            not senses[key].opposites.isdisjoint(their_keys) for key in keys if key in senses
        )
