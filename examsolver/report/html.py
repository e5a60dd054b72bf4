"""One self-contained page of results."""

import re
from collections.abc import Iterable
from pathlib import Path

import jinja2
from markupsafe import Markup, escape

from examsolver.base.messages import printable, say
from examsolver.report import wording
from examsolver.report.scoring import Report, second_look_text
from examsolver.report.statistics import paired_tests
from examsolver.solver.classify import KINDS


def _mark(text: str, words: Iterable[str], tag: str = "mark") -> Markup:
    pattern = "|".join(re.escape(word) for word in words if word)
    pieces = re.split(f"({pattern})", printable(text)) if pattern else [printable(text)]
    return Markup().join(
        Markup(f"<{tag}>%s</{tag}>") % piece if at % 2 else escape(piece) for at, piece in enumerate(pieces)
    )


def page(report: Report) -> bytes:
    environment = jinja2.Environment(
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else printable(value),
    )
    template = environment.from_string(Path(__file__).with_name("page.html").read_text("utf-8"))
    return template.render(
        report=report,
        by_kind=[
            [(kind, tally) for kind in KINDS if (tally := paper.tally(kind.__eq__)).max_points]
            for paper in report.papers
        ],
        tests=paired_tests(report),
        say=say,
        mark=_mark,
        wording=wording,
        second_look_text=second_look_text,
    ).encode()
