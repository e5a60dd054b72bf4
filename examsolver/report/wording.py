"""Words that the terminal and the page share."""

from examsolver.base.messages import say
from examsolver.entailment.verdict import Verdict
from examsolver.retrieval.index import Evidence
from examsolver.solver.answer import Answer


def kind_name(kind: str) -> str:
    japanese = {
        "sentence": "文選択", "true_false": "正誤", "blank": "空欄", "term": "語句", "order": "配列",
        "timeline": "年表", "pairing": "組合せ", "subset": "複数選択", "other": "その他",
    }  # fmt: skip
    return say(kind, japanese[kind])


def verdict_name(verdict: Verdict) -> str:
    if not verdict.fits:
        return say("× does not fit", "× 時期が違う")
    return {
        "supported": say("○ supported", "○ 正しい"),
        "refuted": say("× refuted", "× 誤り"),
        "not_found": say("? not found", "? 記述なし"),
    }[verdict.verdict]


def citation(evidence: Evidence) -> str:
    written = say(", model-written", "，モデルが執筆") if evidence.model_written else ""
    return f"{evidence.section} ({evidence.textbook}: {evidence.source}{written})".strip()


def marks(answer: Answer) -> list[str]:
    return [
        word
        for word, applies in ((say("guess", "推測"), answer.guess), (say("picture", "図版"), answer.needs_figure))
        if applies
    ]
