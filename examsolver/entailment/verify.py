"""The `verify` method: retrieve by weighted overlap, then look for the difference that overturns it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from examsolver.base.messages import say
from examsolver.entailment.alignment import FOUND
from examsolver.entailment.chronology import NO_SENTENCE
from examsolver.entailment.claim import ANY_SCOPE, Claim, Scope, Sentence
from examsolver.entailment.features import measure
from examsolver.entailment.inquiry import Inquiry
from examsolver.entailment.objections import Objection, Objections
from examsolver.entailment.verdict import LONGEST_CLAIM, Correction, Verdict
from examsolver.entailment.weights import log_odds, probability
from examsolver.retrieval.index import Evidence, Index
from examsolver.retrieval.search import Searcher
from examsolver.text.clauses import ASIDE, NO_TERM
from examsolver.text.normalize import as_written
from examsolver.text.terms import Term

SUPPORTED_FROM, REFUTED_BELOW = 0.79, 0.25
_DECISIVE = 0.25
_ALL_FOUND = 0.6
"""The share of each fact that a supported claim has in some sentence."""
_INDECISIVE = ("alternative", "tone")
"""These lower the probability, but refute nothing."""


def _reason(objection: Objection, wrong: str, right: str) -> str:
    detail = objection.detail
    return {
        "rival": say(
            f"the textbook has {right} where the claim has {wrong}", f"教科書では「{wrong}」ではなく「{right}」"
        ),
        "denied": say(f"the textbook says that it was not {wrong}", f"教科書は「{wrong}」ではないと述べている"),
        "opposite": say(
            f"the textbook says the opposite: {right}, not {wrong}", f"教科書は逆で，「{wrong}」ではなく「{right}」"
        ),
        "polarity": say("one affirms what the other denies", "教科書と肯定・否定が逆"),
        "roles": say("the roles are exchanged", "教科書と立場が入れ替わっている"),
        "date": say(f"the date is wrong: {detail}, not {wrong}", f"時期が違う。「{wrong}」ではなく「{detail}」"),
        "period": say(f"outside the period asked: {detail}", f"問われた時期の外（{detail}）"),
        "anachronism": say(f"they belong to different times ({detail})", f"時代が合わない（{detail}）"),
    }[objection.conflict.kind]


class Verifier:
    def __init__(self, index: Index) -> None:
        self.index = index
        self.searcher = Searcher(index)
        self._sentence = lru_cache(maxsize=8192)(partial(Sentence, index))
        self.revisions: dict[Verdict, Verdict] = {}
        """The neural reader's second opinions."""
        ranges = index.textbook_ranges()
        beside_bundled = any(textbook.bundled for textbook, _ in ranges)
        self.own_textbooks = [
            Searcher(index, own) for textbook, own in ranges if beside_bundled and not textbook.bundled
        ]

    def terms(self, text: str) -> list[Term]:
        """The terms of a text, without those in brackets."""
        parsed = self.index.parse(text[:LONGEST_CLAIM])
        return [term for term, role in zip(parsed.terms, parsed.roles, strict=True) if role != ASIDE]

    def inquire(
        self, text: str, scope: Scope = ANY_SCOPE, marked: Sequence[str] = (), searcher: Searcher | None = None
    ) -> Inquiry:
        searcher = searcher or self.searcher
        return Inquiry(searcher, self._sentence, Claim(searcher, text, marked), scope)

    def judge(self, text: str, scope: Scope = ANY_SCOPE, marked: Sequence[str] = ()) -> Verdict:
        verdict = self._judge(text, scope, marked)
        return self.revisions.get(verdict, verdict)

    def nearest(self, text: str, count: int) -> list[Evidence]:
        """The sentences that have most of the text's words."""
        inquiry = self.inquire(text)
        claim = inquiry.claim
        ranked = sorted(inquiry.comparisons, key=lambda each: -claim.coverage(each.mentions, claim.content))
        return [self.index.evidence(each.sentence.number) for each in ranked[:count]]

    def _judge(self, text: str, scope: Scope, marked: Sequence[str]) -> Verdict:
        # The user's own textbook wins over the bundled one wherever one of its sentences settles the claim.
        for searcher in self.own_textbooks:
            objections = Objections(self.inquire(text, scope, marked, searcher))
            verdict = self._decide(objections)
            if verdict.verdict == "supported" and verdict.features["complete"] > 0.3:
                return verdict
            if verdict.verdict == "refuted" and any(
                each.strength > 0.6 and each.conflict.sentence != NO_SENTENCE and each.conflict.kind not in _INDECISIVE
                for each in objections.strongest_first
            ):
                return verdict
        return self._decide(Objections(self.inquire(text, scope, marked)))

    def _support(self, inquiry: Inquiry, objections: Objections) -> list[int]:
        """One sentence if it says all, else one for each fact."""
        claim = inquiry.claim
        whole, best = inquiry.best_for(claim.content)
        if inquiry.weakest_fact < _ALL_FOUND and claim.proper:  # then the nearest must at least be on the same subject
            rarest = min(claim.proper, key=lambda name: len(claim.presences[name].sentences) or math.inf)
            on_subject = [each for each in inquiry.comparisons if each.mentions[rarest] >= FOUND]
            if nearest := max(on_subject, key=lambda each: claim.coverage(each.mentions, claim.content), default=None):
                return [nearest.sentence.number]
        found = [best] if whole > 0.9 else [inquiry.best_for(fact)[1] for fact in inquiry.claim.facts]
        return [*dict.fromkeys([*(each.sentence.number for each in found if each), *objections.confirming_dates()])][:4]

    def _refutation(self, inquiry: Inquiry, objection: Objection, verdict: Verdict) -> Verdict:
        conflict = objection.conflict
        wrong = "" if conflict.slot == NO_TERM else as_written(inquiry.claim.terms[conflict.slot].text, verdict.claim)
        right, evidence = conflict.right, verdict.evidence
        if conflict.sentence != NO_SENTENCE:
            evidence = (self.index.evidence(conflict.sentence),)
            right = as_written(right, evidence[0].text)
        correction = Correction(wrong, right) if wrong and right else None
        reason = _reason(objection, wrong, right)
        return replace(
            verdict, verdict="refuted", reason=reason, evidence=evidence, correction=correction, rule=conflict.kind
        )

    def _decide(self, objections: Objections) -> Verdict:
        inquiry = objections.inquiry
        features = measure(inquiry, objections)
        score = probability(log_odds("claim", features))
        evidence = tuple(
            map(self.index.evidence, self._support(inquiry, objections) if features["whole"] > 0.3 else ())
        )
        nothing = say("the textbook neither says nor denies it", "教科書には，裏付けも反証も見つからない")
        verdict = Verdict(
            inquiry.claim.text, "not_found", score, nothing, evidence, rule="not_found", features=features
        )
        decisive = [
            each
            for each in objections.strongest_first
            if each.conflict.kind not in _INDECISIVE and each.strength >= min(_DECISIVE, 0.1 + score)
        ]
        if decisive and score < REFUTED_BELOW:
            # A sentence and a correction teach more than two life spans.
            objection = max(
                decisive,
                key=lambda each: (
                    each.strength
                    + 0.5 * (each.conflict.sentence != NO_SENTENCE)
                    + 0.25 * (each.conflict.kind == "rival")
                ),
            )
            verdict = self._refutation(inquiry, objection, verdict)
            return self._outside_period(inquiry, objection, verdict) if objection.conflict.kind == "period" else verdict
        differs = any(each.strength > 0.6 and each.conflict.right for each in objections.strongest_first)
        if score >= SUPPORTED_FROM and inquiry.weakest_fact >= _ALL_FOUND and not differs:
            return replace(
                verdict,
                verdict="supported",
                reason=say("the textbook says so", "教科書の記述と一致する"),
                rule="supported",
            )
        return verdict

    def _outside_period(self, inquiry: Inquiry, objection: Objection, refutation: Verdict) -> Verdict:
        """The sentence is judged for itself, and marked as not what was asked for."""
        alone = self._decide(Objections(Inquiry(inquiry.searcher, self._sentence, inquiry.claim, ANY_SCOPE)))
        if alone.verdict == "refuted":
            return replace(alone, score=min(alone.score, refutation.score), features=refutation.features)
        when = objection.conflict.right
        reason = say(
            f"true, but in {when}, outside the period asked", f"文は正しいが，{when}のことで，問われた時期ではない"
        )
        reason = reason if alone.verdict == "supported" else refutation.reason
        return replace(refutation, verdict=alone.verdict, reason=reason, fits=False)
