"""Who did what to whom: clauses and roles, read from particles."""

from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from examsolver.text.lexicon import lexicon
from examsolver.text.names import Names
from examsolver.text.terms import DATE, DENIAL, NAME, NOUN, Piece, Term, Verb, families, is_proper, scan

AGENT, PATIENT, GOAL, PLACE, SOURCE, PARTNER = "agent", "patient", "goal", "place", "source", "partner"
IS, MEANS, TIME, OF, DENIED, ASIDE, OTHER = "is", "means", "time", "of", "denied", "aside", "other"
NO_TERM = -1

_ROLES = {
    "を": PATIENT, "に": GOAL, "へ": GOAL, "まで": GOAL, "で": PLACE, "から": SOURCE, "より": SOURCE, "と": PARTNER,
    "とともに": PARTNER, "によって": MEANS, "に対して": GOAL, "として": IS, "": IS,
}  # fmt: skip
_SUBJECT_MARKS = ("は", "が", "も")


class Clause(NamedTuple):
    predicate: int
    """The index of its term; NO_TERM for "is", "has" and "makes"."""
    negated: bool
    arguments: tuple[tuple[str, int], ...]
    members: tuple[int, ...]
    """The predicate, the arguments and the words that modify them."""


class Parse(NamedTuple):
    terms: tuple[Term, ...]
    clauses: tuple[Clause, ...]
    roles: tuple[str, ...]
    """Each term's role in the first clause that it stands in."""
    heads: tuple[int, ...]
    """The term that each one modifies, or NO_TERM."""
    has_subject: bool

    def predicate_keys(self, clause: Clause) -> tuple[str, ...]:
        return () if clause.predicate == NO_TERM else self.terms[clause.predicate].keys


@dataclass
class _Phrase:
    heads: list[int] = field(default_factory=list)
    modifiers: list[int] = field(default_factory=list)
    particle: str = ""
    topic: bool = False
    set_off: bool = False
    """A comma comes somewhere after it."""
    comma: bool = False
    relative: tuple[int, str] | None = None


def _parallels(phrases: list[_Phrase]) -> list[list[_Phrase]]:
    """AはXを，BはYを得た is two clauses with one verb."""
    particles = [phrase.particle for phrase in phrases]
    for size in (3, 2):
        for end in (len(phrases), len(phrases) - 1):
            start = end - size
            pattern = particles[start:end] if start >= 0 else []
            while start >= size and particles[start - size : start] == pattern and phrases[start - 1].comma:
                start -= size
            if pattern and end - start > size:
                return [phrases[:start] + phrases[at : at + size] + phrases[end:] for at in range(start, end, size)]
    return [phrases]


class _Builder:
    def __init__(self) -> None:
        self.terms: list[Term] = []
        self.roles: list[str] = []
        self.heads: list[int] = []
        self.clauses: list[Clause] = []
        self.pending: list[_Phrase] = []
        self.topics: list[_Phrase] = []
        self.phrase = _Phrase()
        self.compound: list[int] = []
        self.awaiting_head: list[int] = []
        self.relative: tuple[int, str] | None = None
        self.has_subject = False
        self.deeds: list[Clause] = []
        """Clauses in the form of nouns."""
        self.examples: set[int] = set()

    def add(self, term: Term, role: str = "") -> int:
        self.terms.append(term)
        self.roles.append(role)
        self.heads.append(NO_TERM)
        return len(self.terms) - 1

    def _close_compound(self) -> list[int]:
        """The terms that carry the phrase's role: the last, and the name in イギリス軍."""
        compound, self.compound = self.compound, []
        if not compound:
            return []
        last = compound[-1]
        owner = (
            self.awaiting_head[-1:]
            if len(compound) == 1 and "stands_for" in lexicon().traits(self.terms[last].keys)
            else []
        )
        if owner and is_proper(self.terms[owner[0]]):  # 唐の軍 is 唐軍
            compound.insert(0, self.awaiting_head.pop())
        carriers = [last]
        if (
            len(compound) > 1
            and not is_proper(self.terms[last])
            and self.terms[last].kind != DATE
            and self.terms[compound[-2]].kind in (NAME, DATE)
        ):
            carriers.insert(0, compound[-2])
        for index in self.awaiting_head + compound[: -len(carriers)]:
            self.heads[index] = carriers[0]
            self.roles[index] = self.roles[index] or (TIME if "time" in lexicon().traits(self.terms[last].keys) else OF)
            self.phrase.modifiers.append(index)
        if self.awaiting_head and "contest" in lexicon().traits(self.terms[last].keys):  # ロシアの敗北
            role = PATIENT if self.terms[last].text in lexicon().converses else AGENT
            self.deeds.append(Clause(last, False, ((role, self.awaiting_head[-1]),), ()))
        self.awaiting_head = []
        return carriers

    def _give_role(self, position: int, role: str, heads: list[int], modifiers: list[int]) -> None:
        clause = self.clauses[position]
        self.clauses[position] = clause._replace(
            arguments=clause.arguments + tuple((role, index) for index in heads),
            members=(*clause.members, *modifiers, *heads),
        )

    def _fill_relative(self, carriers: list[int]) -> None:
        """The noun that a relative clause describes takes the role that the clause lacks."""
        if self.relative and carriers:
            position, role = self.relative
            head = self.terms[carriers[-1]]
            described = list(self.clauses[position].members)
            if head.text not in lexicon().lists["formal"]:
                self._give_role(position, role, carriers, self.phrase.modifiers)
                self.phrase.relative = self.relative
            if not is_proper(head):  # 順治帝が創設した軍隊 says nothing until we know which army
                self.phrase.modifiers += described
            self.relative = None

    def _equate(self, phrases: list[_Phrase]) -> None:
        """In Xは…したYである, X did it too."""
        sides = [phrase for phrase in phrases if phrase.particle in ("は", "が", "")]
        for described, other in permutations(sides, 2):
            if described.relative:
                self._give_role(*described.relative, other.heads, other.modifiers)

    def _close_phrase(self, particle: str) -> None:
        carriers = self._close_compound()
        self._fill_relative(carriers)
        self.phrase.heads += carriers
        if self.phrase.heads:
            self.phrase.particle, self.phrase.topic = particle, particle in ("は", "も")
            self.pending.append(self.phrase)
        self.phrase = _Phrase()

    def _coordinates(self, particle: str, following: Piece | None) -> bool:
        if not isinstance(following, Term):
            return False
        last = self.terms[self.compound[-1]]
        alike = last.kind == following.kind != DATE and (last.kind == NAME or particle == "と")
        if last.classes and following.classes:  # フランスと黄埔条約を結ぶ names a partner, not two treaties
            kinds = [families(term) | ({"state"} if "place" in families(term) else set()) for term in (last, following)]
            alike = not kinds[0].isdisjoint(kinds[1])
        return particle in ("や", "・", "か") or (particle in ("と", ",") and alike)

    def particle(self, particle: str, following: Piece | None) -> None:
        if not self.compound:
            if particle == "の" and self.clauses and not self.pending and following in ("は", "が"):  # …したのは
                self.compound.append(self.add(Term("の", NOUN)))
            elif self.pending and particle in ("は", "も"):
                self.pending[-1].topic = True
            elif self.pending and particle == "の" and not self.pending[-1].set_off:  # への, との
                phrase = self.pending.pop()
                for index in phrase.heads:
                    self.roles[index] = _ROLES.get(phrase.particle, OF)
                self.awaiting_head += phrase.modifiers + phrase.heads
            elif particle == ",":
                for phrase in self.pending:
                    phrase.set_off = True
                    phrase.comma |= phrase is self.pending[-1]
        elif particle in ("など", "だけ", "のみ", "ら") and not isinstance(following, Term):
            self.examples.add(self.compound[-1])
        elif particle in ("の", "な", "という", "など") and isinstance(following, Verb):
            self._close_phrase("が")
        elif particle in ("という", "など") or (particle == "の" and self.compound[-1] in self.examples):
            self.phrase.heads += self._close_compound()  # XなどのY: X is a Y, and shares its role
        elif particle in ("の", "な"):
            carriers = self._close_compound()
            self.awaiting_head += self.phrase.heads + carriers
            self.phrase.heads = []
        elif particle == DENIAL:
            for index in self.phrase.heads + self._close_compound():
                self.roles[index] = DENIED
            self.phrase.heads = []
        elif self._coordinates(particle, following):
            self.phrase.heads += self._close_compound()
        else:
            self._close_phrase(particle)
            self.pending[-1].set_off = self.pending[-1].comma = particle == ","

    def _role(self, phrase: _Phrase, verb: Verb, has_object: bool) -> str:
        turned = verb.is_turned(has_object)
        traits = lexicon().traits(verb.term.keys) if verb.term else frozenset()
        if verb.giving and phrase.particle in ("に", "へ", "に対して"):
            return AGENT
        if verb.giving and (phrase.particle == "によって" if turned else phrase.particle in _SUBJECT_MARKS):
            return SOURCE
        if phrase.particle in _SUBJECT_MARKS:
            return PATIENT if turned else AGENT
        if turned and (phrase.particle == "によって" or (phrase.particle == "に" and "directed" in traits)):
            return AGENT
        if "directed" in traits and not has_object and phrase.particle in ("に", "に対して"):
            return PATIENT
        if phrase.particle in ("と", "に") and verb.term is None:
            return IS if phrase.particle == "と" or has_object else GOAL
        return _ROLES.get(phrase.particle, OTHER)

    def verb(self, verb: Verb) -> None:
        self._close_phrase("")
        self.phrase.modifiers, self.awaiting_head = self.awaiting_head, []
        if verb.attributive:  # a relative clause reaches back only to the last topic or comma
            start = max((at + 1 for at, phrase in enumerate(self.pending) if phrase.topic or phrase.set_off), default=0)
            own, self.pending = self.pending[start:], self.pending[:start]
        else:
            own, self.pending = self.pending, []
            has_subject = any(phrase.particle in _SUBJECT_MARKS for phrase in own)
            self.has_subject |= has_subject
            inherited = [topic for topic in self.topics if not (has_subject and topic.particle in _SUBJECT_MARKS)]
            own = inherited + own
            self.topics = [phrase for phrase in own if phrase.topic or phrase.particle == "が"]
        predicate = self.add(verb.term, OTHER) if verb.term else NO_TERM
        for phrases in _parallels(own):
            self._clause(verb, predicate, phrases)

    def _clause(self, verb: Verb, predicate: int, own: list[_Phrase]) -> None:
        has_object = any(phrase.particle == "を" for phrase in own)
        explicit_subject = any(phrase.particle == "が" for phrase in own)
        arguments: list[tuple[str, int]] = []
        members = [predicate] if verb.term else []
        for phrase in own:
            role = self._role(phrase, verb, has_object)
            if phrase.particle == "は" and explicit_subject:  # 乱は張角が起こした
                role = OTHER if has_object or verb.passive or verb.converse or not verb.term else PATIENT
            for index in phrase.heads:
                arguments.append((TIME if self.terms[index].kind == DATE else role, index))
                self.roles[index] = self.roles[index] or arguments[-1][0]
            members += phrase.modifiers + phrase.heads
        if not verb.term:
            self._equate(own[-4:])
        self.clauses.append(Clause(predicate, verb.negated, tuple(arguments), tuple(dict.fromkeys(members))))
        if verb.attributive:
            turned = verb.is_turned(has_object)
            missing = (
                OTHER
                if explicit_subject and (has_object or turned)
                else PATIENT
                if explicit_subject or turned
                else SOURCE
                if verb.giving
                else AGENT
            )
            self.relative = len(self.clauses) - 1, missing


def parse(text: str, names: Names) -> Parse:
    """The terms and clauses of one normalised sentence."""
    pieces, asides = scan(text, names)
    builder = _Builder()
    for piece, following in zip(pieces, [*pieces[1:], None], strict=False):
        if isinstance(piece, Term):
            builder.compound.append(builder.add(piece))
        elif isinstance(piece, Verb):
            builder.verb(piece)
        elif piece != "。":
            builder.particle(piece, following)
    if builder.compound or builder.pending or builder.awaiting_head or builder.phrase.heads:
        builder.verb(Verb(None))
    for deed in builder.deeds:
        around = next((clause.members for clause in builder.clauses if deed.predicate in clause.members), ())
        builder.clauses.append(deed._replace(members=around))
    for term in asides:
        builder.add(term, ASIDE)
    roles = tuple(role or OTHER for role in builder.roles)
    return Parse(tuple(builder.terms), tuple(builder.clauses), roles, tuple(builder.heads), builder.has_subject)
