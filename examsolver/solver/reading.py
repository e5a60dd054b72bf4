"""Reading a question as a candidate does: what its choices are about, and when."""

import re
from functools import cached_property

from examsolver.entailment.claim import Scope
from examsolver.entailment.verdict import LONGEST_CLAIM
from examsolver.entailment.verify import Verifier
from examsolver.exam.model import BLANK, Question, label_key
from examsolver.solver.period import TIME_WORD, UNDERLINE, Calendar
from examsolver.text.clauses import OF
from examsolver.text.dates import Span, find_dates
from examsolver.text.normalize import as_written, normalize, sentences
from examsolver.text.terms import Term, families, is_proper

_MENTION = re.compile(
    r"(?:同じく)?[下傍]線部?(?:分)?(?:\(\w{1,2}\)|[0-9]{1,2}(?![0-9年世])|[a-zA-Zア-コ](?![ァ-ー]))?(?:「[^」]*」)?"
)
_PRETEXT = re.compile("^.*(?:に関連して|に関連し|と関連して|にかかわって|に関わって),?")
_INSTRUCTION = re.compile(
    "(?:について|に関して|に関連して|を)(?:述べた|説明した|記した|の(?:説明|記述|文)).*|に関する(?:記述|説明|文).*|の(?:説明|記述)(?:文)?として.*"
    "|(?:の名称?|の組み?合わ?せ)?として,?(?:最も|正し|誤|適|ふさわ|波線).*"
    "|を?,?(?:次|以下|下)の,[,~]*の?(?:うち|中)?(?:から|で)?,?(?:.{0,4}選.*)?"
)
_PRONOUN = re.compile(
    "(?:この|同)([一-鿿ァ-ー]{1,5}?)(?=[はがのでにをともへ,]|から)|これ(?=[はが])|彼女?(?=[はがのをに,])|ここ(?=[でには])"
)
_NAMED_BLANK = re.compile("(?:空[欄所]|文章?中の)[(〔]?([ア-コa-zA-Zあ-お]|[0-9]+)(?![ァ-ー])")
_RELATIONS = "著者|作者|父|子|建国者|起草者|指導者|創始者|提唱者"
_KINDS_OF_THING = {
    "person": "人物|人|王|皇帝|国王|君主|大統領|首相|教皇|思想家|学者|作家|画家|詩人|政治家|指導者|将軍|建国者",
    "state": "国|国家|共和国|王朝|王国|帝国|民族|政権|文明",
    "place": "都市|地域|地方|地|島|半島|川|海|町|港",
    "event": "戦争|内戦|戦い|革命|事件|反乱|運動|乱",
    "treaty": "条約|会議|協定|宣言",
    "idea": "宗教|思想|宗派",
    "work": "書物|作品|著作|書",
}


def family_named(noun: str) -> str | None:
    return next((family for family, nouns in _KINDS_OF_THING.items() if re.fullmatch(nouns, noun)), None)


class Reading:
    def __init__(self, verifier: Verifier, question: Question) -> None:
        self.verifier = verifier
        self.question = question
        self.underline = "，".join(question.underlines)[:LONGEST_CLAIM]
        labelled = re.sub("(?<=[部線欄])\\s*([①-⑳ⓐ-ⓩ])", lambda label: f"({label_key(label[1])})", question.stem)
        self.stem = _MENTION.sub(UNDERLINE, normalize(labelled))
        parts = [
            _INSTRUCTION.sub("", sentence).rstrip("。")
            for _, sentence in sentences(re.sub(r"。(?:\(|ただし|なお).*", "。", self.stem))
        ]
        parts = [part for part in parts if part and not re.match("(?:正しい|誤っている|最も適|適当|適切)", part)]
        self.lead = "。".join(parts[:-1])
        """The stem's sentences before the one that asks."""
        self.focus = _PRETEXT.sub("", parts[-1]) if parts else ""
        """What is asked about, without the pretext and the instruction."""
        self.underline = _PRONOUN.sub(self._antecedent, f"{self.underline},", count=1)[:-1]

    def _antecedent(self, pronoun: re.Match[str]) -> str:
        """An underlined この国 is the last country that the passage named, else the one that it describes."""
        before, found, after = self.question.passage.partition(self.question.underlines[0])
        family = "person" if pronoun[0].startswith("彼") else family_named(pronoun[1] or "")
        if pronoun[1] and re.fullmatch(TIME_WORD, pronoun[1]) and (dates := find_dates(normalize(before[-150:]))):
            return dates[-1].text
        if not (family and found):
            return pronoun[0]
        named = [
            term
            for term in self.terms(before[-120:])
            if family in families(term)
            and "period" not in term.classes
            and (pronoun[1] != "王朝" or "朝" in term.text or self.verifier.index.glossary.era(term.keys))
        ]
        name = named[-1] if named else self.identify(before[-80:] + after[:40], family)
        return name.text if name else pronoun[0]

    def terms(self, text: str) -> list[Term]:
        return self.verifier.terms(text)

    @cached_property
    def calendar(self) -> Calendar:
        return Calendar(self.verifier, self.underline)

    @cached_property
    def period(self) -> Span | None:
        return self.calendar.period_asked(self.question, self.focus, self.lead)

    def _main_name(self, text: str, family: str | None = None) -> Term | None:
        """The name that a phrase is about: of the family asked for, else its last word."""
        terms = self.terms(text)
        names = [
            term
            for term in terms
            if is_proper(term)
            or (term.classes and term is terms[-1] and "period" not in term.classes and self._is_rare(term))
        ]
        wanted = {family, *(["state", "place"] if family in ("state", "place") else [])}
        fitting = [term for term in names if family in families(term)] or [
            term for term in names if wanted & families(term)
        ]
        if fitting:
            return fitting[-1]
        if family and names and all(term.classes for term in names) and terms[-1] is not names[-1]:
            return None
        return names[-1] if names and (terms[-1] is names[-1] or (len(names) == 1 and len(terms) <= 3)) else None

    def _is_rare(self, term: Term) -> bool:
        return self.verifier.searcher.presence(term).weight > 0.8

    def identify(self, description: str, family: str) -> Term | None:
        """The name that the textbook gives to something which the paper only describes."""
        inquiry = self.verifier.inquire(BLANK.sub("", description)[:LONGEST_CLAIM])
        claim = inquiry.claim
        votes: dict[tuple[str, ...], tuple[float, Term]] = {}
        for comparison in inquiry.comparisons:
            weight = claim.coverage(comparison.shares, claim.content)
            sentence = comparison.sentence
            for term, role in zip(sentence.parse.terms, sentence.parse.roles, strict=True):
                if family in families(term) and claim.by_key.keys().isdisjoint(term.keys):
                    votes[term.keys[:1]] = (
                        votes.get(term.keys[:1], (0.0,))[0] + weight**4 * (0.5 if role == OF else 1),
                        term,
                    )
        best = max(votes.values(), key=lambda vote: vote[0], default=None)
        return best[1] if best and best[0] > 0.1 else None

    def sentence_with(self, words: str) -> str:
        """The sentence of the question's texts that holds these words."""
        texts = (self.question.material, self.question.passage)
        return next(
            (sentence for text in texts for _, sentence in sentences(text.replace("\n", "。")) if words in sentence), ""
        )

    def referent(self, noun: str) -> Term | None:
        """What この国, or 下線部の人物, stands for."""
        family = family_named(noun)
        stem_names = (self.focus.replace(UNDERLINE, ""), self.lead.replace(UNDERLINE, ""))
        texts = (self.underline, *stem_names) if UNDERLINE in self.focus else (*stem_names, self.underline)
        for text in () if _NAMED_BLANK.search(self.focus) else texts:
            name = self._main_name(text, family)
            if name and (
                not family
                or not name.classes
                or family in families(name)
                or {family, *families(name)} == {"state", "place"}
            ):
                return name
        if blank := _NAMED_BLANK.search(self.stem):
            description = self.sentence_with(f"〔{blank[1]}〕")
        else:
            description = self.underline or self.question.material or self.lead or self.question.passage[:400]
        if (
            family
            and self.underline
            and _PRONOUN.fullmatch(self.underline[:6]) is None
            and len(self.terms(self.underline)) < 2
        ):
            description = self.sentence_with(self.underline) or description
        return self.identify(description, family) if family and description else None

    @cached_property
    def described(self) -> Term | None:
        """Who or what the stem means by 華北を統一した王朝 or 明の初代皇帝."""
        said = normalize(self.focus.replace(UNDERLINE, self.underline.rstrip("。，、")))
        # A description that ends the stem is the question itself, unless statements about it follow.
        end = "$|" if re.search("について|の説明|の記述", self.stem) else ""
        end = f"(?={end}の[^,]{{1,8}}$|が[^,]{{1,12}}$)"
        if relation := re.match(f".+?の(?:{_RELATIONS}){end}", said):
            return self.identify(relation[0], "person")
        match = re.match(f"(.{{4,}}?[たるだ]|.+?の初代)({'|'.join(_KINDS_OF_THING.values())}){end}", said)
        if _NAMED_BLANK.search(said):
            return None
        family = match and family_named(match[2])
        return self.identify(match[0], family) if match and family and not re.search("各|諸|世界史", match[1]) else None

    @cached_property
    def subject(self) -> Term | None:
        """What a choice without a subject of its own is about."""
        if self.described:
            return self.described
        about = re.search(
            f"(?:{UNDERLINE}|この|その|(?:[資史]料|文章)\\w?中?|空[欄所].{{1,3}}?)(?:の|に入る|に当てはまる)?([一-鿿]{{1,3}}?)(?:の|で|が|に|$)",
            self.focus,
        )
        if about and family_named(about[1]):
            return self.referent(about[1])
        if _NAMED_BLANK.search(self.focus):
            return self.referent("人物" if re.search("が|事績|政策", self.focus) else "国")
        own = self.focus.replace(UNDERLINE, "")
        texts = (self.underline, own) if self.focus.startswith(UNDERLINE) else (own, self.underline)
        return next(filter(None, (find(text) for text in texts for find in (self._main_name, self._first_name))), None)

    def _first_name(self, text: str) -> Term | None:
        names = [term for term in self.terms(text) if term.classes and is_proper(term)]
        doers = [term for term in names if "person" in term.classes or f"{term.text}が" in normalize(text)]
        return next(iter(doers + names), None)

    @cached_property
    def topic(self) -> str:
        """The state, person or event that the right choice must concern, if the stem names just one."""
        name = self.subject
        if name is None or not name.classes or not is_proper(name):
            return ""
        if self.described:
            return name.text
        said = self.focus.replace(UNDERLINE, self.underline if len(self.terms(self.underline)) < 4 else "")
        others = [
            term
            for term in self.terms(said)
            if is_proper(term)
            and term.keys != name.keys
            and not self.verifier.index.glossary.nested(term.keys, name.keys)
        ]
        by_time = re.search(f"(?:{TIME_WORD})(?:中|間)?(?:に|の)", said.partition(name.text)[2])
        return (
            name.text
            if name.text in normalize(said) and not others and not by_time and not re.search("以外|周辺|諸国|や", said)
            else ""
        )

    @cached_property
    def scope(self) -> Scope:
        about = self.focus.replace(UNDERLINE, self.underline if len(self.underline) < 25 else "")
        described = self.described
        return Scope(self.period, self.topic, f"{described.text}，{about}" if described else about)

    def _written(self, term: Term) -> str:
        return as_written(term.text, f"{self.underline}\n{self.question.stem}")

    def standalone(self, statement: str, subject: str = "") -> str:
        """The statement with its pronouns resolved and its subject put in."""

        def resolve(pronoun: re.Match[str]) -> str:
            noun = pronoun[1] or {"彼": "人物", "ここ": "地"}.get(pronoun[0].rstrip("女"), "")
            if (pronoun[0].startswith("同") and not family_named(noun)) or re.fullmatch(TIME_WORD, noun):
                return pronoun[0]
            name = self.referent(noun) if noun else self.subject
            name = name if name and (family_named(noun) or not noun or is_proper(name) or noun in name.text) else None
            return subject or (self._written(name) if name else pronoun[0])

        if (resolved := _PRONOUN.sub(resolve, statement, count=1)) != statement:
            return resolved
        parsed = self.verifier.index.parse(statement)
        name = self.subject
        if not subject and (name is None or any(set(name.keys) & set(term.keys) for term in parsed.terms)):
            return statement
        words = subject or (self._written(name) if name else "")
        if subject and "は" not in statement and subject not in statement:
            return f"{subject}は，{statement}"
        if not parsed.has_subject and (subject or (name and is_proper(name))):
            return f"{words}は，{statement}"
        # 反乱が起こった, asked of one country or reign, is said of that country or reign.
        if (
            name
            and self.topic
            and not subject
            and "は" not in statement
            and families(name) & {"state", "place"}
            and not any(families(term) & {"state", "place", "person"} for term in parsed.terms)
        ):
            return f"{words}では，{statement}"
        return statement
