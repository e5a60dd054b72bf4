"""Answering by the RITE-VAL paper: FV-style and blank questions, from the choices' own words."""

from examsolver.entailment.baseline import fill_by_overlap, judge_by_overlap
from examsolver.exam.model import BLANK, Question
from examsolver.retrieval.index import Index
from examsolver.solver.answer import ChoiceResult
from examsolver.solver.choices import truth_values
from examsolver.solver.gaps import GAP, fillers, sentence_around

Picked = tuple[list[ChoiceResult], ChoiceResult]


def _sentence(index: Index, question: Question, inverted: bool) -> Picked:
    verdicts = [judge_by_overlap(index, choice.text) for choice in question.choices]
    results = [
        ChoiceResult(choice.number, choice.text, verdict.score, (verdict,))
        for choice, verdict in zip(question.choices, verdicts, strict=True)
    ]
    wanted = [result for result in results if (result.verdicts[0].verdict == "supported") != inverted]
    return results, min(
        wanted or results, key=lambda result: (result.score if inverted else -result.score, result.number)
    )


def _best(results: list[ChoiceResult]) -> Picked:
    return results, min(results, key=lambda result: (-result.score, result.number))


def _true_false(index: Index, question: Question, inverted: bool) -> Picked:
    verdicts = {label: judge_by_overlap(index, text) for label, text in question.items.items()}
    results = []
    for choice in question.choices:
        truth = truth_values(choice.text, list(verdicts))
        agreeing = sum((verdict.verdict == "supported") == truth.get(label) for label, verdict in verdicts.items())
        results.append(
            ChoiceResult(choice.number, choice.text, agreeing / max(1, len(verdicts)), tuple(verdicts.values()))
        )
    return _best(results)


def _blank(index: Index, question: Question, inverted: bool) -> Picked:
    results = []
    for choice in question.choices:
        verdicts = tuple(
            fill_by_overlap(index, word, BLANK.sub("…", sentence_around(question, label)[0].replace(GAP, word)))
            for label, word in fillers(question, choice.text).items()
        )
        results.append(ChoiceResult(choice.number, choice.text, sum(verdict.score for verdict in verdicts), verdicts))
    return _best(results)


BASELINE_STRATEGIES = {"sentence": _sentence, "true_false": _true_false, "blank": _blank}
