"""A Word file as lines of Markdown, with the numbers that Word adds by itself written out."""

import io
import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import docx
from docx.table import Table
from docx.text.paragraph import Paragraph
from docx.text.run import Run

_SERIES = {
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "aiueo": "アイウエオカキクケコ",
    "iroha": "イロハニホヘトチリヌ",
    "lowerLetter": "abcdefghij",
    "upperLetter": "ABCDEFGHIJ",
    "upperRoman": "ⅠⅡⅢⅣⅤⅥⅦⅧⅨⅩ",
}
_VALUE = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}val"


def _value(element: Any, path: str, otherwise: str = "") -> str:
    found = element.find(path, element.nsmap) if element is not None else None
    return otherwise if found is None else str(found.get(_VALUE))


class _Numbering:
    def __init__(self, document: Any) -> None:
        parts = [
            relation.target_part for relation in document.part.rels.values() if relation.reltype.endswith("/numbering")
        ]
        self.definitions: Any = parts[0].element if parts else None
        self.counts: dict[str, dict[int, int]] = {}

    def _level(self, number: Any, depth: int) -> Any:
        path = f"w:abstractNum[@w:abstractNumId='{int(_value(number, 'w:abstractNumId'))}']/w:lvl[@w:ilvl='{depth}']"
        return self.definitions.find(path, number.nsmap)

    def label(self, paragraph: Paragraph) -> str:
        owners = (paragraph._p, getattr(paragraph.style, "element", None))
        identifier = next(filter(None, (_value(owner, "w:pPr/w:numPr/w:numId") for owner in owners)), "")
        if not identifier or self.definitions is None:
            return ""
        number = self.definitions.find(f"w:num[@w:numId='{int(identifier)}']", self.definitions.nsmap)
        depth = int(_value(paragraph._p, "w:pPr/w:numPr/w:ilvl", "0"))
        if number is None or (level := self._level(number, depth)) is None or _value(level, "w:numFmt") == "bullet":
            return ""
        counts = {above: count for above, count in self.counts.get(identifier, {}).items() if above <= depth}
        counts[depth] = counts[depth] + 1 if depth in counts else int(_value(level, "w:start", "1"))
        self.counts[identifier] = counts

        def written(placeholder: re.Match[str]) -> str:
            count = counts.get(int(placeholder[1]) - 1, 1)
            style = _value(self._level(number, int(placeholder[1]) - 1), "w:numFmt").removesuffix("FullWidth")
            return _SERIES.get(style, "")[count - 1 : count] or str(count)

        return re.sub("%([1-9])", written, _value(level, "w:lvlText")) + " "


def _line(paragraph: Paragraph, numbering: _Numbering) -> str:
    # Paragraph.runs would leave out tracked insertions, links and the base text of ruby.
    runs = [
        Run(element, paragraph)
        for element in paragraph._p.xpath(".//w:r[not(ancestor::w:rt | ancestor::w:txbxContent)]")
    ]
    pieces = []
    for underlined, group in groupby(runs, lambda run: bool(run.underline or (run.style and run.style.font.underline))):
        text = "".join(run.text for run in group)
        pieces.append(text if not (underlined and text) else f"<u>{text}</u>" if text.strip() else "（　）")
    heading = re.fullmatch(r"Heading ([1-6])", getattr(paragraph.style, "name", None) or "")
    return ("#" * int(heading[1]) + " " if heading else "") + numbering.label(paragraph) + "".join(pieces)


def word_blocks(data: bytes) -> Iterator[str]:
    document = docx.Document(io.BytesIO(data))
    numbering = _Numbering(document)
    for block in document.iter_inner_content():
        if isinstance(block, Table):
            for row in block.rows:
                cells = {cell._tc: cell for cell in row.cells}.values()  # a merged cell comes once for each column
                yield " ".join(_line(paragraph, numbering) for cell in cells for paragraph in cell.paragraphs)
        else:
            yield _line(block, numbering)
