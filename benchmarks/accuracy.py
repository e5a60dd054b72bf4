"""The accuracy tables of docs/results.md. `--parts` adds what each part contributes; `--large`, kyoto-wikipedia."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import examsolver
from benchmarks import sets
from examsolver.api import Method
from examsolver.base.home import BUNDLED_TEXTBOOK, KYOTSU_PAPERS
from examsolver.entailment.weights import weights
from examsolver.exam.rite import read_rite
from examsolver.report.scoring import QuestionResult, Tally
from examsolver.report.statistics import wilson

QUESTION_SETS = {
    "Center 1997, 2009": sets.CENTER,
    "Practice": sets.PRACTICE,
    "Drills": sets.DRILLS,
    "共通テスト style": KYOTSU_PAPERS,
    "JMMLU world": sets.JMMLU_WORLD,
}
KIND_COLUMNS = [("sentence",), ("true_false",), ("blank",), ("term",), ("order", "timeline"), ("pairing", "subset")]
WEIGHT_GROUPS = {
    "rivals": ("rival", "alternative", "second_witness"),
    "polarity, opposites and roles": ("polarity", "opposite", "tone"),
    "dates": ("date", "anachronism", "other_time", "time_stated", "time_unconfirmed"),
    "ties between names": ("unlinked", "unlinked_notion", "associated"),
}


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def header(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def text_questions(path: Path, method: Method = "verify", index: str = "default") -> list[QuestionResult]:
    papers = examsolver.evaluate(path, methods=[method], index=index).papers
    return [result for paper in papers for result in paper.questions if not result.key[0].needs_picture]


def share(results: Iterable[QuestionResult]) -> str:
    tally = Tally.of(results)
    low, high = wilson(tally.right, tally.questions)
    return f"{tally.right}/{tally.questions} = {tally.right / tally.questions:.0%} ({low * 100:.0f}-{high * 100:.0f})"


def by_kind(results: Sequence[QuestionResult]) -> Iterator[str]:
    for kinds in KIND_COLUMNS:
        tally = Tally.of(result for result in results if result.answer.kind in kinds)
        yield f"{tally.right}/{tally.questions}" if tally.questions else "-"


def questions() -> None:
    header("Set", "Method", "Right (95% interval)", *(", ".join(kinds) for kinds in KIND_COLUMNS))
    verified = []
    for name, path in QUESTION_SETS.items():
        for method in ("verify", "overlap"):
            results = text_questions(path, method)
            verified += results if method == "verify" else []
            row(name, f"`{method}`", share(results), *by_kind(results))
    sure = [result for result in verified if result.answer.confidence >= 0.9]
    print(f"\nConfidence 0.9 or more: {len(sure) / len(verified):.0%} of the answers; right: {share(sure)}")


def entailment() -> None:
    header("File", "Method", "Accuracy", "Macro-F1")
    for file in (sets.STATEMENTS, sets.JSICK):
        for method in ("verify", "overlap"):
            result = examsolver.rite(file, method=method)
            row(file.name, f"`{method}`", f"{result.accuracy:.3f}", f"{result.macro_f1:.3f}")
    pairs = read_rite(sets.STATEMENTS).pairs
    verdicts = examsolver.check(*(pair.t2 for pair in pairs)).results
    header("Verdict", "Share of statements", "Really true")
    for outcome in ("supported", "refuted", "not_found"):
        golds = [pair.gold for pair, verdict in zip(pairs, verdicts, strict=True) if verdict.verdict == outcome]
        row(outcome, f"{len(golds) / len(pairs):.1%}", f"{golds.count('Y') / len(golds):.1%}")


def parts(scratch: Path) -> None:
    def measure(name: str, index: str = "default") -> None:
        tallies = [Tally.of(text_questions(path, index=index)) for path in (sets.CENTER, sets.PRACTICE, sets.DRILLS)]
        f1 = examsolver.rite(sets.STATEMENTS, index=index).macro_f1
        row(name, *(f"{tally.right / tally.questions:.0%}" for tally in tallies), f"{f1:.3f}")

    header("Without", "Center", "Practice", "Drills", "Statements, macro-F1")
    measure("nothing")
    for folder in ("glossary", "facts", "chapters"):
        shutil.copytree(BUNDLED_TEXTBOOK, scratch / folder, ignore=shutil.ignore_patterns(folder))
        examsolver.build_index(scratch / folder, name="part")
        measure(f"`{folder}/`", "part")
    fitted = weights()["claim"]
    for name, features in WEIGHT_GROUPS.items():
        weights()["claim"] = {feature: weight for feature, weight in fitted.items() if feature not in features}
        measure(name)
    weights()["claim"] = fitted


def main() -> None:
    sets.require_shared()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["EXAMSOLVER_HOME"] = scratch
        questions()
        entailment()
        if "--parts" in sys.argv:
            parts(Path(scratch))
        if "--large" in sys.argv:
            examsolver.build_index(sets.KYOTO, name="kyoto")
            print(
                f"\nJMMLU Japanese history on kyoto-wikipedia: {share(text_questions(sets.JMMLU_JAPAN, index='kyoto'))}"
            )


if __name__ == "__main__":
    main()
