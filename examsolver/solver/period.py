"""When the events of a question happened, and which years it asks about."""

import re
import unicodedata

from examsolver.entailment.chronology import NO_SENTENCE, Dating, best_guess
from examsolver.entailment.claim import Scope
from examsolver.entailment.verify import Verifier
from examsolver.exam.model import BLANK, Question
from examsolver.text.dates import EARLIEST, LATEST, Span, find_dates
from examsolver.text.normalize import normalize
from examsolver.text.terms import Term, families

UNDERLINE = "下線部"
TIME_WORD = "時代|時期|世紀|年代|治世|在位|統治期|頃|ころ|期間|年(?!表)"
_POINTS_AT_TIME = re.compile(
    f"^(.{{2,}}?)の?と(?:ほぼ)?同じ?(?:{TIME_WORD})|(?:{UNDERLINE}|この|その)[^,。]{{0,15}}?(?:{TIME_WORD})|同時[代期]|当時"
    f"|{UNDERLINE}[^,。]{{0,8}}(?:以[前後降]|よりも?[前後])"
)
_ITS_TIME = re.compile("(?:の|が?[一-鿿]{2}していた)?(?:時代|時期|治世|在位|統治|期間?|中(?![国央東心部世]))")


def _century_of(span: Span) -> Span:
    return Span((span.start - (span.start > 0)) // 100 * 100 + (span.start > 0), -(-span.end // 100) * 100)


class Calendar:
    def __init__(self, verifier: Verifier, underline: str) -> None:
        self.verifier = verifier
        self.underline = underline

    def date_of(self, text: str) -> Dating | None:
        """When something happened: as its own words say, else as the textbook does."""
        if (dates := find_dates(normalize(text))) and dates[0].span.length < 20:
            return Dating(dates[0].span, 1.0, dates[0].text, NO_SENTENCE)
        inquiry = self.verifier.inquire(text, Scope(about=self.underline if len(self.underline) < 25 else ""))
        facts = inquiry.claim.facts
        found = inquiry.dated(inquiry.claim.content)
        if len(facts) > 1:
            found += inquiry.dated_in_part(facts)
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

    def gaps(self, question: Question) -> dict[str, tuple[Dating, Dating]]:
        """The dates on either side of each labelled gap in the question's timeline."""
        in_passage = (
            BLANK.search(question.passage) and not BLANK.search(question.material) and "年" not in question.material
        )
        table = unicodedata.normalize("NFKC", question.passage if in_passage else question.material)
        rows = re.split(rf"{BLANK.pattern}|(?m:^\W*([a-fア-カ])\W*$)", table)
        labels = [blank or bare for blank, bare in zip(rows[1::3], rows[2::3], strict=True)]

        def edge(text: str, position: int, otherwise: int) -> Dating:
            lines = [line for line in re.sub(r"(?m)^\s*(前?\d{3,4})(?=\s)", r"\1年", text).split("\n") if line.strip()]
            dates = [dates[0] for line in lines if (dates := find_dates(normalize(line)))]
            if dates:
                return Dating(dates[position].span, 1.0, "", NO_SENTENCE)
            return (self.date_of(lines[position]) if lines else None) or Dating(
                Span(otherwise, otherwise), 1.0, "", NO_SENTENCE
            )

        return {
            label: (edge(before, -1, EARLIEST), edge(after, 0, LATEST))
            for label, before, after in zip(labels, rows[::3], rows[3::3], strict=False)
        }

    def _stated_period(self, text: str) -> Span | None:
        """A date, a named period, or a name followed by の時代."""
        spans = []
        for term in self.verifier.terms(text):
            after = text.partition(term.text)[2]
            span = Span(*term.years) if term.years else self.verifier.index.glossary.era(term.keys)
            if span is None or "あるいは" in after:
                continue
            if re.match("(?:以|よりも?)前", after):
                spans.append(Span(EARLIEST, span.start - 1))
            elif re.match("以[後降]|よりも?後", after) or (re.match("の?後", after) and "event" in families(term)):
                spans.append(Span(span.start if after.startswith("以") else span.end, LATEST))
            elif term.years or term.classes[0] == "period" or _ITS_TIME.match(after):
                spans.append(self._reign(term, span))
        return Span(min(span.start for span in spans), max(span.end for span in spans)) if spans else None

    def _time_of(self, words: str) -> Span | None:
        """The time that some words stand for: stated, or that of the thing or event that they name."""
        if span := self._stated_period(normalize(words)):
            return span
        terms = self.verifier.terms(words)
        if terms and (era := self.verifier.index.glossary.era(terms[-1].keys)) and era.end < LATEST:
            return self._reign(terms[-1], era)
        dating = self.date_of(words) if terms else None
        return dating.span if dating and dating.weight > 0.7 else None

    def _between(self, focus: str) -> Span | None:
        ends = re.match("(.{2,}?)(?:から|後),?(.{2,}?)(?:に至る)?まで", focus.replace(UNDERLINE, self.underline))
        if ends and not find_dates(focus) and (start := self._time_of(ends[1])) and (end := self._time_of(ends[2])):
            return Span(start.start, end.end) if start.start <= end.end else None
        return None

    def period_asked(self, question: Question, focus: str, lead: str) -> Span | None:
        """The years in which the right choice must fall."""
        if (gap := re.search("年表.*?([a-fア-カ])[)〕]?の(?:時期|期間)", focus)) and (
            edges := self.gaps(question).get(gap[1])
        ):
            return Span(edges[0].span.start, edges[1].span.end)
        if re.search("(?:時期|年代?|世紀)$", focus):
            return None  # the time is the answer
        if span := self._between(focus) or self._stated_period(focus):
            return span
        pointer = _POINTS_AT_TIME.search(focus)
        if not pointer:
            simple = len(self.verifier.terms(self.underline)) <= 4 and "や" not in self.underline
            return self._stated_period(normalize(self.underline)) if simple and focus.startswith(UNDERLINE) else None
        if pointer[1]:
            span = self._time_of(pointer[1].replace(UNDERLINE, self.underline))
        else:
            span = (None if UNDERLINE in pointer[0] else self._stated_period(lead)) or self._time_of(self.underline)
        if span is None or (
            pointer[0] == "当時" and "出来事" not in focus and len(self.verifier.terms(self.underline)) < 2
        ):
            return None
        if re.search("(?:以|よりも?)前", focus):
            return Span(EARLIEST, span.start)
        if re.search("以[後降]|よりも?後", focus):
            return Span(span.end, LATEST)
        if "世紀" in pointer[0]:
            return _century_of(span)
        return span.widened(25) if re.search("頃|ころ|時[代期]|当時", pointer[0]) and span.length < 5 else span
