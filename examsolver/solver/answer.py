"""One record for each question, from which every view is drawn."""

import math
from dataclasses import dataclass

from examsolver.entailment.verdict import Verdict
from examsolver.exam.model import Question

Scored = tuple[float, tuple[Verdict, ...]]
"""A choice's log-likelihood, and the verdicts behind it."""


def log_chance(probability: float) -> float:
    return math.log(max(probability, 1e-9))


@dataclass(frozen=True)
class ChoiceResult:
    number: int
    text: str
    score: float
    verdicts: tuple[Verdict, ...] = ()


@dataclass(frozen=True)
class Answer:
    question: Question
    kind: str
    needs_figure: bool
    inverted: bool
    choices: tuple[ChoiceResult, ...]
    picks: tuple[int, ...] = ()
    """Empty where the question is not answered."""
    confidence: float = 0.0
    guess: bool = False
    note: str = ""
