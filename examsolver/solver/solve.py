"""Answering one question by either method."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from examsolver.base.messages import say
from examsolver.base.workers import spread
from examsolver.entailment.reader import Reader
from examsolver.entailment.verdict import LONGEST_CLAIM
from examsolver.entailment.verify import Verifier
from examsolver.entailment.weights import weights
from examsolver.exam.model import Question
from examsolver.solver.answer import Answer, ChoiceResult, Scored
from examsolver.solver.baseline import BASELINE_STRATEGIES
from examsolver.solver.classify import asked_blanks, classify, is_inverted, needs_figure, picks_asked
from examsolver.solver.gaps import sentence_around
from examsolver.solver.reading import Reading
from examsolver.solver.strategies import STRATEGIES
from examsolver.text.normalize import is_japanese

MOST_CHOICES = 30
_UNSURE_BELOW = 0.8
SCALE_OF_KIND = {
    "true_false": "truth",
    "subset": "truth",
    "blank": "term",
    "term": "term",
    "order": "time",
    "timeline": "time",
}


def _obstacle(question: Question) -> str:
    texts = [question.stem, *question.items.values(), *(choice.text for choice in question.choices)]
    if question.problem:
        return question.problem
    if max(map(len, texts)) > LONGEST_CLAIM:
        return say(
            f"a stem or choice is over the limit of {LONGEST_CLAIM} characters",
            f"問題文か選択肢が上限の {LONGEST_CLAIM} 文字を超えています",
        )
    if max(len(question.choices), len(question.items)) > MOST_CHOICES:
        return say(f"it is over the limit of {MOST_CHOICES} choices", f"選択肢が上限の {MOST_CHOICES} 個を超えています")
    if not is_japanese("".join(texts)):
        return say("it is not in Japanese", "日本語の問題ではありません")
    return ""


def _missing(question: Question, kind: str, figure: bool) -> str:
    lacks = [question.lacks] if question.lacks else []
    if figure and question.id.isdecimal():  # typed or CSV
        lacks.append(say("a map or picture", "地図や図"))
    if kind == "blank" and not any(sentence_around(question, label)[0] for label in asked_blanks(question)):
        lacks.append(say("a blank", "空欄"))
    if kind == "true_false" and not question.items:
        lacks.append(say("labelled statements", "記号の付いた文"))
    names = say(" and ", "と").join(lacks)
    return (
        say(f"it refers to {names}, which the text does not include", f"問題が参照する{names}が本文にありません")
        if lacks
        else ""
    )


def choice_scores(verifier: Verifier, question: Question, kind: str) -> list[Scored]:
    """Each choice's log-likelihood of being the answer, before calibration."""
    if kind not in STRATEGIES:
        return [(0.0, ())] * len(question.choices)
    scored = STRATEGIES[kind](Reading(verifier, question))
    names_statements = kind == "subset" and question.items
    turn = is_inverted(question) and kind not in ("true_false", "timeline", "order") and not names_statements
    return [(-score if turn else score, verdicts) for score, verdicts in scored]


def _by_verify(verifier: Verifier, answer: Answer) -> Answer:
    question = answer.question
    blanks = asked_blanks(question) if answer.kind == "blank" and len(question.columns) > 1 else []
    if len(blanks) == len(question.columns):  # one word for each blank, in order
        singles = [
            _by_verify(verifier, replace(answer, question=replace(question, id=column, blank=label)))
            for column, label in zip(question.columns, blanks, strict=True)
        ]
        return replace(
            answer,
            choices=tuple(
                max(own, key=lambda choice: choice.score)
                for own in zip(*(single.choices for single in singles), strict=True)
            ),
            picks=tuple(single.picks[0] for single in singles),
            confidence=math.prod(single.confidence for single in singles),
            guess=any(single.guess for single in singles),
        )
    scored = choice_scores(verifier, question, answer.kind)
    scale = weights()["scale"][SCALE_OF_KIND.get(answer.kind, "sentence")]
    top = max(score for score, _ in scored)
    likelihoods = [math.exp(scale * round(score - top, 9)) for score, _ in scored]
    # Ties go by the text, so that the order of the choices never matters.
    ranked = sorted(range(len(scored)), key=lambda at: (-likelihoods[at], question.choices[at].text))
    count = max(
        1, min(picks_asked(question) or sum(score > 0 for score, _ in scored), len(ranked), 4 if len(ranked) > 9 else 9)
    )
    sets = {chosen: math.prod(likelihoods[at] for at in chosen) for chosen in combinations(ranked, count)}
    total = sum(sets.values()) or 1.0
    choices = tuple(
        ChoiceResult(
            choice.number,
            choice.text,
            sum(share for chosen, share in sets.items() if at in chosen) / total,
            scored[at][1],
        )
        for at, choice in enumerate(question.choices)
    )
    tied = count < len(ranked) and likelihoods[ranked[count]] == likelihoods[ranked[count - 1]]
    grounded = any(
        verdict.verdict != "not_found" or verdict.rule == "nearest" for choice in choices for verdict in choice.verdicts
    )
    picks = tuple(sorted(question.choices[at].number for at in ranked[:count]))
    return replace(
        answer, choices=choices, picks=picks, confidence=max(sets.values()) / total, guess=tied or not grounded
    )


def _by_overlap(verifier: Verifier, answer: Answer) -> Answer:
    if answer.kind not in BASELINE_STRATEGIES:
        return replace(answer, note=say("overlap does not answer this kind", "overlap はこの形式に解答しません"))
    choices, pick = BASELINE_STRATEGIES[answer.kind](verifier.index, answer.question, answer.inverted)
    # The papers give no confidence, so it stays at chance.
    confidence = 1 / len(choices)
    return replace(
        answer,
        choices=tuple(choices),
        picks=(pick.number,),
        confidence=confidence,
        guess=not any(choice.score for choice in choices),
    )


def answer_question(verifier: Verifier, question: Question, method: str) -> Answer:
    unscored = tuple(ChoiceResult(choice.number, choice.text, 0.0) for choice in question.choices)
    if obstacle := _obstacle(question):
        return Answer(question, "other", question.has_picture, False, unscored, note=obstacle)
    kind, figure = classify(question), needs_figure(question)
    answer = Answer(question, kind, figure, is_inverted(question), unscored, note=_missing(question, kind, figure))
    return _by_overlap(verifier, answer) if method == "overlap" else _by_verify(verifier, answer)


def answer_all(
    verifier: Verifier, questions: Sequence[Question], method: str, reader: Reader | None = None
) -> list[Answer]:
    answers = spread(lambda question: answer_question(verifier, question, method), questions, least=8)
    if reader and method == "verify":
        unsure = [at for at, answer in enumerate(answers) if answer.picks and answer.confidence < _UNSURE_BELOW]
        reader.revise(
            verifier, [verdict for at in unsure for choice in answers[at].choices for verdict in choice.verdicts]
        )
        for at in unsure:
            answers[at] = answer_question(verifier, questions[at], method)
    return answers
