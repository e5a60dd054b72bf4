"""The results on a RITE file, and the papers' design experiments."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from examsolver.entailment.overlap import ELEMENT_SETS, NGRAM_SETS, overlap_ratio
from examsolver.exam.rite import LABELS, Dataset
from examsolver.report.statistics import LabelScore, accuracy, label_scores, macro_f1
from examsolver.retrieval.index import Index
from examsolver.retrieval.records import numbered
from examsolver.text.normalize import normalize

_FV_ROWS = [(1, "C1"), (2, "C1"), (3, "C1"), (0, "C1"), (0, "K"), (0, "W1"), (0, "N")]  # 0: the paragraph


@dataclass(frozen=True)
class Prediction:
    id: str
    label: str
    gold: str | None
    rule: str


@dataclass(frozen=True)
class SweepRow:
    unit: str
    elements: str
    threshold: float
    accuracy: float
    macro_f1: float


@dataclass(frozen=True)
class RiteReport:
    signature: str
    textbooks: tuple[Path, ...]
    task: str
    pairs: tuple[Prediction, ...]
    accuracy: float | None
    macro_f1: float | None
    labels: dict[str, LabelScore]
    confusion: dict[str, dict[str, int]]
    """Gold label, then predicted label."""
    steps: dict[str, float]
    """The share of the pairs that each rule decided."""
    sweep: tuple[SweepRow, ...]


def rite_report(
    signature: str, textbooks: tuple[Path, ...], task: str, pairs: Sequence[Prediction], sweep: Iterable[SweepRow]
) -> RiteReport:
    gold, predicted = [pair.gold for pair in pairs if pair.gold], [pair.label for pair in pairs if pair.gold]
    counts = Counter(zip(gold, predicted, strict=True))
    return RiteReport(
        signature,
        textbooks,
        task,
        tuple(pairs),
        accuracy(gold, predicted) if gold else None,
        macro_f1(gold, predicted) if gold else None,
        label_scores(gold, predicted),
        {row: {column: counts[row, column] for column in LABELS[task]} for row in LABELS[task] if gold},
        {rule: count / len(pairs) for rule, count in Counter(pair.rule for pair in pairs).most_common()},
        tuple(sweep),
    )


def _best_threshold(
    unit: str,
    elements: str,
    ratios: Sequence[float],
    gold: Sequence[str],
    measure: Callable[[Sequence[str], Sequence[str]], float],
) -> SweepRow:
    def labels(percent: int) -> list[str]:
        return ["Y" if ratio >= percent / 100 else "N" for ratio in ratios]

    best = max(range(101), key=lambda percent: measure(gold, labels(percent)))
    return SweepRow(unit, elements, best / 100, accuracy(gold, labels(best)), macro_f1(gold, labels(best)))


def sweep_pairs(dataset: Dataset) -> list[SweepRow]:
    """Table 2 of the RITE-2 paper. As in its table 1, B and F pairs count in both directions."""
    cases = [(pair.t1, pair.t2, "Y" if pair.gold in ("Y", "B", "F") else "N") for pair in dataset.pairs if pair.gold]
    cases += [(pair.t2, pair.t1, "Y" if pair.gold == "B" else "N") for pair in dataset.pairs if pair.gold in ("B", "F")]
    cases = [(normalize(t1), normalize(t2), gold) for t1, t2, gold in cases]
    by_case = [[overlap_ratio(elements, t1, t2) for elements in NGRAM_SETS] for t1, t2, _ in cases]
    gold = [label for _, _, label in cases]
    return [
        _best_threshold("pair", elements, ratios, gold, accuracy)
        for elements, ratios in zip(NGRAM_SETS, zip(*by_case, strict=True), strict=True)
    ]


def sweep_statements(dataset: Dataset, index: Index) -> list[SweepRow]:
    """Table 2 of the RITE-VAL paper: the best ratio over all units of the textbook, by macro-F1."""
    labelled = [(normalize(pair.t2), pair.gold) for pair in dataset.pairs if pair.gold]
    texts = [normalize(index.record(number).text) for number in range(index.size)]
    rows = []
    for window, elements in _FV_ROWS:
        extract = ELEMENT_SETS[elements]
        queries = [list(numbered(extract(text))) for text, _ in labelled]
        wanted = {key for query in queries for key in query}
        if window:
            units = [range(start, min(start + window, index.size)) for start in range(max(1, index.size - window + 1))]
        else:
            units = [index.sentences_of(paragraph) for paragraph in range(index.paragraph_count)]
        holders: dict[str, list[int]] = defaultdict(list)
        for number, unit in enumerate(units):
            for key in wanted.intersection(numbered(element for at in unit for element in extract(texts[at]))):
                holders[key].append(number)
        postings = {key: np.array(holders[key], np.intp) for key in wanted}
        ratios = [
            np.bincount(np.concatenate([postings[key] for key in query]), minlength=1).max() / len(query)
            if query
            else 0.0
            for query in queries
        ]
        unit_name = f"sentence {window}-gram" if window else "paragraph"
        rows.append(_best_threshold(unit_name, elements, ratios, [gold for _, gold in labelled], macro_f1))
    return rows
