"""When a claim's event happened, by the textbook and the glossary."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from examsolver.entailment.alignment import FOUND
from examsolver.entailment.claim import Claim, Sentence
from examsolver.entailment.comparison import Comparison
from examsolver.text.clauses import AGENT, PATIENT
from examsolver.text.dates import LATEST, Span
from examsolver.text.lexicon import lexicon
from examsolver.text.terms import Term
from examsolver.textbook.glossary import Glossary

NO_SENTENCE = -1
# What happens once and is over. Books, ideas and buildings are still spoken of long after their years.
_MORTAL = frozenset(("person", "state", "house", "war", "battle", "event", "treaty", "meeting", "period", "culture"))
_MOMENTS = frozenset(("war", "battle", "event", "treaty", "meeting"))


class Dating(NamedTuple):
    span: Span
    weight: float
    text: str
    sentence: int
    """NO_SENTENCE where it comes from the glossary."""


def active_years(glossary: Glossary, term: Term) -> list[Span]:
    """When each bearer of a name could take part in events; none where that is unknown."""
    spans = glossary.lifetimes(term.keys) if term.classes else ()
    if term.classes == ("person",):
        return [Span(min(span.start + 10, span.end) if span.length > 40 else span.start, span.end) for span in spans]
    if _MORTAL.issuperset(term.classes):
        return list(spans)
    return [Span(span.start, span.end if span.length > 5 and "work" not in term.classes else LATEST) for span in spans]


def implied_years(glossary: Glossary, terms: Iterable[Term], common: Span | None = None) -> Span | None:
    """The years in which all the names were there together."""
    lives = [spans for term in terms if (spans := active_years(glossary, term))]
    for spans in sorted(lives, key=lambda spans: (len(spans), spans[0].length)):
        near = [span for span in spans if common is None or not span.gap(common)]
        if near:
            whole = Span(min(span.start for span in near), max(span.end for span in near))
            common = whole if common is None else Span(max(common.start, whole.start), min(common.end, whole.end))
    return common


@lru_cache(maxsize=4096)
def sentence_years(sentence: Sentence) -> Span | None:
    """When a sentence without a date is set, going by its names and its heading."""
    stated = [Span(*term.years) for term in sentence.topics if term.years]
    return implied_years(sentence.index.glossary, sentence.parse.terms + sentence.topics, *stated[:1])


def _from_glossary(claim: Claim, terms: Sequence[int]) -> Iterable[Dating]:
    """A founding is dated by the start of what was founded, a fall by its end, a war by its years."""
    for clause in claim.parse.clauses:
        traits = lexicon().traits(claim.parse.predicate_keys(clause))
        patients = [index for role, index in clause.arguments if role == PATIENT]
        # Later names only describe the first: the イスラーム of …はイスラーム王朝であった.
        for index in (patients or [index for role, index in clause.arguments if role == AGENT])[:1]:
            term = claim.terms[index]
            spans = claim.glossary.lifetimes(term.keys) if term.classes and index in terms else ()
            if not spans or "person" in term.classes:
                continue
            for span in spans if len(spans) == 1 or "state" in term.classes else ():
                if "end" in traits and span.end < LATEST:
                    yield Dating(Span(span.end, span.end), 0.8, f"{term.text}: {span}", NO_SENTENCE)
                elif "begin" in traits:
                    years = span if "work" in term.classes and span.end < LATEST else Span(span.start, span.start)
                    yield Dating(years, 0.8, f"{term.text}: {span}", NO_SENTENCE)
                elif _MOMENTS.issuperset(term.classes) and span.end < LATEST:
                    yield Dating(span, 0.75, f"{term.text}: {span}", NO_SENTENCE)


def datings(claim: Claim, comparisons: Iterable[Comparison], terms: Sequence[int]) -> list[Dating]:
    """Every date that is offered for the event which these terms of the claim describe, the surest first."""
    found = list(_from_glossary(claim, terms))
    for comparison in comparisons:
        weight = (claim.coverage(comparison.shares, terms) + claim.coverage(comparison.mentions, terms)) / 2
        if weight < 0.55 or any(conflict.kind in ("polarity", "opposite") for conflict in comparison.conflicts):
            continue
        if any(comparison.mentions[index] < FOUND for index in claim.proper if index in terms):
            weight *= 0.7
        sentence = comparison.sentence
        found += [Dating(span, weight, text, sentence.number) for text, span in sentence.dates]
        if not sentence.dates and (span := sentence_years(sentence)) and span.end < LATEST:
            found.append(Dating(span, weight * (0.85 if span.length < 100 else 0.7), str(span), sentence.number))
    return sorted(found, key=lambda dating: (-round(dating.weight, 2), dating.span.length))


def tolerance(span: Span) -> int:
    """Textbooks differ by years on antiquity, and not at all on modern times."""
    return 100 if span.end < -1000 else 10 if span.end < -400 else 1 if span.end < 1500 else 0


def agreement(dating: Dating, span: Span) -> float:
    """How far the dating confirms the span: fully if it lies inside, in part if it only overlaps, else not at all."""
    wide = span.widened(tolerance(span))
    if wide.gap(dating.span):
        return 0.0
    inside = min(wide.end, dating.span.end) - max(wide.start, dating.span.start) + 1
    share = inside / (dating.span.length + 1)
    if share < 0.1 and inside <= tolerance(span) + 2 and span.length > 20:
        return 0.0  # 元 and 明 touch in 1368, and no more
    return dating.weight * (0.6 + 0.4 * share)


def best_guess(claim: Claim, found: Sequence[Dating]) -> Dating | None:
    """The narrowest dating that the others bear out."""
    alive = implied_years(claim.glossary, (claim.terms[index] for index in claim.names))

    def merit(dating: Dating) -> float:
        backing = sum(other.weight**4 for other in found[:8] if other is not dating and not other.span.gap(dating.span))
        vague = math.sqrt(min(1.0, dating.span.length / 200))
        return (
            dating.weight
            + 0.03 * min(backing, 3)
            - 0.2 * vague
            - (0.25 if alive and alive.widened(2).gap(dating.span) else 0)
        )

    options = [*found[:12], *([Dating(alive, 0.6, str(alive), NO_SENTENCE)] if alive else [])]
    return max(options, key=merit, default=None)
