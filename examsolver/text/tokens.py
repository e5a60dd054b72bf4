"""Morphemes from MeCab and UniDic."""

import csv
import shlex
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from examsolver.base.messages import error

_PIECE = 10_000  # MeCab crashes on a line of millions of characters


class Token(NamedTuple):
    surface: str
    pos: str
    subpos: str
    lemma: str
    base: str
    form: str

    @property
    def is_proper(self) -> bool:
        """A word that the dictionary lacks is taken for a name."""
        return self.subpos in ("固有名詞", "未知語")


@cache
def dictionary() -> tuple[str, Path]:
    """The full UniDic where it is installed and downloaded, else unidic-lite."""
    for package in ("unidic", "unidic_lite"):
        spec = find_spec(package)
        if spec and spec.origin and (folder := Path(spec.origin).parent / "dicdir").joinpath("sys.dic").is_file():
            return package.replace("_", "-"), folder
    raise error(
        "unidic-lite",
        "the dictionary is missing; run: pip install --force-reinstall unidic-lite",
        "辞書がありません。pip install --force-reinstall unidic-lite を実行してください",
    )


def dictionary_name() -> str:
    name, folder = dictionary()
    version = folder / "version"
    return f"{name}-{version.read_text().strip().removeprefix('unidic-')}" if version.is_file() else name


@cache
def _tagger() -> Any:
    import fugashi

    folder = dictionary()[1]
    try:
        return fugashi.GenericTagger(shlex.join(["-r", str(folder / "dicrc"), "-d", str(folder)]))
    except RuntimeError as failure:
        raise error(
            folder, "the dictionary is damaged; reinstall it", "辞書が壊れています。入れ直してください"
        ) from failure


@lru_cache(maxsize=1 << 17)
def _token(surface: str, features: str) -> Token:
    fields = next(csv.reader([features]))
    if len(fields) < 11:
        if surface.isdigit():
            return Token(surface, "名詞", "数詞", surface, surface, "*")
        if surface[0].isalpha():
            return Token(surface, "名詞", "未知語", surface, surface, "*")
        return Token(surface, "補助記号", "一般", surface, surface, "*")
    return Token(surface, fields[0], fields[1], fields[7].partition("-")[0] or surface, fields[10], fields[5][:2])


@lru_cache(maxsize=4)  # a sentence is parsed, then its nouns are counted
def tokenize(text: str) -> list[Token]:
    """Tokens whose surfaces are the text without its white space."""
    # MeCab glues ・ to unknown katakana, and knows the comma only in its Japanese form.
    text = text.replace("\0", "、").replace("=", "＝").replace("・", "＝").replace(",", "、")
    tagger = _tagger()
    return [
        _token(node.surface, node.feature_raw)
        for start in range(0, len(text), _PIECE)
        for node in tagger(text[start : start + _PIECE])
    ]


def nouns(tokens: list[Token]) -> list[str]:
    return [token.surface for token in tokens if token.pos == "名詞"]
