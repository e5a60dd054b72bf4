"""A paper as a candidate sees it: no key, and none of the annotators' attributes."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

LARGEST_PAPER = 20 << 20
BLANK = re.compile("〔([^〔〕]{0,4})〕")
"""Every reader writes a blank as 〔label〕."""


def label_key(label: str) -> str:
    """One form for (1), ① and １, and for ａ, (a) and ⓐ."""
    return re.sub(r"[\s()\[\]【】〔〕.:]", "", unicodedata.normalize("NFKC", label))


def blank_mark(label: str) -> str:
    return f"〔{label_key(label)[:4]}〕"


@dataclass(frozen=True)
class Choice:
    number: int
    text: str
    marked: tuple[str, ...] = ()
    """The words under a wavy line."""


@dataclass(frozen=True)
class Question:
    id: str
    stem: str
    choices: tuple[Choice, ...]
    label: str = ""
    passage: str = ""
    """The text that the question shares with its neighbours."""
    material: str = ""
    """The question's own text, statements and tables, a line each."""
    underlines: tuple[str, ...] = ()
    """The underlined words that the stem refers to."""
    items: dict[str, str] = field(default_factory=dict)
    """Labelled statements or words, by `label_key`."""
    blank: str = ""
    """The label of its blank, where the stem names those of several answer columns."""
    has_picture: bool = False
    problem: str = ""
    """Why the question cannot be answered as it stands."""
    lacks: str = ""
    """What the question refers to that the file does not hold."""

    @property
    def columns(self) -> list[str]:
        return answer_columns(self.id)


def answer_columns(identifier: str) -> list[str]:
    return re.findall(r"[^\s|,]+", identifier)


@dataclass(frozen=True)
class Paper:
    name: str
    path: Path
    questions: tuple[Question, ...]
    year: int | None = None
    sitting: str = ""
    subject: str = ""
