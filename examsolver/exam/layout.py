"""Where typed text divides into questions, and a question into its choices."""

import re
from itertools import pairwise

from examsolver.text.normalize import NUMERAL

_HEADERS = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        rf"^[【\[(]?(?:問題?|設問|Q) ?(?:[0-9]+|{NUMERAL}(?=\W))(?![0-9~])[】\]).:、]? *",
        rf"^[【\[]?第 ?(?:[0-9]+|{NUMERAL}) ?問[】\].:]? *",
    )
]
_BARE_NUMBERS = [re.compile(r"(?<!\S)([0-9]+)[.)、] *"), re.compile(r"(?<!\S)[(\[【]([0-9]+)[)\]】] *")]
_CIRCLED = "①②③④⑤⑥⑦⑧⑨"
_NOT_A_MENTION = r"(?<![線部欄~]){}(?! ?[~〜])"
_STYLES = [
    [re.compile(pattern.replace("{}", label)) for label in labels]
    for pattern, labels in (
        (_NOT_A_MENTION, _CIRCLED),
        (_NOT_A_MENTION.format(r"[(\[]{}[)\]]"), "123456789"),
        (r"(?<![^\s。])(?:{}[.:)、,\s]|\({}\))", "アイウエオカキク"),
        (r"(?<!\S){}(?:[.:)、]|\s)", "123456789"),
        (r"(?<!\S)\(?(?i:{})(?:[.:)]|\s)", "abcdefgh"),
        (r"(?<![^\s。])(?:{}[.:)、,\s]|\({}\))", "あいうえお"),
        (r"(?<![^\s。])(?:{}[.:)、,\s]|\({}\))", "イロハニホ"),
    )
]
_ASKS = re.compile(r"(?:選べ|なさい|答えよ|[かは]\s*[。?]|か$|\?)", re.MULTILINE)


def _run(block: str, style: list[re.Pattern[str]], first: re.Match[str]) -> list[re.Match[str]]:
    run = [first]
    for pattern in style[1:]:
        following = pattern.search(block, run[-1].end())
        if not following or block.startswith("<u>", following.end()) > block.startswith("<u>", first.end()):
            break
        run.append(following)
    return run


def choice_labels(block: str) -> list[tuple[int, re.Match[str]]]:
    """The number and label of each choice: the last run 1, 2, 3… in the likeliest style."""
    runs = [
        max((_run(block, style, first) for first in list(style[0].finditer(block))[:-21:-1]), key=len, default=[])
        for style in _STYLES
    ]
    run = next((run for least in (4, 3, 2) for run in runs if len(run) >= least), [])
    if run and run is runs[0]:  # circled numbers are unmistakable, even in two columns or with one mistyped
        area = re.compile(rf"(?:.*[{_CIRCLED}].*\n*|(?!.*<u>).+\n(?=[{_CIRCLED}]))+").match(block, run[0].start())
        labels = re.compile(_NOT_A_MENTION.format(f"[{_CIRCLED}](?!<u>)")).finditer(
            block, run[0].start(), area.end() if area else 0
        )
        run = max(run, list(labels), key=len)
        return [(_CIRCLED.index(label[0]) + 1, label) for label in run]
    return list(enumerate(run, 1))


def _bare_headers(text: str, pattern: re.Pattern[str]) -> list[re.Match[str]]:
    """Numbers that start questions. Where the choices are numbered alike, those that a choice 1 follows."""
    numbers = list(pattern.finditer(text))
    if [number[1] for number in numbers[1:2]] == ["1"]:
        numbers = [number for number, following in pairwise(numbers) if following[1] == "1"]
    return [number for number in numbers if text[number.start() - 1 : number.start()] in ("", "\n")]


def _apart(label: str, block: str) -> list[tuple[str, str]]:
    """A block is several questions if it asks again after a row of choices."""
    blocks, start, asked = [], 0, 0
    for ask in _ASKS.finditer(block):
        line = block.rfind("\n", 0, ask.start()) + 1
        if (
            line > asked > start
            and len(choice_labels(block[asked:line])) >= 3
            and len(choice_labels(block[ask.end() : ask.end() + 2000])) >= 3
        ):
            blocks.append(block[start:line])
            start = line
        if not choice_labels(block[max(asked, start) : ask.end()]) or start == line:
            asked = ask.end()
    return [(label if not at else "", part) for at, part in enumerate([*blocks, block[start:]])]


def question_blocks(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What stands before the first question, and each question's label and text."""
    named = (list(pattern.finditer(text)) for pattern in _HEADERS)
    bare = (_bare_headers(text, pattern) for pattern in _BARE_NUMBERS)
    for headers, is_named in [*((each, True) for each in named), *((each, False) for each in bare)]:
        ends = [header.start() for header in headers[1:]] + [len(text)]
        blocks = [(header[0].strip(), text[header.end() : end]) for header, end in zip(headers, ends, strict=False)]
        # Bare numbers may be the choices of a single question.
        if blocks and (is_named or 2 * sum(bool(choice_labels(block)) for _, block in blocks) > len(blocks)):
            return text[: headers[0].start()], [part for label, block in blocks for part in _apart(label, block)]
    return "", [(label, block) for label, block in _apart("", text) if choice_labels(block)]
