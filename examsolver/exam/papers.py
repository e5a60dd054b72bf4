"""Finding a paper and reading it with its key, whatever the format."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from examsolver.base.documents import DOCUMENTS, any_text
from examsolver.base.files import check_size, read_bytes
from examsolver.base.home import KYOTSU_PAPERS, PRACTICE_PAPERS, fetched_folder
from examsolver.base.messages import WrongKindError, error, note, note_skipped, say
from examsolver.exam.keys import Key, check_belongs, find_key, read_key
from examsolver.exam.model import LARGEST_PAPER, Paper
from examsolver.exam.torobo import read_exam_xml

_SHEETS = (".csv", ".tsv")
_SUFFIXES = (".xml", ".txt", ".md", *_SHEETS, *DOCUMENTS)
_MAIN_WORLD_HISTORY = re.compile(r"Center-(\d{4})--Main-SekaishiB?\.xml")


@dataclass(frozen=True)
class Sitting:
    paper: Paper
    key: Key | None
    digest: str
    """Of the paper's file and its key."""


def read_sitting(data: bytes, path: Path, key_path: Path | None = None) -> Sitting:
    from examsolver.exam.sheet import read_sheet
    from examsolver.exam.typed import read_typed

    check_size(data, LARGEST_PAPER, path)
    suffix = path.suffix.lower()
    text = any_text(data, path)
    if not text.strip():
        raise error(path, "the file is empty", "ファイルが空です")
    key = None
    if suffix == ".xml" or re.match(r"\s*<(?:\?xml|!DOCTYPE|exam|answerTable)", text):
        paper = read_exam_xml(text, path)
    else:
        paper, key = (read_sheet if suffix in _SHEETS else read_typed)(text, path)
    if not any(question.choices for question in paper.questions):
        raise error(
            path,
            "no question with choices was found; label them ①, (1), 1., ア or A.",
            "選択肢のある問題が見つかりません。選択肢には ①・(1)・1.・ア・A. などを付けてください",
            WrongKindError,
        )
    for identifier, count in Counter(question.id for question in paper.questions).items():
        if count > 1:
            note(
                say(
                    f"{path}: {count} questions share the id {identifier}",
                    f"{path}: 解答欄 {identifier} が重複しています",
                )
            )
    if key_path := key_path or (None if key or not path.is_file() else find_key(path)):
        key = read_key(key_path, paper)
    if key:
        check_belongs(key, paper)
    return Sitting(paper, key, hashlib.sha256(data + (read_bytes(key_path) if key_path else b"")).hexdigest()[:12])


def papers_in(folder: Path) -> list[Path]:
    """The papers under a folder, without their keys."""
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in _SUFFIXES
        and file.is_file()
        and not file.stem.lower().endswith((".key", "readme"))
        and not any(
            part in ("answertable", "center-answer") or part.startswith((".", "~$"))
            for part in file.relative_to(folder).parts
        )
    )


def default_papers() -> list[Path]:
    fetched = [file for file in papers_in(fetched_folder()) if _MAIN_WORLD_HISTORY.fullmatch(file.name)]
    return sorted(fetched, key=lambda file: file.name) or papers_in(PRACTICE_PAPERS)


def _names(file: Path) -> Iterable[str]:
    yield file.stem
    if main := _MAIN_WORLD_HISTORY.fullmatch(file.name):
        yield main[1]


def locate(given: Path) -> Path:
    """The file itself, else the bundled or fetched paper of that name."""
    if given.exists():
        return given
    for folder in (PRACTICE_PAPERS, KYOTSU_PAPERS, fetched_folder()):
        for file in papers_in(folder):
            if str(given).removesuffix(".xml") in _names(file):
                note(f"{given} → {file}")
                return file
    raise error(
        given,
        "no such file, and no bundled or fetched paper of that name (`examsolver fetch` gets the official ones)",
        "ファイルがなく，同梱・取得済みの問題にもこの名前はありません（過去問は examsolver fetch で取得できます）",
    )


def read_papers(given: Sequence[Path], key_path: Path | None = None) -> list[Sitting]:
    """Files, names, and every paper in a folder."""
    sittings: list[Sitting] = []
    for path in map(locate, given):
        files = papers_in(path) if path.is_dir() else [path]
        if key_path and len(given) * len(files) > 1:
            raise error(key_path, "--key goes with one paper", "--key は試験が一つのときに指定できます")
        before = len(sittings)
        for file in files:
            try:
                sittings.append(read_sitting(read_bytes(file, LARGEST_PAPER), file, key_path))
            except WrongKindError as other_kind:
                if file == path:
                    raise
                note_skipped(other_kind)
        if len(sittings) == before:
            raise error(path, "holds no paper", "試験問題がありません")
    return sittings
