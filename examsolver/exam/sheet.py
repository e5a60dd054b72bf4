"""CSV question sets: question, choices and key on a row, as in JMMLU."""

import csv
import io
import re
from collections import Counter
from pathlib import Path

from examsolver.base.messages import error
from examsolver.exam.keys import Key, KeyEntry, choice_number
from examsolver.exam.model import Choice, Paper, Question, label_key
from examsolver.exam.typed import mark_blanks

Row = tuple[int, list[str]]
_QUESTION_HEADER = re.compile("question|prompt|stem|問題文?|設問|質問|問い?", re.IGNORECASE)
_KEY_HEADER = re.compile("answer|key|correct|label|target|正解|正答|答え?|解答", re.IGNORECASE)
_CHOICE_HEADER = re.compile("^(?:選択肢|choice|option)_?", re.IGNORECASE)
_IGNORED_HEADER = re.compile("|id|no|#|番号|問題番号|解説|備考|分野|出典|配点|explanation|notes?", re.IGNORECASE)


def _rows(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows = []
    for cells in reader:
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append((reader.line_num, cells))
    return rows


def _table(text: str, path: Path) -> list[Row]:
    try:
        readings = [_rows(text, delimiter) for delimiter in "\t;,"]
    except csv.Error as failure:
        raise error(path, f"not readable as CSV ({failure})", f"CSV として読めません（{failure}）") from failure
    rows = max(readings, key=lambda rows: sum(len(cells) >= 3 for _, cells in rows))
    while rows and len(rows[0][1]) < 3:  # a title
        rows.pop(0)
    return rows


def _is_header(cells: list[str]) -> bool:
    names = [label_key(cell) for cell in cells]
    return any(map(_QUESTION_HEADER.fullmatch, names)) or any(map(_KEY_HEADER.fullmatch, (names[0], names[-1])))


def _key_number(cell: str, choices: list[str]) -> int | None:
    number = choice_number(cell)
    if number is not None and 1 <= number <= len(choices):
        return number
    return choices.index(cell) + 1 if cell in choices else None


def _in_standard_order(rows: list[Row]) -> tuple[list[Row], bool]:
    """The rows as question, choices and key, and whether there is a key."""
    if not (rows and _is_header(rows[0][1])):
        keyed = Counter(choice_number(cells[-1]) is not None or cells[-1] in cells[1:-1] for _, cells in rows)
        return rows, keyed[True] > 0
    names = [label_key(cell) for cell in rows[0][1]]
    keys = [column for column, name in enumerate(names) if _KEY_HEADER.fullmatch(name)][:1]
    order = [column for column, name in enumerate(names) if column not in keys and not _IGNORED_HEADER.fullmatch(name)]
    asking = next((column for column in order if _QUESTION_HEADER.fullmatch(names[column])), order[0] if order else 0)
    others = [column for column in order if column != asking]
    # Choices that the header names go by their names; else they are what stands between the question and the key.
    numbers = {column: choice_number(_CHOICE_HEADER.sub("", names[column])) for column in others}
    named = sorted((column for column in others if numbers[column]), key=lambda column: numbers[column] or 0)
    between = [column for column in others if not keys or keys[0] < asking + 2 or column < keys[0]]
    order = [asking, *(named if len(named) > 1 else between)]
    rows = [(line, [(cells + [""] * len(names))[column] for column in order + keys]) for line, cells in rows[1:]]
    return (rows, True) if keys else _in_standard_order(rows)


def read_sheet(text: str, path: Path) -> tuple[Paper, Key | None]:
    rows, keyed = _in_standard_order(_table(text, path))
    questions, entries = [], []
    for position, (line, cells) in enumerate(rows, 1):
        place = f"{path}:{line}"
        texts = cells[1:-1] if keyed else cells[1:]
        choices = tuple(Choice(number, text) for number, text in enumerate(texts, 1) if text)
        if len(choices) < 2:
            raise error(place, "a row needs a question and two or more choices", "問題文と二つ以上の選択肢が必要です")
        if keyed:
            if (number := _key_number(cells[-1], texts)) is None:
                raise error(
                    place,
                    f"the key {cells[-1]!r} names none of the {len(texts)} choices",
                    f"正解 {cells[-1]!r} が {len(texts)} 個の選択肢のどれにも当たりません",
                )
            entries.append(KeyEntry(str(position), str(number)))
        questions.append(Question(str(position), mark_blanks(cells[0]), choices))
    return Paper(path.stem, path, tuple(questions)), Key(path, tuple(entries)) if keyed else None
