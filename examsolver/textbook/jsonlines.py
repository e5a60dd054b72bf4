"""JSON Lines: an object a line, with `text` and optionally `title` and `section`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

from examsolver.base.messages import error
from examsolver.textbook.paragraph import Paragraph


def read_json_lines(stream: TextIO, path: Path) -> Iterator[Paragraph]:
    for number, line in enumerate(stream, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line, strict=False)
        except (ValueError, RecursionError) as failure:
            raise error(f"{path}:{number}", f"not JSON ({failure})", f"JSON ではありません（{failure}）") from failure
        if not isinstance(record, dict) or not isinstance(record.get("text"), str):
            raise error(f"{path}:{number}", 'expected an object with a "text"', '"text" を持つオブジェクトが必要です')
        headings = tuple(str(record[field]) for field in ("title", "section") if record.get(field))
        for text in record["text"].split("\n\n"):
            yield Paragraph(headings, text.replace("。\n", "。").replace("\n", " "), number)
