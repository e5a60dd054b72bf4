"""A sentence as a row of terms (names, nouns, predicates, dates) and the particles between them."""

import re
from functools import lru_cache
from typing import NamedTuple

from examsolver.text.dates import find_dates
from examsolver.text.lexicon import lexicon
from examsolver.text.names import Name, Names
from examsolver.text.normalize import KANJI, KATAKANA, fold
from examsolver.text.tokens import Token, tokenize

NAME, NOUN, PREDICATE, DATE = "name", "noun", "predicate", "date"


class Term(NamedTuple):
    text: str
    kind: str
    keys: tuple[str, ...] = ()
    """Any one of these stands for the whole term: `@` a glossary name, `!` a group of synonyms, else the word."""
    parts: tuple[str, ...] = ()
    """The words that it is made of."""
    classes: tuple[str, ...] = ()
    years: tuple[int, int] | None = None


class Verb(NamedTuple):
    """A predicate with what its endings say. The copula has no term."""

    term: Term | None
    passive: bool = False
    converse: bool = False
    negated: bool = False
    attributive: bool = False
    giving: bool = False
    """Its roles are told from the receiver's side, so that ceding to is gaining from."""

    def is_turned(self, has_object: bool) -> bool:
        """Whether its subject is the one that it is done to."""
        return self.passive or (self.converse and not has_object)


Piece = Term | Verb | str
DENIAL = "ではなく"

_ASIDE = re.compile(r"\(([^()]*)\)")
_COMPOUND_PARTICLE = re.compile(
    "だけで(?:は)?なく|のみならず|ばかりでなく|(?:ではなく|でなく)て?|に(?:代|か)わ(?:って|り)|の(?:代|か)わりに|よりも|によ(?:って|り|ると|れば|る)|に対(?:して|する|し)|にお(?:いて|ける)"
    "|として(?!い)|について|とともに|と共に|にかけて|をめぐ(?:って|り|る)|に関(?:して|する)|を通(?:じて|して)|にわた(?:って|り|る)"
    "|に(?:当|あ)た(?:って|り)|に際して|に(?:伴|ともな)(?:って|い|う)|という|といった|と(?:呼|よ)ばれ[るた](?![。,]|$)|および|及び|または|ならびに"
)
_SAME_PARTICLE = {
    "によ": "によって",
    "に対": "に対して",
    "にお": "で",
    "では": DENIAL,
    "でな": DENIAL,
    "とと": "とともに",
    "と共": "とともに",
}
_SAME_PARTICLE |= dict.fromkeys(("だけ", "のみ", "ばか", "およ", "及び", "また", "なら"), "や")
_SAME_PARTICLE |= dict.fromkeys(("に代", "の代", "のか", "より"), DENIAL)
_SAME_PARTICLE |= dict.fromkeys(("とい", "と呼", "とよ"), "という")
_VERB_LINK = re.compile(
    "こと[がはもにと](?=でき|な|あ)|ように(?=な)|(?<=う)と(?=[しす])|[てで][はも]?(?=い[るたなっく]|お[りら]|き[たて]|しま)|は(?=な[いかく]|あ)"
)
_OBLIGATION = re.compile("なければなら|ねばなら|ざるを[得え]")
_AUXILIARIES = frozenset(("居る", "有る", "為る", "成る", "出来る", "行く", "来る", "仕舞う", "無い"))
_NEGATIONS = frozenset(("ない", "ず", "無い"))
_NOMINAL = frozenset(("名詞", "接頭辞", "接尾辞", "形状詞", "記号"))
_KATAKANA_WORD = re.compile(f"[{KATAKANA}]+")
_KANJI = re.compile(f"[{KANJI}]")
_STATE_SUFFIXES = tuple("代朝軍末初王皇帝領国")


@lru_cache(maxsize=1 << 16)
def _part(surface: str) -> str:
    """The key of one word in a compound; empty for a word that says nothing."""
    words = lexicon()
    if surface in words.lists["empty"]:
        return ""
    return words.groups[surface][0] if surface in words.groups else fold(surface)


def _parts(tokens: list[Token]) -> tuple[str, ...]:
    return tuple([part for token in tokens if token.pos in _NOMINAL and (part := _part(token.surface))])


def _words(text: str) -> tuple[list[Token], list[int]]:
    """Tokens with each run of katakana kept whole, and the offset of each and of the end."""
    tokens: list[Token] = []
    offsets: list[int] = []
    offset = 0
    katakana_end = -1
    for token in tokenize(text):
        offset += text[offset] == " "
        if "ァ" <= token.surface[0] <= "ー" and _KATAKANA_WORD.fullmatch(token.surface):
            if katakana_end == offset:
                run = tokens.pop().surface + token.surface
                tokens.append(Token(run, "名詞", "未知語", run, run, "*"))
            else:
                tokens.append(token if token.pos == "名詞" else token._replace(pos="名詞", subpos="未知語"))
                offsets.append(offset)
            katakana_end = offset + len(token.surface)
        else:
            tokens.append(token)
            offsets.append(offset)
        offset += len(token.surface)
    return tokens, [*offsets, len(text)]


class _Scanner:
    def __init__(self, text: str, names: Names) -> None:
        self.text = text
        self.names = names
        self.tokens, self.offsets = _words(text)
        self.folded = ["" if token.surface == "＝" else fold(token.surface) for token in self.tokens]
        self.dates = {date.offset: date for date in find_dates(text)}
        self.pieces: list[Piece] = []
        self.ends: list[int] = []
        self.run: list[int] = []

    def scan(self) -> None:
        index = 0
        while index < len(self.tokens):
            index = self._name_or_date(index) or self._word(index)
        self._close_run()

    def _add(self, piece: Piece, end: int) -> int:
        self._close_run()
        self.pieces.append(piece)
        self.ends.append(self.offsets[end])
        return end

    def _after(self, index: int, offset: int) -> int:
        """The first token that starts at or after the offset."""
        while self.offsets[index] < offset:
            index += 1
        return index

    def _surface(self, start: int, end: int) -> str:
        return self.text[self.offsets[start] : self.offsets[end]].strip()

    def _is_light_verb(self, index: int) -> bool:
        return index < len(self.tokens) and self.tokens[index].lemma in ("為る", "出来る")

    def _known_name(self, index: int) -> tuple[int, Name] | None:
        token = self.tokens[index]
        if token.pos in ("助詞", "助動詞", "補助記号"):
            return None
        for end, name in self.names.starting_at(self.folded, index):
            after = self.text[self.offsets[end] : self.offsets[end] + 1]
            if self._is_light_verb(end) or (
                after == "化" and self._is_light_verb(end + 1) and end - index == 1 and len(token.surface) < 3
            ):
                continue
            if name[1] == ("work",) and end == index + 1 and token.subpos == "普通名詞" and after not in ("』", "」"):
                continue  # 歴史 is a title only in 『』
            # One character is a name only where it stands alone: 元 but not 元首相.
            lone = self.offsets[end] - self.offsets[index] == 1
            if lone and (
                self.run
                or token.pos not in _NOMINAL
                or (_KANJI.match(after) and after not in _STATE_SUFFIXES)
                or _KATAKANA_WORD.match(after)
            ):
                continue
            return end, name
        if token.surface.endswith(_STATE_SUFFIXES[:5]) and (state := self.names.get(token.surface[:-1])):
            return (
                (index + 1, state) if "state" in state[1] and token.surface not in lexicon().lists["common"] else None
            )
        return None

    def _name_or_date(self, index: int) -> int:
        known = self._known_name(index)
        start = self.offsets[index]
        date = self.dates.get(start)
        if date and not (known and self.offsets[known[0]] > start + len(date.text)):
            return self._add(
                Term(date.text, DATE, (str(date.span),), years=(date.span.start, date.span.end)),
                self._after(index, start + len(date.text)),
            )
        if known:
            end, (keys, classes) = known
            # The 大 of 大運河 and the 後 of 後ウマイヤ朝 say little alone, but they make the name.
            parts = (_part(self.tokens[index].surface) or self.folded[index], *_parts(self.tokens[index + 1 : end]))
            return self._add(Term(self._surface(index, end), NAME, keys, parts, classes), end)
        return 0

    def _close_run(self) -> None:
        if not self.run:
            return
        start, end, self.run = self.run[0], self.run[-1] + 1, []
        tokens = self.tokens[start:end]
        text, parts = self._surface(start, end), _parts(tokens)
        groups = lexicon().groups.get(text, ())
        quoted = self.text[self.offsets[start] - 1] == "『"
        proper = quoted or any(token.is_proper for token in tokens)
        keys = (fold(text), *groups) if parts else ()
        self._add(Term(text, NAME if proper and parts and not groups else NOUN, keys, groups[:1] or parts), end)

    def _word(self, index: int) -> int:
        token = self.tokens[index]
        if token.pos in ("助詞", "助動詞", "接続詞") and (
            match := _COMPOUND_PARTICLE.match(self.text, self.offsets[index])
        ):
            return self._add(
                DENIAL if match[0][:3] == "にかわ" else _SAME_PARTICLE.get(match[0][:2], match[0]),
                self._after(index, match.end()),
            )
        if token.pos in _NOMINAL:
            if self._is_light_verb(index + 1):
                start = self.run.pop() if token.pos == "接尾辞" and self.run else index
                word = self._surface(start, index + 1)
                return self._verb(
                    word, word, word, index + 2, self.tokens[index + 1], _parts(self.tokens[start : index + 1])
                )
            if self.run and token.is_proper and self._is_title(self.tokens[index - 1]):
                self._close_run()
            self.run.append(index)
        elif token.pos in ("動詞", "形容詞"):
            second = self.tokens[index + 1] if index + 1 < len(self.tokens) else token
            if (
                token.form == "連用"
                and second is not token
                and (token.pos, second.pos) == ("動詞", "動詞")
                and second.lemma not in _AUXILIARIES
            ):
                whole = token.surface + second.lemma  # 引き and あげる are 引き上げる
                return self._verb(token.surface + second.surface, token.surface + second.base, whole, index + 2, second)
            return self._verb(token.surface, token.base, token.lemma, index + 1, token)
        elif token.surface == "＝" and self._joins_unknown_name(index):
            self.run.append(index)
        elif (token.lemma == "だ" and token.surface not in ("に", "な")) or self.text.startswith(
            ("であ", "ではない", "ではなか"), self.offsets[index]
        ):
            if token.surface == "で" and not self.text.startswith(
                ("であ", "ではな", "でな", "でもあ"), self.offsets[index]
            ):
                return self._add("で", index + 1)
            return self._verb("", "", "", index + 1, token)
        elif token.pos in ("助詞", "助動詞") or token.surface in ("、", "＝", "。"):
            self._add({"、": ",", "＝": "・"}.get(token.surface, token.surface), index + 1)
        else:
            self._close_run()
        return index + 1

    @staticmethod
    def _is_title(token: Token) -> bool:
        """皇帝 or 子 before a name, as against the 西 of 西ローマ."""
        return (
            token.subpos in ("普通名詞", "名詞的")
            and token.surface[0] > "ー"
            and token.surface not in "東西南北前後新旧大小全反神聖"
        )

    def _joins_unknown_name(self, index: int) -> bool:
        if not self.run or index + 1 == len(self.tokens):
            return False
        neighbours = self.tokens[index - 1], self.tokens[index + 1]
        both_katakana = all(_KATAKANA_WORD.fullmatch(token.surface) for token in neighbours)
        return both_katakana and not self._known_name(index + 1)

    def _opens_noun(self, index: int) -> bool:
        token = self.tokens[index]
        return token.pos in _NOMINAL or token.pos == "連体詞" or token.surface in ("の", "『", "「")

    def _verb(self, surface: str, base: str, lemma: str, index: int, last: Token, parts: tuple[str, ...] = ()) -> int:
        passive = causative = False
        negated = last.lemma == "無い"
        stem_end = self.offsets[index]
        surface += last.surface if parts else ""
        while index < len(self.tokens):
            token = self.tokens[index]
            if obligation := _OBLIGATION.match(self.text, self.offsets[index]):
                negated = not negated  # two negations that make none
                index = self._after(index, obligation.end())
            elif link := _VERB_LINK.match(self.text, self.offsets[index]):
                index = self._after(index, link.end())
            elif token.pos == "助動詞" or token.lemma in _AUXILIARIES:
                passive |= token.lemma in ("れる", "られる")
                causative |= token.lemma in ("せる", "させる")
                negated ^= token.lemma in _NEGATIONS
                last, index = token, index + 1
            else:
                break
        attributive = index < len(self.tokens) and last.form in ("連体", "終止") and self._opens_noun(index)
        words = lexicon()
        word = base if base in words.groups or lemma not in words.groups else lemma
        groups = words.groups.get(word, ())
        term = None
        if surface and word not in words.lists["copula"] and lemma not in words.lists["copula"]:
            term = Term(
                surface + self.text[stem_end : self.offsets[index]],
                PREDICATE,
                (fold(word), *groups),
                groups[:1] or parts or (fold(lemma),),
            )
        converse = word in words.converses and not causative
        return self._add(
            Verb(term, passive and not causative, converse, negated, attributive, word in words.lists["giving"]), index
        )


def scan(text: str, names: Names) -> tuple[list[Piece], list[Term]]:
    """The pieces of a normalised sentence, and the terms that stand in its brackets."""
    asides: list[tuple[int, str]] = []
    while bracket := _ASIDE.search(text):
        asides.append((bracket.start(), bracket[1]))
        text = text[: bracket.start()] + text[bracket.end() :]
    scanner = _Scanner(re.sub(" +", " ", text).strip(), names)
    scanner.scan()
    pieces = scanner.pieces
    extra: list[Term] = []
    for offset, aside in asides:
        extra += [piece for piece in scan(aside, names)[0] if isinstance(piece, Term)]
        # In 東ローマ(ビザンツ)帝国 the brackets hold another name of the same thing.
        index = next((index for index, end in enumerate(scanner.ends) if end >= offset), None)
        if index is not None and isinstance(term := pieces[index], Term) and term.kind != DATE:
            tail = text[offset : scanner.ends[index]]
            if other := names.get(aside + tail) or names.get(aside):
                pieces[index] = term._replace(kind=NAME, keys=term.keys + other[0], classes=term.classes or other[1])
    return pieces, extra


_FAMILIES = {
    "house": "state", "people": "state", "city": "place", "region": "place", "water": "place", "battle": "event",
    "war": "event", "meeting": "treaty", "law": "system", "office": "system", "group": "organization",
    "religion": "idea", "culture": "state", "period": "state", "deity": "person",
}  # fmt: skip


_CONCEPTS = frozenset(("office", "group", "good", "idea", "system", "period"))


def is_proper(term: Term) -> bool:
    """A particular person, place or event, as against a notion that the glossary also lists: 貴族, 小麦."""
    return term.kind == NAME and not (term.classes and _CONCEPTS.issuperset(term.classes))


def families(term: Term) -> frozenset[str]:
    """The kinds of thing among which a name has its rivals. A name that no glossary knows has a family of its own."""
    return _families(term.classes) if term.kind == NAME else frozenset()


@lru_cache(maxsize=1024)
def _families(classes: tuple[str, ...]) -> frozenset[str]:
    return frozenset([_FAMILIES.get(category, category) for category in classes] or [NAME])
