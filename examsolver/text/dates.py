"""Dates as intervals of years. Years BC are negative."""

import re
from typing import NamedTuple

EARLIEST, LATEST = -10_000_000, 3000


class Span(NamedTuple):
    start: int
    end: int

    def gap(self, other: "Span") -> int:
        """Years between the two, 0 if they overlap."""
        return max(0, self.start - other.end, other.start - self.end)

    def contains(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end

    def widened(self, years: int) -> "Span":
        return Span(self.start - years, self.end + years)

    @property
    def length(self) -> int:
        return self.end - self.start

    def __str__(self) -> str:
        start, end = (f"前{-year}年" if year < 0 else f"{year}年" for year in self)
        if self.start == self.end:
            return start
        return f"{start if self.start > EARLIEST else ''}〜{end if self.end < LATEST else ''}"


class Date(NamedTuple):
    text: str
    offset: int
    span: Span


# The share of a century or decade that a word names.
_PARTS = {
    "前半": (0, 50), "後半": (50, 100), "初頭": (0, 25), "初め": (0, 30), "はじめ": (0, 30), "初期": (0, 35),
    "初": (0, 30), "前期": (0, 50), "半ば": (30, 70), "なかば": (30, 70), "中頃": (30, 70), "中ごろ": (30, 70),
    "中葉": (30, 70), "中期": (30, 70), "後期": (50, 100), "末期": (70, 100), "末": (70, 100), "終わり": (70, 100),
}  # fmt: skip
_UNIT = "千年紀|世紀|年代|年"
_POINT = rf"(紀元前|前|B\.?C\.?|紀元後|紀元|後|西暦)?([0-9]{{1,4}})({_UNIT})?(?:の?({'|'.join(_PARTS)}))?(頃|ごろ)?"
_MONTH = "(?:[0-9]{1,2}月(?!革命|蜂起|王政)(?:[0-9]{1,2}日)?)?"
_DATE = re.compile(rf"(?<![0-9万.]){_POINT}{_MONTH}(?:(~|から|[-‐–—―−・]){_POINT}{_MONTH})?(以降|以後|以来|以前)?")
_DURATION_AFTER = re.compile(
    "間|後|前|以[内上]|余|あまり|ぶり|近く|ほど|足らず|にわた|に及|戦争|計画|続|ごと|おき|目|分|[早遅長]|と[0-9]+日|で[^あは]"
)
_COUNT_BEFORE = re.compile("[約数第]|任期|[明大昭平令][治正和成]")


def _point(era: str | None, number: str, unit: str, part: str | None, rough: str | None) -> Span:
    value, before_christ = int(number), bool(era) and era not in ("紀元後", "紀元", "後", "西暦")
    if unit == "年":
        first = last = value
    elif unit == "年代":
        first, last = value, value + (99 if value % 100 == 0 and value < 1900 else 9)
    else:
        size = 100 if unit == "世紀" else 1000
        first, last = (value - 1) * size + 1, value * size
    span = Span(-last, -first) if before_christ else Span(first, last)
    if part and unit != "年":
        low, high = _PARTS[part]
        years = span.length + 1
        span = Span(span.start + years * low // 100, span.start + years * high // 100 - 1)
    if rough:
        span = span.widened(100 if span.end < -1000 else 25 if unit == "世紀" or value % 50 == 0 else 5)
    return span


def _span(match: re.Match[str], text: str) -> Span | None:
    era, number, unit, part, rough, joint, last_era, last_number, last_unit, last_part, last_rough, open_end = (
        match.groups()
    )
    if not (last_unit if joint else unit):
        return None
    if not era and _COUNT_BEFORE.search(text, max(0, match.start() - 2), match.start()):
        return None
    if not (era or part or rough) and int(number) < 1000 and _DURATION_AFTER.match(text, match.end()):
        return None
    if not (era or joint) and unit == "年" and int(number) < 100 and re.match("[一-鿿]", text[match.start() - 1 :]):
        return None  # a year of a reign: 応永27年
    if unit == "年代" and not era and int(number) < 100:
        return None  # 30年代: the century is elsewhere
    span = _point(era, number, unit or last_unit, part, rough)
    if joint:
        if span.start > 0 and not last_era and last_unit in ("年", "年代") and len(last_number) < len(number):
            last_number = number[: -len(last_number)] + last_number  # 1618~48年
        if span.start < 0 and not last_era and int(last_number) < int(number):
            last_era = "前"
        last = _point(last_era, last_number, last_unit, last_part, last_rough)
        span = Span(min(span.start, last.start), max(span.end, last.end))
    if open_end:
        span = Span(EARLIEST, span.end) if open_end == "以前" else Span(span.start, max(span.end, LATEST))
    return span


def find_dates(text: str) -> list[Date]:
    """The dates of a normalised text."""
    if "年" not in text and "世紀" not in text:
        return []
    dates = []
    position = 0
    while match := _DATE.search(text, position):
        if match[6] and not match[9]:  # 1914年から4か国: no range after all
            match = _DATE.match(text, match.start(), match.start(6)) or match
        if match[1] in ("前", "後") and text[max(0, match.start() - 1) : match.start()] in ("以", "直", "戦"):
            position = match.start() + 1  # 以前1850年
            continue
        if span := _span(match, text):
            dates.append(Date(match[0], match.start(), span))
        position = match.end()
    return dates
