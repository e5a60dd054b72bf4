"""One spelling for text that people type in many ways."""

import re
import unicodedata
from functools import lru_cache

KATAKANA = "ァ-ヺー"
KANJI = "一-鿿々〆\U00020000-\U0003134f"
KANJI_DIGITS = "〇一二三四五六七八九"
NUMERAL = f"[{KANJI_DIGITS}十百千]+"
DASHES = "‐‑‒–—―−─━"
"""Besides the hyphen, which needs care in a pattern and in a name."""

_LABELS = re.compile("[①-⓿❶-➓]")  # NFKC would turn ①1848年 into 11848年
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\ufeff\U000e0100-\U000e01ef]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_INNER_SPACE = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])")
_FULL_STOP = re.compile(r"(?<![A-Za-z0-9])\.|(?<=[A-Za-z0-9]{2})\.$")
_HIRAGANA_HE = re.compile(f"(?:^|(?<=[,。ぁ-ん]))[へべぺ](?=[{KATAKANA}]{{2}})(?<![のとに]へ)|(?<=[{KATAKANA}])[べぺ]")
_COUNTED = re.compile(
    f"(?<![0-9])(?:{NUMERAL}(?=世紀|月)|(?<=第){NUMERAL}|(?<=[{KATAKANA}]){NUMERAL}(?=世)"
    f"|(?<=前){NUMERAL}(?=年|~)|(?<=~){NUMERAL}(?=年)|{NUMERAL}(?=~{NUMERAL}(?:年|世紀))"
    f"|(?=[{KANJI_DIGITS}]{{3}}|.?[百千][^年]|[^年][百千]年){NUMERAL}(?=年))"
)
_VARIANTS = str.maketrans(
    "蔣廻禱籠祗國學澤邊邉齋齊龍廣濱髙﨑德會禮佛藝舊眞萬與當寶圓亞條團壽嶋嶽峯惠榮淵洲鷗蠟彌塡頰剝",
    "蒋回祷篭祇国学沢辺辺斎斉竜広浜高崎徳会礼仏芸旧真万与当宝円亜条団寿島岳峰恵栄渕州鴎蝋弥填頬剥",
)
_PUNCTUATION = str.maketrans({"、": ",", "〜": "~", "゠": "=", "･": "・"})
_SPELLINGS = {
    "ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴ": "ブ", "ツィ": "チ", "ティ": "チ", "ディ": "ジ",
    "トゥ": "ト", "ドゥ": "ド", "シャ": "シア", "シヤ": "シア", "ジェ": "ゼ", "シェ": "セ", "ヅ": "ズ", "ヂ": "ジ",
    "ァ": "ア", "ィ": "イ", "ゥ": "ウ", "ェ": "エ", "ォ": "オ", "汗": "ハン", "ヶ": "か", "ヵ": "か", "ー": "",
    "=": "", "・": "", "-": "", " ": "",
}  # fmt: skip
_SPELLING = re.compile("|".join(_SPELLINGS))
_SENTENCE = re.compile(r"(?:[「『][^「」『』]{0,80}[」』]|[^。．｡\x00]|(?<=[0-9０-９A-ZＡ-Ｚ])．(?=\w))+[。．｡]*")
LONGEST_SENTENCE = 400


def kanji_number(numeral: str) -> int:
    """The value of 一四五三 or 千四百五十三."""
    total = pending = 0
    for character in numeral:
        if unit := {"十": 10, "百": 100, "千": 1000}.get(character):
            total, pending = total + (pending or 1) * unit, 0
        else:
            pending = pending % 10**8 * 10 + KANJI_DIGITS.index(character)
    return total + pending


def even_width(text: str) -> str:
    """Width, spaces and punctuation made uniform, with every word kept as it is."""
    text = _CONTROLS.sub(",", _INVISIBLE.sub("", _LABELS.sub(",", " ".join(text.split()))))
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return _FULL_STOP.sub("。", _INNER_SPACE.sub("", " ".join(text.split())))


def normalize(text: str) -> str:
    """The form in which all text is analysed: also Arabic numerals in dates and regnal numbers."""
    text = _HIRAGANA_HE.sub(lambda kana: chr(ord(kana[0]) + 0x60), even_width(text))
    return _COUNTED.sub(lambda numeral: str(kanji_number(numeral[0])), text)


def common_kanji(text: str) -> str:
    return text.translate(_VARIANTS)


@lru_cache(maxsize=1 << 16)
def fold(word: str) -> str:
    """A key shared by the spellings of a normalised name: ヴェネツィア and ベネチア, 祇園 and 祗園."""
    return _SPELLING.sub(lambda spelling: _SPELLINGS[spelling[0]], common_kanji(word)).lower()


def as_written(word: str, original: str) -> str:
    """A normalised word in the spelling that it has in the text it came from."""
    if word in original:
        return word
    pieces = [
        f"(?:[0-9０-９]+|{NUMERAL})" if piece.isdigit() else re.escape(piece) if piece > "~" else r"\S"
        for piece in re.findall("[0-9]+|.", word)
    ]
    for match in re.finditer(r"\s*".join(pieces), original):
        if normalize(match[0]) == word:
            return match[0]
    return word


def sentences(text: str) -> list[tuple[int, str]]:
    """Each sentence with its offset. A NUL is a break, and an endless sentence is cut into pieces."""
    return [
        (start, piece)
        for match in _SENTENCE.finditer(text)
        for start in range(match.start(), match.end(), LONGEST_SENTENCE)
        if (piece := text[start : min(start + LONGEST_SENTENCE, match.end())].strip())
    ]


def clause_around(text: str, words: str) -> str:
    """The part of a text, between full stops and commas after verbs, that holds these words."""
    parts = re.split("(?<=[しりれきちびみいてたる])[，、,]|(?<=た[がめ])[，、,]|[。．\n]", text)
    return next((f"{part.strip()}。" for part in parts if words in part), words)


def is_japanese(text: str) -> bool:
    return len(re.findall(f"[ぁ-ん{KATAKANA}{KANJI}ｦ-ﾟ]", text)) > len(re.findall("[A-Za-z]", text)) / 4
