"""Refit `weights.json` from the development sets.

Newton's method from zero draws nothing at random, so every run writes the same file.
JMMLU is for evaluation only, and the test papers are never read.
"""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from benchmarks import sets
from examsolver.entailment.reader import DEFAULT_MODEL, Reader, is_close, reading_features
from examsolver.entailment.verdict import Verdict
from examsolver.entailment.verify import Verifier
from examsolver.entailment.weights import WEIGHTS_FILE, weights
from examsolver.exam.model import Question
from examsolver.exam.papers import read_papers
from examsolver.exam.rite import read_rite
from examsolver.retrieval.store import DEFAULT, open_index
from examsolver.solver.choices import truth_values
from examsolver.solver.classify import classify, is_inverted, needs_figure
from examsolver.solver.solve import SCALE_OF_KIND, choice_scores

Features = Mapping[str, float]
Case = tuple[Sequence[Features], int, float]
"""The features of each alternative, which one is right, and the case's weight."""
Keyed = tuple[Question, str, int]


def fit(cases: Sequence[Case], penalty: float) -> dict[str, float]:
    """A conditional logit with an L2 penalty."""
    names = sorted({name for alternatives, _, _ in cases for features in alternatives for name in features})
    widest = max(len(alternatives) for alternatives, _, _ in cases)
    table, absent = np.zeros((len(cases), widest, len(names))), np.full((len(cases), widest), -np.inf)
    for row, (alternatives, _, _) in enumerate(cases):
        table[row, : len(alternatives)] = [[features.get(name, 0.0) for name in names] for features in alternatives]
        absent[row, : len(alternatives)] = 0
    right = table[np.arange(len(cases)), [int(right) for _, right, _ in cases]]
    importance = np.array([weight for _, _, weight in cases])
    fitted = np.zeros(len(names))
    for _ in range(40):
        scores = table @ fitted + absent
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        expected = np.einsum("ca,caf->cf", chances, table)
        centred = (table - expected[:, None]).reshape(-1, len(names))
        curvature = centred.T @ (centred * (importance[:, None] * chances).reshape(-1, 1)) + penalty * np.eye(
            len(names)
        )
        fitted += 0.7 * np.linalg.solve(curvature, importance @ (right - expected) - penalty * fitted)
    return {name: round(float(weight), 2) for name, weight in zip(names, fitted, strict=True)}


def keyed_questions() -> Iterator[Keyed]:
    for sitting in read_papers([sets.CENTER, sets.PRACTICE, sets.DRILLS]):
        answers = {entry.id: entry.numbers for entry in sitting.key.entries} if sitting.key else {}
        for question in sitting.paper.questions:
            right = [at for at, choice in enumerate(question.choices) if choice.number in answers[question.id]]
            if len(right) == 1 and not needs_figure(question):
                yield question, classify(question), right[0]


def labelled_claims(verifier: Verifier, questions: Sequence[Keyed]) -> Iterator[tuple[Verdict, bool, float]]:
    for pair in read_rite(sets.STATEMENTS).pairs:
        yield verifier.judge(pair.t2), pair.gold == "Y", 0.5
    for question, kind, right in questions:
        if kind == "sentence":
            for at, (_, verdicts) in enumerate(choice_scores(verifier, question, kind)):
                # The odd one out weighs as much as the rest, so that true and false are even beforehand.
                weight = 1.0 if at == right else 1 / (len(question.choices) - 1)
                yield verdicts[0], (at == right) != is_inverted(question), weight
        elif kind == "true_false":
            truths = truth_values(question.choices[right].text, list(question.items))
            for truth, verdict in zip(truths.values(), choice_scores(verifier, question, kind)[0][1], strict=True):
                yield verdict, truth, 0.5


def claim_cases(verifier: Verifier, questions: Sequence[Keyed]) -> Iterator[Case]:
    return (([{}, verdict.features], truth, weight) for verdict, truth, weight in labelled_claims(verifier, questions))


def reader_cases(verifier: Verifier, questions: Sequence[Keyed]) -> Iterator[Case]:
    close = [claim for claim in labelled_claims(verifier, questions) if is_close(claim[0])]
    readings = Reader(DEFAULT_MODEL, lambda *_: None).read(verifier, [verdict for verdict, _, _ in close])
    for (verdict, truth, weight), reading in zip(close, readings, strict=True):
        if reading:
            yield [{}, reading_features(verdict, reading)], truth, weight


def term_cases(verifier: Verifier, questions: Sequence[Keyed]) -> Iterator[Case]:
    for question, kind, right in questions:
        if kind in ("blank", "term") and not is_inverted(question):
            slots = [
                [each.features for each in verdicts if "sentence" in each.features]
                for _, verdicts in choice_scores(verifier, question, kind)
            ]
            if all(slots):
                yield [{name: sum(features[name] for features in own) for name in own[0]} for own in slots], right, 1.0


def scales(verifier: Verifier, questions: Sequence[Keyed]) -> dict[str, float]:
    """One temperature for each group of kinds, which calibrates the confidence."""
    cases: dict[str, list[Case]] = {}
    for question, kind, right in questions:
        scores = [{"scale": score} for score, _ in choice_scores(verifier, question, kind)]
        cases.setdefault(SCALE_OF_KIND.get(kind, "sentence"), []).append((scores, right, 1.0))
    return {group: fit(own, 2.0)["scale"] for group, own in sorted(cases.items())}


def main(index: str, with_reader: bool) -> None:
    sets.require_shared()
    verifier = Verifier(open_index(index, lambda *_: None))
    questions = list(keyed_questions())
    fitted = weights()  # each stage runs on the weights of the one before
    fitted["claim"] = fit(list(claim_cases(verifier, questions)), 0.3)
    fitted["term"] = fit(list(term_cases(verifier, questions)), 0.15)
    fitted["scale"] = scales(verifier, questions)
    if with_reader:
        fitted["reader"] = fit(list(reader_cases(verifier, questions)), 0.3)
    WEIGHTS_FILE.write_text(json.dumps(fitted, indent=2) + "\n")
    print(json.dumps(fitted))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("index", nargs="?", default=DEFAULT)
    parser.add_argument("--reader", action="store_true", help="also refit the neural reader's weights; takes minutes")
    arguments = parser.parse_args()
    main(arguments.index, arguments.reader)
