"""What we say to people: in English or Japanese, as an error or as a note."""

import logging
import re
from collections.abc import Callable
from typing import Literal

Language = Literal["en", "ja"]
Progress = Callable[[str, int, int], None]
"""Called with what is being done, how much is done, and the total or 0."""

note = logging.getLogger("examsolver").warning
_language: Language = "en"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


class ExamsolverError(Exception):
    """Bad input or usage. The message names the file, the place and the cause."""


class WrongKindError(ExamsolverError):
    """A sound file of another kind than was asked for. In a folder it is skipped."""


def set_language(language: Language) -> None:
    """Choose the language of reasons, reports and errors."""
    global _language
    _language = language


def say(english: str, japanese: str) -> str:
    return japanese if _language == "ja" else english


def error(place: object, english: str, japanese: str, kind: type[ExamsolverError] = ExamsolverError) -> ExamsolverError:
    return kind(f"{place}: {say(english, japanese)}")


def note_skipped(why: ExamsolverError) -> None:
    note(say(f"skipped {why}", f"読み飛ばしました {why}"))


def printable(text: object) -> str:
    """Control codes spelled out, so that a file cannot drive the terminal."""
    return _UNPRINTABLE.sub(lambda control: ascii(control[0])[1:-1], str(text))
