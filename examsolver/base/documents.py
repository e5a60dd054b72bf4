"""Word and PDF files as lines of Markdown, which both the textbook and the paper readers understand."""

import io
import logging
import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from examsolver.base.messages import error

if TYPE_CHECKING:
    from docx.text.paragraph import Paragraph


def _word_line(paragraph: "Paragraph") -> str:
    runs = [run for part in paragraph.iter_inner_content() for run in getattr(part, "runs", [part])]
    pieces = []
    for underlined, group in groupby(runs, lambda run: bool(run.underline)):
        # Run.text leaves out the base text of ruby.
        text = "".join(run.text + "".join(run.element.xpath(".//w:rubyBase//w:t/text()")) for run in group)
        pieces.append(f"<u>{text}</u>" if underlined and text.strip() else text)
    heading = re.fullmatch(r"Heading ([1-6])", getattr(paragraph.style, "name", None) or "")
    return ("#" * int(heading[1]) + " " if heading else "") + "".join(pieces)


def _word_blocks(data: bytes) -> Iterator[str]:
    import docx
    from docx.table import Table

    for block in docx.Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(block, Table):
            for row in block.rows:
                yield " ".join(_word_line(paragraph) for cell in row.cells for paragraph in cell.paragraphs)
        else:
            yield _word_line(block)


def _pdf_text(data: bytes) -> str:
    from pdfminer.high_level import extract_text
    from pdfminer.layout import LAParams

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    text = extract_text(io.BytesIO(data), laparams=LAParams(detect_vertical=True, boxes_flow=None))
    # Wide line spacing makes each line a box of its own: only a sentence's end can end a paragraph.
    return re.sub(r"(?<![。．\n])\n[\n\f]+", "\n", text).replace("\f", "")


DOCUMENTS: dict[str, Callable[[bytes], str]] = {
    ".docx": lambda data: "\n\n".join(_word_blocks(data)),
    ".pdf": _pdf_text,
}


def document_text(data: bytes, suffix: str, place: object) -> str:
    try:
        text = DOCUMENTS[suffix](data)
    except Exception as failure:  # both libraries raise many types on a damaged file
        raise error(
            place, f"not a readable {suffix} file ({failure})", f"{suffix} ファイルとして読めません（{failure}）"
        ) from failure
    if not text.strip():
        raise error(
            place, "holds no text; a scan needs OCR first", "文字がありません。スキャン画像は先に OCR が必要です"
        )
    return text
