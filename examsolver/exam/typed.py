"""Questions as people type or paste them."""

import re
import unicodedata
from itertools import pairwise
from pathlib import Path

from examsolver.base.messages import error, say
from examsolver.exam.keys import Key, KeyEntry, choice_number
from examsolver.exam.model import Choice, Paper, Question, blank_mark, label_key

_LABEL = "[ア-コa-hA-HX-Z]|[0-9]{1,2}"
_BLANK = re.compile(
    rf"[\[【〔{{]\s*({_LABEL})?\s*[\]】〕}}]|\(\s*([ア-コ])?\s*\)|\(\s+({_LABEL})\s+\)|_{{2,}}({_LABEL})?_*|□+|[○〇]{{2,}}"
)
_HEADERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^[【\[(]?(?:問題?|設問|Q) ?([0-9]+)(?![0-9~])[】\]).:、]? *",
        r"^[【\[]?第 ?([0-9]+) ?問[】\].:]? *",
        r"^([0-9]+)[.)](?![0-9]) *",
    )
]
_CHOICE_LABELS = [
    [f"(?<![線部欄~]){circled}(?! ?[~〜])" for circled in "①②③④⑤⑥⑦⑧⑨"],
    [rf"(?<![線部欄~])\({number}\)(?! ?[~〜])" for number in range(1, 10)],
    [rf"(?:(?<![^\s。])(?:{kana}(?:[.:)、,]|\s)|\({kana}\)))" for kana in "アイウエオカキク"],
    [rf"(?<!\S){number}(?:[.:)](?![0-9])|\s)" for number in range(1, 10)],
    [rf"(?<!\S)\(?[{letter}{letter.upper()}](?:[.:)]|\s)" for letter in "abcdefgh"],
]
_ITEM = re.compile(
    r"(?:^|(?<=。)) *\(?([a-fA-FX-Zア-カあ-えⅠ-Ⅵ]|I{1,3})(?:[.:)]|\s|(?<=[a-f])(?=[^\x00-\x7fとはの・~〜]))\s*(?=\S)",
    re.MULTILINE,
)
_ANSWER = re.compile(
    r"^[(【\[]?(?:正解|正答|解答|答え?)(?!番号|欄|群|用|せよ|なさい)[】\]]?[\s:は=]*(\(?\S{1,3}?\)?)[)。]?(?:\s*\(?(?:配点)?\s*([0-9]{1,3})\s*点\)?)?\s*$\n?",
    re.MULTILINE,
)
_EXPLANATION = re.compile(r"^[(【\[]?解説.*(?:\n.+)*", re.MULTILINE)
_UNDERLINE = re.compile(r"(\(\w{1,2}\)|[①-⑳ⓐ-ⓩ])?\s*<u>(\(\w{1,2}\)|[①-⑳ⓐ-ⓩ])?(.*?)</u>", re.DOTALL)
_UNDERLINE_MENTION = re.compile(r"下線部?\s*(\(\w{1,2}\)|[①-⑳ⓐ-ⓩa-zA-Z0-9ア-コ])?\s*(?:[「(]([^」)]{2,})[」)])?")


def _even(text: str) -> str:
    """Half-width letters, digits and brackets, with circled labels and Japanese commas left alone."""
    return re.sub("[^①-⓿Ⅰ-Ⅻ，…]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)


def mark_blanks(text: str) -> str:
    return _BLANK.sub(lambda blank: blank_mark("".join(filter(None, blank.groups()))), _even(text))


def _unwrapped(text: str) -> str:
    return "".join(line.strip() for line in text.split("\n"))


def _choice_labels(block: str) -> list[re.Match[str]]:
    """The labels of the choices: the last run 1, 2, 3… in the likeliest style."""
    runs = []
    for style in _CHOICE_LABELS:
        best: list[re.Match[str]] = []
        for first in list(re.finditer(style[0], block))[-20:]:
            run = [first]
            for pattern in style[1:]:
                following = re.compile(pattern).search(block, run[-1].end())
                if not following or block.startswith("<u>", following.end()) > block.startswith("<u>", first.end()):
                    break
                run.append(following)
            best = run if len(run) >= len(best) else best
        runs.append(best)
    return next((run for least in (4, 3, 2) for run in runs if len(run) >= least), [])


def _items(text: str) -> tuple[str, dict[str, str]]:
    """The text before the labelled statements, and those."""
    labels = list(_ITEM.finditer(text))
    if len(labels) < 2:
        return text, {}
    ends = [label.start() for label in labels[1:]] + [len(text)]
    return text[: labels[0].start()], {
        label_key(label[1]): mark_blanks(_unwrapped(text[label.end() : end]))
        for label, end in zip(labels, ends, strict=True)
    }


def _underlines(stem: str, text: str) -> tuple[tuple[str, ...], bool]:
    """The underlined words that the stem refers to, and whether any are missing."""
    marked = {label_key(before or inside): _unwrapped(words) for before, inside, words in _UNDERLINE.findall(text)}
    found = [
        quoted or marked.get(label_key(label)) or marked.get("") for label, quoted in _UNDERLINE_MENTION.findall(stem)
    ]
    return tuple(filter(None, found)), not all(found)


def _plain(text: str) -> str:
    return mark_blanks(_UNDERLINE.sub(r"\3", text)).strip()


def _question(block: str, position: int, label: str, passage: str) -> tuple[Question, str]:
    """The question, and what follows it: the passage of the next ones."""
    labels = _choice_labels(block)
    if not labels:
        problem = say("no choices were found in it", "選択肢が見つかりません")
        return Question(str(position), _plain(block), (), label, problem=problem), ""
    texts = [block[start.end() : end.start()].strip() for start, end in pairwise(labels)]
    # The last choice may be wrapped like its fellows; what comes after it belongs to the next question.
    last = re.match(r"\s*(?:.+\n)*?.*。|\s*.*" if texts[0].endswith("。") else r"\s*.*", block[labels[-1].end() :])
    assert last
    choices = tuple(
        Choice(number, _UNDERLINE.sub(r"\3", _unwrapped(text)), tuple(words for *_, words in _UNDERLINE.findall(text)))
        for number, text in enumerate([*texts, last[0]], 1)
    )
    head, items = _items(block[: labels[0].start()])
    instruction = re.match(r"(?s).*?(?:選べ|選びなさい|答えよ|答えなさい|どれか|何か)[。.?]?", head)
    stem, material = (instruction[0], head[instruction.end() :]) if instruction else (head, "")
    underlines, missing = _underlines(stem, f"{passage}\n{head}")
    question = Question(
        id=str(position),
        label=label,
        stem=_plain(_unwrapped(stem)),
        choices=choices,
        passage=_plain(_unwrapped(passage)),
        material="\n".join([_plain(material), *(f"{label} {text}" for label, text in items.items())]).strip(),
        underlines=underlines,
        items=items,
        lacks=say("an underline", "下線部") if missing else "",
    )
    return question, block[labels[-1].end() + last.end() :].strip()


def _blocks(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands before the first question, and each question's label and text."""
    for pattern in _HEADERS:
        headers = list(pattern.finditer(text))
        ends = [header.start() for header in headers[1:]] + [len(text)]
        blocks = [(header[0].strip(), text[header.end() : end]) for header, end in zip(headers, ends, strict=False)]
        # Bare numbers may be the choices of a single question.
        if blocks and (pattern is not _HEADERS[-1] or any(_choice_labels(block) for _, block in blocks)):
            return text[: headers[0].start()], blocks
    parts = [""]
    for paragraph in re.split(r"\n\s*\n", text):
        if len(_choice_labels(parts[-1])) >= 3 and len(_choice_labels(paragraph)) >= 3:
            parts.append("")
        parts[-1] += paragraph + "\n\n"
    return "", [("", part) for part in parts if _choice_labels(part)]


def read_typed(text: str, path: Path) -> tuple[Paper, Key | None]:
    text = re.sub(r"(?m)^[ \t]*(?:#+|[-*>](?= ))?[ \t]*|\*\*|[ \t]+$", "", _even(text.replace("．", "。")))
    text = re.sub(r"(?<![^\s。])((?:問 ?)?[0-9]+|[A-Za-zア-ク])。", r"\1.", text)
    passage, blocks = _blocks(text)
    questions, entries = [], []
    for position, (label, block) in enumerate(blocks, 1):
        if answer := _ANSWER.search(block):
            if (number := choice_number(answer[1])) is None:
                raise error(
                    f"{path}: {label or position}",
                    f"the answer {answer[1]!r} is not the label of a choice",
                    f"正解 {answer[1]!r} が選択肢の記号ではありません",
                )
            entries.append(KeyEntry(str(position), str(number), (int(answer[2] or 1),)))
        question, following = _question(_EXPLANATION.sub("", _ANSWER.sub("\n", block)), position, label, passage)
        questions.append(question)
        passage = following or passage
    return Paper(path.stem, path, tuple(questions)), Key(path, tuple(entries)) if entries else None
