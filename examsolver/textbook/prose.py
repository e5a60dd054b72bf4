"""Markdown and plain text."""

import re
from collections.abc import Iterator
from itertools import accumulate

from examsolver.textbook.paragraph import Outline, Paragraph

_HEADING = re.compile(r"([#＃]{1,6})\s*([^。]{1,200}?)[\s#]*")
_NUMBERED_HEADING = re.compile(r"第\s*[0-9０-９一二三四五六七八九十]+\s*([部編章節])(?:\s[^。．]{0,60})?")
_UNDERLINED_HEADING = re.compile(r"={3,}|-{3,}")
_BULLET = re.compile(r"(?:[-*+]|[0-9]{1,3}\.)\s+|[●○■◆]\s*")
_MARKUP = re.compile(r"!?\[([^\[\]]{0,200})\]\([^()]{0,500}\)|\*\*|__|`|</?(?:u|b|i|em|strong|br) ?/?>|^>+\s*")


def _joined(headings: tuple[str, ...], lines: list[str], first_line: int) -> Paragraph:
    return Paragraph(headings, "".join(lines), first_line, tuple(accumulate(map(len, lines[:-1]))))


def read_prose(text: str, *, markdown: bool) -> Iterator[Paragraph]:
    """Paragraphs end at a blank line. Plain text without any is taken to have a paragraph a line."""
    line_is_paragraph = not markdown and not re.search(r"\S\s*\n[ \t\u3000]*\n\s*\S", text)
    outline = Outline()
    lines: list[str] = []
    first_line = 1
    for number, raw in enumerate([*text.split("\n"), ""], 1):
        line = _MARKUP.sub(lambda markup: markup[1] or "", raw.strip()) if markdown else raw.strip()
        heading: tuple[int, str] | None = None
        if match := _HEADING.fullmatch(line):
            heading = len(match[1]), match[2]
        elif match := _NUMBERED_HEADING.fullmatch(line):
            heading = {"章": 2, "節": 3}.get(match[1], 1), line
        elif _UNDERLINED_HEADING.fullmatch(line):
            if len(lines) == 1 and "。" not in lines[0]:
                heading = 1 if line[0] == "=" else 2, lines.pop()
            line = ""
        bullet = _BULLET.match(line)
        after_stop = bool(lines) and lines[-1][-1] in "。．｡" and (line_is_paragraph or raw.startswith("\u3000"))
        if lines and (heading or bullet or after_stop or not line or line[0] == "|"):
            yield _joined(outline.headings, lines, first_line)
            lines = []
        if heading:
            outline.enter(*heading)
        elif line := line[bullet.end() if bullet else 0 :]:
            first_line = first_line if lines else number
            lines.append(line)
