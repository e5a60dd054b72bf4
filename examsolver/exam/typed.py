"""Questions as people type or paste them."""

import re
import unicodedata
from itertools import pairwise
from pathlib import Path

from examsolver.base.messages import error, say
from examsolver.exam.keys import Key, KeyEntry, choice_number, read_answer_list
from examsolver.exam.layout import choice_labels, question_blocks
from examsolver.exam.model import Choice, Paper, Question, blank_mark, label_key

_LONGEST_TEXT = 500_000
_LABEL = "[ア-コa-hA-HX-Z]|[0-9]{1,2}"
_BLANK = re.compile(
    rf"[\[【〔{{]\s*({_LABEL})?\s*[\]】〕}}]|\(\s*([ア-コ])?\s*\)|\(\s+({_LABEL})\s+\)|_{{2,}}({_LABEL})?_*|□+|[○〇]{{2,}}"
)
_ITEM = re.compile(
    r"(?:^|(?<=。)) *\(?([a-fA-FX-Zア-カあ-えⅠ-Ⅵ]|I{1,3})(?:[.:)]|\s|(?<=[a-f])(?=[^\x00-\x7fとはの・~〜]))\s*(?=\S)",
    re.MULTILINE,
)
_ANSWER_WORD = r"[(【\[]?(?:正解|正答|解答|答え?)(?!番号|欄|群|用|せよ|なさい|よ|を)[】\]]?[ :は=]*"
_ANSWER = re.compile(
    rf"(?<!\S){_ANSWER_WORD}\n?((?:[①-⑨][ ,，、・と]*)+|\(?[0-9a-hA-Hア-クあ-お]\)?(?![0-9a-zァ-ー]))"
    r"[^\n]*?(?:([0-9]{1,3}) ?点\)?)?$\n?",
    re.MULTILINE,
)
_UNREAD_ANSWER = re.compile(rf"^{_ANSWER_WORD}(?<=[ :=】])(\S.*)", re.MULTILINE)
_ANSWER_LIST = re.compile(rf"^{_ANSWER_WORD}(?:一覧)?(\s*(?:[問Q点0-9①-⑨a-hア-ク.,，、:()-]\s*){{2,}})\Z", re.MULTILINE)
_LOOKALIKES = str.maketrans("➀➁➂➃➄➅➆➇➈❶❷❸❹❺❻❼❽❾➊➋➌➍➎➏➐➑➒", "①②③④⑤⑥⑦⑧⑨" * 3)
_EXPLANATION = re.compile(r"^[(【\[]?解説.*(?:\n.+)*", re.MULTILINE)
_UNDERLINE = re.compile(r"(\(\w{1,2}\)|[①-⑳ⓐ-ⓩ])? ?<u>(\(\w{1,2}\)|[①-⑳ⓐ-ⓩ])?([^<]*)</u>")
_UNDERLINE_MENTION = re.compile(r"下線部?\s*(\(\w{1,2}\)|[①-⑳ⓐ-ⓩa-zA-Z0-9ア-コ])?\s*(?:[「(]([^」)]{2,})[」)])?")


def _even(text: str) -> str:
    """Half-width letters, digits and brackets, with circled labels and Japanese commas left alone."""
    return re.sub("[^①-⓿Ⅰ-Ⅻ，…]+", lambda run: unicodedata.normalize("NFKC", run[0]), text)


def mark_blanks(text: str) -> str:
    return _BLANK.sub(lambda blank: blank_mark("".join(filter(None, blank.groups()))), _even(text))


def _unwrapped(text: str) -> str:
    return "".join(line.strip() for line in text.split("\n"))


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
    numbered = choice_labels(block)
    labels = [label for _, label in numbered]
    if not labels:
        problem = say("no choices were found in it", "選択肢が見つかりません")
        return Question(str(position), _plain(block), (), label, problem=problem), ""
    texts = [block[start.end() : end.start()].strip() for start, end in pairwise(labels)]
    # The last choice may be wrapped like its fellows; what comes after it belongs to the next question.
    last = re.match(r"\s*(?:.+\n)*?.*。|\s*.*" if texts[0].endswith("。") else r"\s*.*", block[labels[-1].end() :])
    assert last
    choices = tuple(
        Choice(number, _UNDERLINE.sub(r"\3", _unwrapped(text)), tuple(words for *_, words in _UNDERLINE.findall(text)))
        for number, text in sorted(zip((number for number, _ in numbered), [*texts, last[0]], strict=True))
    )
    in_order = [choice.number for choice in choices] == list(range(1, len(choices) + 1))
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
        problem=""
        if in_order
        else say("a choice's number is missing or repeated", "選択肢の番号が抜けているか重複しています"),
        lacks=say("an underline", "下線部") if missing else "",
    )
    return question, block[labels[-1].end() + last.end() :].strip()


def _tidied(text: str) -> str:
    text = _even(text.replace("．", "。").translate(_LOOKALIKES))
    text = re.sub("[ \t]{9,}", " " * 8, text)
    text = re.sub(r"(?m)^[ \t]*(?:#+|[-*>](?= ))?[ \t]*|\*\*|(?<![ \t])[ \t]+$", "", text)
    text = re.sub(r"(?<![^\s。])((?:問 ?)?[0-9]+|[A-Za-zア-ク])。", r"\1.", text)
    text = re.sub(r"(?m)^[a-fX-Zア-カあ-え](?:[ \t]+[a-fX-Zア-カあ-え])+$", "", text)  # the head of a table of choices
    first = _UNDERLINE.search(text)
    if first and not (first[1] or first[2]):  # the labels follow their underlines
        text = re.sub(r"(<u>[^<]*</u>)(\(\w{1,2}\)|[①-⑳ⓐ-ⓩ])", r"\2\1", text)
    return text


def _key_entry(block: str, question: Question, place: str) -> KeyEntry | None:
    if answer := _ANSWER.search(block):
        numbers = [str(choice_number(label)) for label in re.findall(r"[^\s,，、・と()]", answer[1])]
        return KeyEntry(question.id, "|".join(numbers), (int(answer[2] or 1),))
    if unread := _UNREAD_ANSWER.search(block):
        for choice in question.choices:
            if choice.text == unread[1]:
                return KeyEntry(question.id, str(choice.number))
        raise error(
            place,
            f"the answer {unread[1][:20]!r} is not the label of a choice",
            f"正解 {unread[1][:20]!r} が選択肢の記号ではありません",
        )
    return None


def read_typed(text: str, path: Path) -> tuple[Paper, Key | None]:
    if len(text) > _LONGEST_TEXT:
        raise error(
            path,
            f"over the limit of {_LONGEST_TEXT:,} characters for typed questions",
            f"問題文の上限 {_LONGEST_TEXT:,} 文字を超えています",
        )
    text = _tidied(re.sub(r"\n\s*\n", "\n\n", text)).strip()
    listed = _ANSWER_LIST.search(text)
    if listed and (len(_ANSWER.findall(text[: listed.start()])) or len(question_blocks(text[: listed.start()])[1]) < 2):
        listed = None  # it is the last question's own answer
    passage, blocks = question_blocks(text[: listed.start()] if listed else text)
    questions, entries = [], []
    for position, (label, block) in enumerate(blocks, 1):
        bare = _UNREAD_ANSWER.sub("", _ANSWER.sub("\n", _EXPLANATION.sub("", block)))
        question, following = _question(bare, position, label, passage)
        if entry := _key_entry(block, question, f"{path}: {label or position}"):
            entries.append(entry)
        questions.append(question)
        passage = following or passage
    paper = Paper(path.stem, path, tuple(questions))
    if listed and len(re.findall("[0-9]+|[①-⑨a-hア-ク]", listed[1])) > 1:
        return paper, read_answer_list(listed[1], path, paper)
    own = listed and _key_entry(listed[0], questions[-1], str(path))
    entries += [own] if own else []
    return paper, Key(path, tuple(entries)) if entries else None
