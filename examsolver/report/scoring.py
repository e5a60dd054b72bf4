"""Answers joined with their key."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from examsolver.base.messages import note, say
from examsolver.entailment.verdict import Verdict
from examsolver.exam.keys import Key, KeyEntry
from examsolver.exam.model import Paper, Question, answer_columns
from examsolver.solver.answer import Answer


def _uncovered(verdict: Verdict) -> bool:
    """Not merely worded otherwise than in the textbook."""
    return verdict.rule == "not_found" and verdict.score < 0.6


@dataclass(frozen=True)
class QuestionResult:
    answer: Answer
    key: tuple[KeyEntry, ...] = ()
    """Empty where there is none, or the question is voided."""

    @property
    def max_points(self) -> int:
        return sum(sum(entry.points) for entry in self.key)

    @property
    def points(self) -> int:
        if len(self.answer.question.columns) == 1:
            return sum(entry.earned(self.answer.picks) for entry in self.key)
        by_column = dict(zip(self.answer.question.columns, self.answer.picks, strict=False))
        return sum(
            entry.earned([by_column[column] for column in answer_columns(entry.id) if column in by_column])
            for entry in self.key
        )

    @property
    def correct(self) -> bool | None:
        return bool(self.answer.picks) and self.points == self.max_points if self.key else None

    @property
    def key_text(self) -> str:
        return " ".join(entry.answer for entry in self.key)

    @property
    def second_look(self) -> list[str]:
        """Why a teacher should check this question: `against_key`, `second_fits` or `not_covered`."""
        answer = self.answer
        keyed = {number for entry in self.key for number in entry.numbers}
        own = [choice for choice in answer.choices if choice.number in keyed]
        if not own or not answer.picks or answer.needs_figure:
            return []
        others = [choice for choice in answer.choices if choice.number not in keyed]
        if answer.kind == "sentence":

            def holds(verdict: Verdict) -> bool | None:
                """Whether the choice is what the stem asks for; None where the textbook does not say."""
                if verdict.verdict == "not_found" and verdict.fits:
                    return None
                return (verdict.verdict == "supported" and verdict.fits) != answer.inverted

            flags = {
                "against_key": any(holds(choice.verdicts[0]) is False for choice in own),
                "second_fits": any(holds(choice.verdicts[0]) for choice in others),
                "not_covered": any(
                    holds(choice.verdicts[0]) is None and (answer.inverted or _uncovered(choice.verdicts[0]))
                    for choice in own
                ),
            }
        else:
            verdicts = [verdict for choice in own for verdict in choice.verdicts]
            against = not self.correct and not answer.guess and max(choice.score for choice in own) < 0.15
            rivals = [
                choice
                for choice in others
                if choice.verdicts and all(each.verdict == "supported" for each in choice.verdicts)
            ]
            flags = {
                "against_key": against,
                "second_fits": answer.kind in ("term", "blank", "pairing")
                and not answer.inverted
                and any(choice.score > 0.15 for choice in rivals),
                "not_covered": not against and (answer.guess or any(map(_uncovered, verdicts))),
            }
        return [flag for flag, raised in flags.items() if raised]


def second_look_text(flag: str) -> str:
    return {
        "against_key": say("the textbook speaks against the key", "教科書が正解と食い違う"),
        "second_fits": say("another choice fits too", "ほかの選択肢も当てはまる"),
        "not_covered": say("the textbook does not cover it", "教科書に記述がない"),
    }[flag]


@dataclass(frozen=True)
class Tally:
    points: int
    max_points: int
    right: int
    questions: int

    @classmethod
    def of(cls, results: Iterable[QuestionResult]) -> "Tally":
        scored = [result for result in results if result.key]
        return cls(
            sum(each.points for each in scored),
            sum(each.max_points for each in scored),
            sum(bool(each.correct) for each in scored),
            len(scored),
        )

    @property
    def share(self) -> float:
        return self.points / self.max_points if self.max_points else 0.0

    def __str__(self) -> str:
        return f"{self.points}/{self.max_points} {self.share:.0%}" if self.max_points else "-"


@dataclass(frozen=True)
class PaperResult:
    name: str
    year: int | None
    method: str
    path: Path
    key_path: Path | None
    digest: str
    """Of the paper's file and its key."""
    questions: tuple[QuestionResult, ...]

    def tally(self, wanted: Callable[[str], bool] = lambda kind: True) -> Tally:
        return Tally.of(result for result in self.questions if wanted(result.answer.kind))

    @property
    def points(self) -> int | None:
        return self.tally().points if self.key_path else None

    @property
    def max_points(self) -> int | None:
        return self.tally().max_points if self.key_path else None

    @property
    def chance(self) -> float:
        """The share of the points that random picks would earn."""
        from math import comb

        expected = sum(
            result.max_points / max(1, comb(len(result.answer.choices), len(result.answer.question.columns)))
            for result in self.questions
            if result.answer.choices
        )
        return expected / (self.max_points or 1)


@dataclass(frozen=True)
class Report:
    signature: str
    textbooks: tuple[Path, ...]
    papers: tuple[PaperResult, ...]

    @property
    def methods(self) -> list[str]:
        return list(dict.fromkeys(paper.method for paper in self.papers))


def score_answers(paper: Paper, answers: Sequence[Answer], key: Key | None) -> tuple[QuestionResult, ...]:
    unclaimed = list(key.entries) if key else []
    results = []
    for answer in answers:
        own = [entry for entry in unclaimed if not set(answer_columns(entry.id)).isdisjoint(answer.question.columns)]
        unclaimed = [entry for entry in unclaimed if entry not in own]
        if key and not own:
            note(
                say(
                    f"{key.path}: no answer for {answer.question.id}",
                    f"{key.path}: {answer.question.id} の正解がありません",
                )
            )
        results.append(QuestionResult(answer, tuple(entry for entry in own if not entry.void)))
    if absent := [entry for entry in unclaimed if not entry.void]:
        names = ", ".join(entry.id for entry in absent)
        note(
            say(
                f"{paper.path} lacks {names} of its key; they count as wrong",
                f"{paper.path} に {names} がなく，不正解として数えます",
            )
        )
        why = say("it is in the key but not in the paper", "正答表にあり，問題にありません")
        results += [
            QuestionResult(Answer(Question(entry.id, "", ()), "other", False, False, (), note=why), (entry,))
            for entry in absent
        ]
    return tuple(results)
