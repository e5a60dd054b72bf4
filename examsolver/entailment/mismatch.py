"""The papers' second step: a name, date or number of t2 that t1 lacks. Both texts are normalised."""

import re

from examsolver.text.dates import find_dates
from examsolver.text.normalize import KATAKANA, NUMERAL, common_kanji, kanji_number
from examsolver.text.tokens import tokenize

_KATAKANA_NAME = re.compile(f"[{KATAKANA}]+(?:[=・][{KATAKANA}]+)*")


def missing_proper_noun(t1: str, t2: str) -> str | None:
    def plain(text: str) -> str:
        return common_kanji(text).replace("ー", "")

    known = plain(t1)
    for word in (token.surface for token in tokenize(t2) if token.is_proper):
        # A given name stands for the family name beside it.
        neighbours = [part for name in _KATAKANA_NAME.findall(t2) if word in name for part in re.split("[=・]", name)]
        if not any(plain(each) in known for each in (word, *neighbours)):
            return word
    return None


def missing_date(t1: str, t2: str) -> str | None:
    """A date of t2 must contain one of t1, or be a year that t1 spells out as an end of its range."""
    known = find_dates(t1)
    for date in find_dates(t2):
        if not any(
            date.span.contains(other.span)
            or (
                "世紀" not in other.text
                and date.span.length == 0
                and date.span.start in other.span
                and "年代" not in other.text
            )
            or date.text in re.findall("前?[0-9]+(?:世紀|年代|年)", other.text)
            for other in known
        ):
            return date.text
    return None


def missing_number(t1: str, t2: str) -> str | None:
    if date := missing_date(t1, t2):
        return date
    for found in find_dates(t2):  # its years are settled, its months and days are not
        t2 = t2.replace(found.text, " ".join(re.findall("[0-9]+[月日]", found.text)) + " ", 1)
    known = {*re.findall("[0-9]+", t1), *(str(kanji_number(numeral)) for numeral in re.findall(NUMERAL, t1))}
    return next((number for number in re.findall("[0-9]+(?![0-9つ])", t2) if number not in known), None)
