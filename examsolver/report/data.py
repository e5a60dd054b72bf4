"""Results as plain data, for JSON, and as the official answer table."""

import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from lxml import etree

from examsolver.entailment.verdict import Verdict
from examsolver.report.scoring import PaperResult, QuestionResult, Report
from examsolver.report.statistics import paired_tests, summaries
from examsolver.retrieval.index import Evidence


@dataclass(frozen=True)
class Checked:
    signature: str
    textbooks: tuple[Path, ...]
    results: tuple[Verdict, ...]


@dataclass(frozen=True)
class Hit:
    score: float
    paragraph: Evidence
    highlights: tuple[str, ...]


@dataclass(frozen=True)
class Found:
    signature: str
    textbooks: tuple[Path, ...]
    results: tuple[Hit, ...]


def _verdict(verdict: Verdict) -> dict[str, Any]:
    return {
        "claim": verdict.claim,
        "verdict": verdict.verdict,
        "score": round(verdict.score, 6),
        "reason": verdict.reason,
        "rule": verdict.rule,
        "fits": verdict.fits,
        "evidence": [vars(evidence) for evidence in verdict.evidence],
        "correction": verdict.correction and vars(verdict.correction),
    }


def _question(result: QuestionResult, method: str) -> dict[str, Any]:
    answer = result.answer
    several = len(answer.question.columns) > 1 or len(answer.picks) > 1
    return {
        "id": answer.question.id,
        "kind": answer.kind,
        "answer": (list(answer.picks) if several else answer.picks[0]) if answer.picks else None,
        "confidence": round(answer.confidence, 6),
        "needs_figure": answer.needs_figure,
        "correct": result.correct,
        "key": result.key_text or None,
        "points": result.points,
        "max_points": result.max_points,
        "inverted": answer.inverted,
        "guess": answer.guess,
        "note": answer.note,
        "second_look": result.second_look if method == "verify" else [],
        "stem": answer.question.stem,
        "choices": [
            {
                "number": choice.number,
                "text": choice.text,
                "score": round(choice.score, 6),
                "verdicts": list(map(_verdict, choice.verdicts)),
            }
            for choice in answer.choices
        ],
    }


def _paper(paper: PaperResult) -> dict[str, Any]:
    fields = {name: getattr(paper, name) for name in ("name", "year", "method", "points", "max_points")}
    return {
        **fields,
        "path": str(paper.path),
        "hash": paper.digest,
        "questions": [_question(result, paper.method) for result in paper.questions],
    }


def as_data(result: Any) -> dict[str, Any]:
    """What `--json` prints for any result of the API."""
    if isinstance(result, Report):
        data: dict[str, Any] = {
            "papers": list(map(_paper, result.papers)),
            "summaries": list(map(asdict, summaries(result))),
            "paired_tests": list(map(asdict, paired_tests(result))),
        }
    elif isinstance(result, Checked):
        data = {"results": list(map(_verdict, result.results))}
    elif isinstance(result, Found):
        data = {
            "results": [
                {"score": hit.score, **vars(hit.paragraph), "highlights": list(hit.highlights)}
                for hit in result.results
            ]
        }
    else:
        data = asdict(result)
    if hasattr(result, "signature"):
        return {"signature": result.signature, **data, "textbooks": list(map(str, result.textbooks))}
    return data


def answer_table(paper: PaperResult) -> bytes:
    table = etree.Element("answerTable", filename=re.sub("[\x00-\x1f]", "", paper.name))
    for result in paper.questions:
        question, picks = result.answer.question, [str(pick) for pick in result.answer.picks]
        joint = re.search(r"\|+|,", question.id if len(question.columns) > 1 else "|")
        # Columns parted by spaces get a row each; by | or a comma, one row together.
        rows = [(question.id, joint[0].join(picks))] if joint and picks else zip(question.columns, picks, strict=False)
        for identifier, answer in rows:
            row = etree.SubElement(table, "data")
            for tag, text in (
                ("answer", answer),
                ("anscolumn_ID", identifier),
                ("confidence", f"{result.answer.confidence:.3f}"),
            ):
                etree.SubElement(row, tag).text = text
    doctype = '<!DOCTYPE answerTable SYSTEM "http://21robot.org/answerTable.dtd">'
    return etree.tostring(table, encoding="UTF-8", xml_declaration=True, pretty_print=True, doctype=doctype)
