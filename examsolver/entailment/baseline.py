"""Fact validation by the RITE-VAL paper: the paragraph that shares most nouns, then two mismatch checks."""

import numpy as np
from numpy.typing import NDArray

from examsolver.base.messages import say
from examsolver.entailment.mismatch import missing_date, missing_proper_noun
from examsolver.entailment.verdict import Verdict
from examsolver.retrieval.index import Index
from examsolver.retrieval.records import numbered
from examsolver.text.normalize import common_kanji, normalize
from examsolver.text.tokens import nouns, tokenize

THRESHOLD = 0.69


def _ratios(index: Index, text: str) -> NDArray[np.float64]:
    """The noun overlap ratio of every paragraph."""
    keys = list(numbered(nouns(tokenize(text))))
    shared = np.zeros(index.paragraph_count)
    for key in keys:
        shared[index.paragraphs[key]] += 1
    return shared / max(1, len(keys))


def _judge_paragraph(index: Index, claim: str, paragraph: int, ratio: float) -> Verdict:
    nearest = index.paragraph_evidence(paragraph)
    evidence = (nearest,) if ratio else ()
    overlap = say(f"noun overlap {ratio:.2f}", f"名詞の重なり {ratio:.2f}")
    if ratio < THRESHOLD:
        return Verdict(claim, "not_found", ratio, f"{overlap} < {THRESHOLD}", evidence, rule="low_overlap")
    text, hypothesis = normalize(nearest.text), normalize(claim)
    for rule, check in (("proper_noun", missing_proper_noun), ("date", missing_date)):
        if word := check(text, hypothesis):
            reason = overlap + say(f", but the paragraph lacks {word}", f"だが，段落に「{word}」がない")
            return Verdict(claim, "refuted", ratio, reason, evidence, rule=rule)
    return Verdict(claim, "supported", ratio, f"{overlap} ≥ {THRESHOLD}", evidence, rule="high_overlap")


def judge_by_overlap(index: Index, claim: str) -> Verdict:
    """Each textbook is judged apart, and one Y is enough."""
    ratios = _ratios(index, normalize(claim))
    verdicts = []
    for _, sentences in index.textbook_ranges():
        first, last = index.paragraph_of[[sentences[0], sentences[-1]]]
        best = int(first + ratios[first : last + 1].argmax())
        verdicts.append(_judge_paragraph(index, claim, best, float(ratios[best])))
    return max(verdicts, key=lambda verdict: (verdict.verdict == "supported", verdict.score))


def fill_by_overlap(index: Index, word: str, filled_sentence: str) -> Verdict:
    """The best ratio of the filled-in sentence among the paragraphs that hold the word."""
    word = normalize(word)
    ratios = _ratios(index, normalize(filled_sentence))
    candidates = np.flatnonzero(_ratios(index, word) == 1)
    for paragraph in candidates[np.argsort(-ratios[candidates], kind="stable")].tolist():
        if common_kanji(word) in common_kanji(normalize(index.paragraph_evidence(paragraph).text)):
            return _judge_paragraph(index, filled_sentence, paragraph, float(ratios[paragraph]))
    reason = say(f"no paragraph holds {word}", f"「{word}」を含む段落がない")
    return Verdict(filled_sentence, "not_found", 0.0, reason, rule="low_overlap")
