"""An optional neural second opinion on the close calls."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from typing import Any

from examsolver.base.messages import Progress, error, say
from examsolver.entailment.verdict import Verdict
from examsolver.entailment.verify import REFUTED_BELOW, SUPPORTED_FROM, Verifier
from examsolver.entailment.weights import log_odds, odds_of, probability
from examsolver.retrieval.index import Evidence

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
CLOSE = 1.5
"""Log-odds within which a verdict is a close call: a probability from 0.18 to 0.82."""
_SENTENCES = 3
_BATCH = 16
_SURE = 0.9

Reading = list[tuple[Evidence, float, float]]
"""Each sentence, with its probabilities of entailing and of contradicting the claim."""


def is_close(verdict: Verdict, within: float = CLOSE) -> bool:
    """Only a whole claim can be read, and the model knows nothing of the period asked."""
    return "bias" in verdict.features and verdict.fits and abs(odds_of(verdict.score)) < within


def reading_features(verdict: Verdict, reading: Reading) -> dict[str, float]:
    def damped(chance: float) -> float:
        return math.log((chance + 0.01) / (1.01 - chance)) / 4

    return {
        "bias": 1.0,
        "verify": odds_of(verdict.score),
        "entails": damped(max(entails for _, entails, _ in reading)),
        "contradicts": damped(sum(contradicts for *_, contradicts in reading) / len(reading)),
    }


def _revised(verdict: Verdict, reading: Reading) -> Verdict:
    score = probability(log_odds("reader", reading_features(verdict, reading)))
    support, entails, _ = max(reading, key=lambda each: each[1])
    denial, _, contradicts = max(reading, key=lambda each: each[2])
    read = replace(verdict, score=score, rule="reader")
    if score >= SUPPORTED_FROM and (entails >= _SURE or verdict.verdict == "supported"):
        reason = say("the reader finds that the textbook says so", "読解モデルは，教科書の記述と一致すると判定")
        evidence = verdict.evidence if verdict.verdict == "supported" else (support,)
        return replace(read, verdict="supported", reason=reason, evidence=evidence, correction=None)
    if score < REFUTED_BELOW and verdict.verdict == "refuted":
        return replace(verdict, score=score)
    if score < REFUTED_BELOW and contradicts >= _SURE:
        reason = say("the reader finds that the textbook contradicts it", "読解モデルは，教科書と矛盾すると判定")
        return replace(read, verdict="refuted", reason=reason, evidence=(denial,))
    reason = say("the reader finds it neither said nor denied", "読解モデルは，どちらとも言えないと判定")
    return replace(read, verdict="not_found", reason=reason, correction=None)


class Reader:
    def __init__(self, model: str, progress: Progress) -> None:
        if not (find_spec("torch") and find_spec("transformers")):
            raise error(
                "--reader",
                'needs an extra; in the clone, run: pip install ".[reader]"',
                '追加のパッケージが必要です。クローンで pip install ".[reader]" を実行してください',
            )
        self.name = model
        self.progress = progress

    @cached_property
    def _loaded(self) -> tuple[Any, Any, list[int]]:
        import torch
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        try:
            tokenizer = AutoTokenizer.from_pretrained(self.name)
            model = AutoModelForSequenceClassification.from_pretrained(self.name, dtype=torch.float32)
            labels = {label.lower(): number for number, label in model.config.id2label.items()}
            columns = [labels["entailment"], labels["contradiction"]]
        except (OSError, ValueError, KeyError) as failure:
            cause = str(failure).partition("\n")[0]
            raise error(
                self.name, f"cannot be loaded as an NLI model ({cause})", f"NLI モデルとして読み込めません（{cause}）"
            ) from failure
        device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
        return tokenizer, model.to(device).eval(), columns

    def _infer(self, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], list[float]]:
        import torch

        tokenizer, model, columns = self._loaded
        ordered = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))  # little padding
        chances: dict[tuple[str, str], list[float]] = {}
        for start in range(0, len(ordered), _BATCH):
            batch = ordered[start : start + _BATCH]
            inputs = tokenizer(
                *map(list, zip(*batch, strict=True)), padding=True, truncation=True, max_length=512, return_tensors="pt"
            )
            with torch.inference_mode():
                rows = model(**inputs.to(model.device)).logits.softmax(-1)[:, columns].tolist()
            chances.update(zip(batch, rows, strict=True))
            self.progress(say("reading", "読解"), len(chances), len(ordered))
        return chances

    def read(self, verifier: Verifier, verdicts: Sequence[Verdict]) -> list[Reading]:
        """Each claim against its best sentences."""
        passages = [
            list(dict.fromkeys([*verdict.evidence, *verifier.nearest(verdict.claim, _SENTENCES)]))[:_SENTENCES]
            for verdict in verdicts
        ]
        pairs = [[(each.text, verdict.claim) for each in own] for verdict, own in zip(verdicts, passages, strict=True)]
        chances = self._infer([pair for own in pairs for pair in own]) if any(pairs) else {}
        return [
            [(evidence, chances[pair][0], chances[pair][1]) for evidence, pair in zip(own, own_pairs, strict=True)]
            for own, own_pairs in zip(passages, pairs, strict=True)
        ]

    def revise(self, verifier: Verifier, verdicts: Sequence[Verdict], within: float = CLOSE) -> None:
        """Read the close calls among these. From then on the verifier gives the revised verdicts."""
        close = [verdict for verdict in dict.fromkeys(verdicts) if is_close(verdict, within)]
        for verdict, reading in zip(close, self.read(verifier, close), strict=True):
            if reading:
                verifier.revisions[verdict] = _revised(verdict, reading)
