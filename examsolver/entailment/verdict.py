"""What either method says of one claim."""

from dataclasses import dataclass, field
from typing import Literal

from examsolver.base.messages import error
from examsolver.retrieval.index import Evidence

LONGEST_CLAIM = 2000
Outcome = Literal["supported", "refuted", "not_found"]


@dataclass(frozen=True)
class Correction:
    wrong: str
    right: str


@dataclass(frozen=True)
class Verdict:
    claim: str
    verdict: Outcome
    score: float
    reason: str
    evidence: tuple[Evidence, ...] = ()
    correction: Correction | None = None
    rule: str = ""
    """The step that decided, for programs."""
    fits: bool = True
    """False for a sentence that is true, but not of the period asked."""
    features: dict[str, float] = field(default_factory=dict, repr=False, compare=False)


def check_length(text: str, place: object) -> None:
    if not text.strip():
        raise error(place, "the text is empty", "文が空です")
    if len(text) > LONGEST_CLAIM:
        raise error(
            place,
            f"{len(text)} characters is over the limit of {LONGEST_CLAIM} for one claim",
            f"{len(text)} 文字あり，一文の上限 {LONGEST_CLAIM} 文字を超えています",
        )
