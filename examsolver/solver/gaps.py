"""Blanks: the sentence around each, and what a choice puts into it."""

import re

from examsolver.exam.model import BLANK, Question
from examsolver.solver.choices import dashed_parts, label_list, labelled_parts
from examsolver.solver.classify import asked_blanks
from examsolver.text.normalize import sentences

GAP = "〔〕"
"""The one blank that is being filled."""


def sentence_around(question: Question, label: str) -> tuple[str, str]:
    """The first sentence that has the blank, marked as GAP, and its neighbours."""
    mark = f"〔{label}〕"
    quoted = re.search(f"「([^「]*{re.escape(mark)}.*)」", question.stem)
    in_stem = (
        quoted[1]
        if quoted
        else re.sub(f"空[欄所]{re.escape(mark)}|{re.escape(mark)}に(?:入|当て|あて)", "", question.stem)
    )
    for text in (question.material, question.passage, in_stem):
        row = [sentence for line in text.split("\n") for _, sentence in sentences(line)]
        holding = [position for position, sentence in enumerate(row) if mark in sentence]
        if holding:
            first = holding[0]
            others = [
                *row[max(0, first - 2) : first],
                *row[first + 1 : first + 2],
                *(row[position] for position in holding[1:]),
            ]
            return row[first].replace(GAP, GAP if not label else "…").replace(mark, GAP), "".join(dict.fromkeys(others))
    return "", ""


def fillers(question: Question, text: str) -> dict[str, str]:
    """What a choice puts into each blank."""
    blanks = asked_blanks(question)
    if parts := labelled_parts(text):
        present = BLANK.findall(question.material + question.passage + question.stem)
        if any(label in present for label in parts):
            return {label: question.items.get(value, value) for label, value in parts.items() if label in present}
    for parts_of in (dashed_parts, re.compile("[^・,，、]+").findall, str.split):
        if len(blanks) > 1 and len(words := parts_of(text)) == len(blanks):
            return {label: question.items.get(word, word) for label, word in zip(blanks, words, strict=True)}
    first = (label_list(text) or dashed_parts(text) or [text])[0] if "組" in question.stem else text
    return {blanks[0]: question.items.get(first, first)} if blanks else {}
