"""One strategy for each kind. Each gives every choice a log-likelihood and the verdicts behind it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from examsolver.base.messages import say
from examsolver.entailment.verdict import Verdict
from examsolver.entailment.weights import odds_of
from examsolver.solver.answer import Scored, log_chance
from examsolver.solver.choices import dashed_parts, label_list, labelled_parts, truth_values
from examsolver.solver.classify import is_inverted, is_sentence
from examsolver.solver.gaps import GAP, fillers, sentence_around
from examsolver.solver.ordering import order, timeline
from examsolver.solver.period import UNDERLINE
from examsolver.solver.reading import Reading
from examsolver.solver.slots import Slot
from examsolver.text.dates import find_dates
from examsolver.text.normalize import normalize
from examsolver.text.terms import is_proper

Strategy = Callable[[Reading], list[Scored]]
_INTERROGATIVE = "(?:どこ|だれ|誰|なに|なん|何|どれ|いつ|どの)"
_NOTHING: Scored = (0.0, ())


def _by_odds(verdict: Verdict) -> Scored:
    return odds_of(verdict.score), (verdict,)


def _total(parts: list[Scored]) -> Scored:
    return sum(score for score, _ in parts), tuple(verdict for _, verdicts in parts for verdict in verdicts)


def _judge(reading: Reading, statement: str, marked: tuple[str, ...] = (), subject: str = "") -> Verdict:
    return reading.verifier.judge(reading.standalone(statement, subject), reading.scope, marked)


def sentence(reading: Reading) -> list[Scored]:
    """If exactly one choice is true, each one's chance goes by its odds."""
    wavy = "線部の" in re.sub(f"{UNDERLINE}の(?!正|誤)", "", reading.stem) or "波線" in reading.stem
    verdicts = [_judge(reading, choice.text, choice.marked if wavy else ()) for choice in reading.question.choices]
    return list(map(_by_odds, verdicts))


def _assignments(reading: Reading, truths: list[dict[str, bool]]) -> list[Scored]:
    items = reading.question.items
    verdicts = {label: _judge(reading, items[label]) for label in items if any(label in truth for truth in truths)}
    return [
        (
            sum(
                log_chance(verdict.score if truth.get(label) else 1 - verdict.score)
                for label, verdict in verdicts.items()
            ),
            tuple(verdicts.values()),
        )
        for truth in truths
    ]


def true_false(reading: Reading) -> list[Scored]:
    question = reading.question
    return _assignments(reading, [truth_values(choice.text, list(question.items)) for choice in question.choices])


def _count(reading: Reading) -> list[Scored]:
    """How many of the statements are true, or false."""
    question = reading.question
    verdicts = tuple(_judge(reading, text) for text in question.items.values())
    chances = np.ones(1)
    for verdict in verdicts:
        chances = np.convolve(chances, [1 - verdict.score, verdict.score][:: -1 if is_inverted(question) else 1])
    counts = [
        next((int(unicodedata.numeric(character)) for character in choice.text if character.isnumeric()), 0)
        for choice in question.choices
    ]
    return [(log_chance(float(chances[count : count + 1].sum())), verdicts) for count in counts]


def subset(reading: Reading) -> list[Scored]:
    question = reading.question
    if re.search("いくつ|幾つ", reading.stem):
        return _count(reading)
    if not any(label_list(choice.text) for choice in question.choices):
        return sentence(reading)
    inverted = is_inverted(question)
    if not any(map(is_sentence, question.items.values())):
        judge = cache(_term_slot(reading).judge)
        scores = {label: judge(text) for label, text in question.items.items()}
        mean = sum(score for score, _ in scores.values()) / len(scores)
        parts = {
            label: ((mean - score if inverted else score - mean), (verdict,))
            for label, (score, verdict) in scores.items()
        }
        return [
            _total([parts.get(label, _NOTHING) for label in label_list(choice.text)]) for choice in question.choices
        ]
    listed = [
        label_list(choice.text) or (list(question.items) if re.search("すべて|全て", choice.text) else [])
        for choice in question.choices
    ]
    return _assignments(
        reading, [{label: (label in labels) != inverted for label in question.items} for labels in listed]
    )


def _term_slot(reading: Reading) -> Slot:
    """The question as a sentence with a gap where its answer goes."""
    question = reading.question
    asked = reading.focus.replace(UNDERLINE, reading.underline.rstrip("。，、") or "")
    asked = re.sub(
        "(?:に含まれ|に属さ|に当たら|に該当し|とは言え|と関係の|では?)ない(?:もの.*|[一-鿿]{1,3}(?=[はを]|$))"
        "|[?。]+$|を(?:一人|答え|選[べび]|$).*",
        "",
        asked,
    )
    asked = (
        re.sub("(?<=[れし])(?:てい)?なかった(?=もの|[一-鿿]{1,3}(?:は|$))", "た", asked)
        if is_inverted(question)
        else asked
    )
    if tail := re.search(f"(?:のことを|を|とは|は),?{_INTERROGATIVE}.{{0,10}}$|は$", asked):
        counter = re.search("何(年|世紀)", tail[0])
        asked = (
            asked[: tail.start()] + f"は{GAP}である。"
            if not counter or question.choices[0].text.endswith(counter[1])
            else f"{asked[: tail.start()]}は{GAP}{counter[1]}である。"
        )
    elif re.search(_INTERROGATIVE, asked):
        asked = re.sub("の?か$", "。", re.sub(_INTERROGATIVE, GAP, asked, count=1))
    else:
        asked += f"は{GAP}である。"
    lead = reading.lead.replace(UNDERLINE, "").removeprefix("に関連して,")
    clues = [lead]
    if len(reading.terms(asked)) < 2 or re.search("この|その|そこ|これ|次の|上の|文章", asked):
        clues = [
            question.material or ("" if lead or reading.underline else question.passage[:300]),
            reading.underline if not lead or UNDERLINE in reading.lead.partition("に関連")[2] else "",
            lead,
        ]
    if re.match("[こそ]の[一-鿿]{1,3}は〔", asked) and lead:  # その人物は… says nothing without the sentence before it
        asked, clues = f"{lead[-150:].replace('。', '，')}{asked[2:]}", clues[:-1]
    period = None if find_dates(normalize(asked)) else reading.period
    return Slot(reading.verifier, asked, "。".join(clues), f"{reading.underline}。{question.material}。{lead}", period)


def term(reading: Reading) -> list[Scored]:
    slot = _term_slot(reading)
    return [(score, (verdict,)) for score, verdict in (slot.judge(choice.text) for choice in reading.question.choices)]


def blank(reading: Reading) -> list[Scored]:
    question = reading.question

    @cache
    def slot(label: str) -> Slot:
        own, around = sentence_around(question, label)
        clues = f"{reading.lead}。{around[-80:]}" if sum(map(is_proper, reading.terms(own))) < 1 else ""
        return Slot(
            reading.verifier, own if GAP in own else GAP, clues, f"{reading.focus}。{reading.underline}。{around}"
        )

    @cache
    def fill(label: str, word: str) -> Scored:
        if is_sentence(word):
            verdict = reading.verifier.judge(slot(label).sentence.replace(GAP, word.rstrip("。"))[-200:], marked=[word])
            return _by_odds(verdict)
        score, verdict = slot(label).judge("".join(word.split()) if not word.isascii() else word)
        return score, (verdict,)

    scored = []
    for choice in question.choices:
        words = fillers(question, choice.text)
        parts = [fill(label, word) for label, word in words.items()]
        # A statement about the filled-in word may come with it.
        for part in (label_list(choice.text) or dashed_parts(choice.text))[1:] if len(words) == 1 else ():
            if (said := question.items.get(part, part)) not in words.values() and not label_list(said):
                parts.append(_pair(reading, next(iter(words.values())), said))
        scored.append(_total(parts))
    return scored


def _pair(reading: Reading, one: str, other: str) -> Scored:
    """Whether two things go together, or a statement holds of a thing."""
    if is_sentence(one):
        one, other = other, one
    if is_sentence(one):
        return _total([_by_odds(_judge(reading, text)) for text in (one, other)])
    if is_sentence(other):
        verdict = _judge(reading, other, subject=one)
    else:
        verdict = reading.verifier.judge(f"{one}―{other}")
        if verdict.rule == "rival" and verdict.correction:  # with no verb there is no slot to correct
            verdict = replace(
                verdict,
                verdict="not_found",
                rule="not_found",
                correction=None,
                reason=say("the textbook does not put them together", "教科書はこの二つを結び付けていない"),
            )
    return _by_odds(verdict)


def pairing(reading: Reading) -> list[Scored]:
    question = reading.question
    slot = cache(lambda: _term_slot(reading))

    @cache
    def alone(text: str) -> Scored:
        if is_sentence(text):
            return _by_odds(_judge(reading, text))
        score, verdict = slot().judge(text)
        return 0.5 * score, (verdict,)

    @cache
    def group(parts: tuple[str, ...]) -> Scored:
        # A label without a text stands for something in a picture.
        texts = [text for part in parts if not label_list(text := question.items.get(part, part))]
        if len(texts) == 1:
            return alone(texts[0]) if len(groups[0]) == 1 else _NOTHING
        return _total([_pair(reading, texts[0], text) for text in texts[1:]])

    groups = [
        [(label, *dashed_parts(value)) for label, value in labelled_parts(choice.text).items()]
        or [tuple(max(dashed_parts(choice.text), choice.text.split("・"), key=lambda parts: len(parts) > 1))]
        for choice in question.choices
    ]
    # Where the choices cross two alternatives with two others, the stem says which of each is meant.
    crossed = (
        not re.match("次の", reading.focus)
        and all(len(own) == 1 for own in groups)
        and len({own[0][:1] for own in groups}) < len(groups)
    )
    return [
        _total(
            [
                *map(group, own),
                *(
                    alone(text)
                    for part in own[0]
                    if crossed and not label_list(text := question.items.get(part, part)) and not is_sentence(text)
                ),
            ]
        )
        for own in groups
    ]


STRATEGIES: dict[str, Strategy] = {
    strategy.__name__: strategy for strategy in (sentence, true_false, blank, term, order, timeline, pairing, subset)
}
