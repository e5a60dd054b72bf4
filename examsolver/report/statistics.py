"""Intervals, a paired test, and the figures of a classification."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from examsolver.report.scoring import PaperResult, Report, Tally

_ROUNDS = 20_000


def wilson(right: int, total: int) -> tuple[float, float]:
    """The 95% interval of a share."""
    if not total:
        return 0.0, 1.0
    z = 1.96
    centre, spread = right + z * z / 2, z * math.sqrt(right * (total - right) / total + z * z / 4)
    return max(0.0, (centre - spread) / (total + z * z)), min(1.0, (centre + spread) / (total + z * z))


def paired_p(differences: Sequence[int], seed: int = 0) -> float:
    """Two-sided: how often flipping each question's sign at random gives as large a total."""
    sizes = Counter(abs(difference) for difference in differences if difference)
    random = np.random.default_rng(seed)
    totals = sum(
        (size * (2 * random.binomial(count, 0.5, _ROUNDS) - count) for size, count in sorted(sizes.items())),
        np.zeros(_ROUNDS),
    )
    return (int((np.abs(totals) >= abs(sum(differences))).sum()) + 1) / (_ROUNDS + 1)


@dataclass(frozen=True)
class Summary:
    group: str
    method: str
    mean: float
    """Of the papers' shares of the points."""
    right: int
    questions: int
    interval: tuple[float, float]
    """Of the share of questions."""
    chance: float


@dataclass(frozen=True)
class PairedTest:
    group: str
    methods: tuple[str, str]
    points_gained: int
    """By the second method over the first."""
    p: float


def groups(report: Report) -> dict[tuple[str, str], list[PaperResult]]:
    """Papers by group and method. Real, practice and other papers are never averaged together."""
    found: dict[tuple[str, str], list[PaperResult]] = {}
    for paper in report.papers:
        group = (
            "real"
            if paper.year
            else next((name for name in ("practice", "kyotsu") if paper.name.startswith(name)), "other")
        )
        found.setdefault((group, paper.method), []).append(paper)
    return found


def summaries(report: Report) -> list[Summary]:
    found = []
    for (group, method), papers in groups(report).items():
        if scored := [paper for paper in papers if paper.max_points]:
            total = Tally.of(result for paper in scored for result in paper.questions)
            mean, chance = np.mean([(paper.tally().share, paper.chance) for paper in scored], axis=0).tolist()
            found.append(
                Summary(group, method, mean, total.right, total.questions, wilson(total.right, total.questions), chance)
            )
    return found


def paired_tests(report: Report) -> list[PairedTest]:
    tests = []
    for ((group, first), before), ((other_group, second), after) in combinations(groups(report).items(), 2):
        if group == other_group and any(paper.max_points for paper in before):
            points = [[result.points for paper in papers for result in paper.questions] for papers in (before, after)]
            differences = [new - old for old, new in zip(*points, strict=True)]
            tests.append(PairedTest(group, (first, second), sum(differences), paired_p(differences)))
    return tests


@dataclass(frozen=True)
class LabelScore:
    precision: float
    recall: float
    f1: float


def label_scores(gold: Sequence[str], predicted: Sequence[str]) -> dict[str, LabelScore]:
    """For each label that occurs on either side."""
    hits = Counter(label for label, guess in zip(gold, predicted, strict=True) if label == guess)
    golds, guesses = Counter(gold), Counter(predicted)
    return {
        label: LabelScore(
            hits[label] / (guesses[label] or 1),
            hits[label] / (golds[label] or 1),
            2 * hits[label] / (golds[label] + guesses[label]),
        )
        for label in sorted({*gold, *predicted})
    }


def accuracy(gold: Sequence[str], predicted: Sequence[str]) -> float:
    return sum(label == guess for label, guess in zip(gold, predicted, strict=True)) / len(gold)


def macro_f1(gold: Sequence[str], predicted: Sequence[str]) -> float:
    scores = label_scores(gold, predicted)
    return sum(score.f1 for score in scores.values()) / len(scores)
