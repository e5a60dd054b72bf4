"""Word and PDF files as lines of Markdown, which both the textbook and the paper readers understand."""

import io
import logging
import re
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from examsolver.base.files import decode
from examsolver.base.messages import error


def _word_text(data: bytes) -> str:
    from examsolver.base.word import word_blocks

    return "\n\n".join(word_blocks(data))


def _without_margins(pages: list[str]) -> Iterator[str]:
    """Each page without its number and its running head, which would land in the middle of a sentence."""
    edges = [[re.sub(r"\d+", "0", line.strip()) for line in page.strip().split("\n")] for page in pages]
    repeats = Counter(line for lines in edges for line in {lines[0], lines[-1]})
    for page, shapes in zip(pages, edges, strict=True):
        lines = page.strip().split("\n")
        for edge in (-1, 0):
            shape = shapes[edge]
            running = repeats[shape] > max(2, len(pages) / 2) and not re.search("[。．①-⑳]|^問", shape)
            if lines and (running or re.fullmatch(r"\W*(?:p\.? ?)?0(?: ?/ ?0|ページ|頁)?\W*", shape)):
                del lines[edge]
        yield "\n".join(lines).strip()


def _pdf_text(data: bytes) -> str:
    from pdfminer.high_level import extract_text
    from pdfminer.layout import LAParams

    logging.getLogger("pdfminer").setLevel(logging.ERROR)
    text = extract_text(io.BytesIO(data), laparams=LAParams(detect_vertical=True, boxes_flow=None))
    # Wide line spacing makes each line a box of its own: only a sentence's end can end a paragraph.
    return re.sub(r"(?<![。．\n])\n\n+", "\n", "\n\n".join(_without_margins(text.split("\f"))))


DOCUMENTS: dict[str, Callable[[bytes], str]] = {
    ".docx": _word_text,
    ".pdf": _pdf_text,
}


def document_text(data: bytes, suffix: str, place: object) -> str:
    try:
        text = DOCUMENTS[suffix](data)
    except Exception as failure:  # both libraries raise many types on a damaged file
        cause = str(failure) or type(failure).__name__
        raise error(
            place, f"not a readable {suffix} file ({cause})", f"{suffix} ファイルとして読めません（{cause}）"
        ) from failure
    if not text.strip():
        raise error(
            place, "holds no text; a scan needs OCR first", "文字がありません。スキャン画像は先に OCR が必要です"
        )
    return text


def any_text(data: bytes, path: Path) -> str:
    """The text of a document or of a text file."""
    suffix = path.suffix.lower()
    if suffix in (".doc", ".xls", ".xlsx", ".odt", ".ods", ".rtf", ".jtd", ".pptx"):
        raise error(
            path,
            f"{suffix} is not read; save it as .docx, .csv or .txt",
            f"{suffix} は読めません。.docx・.csv・.txt で保存してください",
        )
    return document_text(data, suffix, path) if suffix in DOCUMENTS else decode(data, path)
