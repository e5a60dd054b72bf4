"""When the events of a question happened, and which years it asks about."""

import re

from examsolver.entailment.chronology import Dating, best_guess
from examsolver.entailment.claim import Scope
from examsolver.entailment.verify import Verifier
from examsolver.text.dates import EARLIEST, LATEST, Span, find_dates
from examsolver.text.normalize import normalize
from examsolver.text.terms import Term, families

UNDERLINE = "下線部"
TIME_WORD = "時代|時期|世紀|年代|治世|在位|統治期|頃|ころ|期間|年(?!表)"
_POINTS_AT_TIME = re.compile(
    f"(?:{UNDERLINE}|この|その)(?:の|が|と|に)?[^,。]{{0,14}}?(?:{TIME_WORD})|同時[代期]|当時|{UNDERLINE}[^,。]{{0,8}}(?:以前|以後|以降|より[前後])"
)


def _century_of(span: Span) -> Span:
    return Span((span.start - (span.start > 0)) // 100 * 100 + (span.start > 0), -(-span.end // 100) * 100)


class Calendar:
    def __init__(self, verifier: Verifier, underline: str) -> None:
        self.verifier = verifier
        self.underline = underline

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
        for term in self.verifier.terms(text):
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
        terms = self.verifier.terms(self.underline)
        if terms and (era := self.verifier.index.glossary.era(terms[-1].keys)) and era.end < LATEST:
            return self._reign(terms[-1], era)
        dating = self.date_of(self.underline) if self.underline else None
        return dating.span if dating and dating.weight > 0.7 else None

    def period_asked(self, focus: str, lead: str) -> Span | None:
        """The years in which the right choice must fall."""
        if span := self._stated_period(focus):
            return span
        pointer = _POINTS_AT_TIME.search(focus)
        if not pointer:
            about_underline = (
                focus.startswith(UNDERLINE)
                and len(self.verifier.terms(self.underline)) <= 4
                and "や" not in self.underline
            )
            return self._stated_period(normalize(self.underline)) if about_underline else None
        span = (self._stated_period(lead) if UNDERLINE not in pointer[0] else None) or self._underlined_period()
        if span is None or (pointer[0] == "当時" and "出来事" not in focus):
            return None
        if re.search("以前|より前", focus):
            return Span(EARLIEST, span.start)
        if re.search("以後|以降|より後", focus):
            return Span(span.end, LATEST)
        if "世紀" in pointer[0]:
            return _century_of(span)
        return (
            span.widened(25) if re.search("当時|頃|ころ|同時|同じ時|時[代期]", pointer[0]) and span.length < 5 else span
        )
