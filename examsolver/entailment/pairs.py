"""Entailment between two texts: the BC and MC systems of the RITE-2 paper."""

from dataclasses import dataclass

from examsolver.base.messages import say
from examsolver.entailment.mismatch import missing_number, missing_proper_noun
from examsolver.entailment.overlap import ht_ratio, overlap_ratio
from examsolver.text.normalize import normalize


@dataclass(frozen=True)
class Entailment:
    entails: bool
    relation: str
    """F: t1 entails t2. B: each entails the other. C: they contradict. I: neither."""
    cor: float
    kor: float
    reason: str
    rule: str
    """The step that decided `entails`."""
    relation_rule: str
    """The step that decided `relation`."""


def _binary(t1: str, t2: str) -> tuple[bool, str, str]:
    """Whether t1 entails t2, the rule that says so, and why."""
    cor, kor = overlap_ratio("C1", t1, t2), overlap_ratio("K", t1, t2)
    ratios = f"cor {cor:.2f}, kor {kor:.2f}"
    if not (cor >= 0.73 or kor > cor >= 0.69 or (0.69 > cor > 0.65 and kor - 0.1 > cor)):
        return False, "low_overlap", say(f"the overlap is low ({ratios})", f"重なりが小さい（{ratios}）")
    if name := missing_proper_noun(t1, t2):
        return False, "proper_noun", say(f"the name {name} is missing", f"固有名詞「{name}」がない")
    if number := missing_number(t1, t2):
        return False, "number", say(f"the number {number} is missing", f"数「{number}」がない")
    return True, "high_overlap", say(f"the overlap is high ({ratios})", f"重なりが大きい（{ratios}）")


def _contradiction(t1: str, t2: str, cor: float) -> str | None:
    if cor >= 0.69 and overlap_ratio("C2", t1, t2) > 0.65 and missing_number(t1, t2):
        return "c1"
    if 0.69 > cor > 0.59 and overlap_ratio("C1", t1, t2, two_way=True) > 0.5:
        return "c2"
    if 0.69 > cor > 0.5 and ht_ratio(t1, t2) > 0.4:
        return "c3"
    if cor > 0.69 and ht_ratio(t1, t2) > 0.75:
        return "c4"
    return None


def entail_by_overlap(t1: str, t2: str) -> Entailment:
    t1, t2 = (normalize(text).replace("・", "=") for text in (t1, t2))
    cor, kor = overlap_ratio("C1", t1, t2), overlap_ratio("K", t1, t2)
    entails, rule, why = _binary(t1, t2)
    reason = f"t1→t2: {why}"
    # Equal texts share their whole head, which c4 would call a contradiction.
    if condition := t1 != t2 and _contradiction(t1, t2, cor):
        relation, relation_rule = "C", condition
        reason += say(f"; contradiction by {condition}", f"。条件 {condition} により矛盾")
    elif not entails:
        relation, relation_rule = "I", rule
    else:
        backward, backward_rule, why = _binary(t2, t1)
        relation, relation_rule = "B" if backward else "F", f"backward_{backward_rule}"
        reason += f"; t2→t1: {why}"
    return Entailment(entails, relation, cor, kor, reason, rule, relation_rule)
