"""NTCIR and 東ロボ textbook XML, and MediaWiki exports."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from examsolver.base.messages import WrongKindError, error
from examsolver.base.xmlfile import Element, refuse_entities, stream_xml, text_of
from examsolver.textbook.paragraph import Outline, Paragraph
from examsolver.textbook.wikitext import read_wikitext

Events = Iterator[tuple[str, Element]]
_HEADING_LEVELS = {"title": 1, "partTitle": 1, "chapterTitle": 2, "section": 3, "sectionTitle": 3, "topic": 99}


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _textbook(events: Events, path: Path) -> Iterator[Paragraph]:
    outline = Outline()
    for event, element in events:
        tag = _tag(element)
        if event != "end" or any(_tag(parent) in ("tableOfContents", "p") for parent in element.iterancestors()):
            continue
        level = _HEADING_LEVELS.get(tag, 0) + max(0, sum(1 for _ in element.iterancestors("section")) - 1)
        if tag == "section" and element.find(".//p") is not None:
            outline.enter(3 + sum(1 for _ in element.iterancestors("section")), "")  # 東ロボ: a container ends
        elif tag in _HEADING_LEVELS or tag == "p" or (tag == "text" and element.find(".//p") is None):
            refuse_entities(element, path)
            for page_number in element.iter("pageNumber"):
                page_number.text = ""
            text = re.sub(r"\s*\n\s*", "", text_of(element))
            if tag in _HEADING_LEVELS:
                outline.enter(level, text)
            else:
                yield Paragraph(outline.headings, text, element.sourceline or 1)  # type: ignore[arg-type]
            element.clear(keep_tail=True)  # type: ignore[call-arg]


def _mediawiki(events: Events, path: Path) -> Iterator[Paragraph]:
    for event, page in events:
        if event == "end" and _tag(page) == "page":
            refuse_entities(page, path)
            revisions = page.findall("{*}revision/{*}text")
            if revisions and page.findtext("{*}ns", "0").strip() == "0":
                latest = revisions[-1]
                yield from read_wikitext(page.findtext("{*}title", ""), latest.text or "", latest.sourceline or 1)  # type: ignore[arg-type]
            page.clear()


def read_xml_textbook(stream: TextIO, path: Path) -> Iterator[Paragraph]:
    events = stream_xml(stream, path)
    root = _tag(next(events)[1])
    if root == "textbook":
        return _textbook(events, path)
    if root == "mediawiki":
        return _mediawiki(events, path)
    raise error(
        path,
        f"<{root}> is not a textbook or a MediaWiki export",
        f"<{root}> は教科書の XML ではありません",
        WrongKindError,
    )
