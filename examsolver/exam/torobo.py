"""The 東ロボ exam XML."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from lxml import etree

from examsolver.base.messages import WrongKindError, error, say
from examsolver.base.xmlfile import Element, parse_xml
from examsolver.exam.model import BLANK, Choice, Paper, Question, answer_columns, blank_mark, label_key
from examsolver.text.normalize import clause_around

CENTER_NAME = re.compile(r"Center-(\d{4})--([A-Za-z]+\d?)-(\w+)", re.ASCII)
_NEIGHBOURS = 20  # texts on either side of a question that it may refer to
_UNSEEN = {"rt", "ansColumn", "cNum", "img", "adata", "question", "okuriL", "kaeri"}
_LINES = {"row", "lText", "data", "paragraph", "note", "source", "caption"}
_UNDERLINE_MENTION = re.compile(r"[下傍波]線部?\s*([(（]?\s*[0-9０-９a-zａ-ｚA-ZＡ-Ｚ①-⑳ⓐ-ⓩア-ン]{1,2}\s*[)）]?)")


def _pieces(element: Element, in_choice: bool) -> Iterator[str]:
    # Line breaks in the source are indentation; only <br/> breaks a line.
    yield re.sub(r"\s+", " ", element.text or "")
    for child in element:
        if child.tag == "blank":
            yield blank_mark("".join(map(str, child.itertext())))
        elif child.tag == "br":
            yield "\n"
        elif child.tag in ("garbled", "missing"):
            yield child.get("correction") or child.get("string") or child.text or ""
        elif child.tag == "choices" and child.getparent().tag == "instruction":  # type: ignore[union-attr]
            pass
        elif child.tag not in _UNSEEN and not (child.tag == "label" and _labels_underline(child)):
            apart = child.tag in ("cell", "label") or (in_choice and child.tag == "ref")
            edge = "\n" if child.tag in _LINES else " " if apart else ""
            later_cell = in_choice and child.tag == "cell" and child.getprevious() is not None
            yield from (" ― " if later_cell else edge, *_pieces(child, in_choice), edge)
        yield re.sub(r"\s+", " ", child.tail or "")


def _labels_underline(label: Element) -> bool:
    parent, following = label.getparent(), label.getnext()
    if parent is not None and parent.tag == "uText":
        return True
    return following is not None and following.tag == "uText" and _label_of(following) is label


def _label_of(element: Element) -> Element | None:
    """The label inside the element or, as in some real papers, just before it."""
    inside, before = element.find("label"), element.getprevious()
    if inside is None and before is not None and before.tag == "label" and not (before.tail or "").strip():
        return before
    return inside


def _label(element: Element) -> str:
    label = _label_of(element)
    return "" if label is None else label_key(_text(label))


def _text(element: Element, in_choice: bool = False) -> str:
    lines = (" ".join(line.split()) for line in "".join(_pieces(element, in_choice)).split("\n"))
    return (" " if in_choice else "\n").join(filter(None, lines))


def _surroundings(question: Element) -> list[Element]:
    """The texts that the question may refer to, nearest first and earlier before later."""
    earlier: list[Element] = []
    later: list[Element] = []
    for level in (question, *question.iterancestors("question")):
        earlier += islice(level.itersiblings("data", "instruction", preceding=True), _NEIGHBOURS)
        later += islice(level.itersiblings("data"), _NEIGHBOURS)
    return earlier + later


def _underlines(question: Element, stem: str, texts: list[Element]) -> list[tuple[Element, Element]]:
    """Each underline that the stem names, with the text that holds it. The printed label wins over a ref's target."""
    marked = [(underline, text) for text in texts for underline in text.iter("uText")]
    targets = {label_key(_text(ref)): ref.get("target") for ref in question.iterfind("instruction//ref")}
    mentioned = [label_key(label) for label in _UNDERLINE_MENTION.findall(stem)]
    found = []
    for label in dict.fromkeys([*mentioned, *targets]):
        by_label = [pair for pair in marked if label in mentioned and _label(pair[0]) == label]
        by_target = [pair for pair in marked if pair[0].get("id") == targets.get(label, "")]
        found += ([pair for pair in by_label if pair in by_target] or by_label or (by_target if "線" in stem else []))[
            :1
        ]
    if not found and "下線部" in stem:
        found = [pair for pair in marked if pair[1] is marked[0][1]]
        return found if len(found) == 1 else []
    return found


def _passage(stem: str, underlines: list[tuple[Element, Element]], texts: list[Element]) -> str:
    if underlines:
        return _text(underlines[0][1])
    passages = [_text(text) for text in texts if text.tag == "data" or text.find(".//blank") is not None]
    asked = [label_key(label) for label in re.findall(r"空[欄所]\s*([(（〔]?\s*\w{1,2}?\s*[)）〕]|\d+|\w)", stem)]
    with_blank = [text for text in passages if asked and asked[0] in BLANK.findall(text)]
    return next(filter(None, with_blank + passages), "")


def _choices(question: Element, column: str) -> tuple[Choice, ...]:
    """The choices for the answer column; they may be shared by several questions, or set in the passage."""

    def serving(groups: Iterable[Element]) -> list[Element]:
        wanted = set(answer_columns(column))
        own = (group for group in groups if not wanted.isdisjoint(answer_columns(group.get("anscol") or "")))
        return [choice for group in own for choice in group.iter("choice")]

    elements = (
        serving(question.iter("choices"))
        or list(question.iter("choice"))
        or serving(question.getroottree().iter("choices"))
    )
    choices = []
    for position, element in enumerate(elements, 1):
        number = label_key(element.get("ansnum") or element.findtext(".//cNum") or "")
        text = _text(element, in_choice=True).strip("― ")
        marked = tuple(_text(underline) for underline in element.iter("uText"))
        # A choice may be just the marked words of a running text.
        running = [
            data
            for data in (*element.iterancestors("data", "choices"), *question.iterfind("data"))
            for underline in data.iter("uText")
            if _text(underline) == text
        ]
        if running and "線" in "".join(map(str, question.itertext())) and not text.endswith("。"):
            text, marked = clause_around(_text(running[0]), text), (text,)
        choices.append(Choice(int(number) if number.isdecimal() and len(number) < 4 else position, text, marked))
    return tuple(choices)


def _with_underlines_named(
    choices: tuple[Choice, ...], underlines: list[tuple[Element, Element]]
) -> tuple[Choice, ...]:
    """Where a stem names several underlines, a choice may call each by its label."""
    words = {_label(underline): _text(underline) for underline, _ in underlines if _label(underline)}
    if len(words) < 2:
        return choices
    label = re.compile(r"[(（](\w{1,2})[)）] ?|([①-⑳ⓐ-ⓩ]) ?")
    return tuple(
        replace(choice, text=label.sub(lambda match: words.get(label_key(match[0]), match[0]), choice.text))
        for choice in choices
    )


def _questions(element: Element, position: int) -> list[Question]:
    """Answer columns parted by spaces are scored apart: each is a question, if it has a blank or choices of its own."""
    column_ids = [column.get("id") or "" for column in element.iter("ansColumn")]
    identifier = (element.get("anscol") or " ".join(column_ids)).strip() or element.get("id") or str(position)
    columns = identifier.split()
    if len(columns) > 1:
        blank_ids = {blank.get("id") for blank in element.getroottree().iter("blank")}
        refs = [label_key(_text(ref)) for ref in element.iterfind("instruction//ref") if ref.get("target") in blank_ids]
        blanks = refs or [blank_mark("".join(map(str, blank.itertext())))[1:-1] for blank in element.iter("blank")]
        if len(blanks) == len(columns) or len(element.findall(".//choices")) == len(columns):
            return [
                replace(_question(element, column), blank=blank or "")
                for column, blank in zip_longest(columns, blanks[: len(columns)])
            ]
    return [_question(element, identifier)]


def _question(element: Element, identifier: str) -> Question:
    stem = " ".join(_text(part).replace("\n", " ") for part in element.iterfind("instruction"))
    own = [part for part in element if part.tag in ("data", "lText", "tbl", "quote")]
    texts = [*own, *_surroundings(element)]
    stem = stem or next((_text(text) for text in texts if text.tag == "instruction"), "")
    underlines = _underlines(element, stem, texts)
    targets = {ref.get("target") for ref in element.iter("ref")}
    items: dict[str, str] = {}
    referred = [item for text in texts for item in text.iter("lText") if item.get("id") in targets]
    for item in [*element.iter("lText"), *referred]:
        label = item.find("label")
        items.setdefault(_label(item), _text(item).removeprefix("" if label is None else _text(label)).strip())
    for underline, text in underlines if not items else ():  # 波線部ａ・ｂの正誤
        if text in own:
            items[_label(underline)] = clause_around(_text(text), _text(underline))
    in_passage = [pair for pair in underlines if pair[1] not in own]
    choices = _with_underlines_named(_choices(element, identifier), in_passage)
    numbers = {choice.number for choice in choices}
    problem = ""
    if len(choices) < 2:
        problem = say("it has no choices to pick from", "選択肢がありません")
    elif len(numbers) < len(choices):
        problem = say("its choices are not numbered apart", "選択肢の番号が重複しています")
    return Question(
        id=identifier,
        label=(element.findtext("label") or "").strip(),
        stem=stem,
        choices=choices,
        passage=_passage(stem, in_passage, texts[len(own) :]),
        material="\n".join(filter(None, map(_text, own))),
        underlines=tuple(_text(underline).replace("\n", "") for underline, _ in underlines),
        items={label: text.replace("\n", "") for label, text in items.items() if label},
        has_picture=element.find(".//img") is not None,
        problem=problem,
    )


def read_exam_xml(text: str, path: Path) -> Paper:
    root = parse_xml(text, path)
    if root.tag == "answerTable":
        raise error(
            path,
            "this is a key, not a paper; give it with --key",
            "これは正答表です。--key で指定してください",
            WrongKindError,
        )
    if root.tag != "exam":
        raise error(
            path, f"<{root.tag}> is not an exam paper", f"<{root.tag}> は試験問題の XML ではありません", WrongKindError
        )
    etree.strip_tags(root, "pageStart", "pageEnd", "lineStart")
    leaves = [
        element
        for element in root.iter("question")
        if element.find(".//question") is None and (element.get("minimal") != "no" or element.get("anscol"))
    ]
    header = label_key(root.text or "")
    named = CENTER_NAME.match(header)
    year = label_key(root.get("year") or (named[1] if named else ""))
    subject, _, sitting = label_key((root.get("subject") or "").replace("(", "/")).partition("/")
    return Paper(
        name=header if re.fullmatch(r"[\w-]{1,80}", header) else path.stem,
        path=path,
        questions=tuple(question for position, leaf in enumerate(leaves, 1) for question in _questions(leaf, position)),
        year=int(year) if year.isdecimal() and len(year) == 4 else None,
        sitting=named[2] if named else {"main": "Main", "supp": "Supp1"}.get(sitting[:4].lower(), ""),
        subject=subject or (named[3] if named else ""),
    )
