"""XML parsing that loads no DTD and expands no entity."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from lxml import etree

from examsolver.base.messages import error

Element = etree._Element
SAFE: dict[str, Any] = {
    "resolve_entities": False,
    "load_dtd": False,
    "no_network": True,
    "remove_comments": True,
    "remove_pis": True,
}
_DECLARATION = re.compile(r"\A(\s*)<\?xml\s[^>]*\?>")


@contextmanager
def well_formed(place: object) -> Iterator[None]:
    try:
        yield
    except etree.XMLSyntaxError as failure:
        raise error(
            f"{place}:{failure.lineno}", f"not well-formed XML: {failure.msg}", f"XML が壊れています: {failure.msg}"
        ) from failure


def refuse_entities(element: Element, place: object) -> None:
    """An unexpanded entity would silently drop text."""
    for node in element.iter(etree.Entity):
        raise error(
            f"{place}:{node.sourceline}",
            f"the entity {node.text} is not expanded; write its text out",
            f"実体参照 {node.text} は展開しません。文字をそのまま書いてください",
        )


def parse_xml(text: str, place: object) -> Element:
    if not text.strip():
        raise error(place, "the file is empty", "ファイルが空です")
    # The text is already decoded, so its declaration of an encoding no longer holds.
    with well_formed(place):
        root = etree.fromstring(_DECLARATION.sub(r"\1", text).encode(), etree.XMLParser(**SAFE))
    refuse_entities(root, place)
    return root


def stream_xml(stream: TextIO, place: object) -> Iterator[tuple[str, Element]]:
    """The start and end events of a document of any size."""
    parser = etree.XMLPullParser(events=("start", "end"), huge_tree=True, **SAFE)
    with well_formed(place):
        chunk = _DECLARATION.sub(r"\1", stream.read(1 << 16))
        while chunk:
            parser.feed(chunk.replace("\0", "。").encode())
            yield from parser.read_events()  # type: ignore[misc]
            chunk = stream.read(1 << 16)
        parser.close()


def text_of(element: Element | None) -> str:
    """The element's text without ruby readings."""
    if element is None:
        return ""
    etree.strip_elements(element, "rt", "rp", with_tail=False)
    return "".join(map(str, element.itertext())).strip()
