"""Which word fits a gap in a sentence: the core of blank and term questions."""

import math
import re
from dataclasses import replace

import numpy as np

from examsolver.base.messages import say
from examsolver.entailment.alignment import FOUND
from examsolver.entailment.chronology import active_years, implied_years
from examsolver.entailment.claim import Claim, Scope
from examsolver.entailment.verdict import LONGEST_CLAIM, Verdict
from examsolver.entailment.verify import Verifier
from examsolver.entailment.weights import log_odds
from examsolver.exam.model import BLANK
from examsolver.retrieval.postings import NO_IDS, Ids
from examsolver.retrieval.search import Presence, Shares
from examsolver.solver.gaps import GAP
from examsolver.text.dates import Span
from examsolver.text.normalize import clause_around, normalize
from examsolver.text.terms import Term

_POOL = 300
_NEAR = 60  # characters either side of the gap at which a word counts half


def _window(sentence: str) -> str:
    """The clauses around the gap, where the sentence is too long to be one claim."""
    if "…" in sentence:  # another blank's clause is not this word's to answer for
        sentence = clause_around(sentence, GAP)
    before, _, after = sentence.partition(GAP)
    while len(before) > 45 and (comma := re.search("[,，、]", before[:-8])):
        before = before[comma.end() :]
    if comma := re.compile("(?<=[ぁ-ん])(?<![はがもにでを])[,，、]").search(after, 12):
        after = after[: comma.start()] + "。"
    return before + GAP + after


def _searchable(claim: Claim) -> list[tuple[Term, Presence]]:
    """Here a date is a word like any other: the year named is often the best clue."""
    return [
        (term, presence)
        for term, presence, weight in zip(claim.terms, claim.presences, claim.weights, strict=True)
        if weight or term.years
    ]


class Slot:
    """A sentence with a gap, the clues that belong to it, and the text around them."""

    def __init__(self, verifier: Verifier, sentence: str, clues: str, context: str, period: Span | None = None) -> None:
        self.verifier = verifier
        self.searcher = verifier.searcher
        self.sentence = BLANK.sub(lambda blank: blank[0] if blank[0] == GAP else "…", sentence[:LONGEST_CLAIM])
        described = BLANK.sub("，", clues[-400:]).replace("。", "，") + "，" + self.sentence
        self.query = Claim(self.searcher, described.replace(GAP, "，"))
        around = Claim(self.searcher, BLANK.sub("，", context)[-LONGEST_CLAIM // 4 :])
        self.context_presences = [around.presences[index] for index in around.content]
        self.context_weights = np.array([around.weights[index] ** 2 for index in around.content], np.float32)
        text = normalize(described)
        gap = text.find(GAP)
        self.clues = _searchable(self.query)
        self.weights = np.array(
            [presence.weight**2 * _NEAR / (_NEAR + abs(text.find(term.text) - gap)) for term, presence in self.clues],
            np.float32,
        )
        self.period = period
        stated = [Span(*term.years) for term in self.query.terms if term.years]
        self.times = stated or ([period] if period else [])
        self.implied = implied_years(self.query.glossary, self.query.terms) or implied_years(
            self.query.glossary, around.terms
        )
        self.context_times = [Span(*term.years) for term in around.terms if term.years]

    def _holding(self, word: Claim) -> Ids:
        """The sentences that have the word, or stand under it as a heading."""
        presences = sorted((presence for _, presence in _searchable(word)), key=lambda presence: -presence.weight)
        if not presences:
            return NO_IDS
        first = presences[0]
        ids = first.sentences[first.shares >= FOUND]
        for other in presences[1:]:
            both = ids[other.share_in(ids) >= FOUND]
            ids = both if len(both) or other.weight > 0.5 else ids
        index = self.searcher.index
        under = [
            np.arange(*index.paragraph_starts[paragraph : paragraph + 2])
            for paragraph in first.paragraphs[:20]
            if len(presences) == 1
        ]
        return np.unique(np.concatenate([ids, *under]))

    def _association(self, presences: list[Presence], weights: Shares, ids: Ids) -> tuple[float, float, float, int]:
        """The terms' share in the word's best sentence, all its sentences and its paragraphs; and the best."""
        if not len(ids) or not weights.sum():
            return 0.0, 0.0, 0.0, -1
        pool = self.searcher.pool(presences, _POOL, ids)
        shares = weights / weights.sum()
        by_sentence = shares @ pool.around
        best = int(by_sentence.argmax())
        return (
            float(by_sentence[best]),
            float(shares @ pool.own.max(axis=1)),
            float(shares @ (pool.around.max(axis=1) > 0.3)),
            int(pool.sentences[best]),
        )

    def _out_of_time(self, terms: tuple[Term, ...], times: list[Span]) -> float:
        """From 0 where the word's years meet these times, to 1 a lifetime away."""
        glossary = self.query.glossary
        lives = [
            span for term in terms for span in ([Span(*term.years)] if term.years else active_years(glossary, term))
        ]
        gap = min((life.gap(time) for life in lives for time in times), default=0)
        return math.sqrt(min(1.0, gap / 30))

    def _attraction(self, ids: Ids) -> float:
        """How much more often than by chance the clues stand in the word's sentences."""
        total = 0.0
        for weight, (_, clue) in zip(self.weights.tolist(), self.clues, strict=True):
            if together := int((clue.share_in(ids) >= FOUND).sum()):
                expected = len(ids) * max(1, len(clue.holding)) / self.searcher.index.size
                total += weight * max(0.0, math.log(together / expected))
        return total and total / float(self.weights.sum()) / 7

    def judge(self, text: str) -> tuple[float, Verdict]:
        """The word's log-odds among the candidates, and the verdict on the sentence with it filled in."""
        word = Claim(self.searcher, text)
        ids = self._holding(word)
        sentence, associated, paragraph, best = self._association(
            [presence for _, presence in self.clues], self.weights, ids
        )
        near_context, in_context, _, _ = self._association(self.context_presences, self.context_weights, ids)
        verdict = self.verifier.judge(_window(self.sentence).replace(GAP, text), Scope(self.period), [text])
        features = {
            "sentence": sentence,
            "associated": associated,
            "attraction": self._attraction(ids),
            "paragraph": paragraph,
            "context": (near_context + in_context) / 2,
            "familiar": float(np.log1p(len(ids))) / 6,
            "out_of_time": self._out_of_time(word.terms, self.times),
            "out_of_context": max(
                self._out_of_time(word.terms, [self.implied] if self.implied else []),
                self._out_of_time(word.terms, self.context_times),
            ),
            "claim": max(-6.0, min(6.0, log_odds("claim", verdict.features))) / 6,
        }
        if verdict.verdict == "not_found" and sentence > 0.6:
            reason = say(f"the textbook's nearest sentence with {text}", f"「{text}」を含む最も近い記述")
            verdict = replace(verdict, reason=reason, evidence=(self.searcher.index.evidence(best),), rule="nearest")
        return log_odds("term", features), replace(verdict, features=features)
