"""Reading a question as a candidate does: what its choices are about, and when."""

import re
from functools import cached_property

from examsolver.entailment.chronology import Dating, best_guess
from examsolver.entailment.claim import Scope
from examsolver.entailment.verdict import LONGEST_CLAIM
from examsolver.entailment.verify import Verifier
from examsolver.exam.model import BLANK, Question, label_key
from examsolver.text.clauses import ASIDE, OF
from examsolver.text.dates import EARLIEST, LATEST, Span, find_dates
from examsolver.text.normalize import as_written, normalize, sentences
from examsolver.text.terms import Term, families, is_proper

UNDERLINE = "下線部"
_MENTION = re.compile(
    r"(?:同じく)?[下傍]線部?(?:分)?(?:\(\w{1,2}\)|[0-9]{1,2}(?![0-9年世])|[a-zA-Zア-コ](?![ァ-ー]))?(?:「[^」]*」)?"
)
_PRETEXT = re.compile("^.*(?:に関連して|に関連し|と関連して|にかかわって|に関わって),?")
_INSTRUCTION = re.compile(
    "(?:について|に関して|に関連して|を)(?:述べた|説明した|記した|の(?:説明|記述|文)).*|に関する(?:記述|説明|文).*|の(?:説明|記述)(?:文)?として.*"
    "|(?:の名称?|の組み?合わ?せ)?として,?(?:最も|正し|誤|適|ふさわ|波線).*|,?(?:次|以下|下)の,.*"
)
_TIME_WORD = "時代|時期|世紀|年代|治世|在位|統治期|頃|ころ|期間|年(?!表)"
_POINTS_AT_TIME = re.compile(
    f"(?:{UNDERLINE}|この|その)(?:の|が|と|に)?[^,。]{{0,14}}?(?:{_TIME_WORD})|同時[代期]|当時|{UNDERLINE}[^,。]{{0,8}}(?:以前|以後|以降|より[前後])"
)
_PRONOUN = re.compile(
    "(?:この|同)([一-鿿ァ-ー]{1,5}?)(?=[はがのでにをともへ,]|から)|これ(?=[はが])|彼女?(?=[はがのをに])|ここ(?=[でには])"
)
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


def _century_of(span: Span) -> Span:
    return Span((span.start - (span.start > 0)) // 100 * 100 + (span.start > 0), -(-span.end // 100) * 100)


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
        self.underline = _PRONOUN.sub(self._antecedent, self.underline, count=1)

    def _antecedent(self, pronoun: re.Match[str]) -> str:
        """An underlined この国 is the last country that the passage named, else the one that it describes."""
        before, found, after = self.question.passage.partition(self.question.underlines[0])
        family = family_named(pronoun[1] or "")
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
        parsed = self.verifier.index.parse(text[:LONGEST_CLAIM])
        return [term for term, role in zip(parsed.terms, parsed.roles, strict=True) if role != ASIDE]

    def date_of(self, text: str) -> Dating | None:
        """When something happened: as its own words say, else as the textbook does."""
        if (dates := find_dates(normalize(text))) and dates[0].span.length < 20:
            return Dating(dates[0].span, 1.0, dates[0].text, -1)
        inquiry = self.verifier.inquire(text, Scope(about=self.underline if len(self.underline) < 25 else ""))
        facts = inquiry.claim.facts
        found = inquiry.dated(inquiry.claim.content)
        if len(facts) > 1:
            found += [dating._replace(weight=0.9 * dating.weight) for fact in facts for dating in inquiry.dated(fact)]
        return best_guess(inquiry.claim, sorted(found, key=lambda dating: -dating.weight))

    def _reign(self, name: Term, life: Span) -> Span:
        """A ruler's time starts with the accession, where the textbook dates that."""
        if "person" not in name.classes:
            return life
        inquiries = [
            self.verifier.inquire(f"{name.text}は{deed}") for deed in ("即位した", "皇帝となった", "大統領となった")
        ]
        found = [dating for inquiry in inquiries for dating in inquiry.dated(inquiry.claim.content)]
        starts = [
            dating.span.start
            for dating in found
            if dating.weight > 0.93 and dating.span.length < 3 and life.contains(dating.span)
        ]
        return Span(min(starts, default=life.start), life.end)

    def _stated_period(self, text: str) -> Span | None:
        """A date, a named period, or a name followed by の時代."""
        glossary = self.verifier.index.glossary
        spans = []
        for term in self.terms(text):
            after = text.partition(term.text)[2]
            if term.years:
                spans.append(Span(*term.years))
            elif (whole := glossary.era(term.keys)) and "あるいは" not in after:
                if term.classes[0] == "period" or re.match(
                    "(?:の|が?[一-鿿]{2}していた)?(?:時代|時期|治世|在位|統治|期間?|中(?![国央東心部世]))", after
                ):
                    spans.append(self._reign(term, whole))
                elif re.match("(?:以|の)?後", after) and "event" in families(term):
                    spans.append(Span(whole.end, LATEST))
        return Span(min(span.start for span in spans), max(span.end for span in spans)) if spans else None

    def _underlined_period(self) -> Span | None:
        if span := self._stated_period(normalize(self.underline)):
            return span
        terms = self.terms(self.underline)
        if terms and (era := self.verifier.index.glossary.era(terms[-1].keys)) and era.end < LATEST:
            return self._reign(terms[-1], era)
        dating = self.date_of(self.underline) if self.underline else None
        return dating.span if dating and dating.weight > 0.7 else None

    @cached_property
    def period(self) -> Span | None:
        """The years in which the right choice must fall."""
        if span := self._stated_period(self.focus):
            return span
        pointer = _POINTS_AT_TIME.search(self.focus)
        if not pointer:
            about_underline = (
                self.focus.startswith(UNDERLINE) and len(self.terms(self.underline)) <= 4 and "や" not in self.underline
            )
            return self._stated_period(normalize(self.underline)) if about_underline else None
        span = (self._stated_period(self.lead) if UNDERLINE not in pointer[0] else None) or self._underlined_period()
        if span is None or (pointer[0] == "当時" and "出来事" not in self.focus):
            return None
        if re.search("以前|より前", self.focus):
            return Span(EARLIEST, span.start)
        if re.search("以後|以降|より後", self.focus):
            return Span(span.end, LATEST)
        if "世紀" in pointer[0]:
            return _century_of(span)
        return (
            span.widened(25) if re.search("当時|頃|ころ|同時|同じ時|時[代期]", pointer[0]) and span.length < 5 else span
        )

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
        weight, term = max(votes.values(), key=lambda vote: vote[0], default=(0.0, None))
        return term if weight > 0.1 else None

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
        for text in texts:
            name = self._main_name(text, family)
            if name and (
                not family
                or not name.classes
                or family in families(name)
                or {family, *families(name)} == {"state", "place"}
            ):
                return name
        if blank := re.search(r"空[欄所][(〔]?(\w)", self.stem):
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
        match = re.match(
            f"(.{{4,}}?[たるだ]|.+?の初代|.+?の(?=建国者))({'|'.join(_KINDS_OF_THING.values())})(?=$|の[^,]{{1,8}}$|が[^,]{{1,12}}$)",
            said,
        )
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
        by_time = re.search(f"(?:{_TIME_WORD})(?:中|間)?(?:に|の)", said.partition(name.text)[2])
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
            if (pronoun[0].startswith("同") and not family_named(noun)) or re.fullmatch(_TIME_WORD, noun):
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
