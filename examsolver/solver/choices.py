"""The inner structure of a choice: `ア―X イ―Y`, `b→a→c`, `a・c`."""

import re
import unicodedata

from examsolver.exam.model import label_key
from examsolver.text.normalize import DASHES

_SERIES = [
    *map(list, ("アイウエオカキクケコ", "あいうえお", "abcdefgh", "ABCDEFGH", "XYZ", "WXYZ")),
    ["I", "II", "III", "IV", "V"],
]
_SERIES.append([str(number) for number in range(1, 21)])
LABEL = r"III|II|IV|[a-zA-Zア-コあ-お]"
_LINK = rf"(?:\s*(?:[-{DASHES}:=…・.]+|ー(?![ァ-ヺ])|(?<=\s)ー)\s*|\s+)"
_FIRST_LABEL = re.compile(rf"[(〔\[]?({LABEL}|(?<=[(〔])[0-9]+)(?:[)〕\]]{_LINK}?|{_LINK}|(?=[正誤]))(?=\S)")
_DASH = re.compile(rf"\s*(?:[{DASHES}]+|(?<![0-9A-Za-z])-+|-+(?![0-9A-Za-z])|\sー\s|…+|\.{{3,}}|/)\s*")
_ARROW = re.compile(r"\s*(?:→|⇒|->|>|⟶)\s*")
_LABEL_LIST = re.compile(rf"\(?(?:{LABEL})\)?(?:\s*(?:[-{DASHES}ー→⇒>・,、と\s]+)\s*\(?(?:{LABEL})\)?)*(?:のみ|だけ)?")


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", re.sub("[①-⑳]", lambda label: f"({label_key(label[0])})", text)).strip()


def labelled_parts(text: str) -> dict[str, str]:
    """{ア: X, イ: Y} for `ア―X イ―Y`; empty for a choice of another shape."""
    text = _plain(text)
    if not (match := _FIRST_LABEL.match(text)):
        return {}
    label, start = match[1], match.end()
    series = next((series for series in _SERIES if label in series), [label])
    parts = {}
    for following in series[series.index(label) + 1 :]:
        pattern = rf"[(〔\[]?{following}(?:[)〕\]]{_LINK}?|{_LINK}|(?=[正誤]))(?=\S)"
        found = re.compile(r"(?<=[\s,、])" + pattern).search(text, start + 1) or re.compile(
            "(?<![ァ-ーA-Za-z])" + pattern
        ).search(text, start + 1)
        if found:
            parts[label] = text[start : found.start()]
            label, start = following, found.end()
    parts[label] = text[start:]
    return {label: value.strip(DASHES + "- ,、") for label, value in parts.items()}


def dashed_parts(text: str) -> list[str]:
    return [part for part in _DASH.split(_plain(text)) if part]


def label_list(text: str) -> list[str]:
    """The labels of `b→a→c` or `a・c`; empty for a choice that has anything else."""
    text = _plain(text)
    return re.findall(LABEL, text) if _LABEL_LIST.fullmatch(text) else []


def sequence(text: str) -> list[str]:
    """The labels or events of an ordering."""
    text = _plain(text)
    splits = (label_list(text), _ARROW.split(text), dashed_parts(text), re.split("[,、]", text))
    return next((parts for parts in splits if len(parts) > 1), [text])


def truth_values(text: str, labels: list[str]) -> dict[str, bool]:
    """What `a―正 b―誤`, `正―誤` or `aは正しいが，bは誤り` says of each statement; empty for any other choice."""
    text = _plain(text)
    for label in labels:  # 森田さんのみ正しい, of the note labelled 森田さんのメモ
        text = (
            text.replace(label.removesuffix("のメモ"), label)
            if label.endswith("のメモ") and label not in text
            else text
        )
    marks = re.findall("正|誤|[○〇◯]|[×✕]", text)
    names = "|".join(map(re.escape, sorted(labels, key=len, reverse=True))) or LABEL
    if not marks or re.sub(rf"{names}|{LABEL}|[正誤○〇◯×✕{DASHES}ーぁ-ん両方共文二三人\W]", "", text):
        return {}
    values = [mark not in "誤×✕" for mark in marks]
    named = re.findall(names, text)
    if len(values) == 1 and re.search("のみ|だけ", text):
        return {label: values[0] == (label in named) for label in labels}
    if len(values) == 1:
        return dict.fromkeys(labels or named, values[0]) if re.search("も|共|両方|すべて", text) else {}
    return dict(zip(named if len(named) == len(values) else labels, values, strict=False))
