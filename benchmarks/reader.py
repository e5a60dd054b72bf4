"""Accuracy and time with and without the neural reader, and beside reading every claim. Takes minutes."""

import math
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from benchmarks import sets
from benchmarks.accuracy import header, row
from examsolver.entailment.reader import CLOSE, DEFAULT_MODEL, Reader
from examsolver.entailment.verify import Verifier
from examsolver.exam.papers import read_papers
from examsolver.exam.rite import Pair, read_rite
from examsolver.report.scoring import score_answers
from examsolver.retrieval.store import DEFAULT, open_index
from examsolver.solver.solve import answer_all

Run = Callable[[Verifier, Reader, float], list[bool]]
"""Which items are right, when claims within these log-odds are read."""


def statements(pairs: Sequence[Pair], verifier: Verifier, reader: Reader, within: float) -> list[bool]:
    verdicts = [verifier.judge(pair.t2) for pair in pairs]
    reader.revise(verifier, verdicts, within)
    scores = [verifier.revisions.get(verdict, verdict).score for verdict in verdicts]
    return [(score >= 0.5) == (pair.gold == "Y") for score, pair in zip(scores, pairs, strict=True)]


def papers(path: Path, verifier: Verifier, reader: Reader, within: float) -> list[bool]:
    right = []
    for sitting in read_papers([path]):
        answer = partial(answer_all, verifier, sitting.paper.questions, "verify")
        if within == math.inf:
            reader.revise(
                verifier,
                [verdict for each in answer() for choice in each.choices for verdict in choice.verdicts],
                within,
            )
        results = score_answers(sitting.paper, answer(reader if within == CLOSE else None), sitting.key)
        right += [bool(result.correct) for result in results if not result.key[0].needs_picture]
    return right


def main() -> None:
    sets.require_shared()
    index = open_index(DEFAULT, lambda *_: None)
    reader = Reader(DEFAULT_MODEL, lambda *_: None)
    pairs = read_rite(sets.STATEMENTS).pairs
    statements(pairs[:1], Verifier(index), reader, math.inf)  # loads the model
    runs: dict[str, Run] = {
        "Center 1997, 2009": partial(papers, sets.CENTER),
        "Practice": partial(papers, sets.PRACTICE),
        "statements-fv.xml": partial(statements, pairs),
    }
    header("Set", "Without", "`--reader`", "Reading every claim")
    for name, run in runs.items():
        cells = []
        for within in (0, CLOSE, math.inf):
            if within == math.inf and name == "Practice":  # it would take minutes to say what the other two say
                cells.append("-")
                continue
            start = time.perf_counter()
            right = run(Verifier(index), reader, within)
            cells.append(f"{sum(right)}/{len(right)} in {time.perf_counter() - start:.0f} s")
        row(name, *cells)


if __name__ == "__main__":
    main()
