"""The strategies that date events: orderings and timelines."""

import math
import re
import unicodedata
from functools import cache
from itertools import combinations

from examsolver.base.messages import say
from examsolver.entailment.chronology import NO_SENTENCE, Dating
from examsolver.entailment.verdict import Verdict
from examsolver.solver.answer import Scored, log_chance
from examsolver.solver.choices import label_list, sequence
from examsolver.solver.classify import RANK, is_sentence
from examsolver.solver.period import UNDERLINE
from examsolver.solver.reading import Reading
from examsolver.text.dates import Span


def _dated(reading: Reading, event: str) -> tuple[Dating | None, Verdict]:
    dating = reading.calendar.date_of(event)
    if dating is None:
        return None, Verdict(event, "not_found", 0.5, say("no date was found", "年代が見つからない"), rule="dating")
    evidence = (reading.verifier.index.evidence(dating.sentence),) if dating.sentence != NO_SENTENCE else ()
    reason = say(f"dated {dating.span}", f"年代は{dating.span}")
    sure = dating.weight > 0.7
    return dating, Verdict(
        event, "supported" if sure else "not_found", dating.weight if sure else 0.5, reason, evidence, rule="dating"
    )


def _chance_before(first: Dating | None, second: Dating | None) -> float:
    if first is None or second is None:
        return 0.5
    ends = [Span(each.span.start, min(each.span.end, each.span.start + 400)) for each in (first, second)]
    spread = math.hypot(*(0.3 + span.length / 3 for span in ends))
    trust = 0.97 * min(1.0, 0.3 + first.weight * second.weight)
    return 0.5 + trust * 0.5 * math.erf((sum(ends[1]) - sum(ends[0])) / 2 / spread / math.sqrt(2))


def order(reading: Reading) -> list[Scored]:
    question = reading.question

    @cache
    def dated(part: str) -> tuple[Dating | None, Verdict]:
        text = question.items.get(part, part)
        return _dated(reading, reading.standalone(text) if is_sentence(text) else text)

    if rank := RANK.search(reading.stem):
        events = [dated("".join(label_list(choice.text)) or choice.text) for choice in question.choices]
        place = {"古": 0, "早": 0, "新し": len(events) - 1, "遅": len(events) - 1}.get(rank[1])
        place = int(unicodedata.numeric(rank[2])) - 1 if place is None else place
        return [
            (-3 * abs(sum(_chance_before(other, own) for other, _ in events) - 0.5 - place), (verdict,))
            for own, verdict in events
        ]
    newest_first = re.search("新しい(?:もの|方)から|新しい順", reading.stem)
    scored = []
    for choice in question.choices:
        events = [dated(part) for part in sequence(choice.text)][:: -1 if newest_first else 1]
        score = sum(log_chance(_chance_before(first, second)) for (first, _), (second, _) in combinations(events, 2))
        scored.append((score, tuple(verdict for _, verdict in events)))
    return scored


def timeline(reading: Reading) -> list[Scored]:
    question = reading.question
    asked = re.sub(
        "(?:次|下|以下)の年表(?:に示した|中の|の)?.*?(?:うち|中で),?|(?:の|た|る)?(?:時期|のは).*|は,?(?:次|下|以下)の年表.*",
        lambda tail: tail[0][0] if tail[0][0] in "たる" else "",
        reading.focus,
    )
    event = asked.replace(UNDERLINE, reading.underline).strip(",")
    if len(reading.terms(event)) < 2:
        named = reading.lead.replace(UNDERLINE, "") or reading.underline
        event = event if named in event else named + event
    when, verdict = _dated(reading, reading.standalone(event) if re.search("この|その", event) else event)
    scores = {
        label: log_chance(_chance_before(start, when)) + log_chance(_chance_before(when, end))
        for label, (start, end) in reading.calendar.gaps(question).items()
    }
    return [(scores.get("".join(label_list(choice.text)), log_chance(0)), (verdict,)) for choice in question.choices]
