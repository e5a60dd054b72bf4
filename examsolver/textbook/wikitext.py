"""The wikitext of one MediaWiki page."""

import re
from collections.abc import Iterator

from examsolver.textbook.paragraph import Outline, Paragraph

_HEADING = re.compile(r"(={1,6})\s*(.*?)\s*={1,6}")
_NOT_PROSE = re.compile(r"\s*:?(?:file|image|category|ファイル|画像|カテゴリ|[a-z]{2,3}):", re.IGNORECASE)
# Templates that only decorate words of the sentence, and the parameter that holds those words.
_INLINE_TEMPLATES = {"仮リンク": "1", "ruby": "1", "ルビ": "1", "読み仮名": "1", "lang": "2", "要出典範囲": "1"}


def _prose(wikitext: str) -> str:
    import mwparserfromhell
    from mwparserfromhell.nodes import Heading, Tag, Template, Wikilink

    pieces = []
    for node in mwparserfromhell.parse(wikitext, skip_style_tags=True).nodes:
        if isinstance(node, Heading):
            pieces.append(f"{'=' * node.level}{node.title.strip_code()}=")
        elif isinstance(node, Template):
            if (parameter := _INLINE_TEMPLATES.get(str(node.name).strip().lower())) and node.has(parameter):
                pieces.append(node.get(parameter).value.strip_code())
        elif isinstance(node, Wikilink) and _NOT_PROSE.match(str(node.title)):
            continue
        elif not (isinstance(node, Tag) and str(node.tag).lower() in ("ref", "table", "gallery", "references")):
            pieces.append(str(node.__strip__(normalize=True, collapse=False) or ""))
    return re.sub("'{2,}", "", "".join(pieces))


def read_wikitext(title: str, wikitext: str, line: int) -> Iterator[Paragraph]:
    if re.match(r"\s*#(?:redirect|転送)", wikitext, re.IGNORECASE):
        return
    outline = Outline()
    for text in map(str.strip, _prose(wikitext).split("\n")):
        if heading := _HEADING.fullmatch(text):
            outline.enter(len(heading[1]), heading[2])
        elif text:
            # Markup is gone, so the line is that of the paragraph's first words where they can still be found.
            yield Paragraph(
                (title, *outline.headings), text, line + wikitext.count("\n", 0, max(0, wikitext.find(text[:8])))
            )
