"""Named indexes in the home folder: keeping them fresh, and replacing them safely."""

import hashlib
import json
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from examsolver.base.files import digest, write_whole
from examsolver.base.home import BUNDLED_TEXTBOOK, PACKAGE, index_folder
from examsolver.base.messages import Progress, error, note, say
from examsolver.retrieval.index import Index
from examsolver.text.lexicon import LEXICONS
from examsolver.text.tokens import dictionary_name
from examsolver.textbook.sources import Textbook

FORMAT = 1
DEFAULT = "default"
Manifest = dict[str, Any]
_POINTER = "index.json"
_BUNDLED = "bundled"  # not its path, which moves with the installation


@cache
def _analysis() -> str:
    """What the stored analysis depends on besides the textbooks."""
    code = [file for package in ("text", "textbook", "retrieval") for file in sorted((PACKAGE / package).glob("*.py"))]
    return f"{FORMAT}/{dictionary_name()}/{digest([*sorted(LEXICONS.glob('*.tsv')), *code])}"


def _stamp(files: Sequence[Path]) -> str:
    stats = [(file.name, (stat := file.stat()).st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file in files]
    return hashlib.sha256(repr(stats).encode()).hexdigest()[:12]


def _fingerprint(files: Sequence[Path]) -> dict[str, str]:
    return {"stamp": _stamp(files), "digest": digest(files)}


def _unchanged(files: Sequence[Path], fingerprint: dict[str, str]) -> bool:
    """Contents are read only when sizes or times differ, as after a copy."""
    return _stamp(files) == fingerprint["stamp"] or digest(files) == fingerprint["digest"]


def _index_files(generation: Path) -> list[Path]:
    return sorted(file for file in generation.iterdir() if file.is_file() and file.name != _POINTER)


def _folder(name: str) -> Path:
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise error(
            name,
            "an index is chosen by name, not by path: use letters, digits, - and _",
            "索引はパスではなく名前で指定します（文字・数字・-・_）",
        )
    return index_folder() / name


def _manifest(folder: Path) -> Manifest | None:
    """The pointer or, if that is damaged, the copy in the newest finished build."""
    with suppress(OSError):
        for file in [
            folder / _POINTER,
            *sorted(folder.glob(f"*/{_POINTER}"), key=lambda file: -file.stat().st_mtime_ns),
        ]:
            with suppress(OSError, ValueError, KeyError, TypeError):
                manifest: Manifest = json.loads(file.read_bytes())
                if _textbooks(manifest):
                    return manifest
    return None


def _textbooks(manifest: Manifest) -> list[Textbook]:
    return [Textbook(BUNDLED_TEXTBOOK if path == _BUNDLED else Path(path)) for path in manifest["textbooks"]]


def _unknown(name: str) -> Exception:
    known = ", ".join(list_indexes()) or "-"
    return error(
        name, f"no index of this name (there are: {known})", f"この名前の索引はありません（ある索引: {known}）"
    )


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    from concurrent.futures import BrokenExecutor

    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            yield
    except (OSError, BrokenExecutor) as failure:
        cause = getattr(failure, "strerror", None) or failure
        raise error(
            folder,
            f"cannot write the index ({cause}); EXAMSOLVER_HOME chooses another folder",
            f"索引を書き込めません（{cause}）。保存先は EXAMSOLVER_HOME で変えられます",
        ) from failure


def _build(folder: Path, textbooks: Sequence[Textbook], progress: Progress) -> Index:
    from examsolver.retrieval.build import build_files

    for textbook in textbooks:
        textbook.check()
    folder.mkdir(exist_ok=True)
    generation = Path(tempfile.mkdtemp(prefix="build-", dir=folder))
    try:
        generation.chmod(folder.stat().st_mode)
        sources = [file for textbook in textbooks for file in textbook.files()]
        manifest = {
            "textbooks": [_BUNDLED if textbook.bundled else str(textbook.path) for textbook in textbooks],
            "analysis": _analysis(),
            "generation": generation.name,
            "sources": _fingerprint(sources),
            "files": build_files(generation, textbooks, progress),
            "contents": _fingerprint(_index_files(generation)),
        }
        for place in (generation, folder):  # the second write switches readers over
            write_whole(place / _POINTER, json.dumps(manifest).encode())
    except BaseException:
        shutil.rmtree(generation, ignore_errors=True)
        with suppress(OSError):
            folder.rmdir()
        raise
    for old in folder.glob("build-*"):
        if old != generation:
            shutil.rmtree(old, ignore_errors=True)  # an open index holds its files; Windows keeps them until later
    return _open(folder, manifest)


def _open(folder: Path, manifest: Manifest) -> Index:
    generation = folder / Path(manifest["generation"]).name
    return Index.open(folder.name, generation, _textbooks(manifest), manifest["files"], manifest["sources"]["digest"])


def _open_if_fresh(folder: Path) -> Index | None:
    if not (manifest := _manifest(folder)):
        return None
    textbooks = _textbooks(manifest)
    gone = [textbook.path for textbook in textbooks if not textbook.files() or not textbook.path.exists()]
    with suppress(Exception):  # whatever is wrong with its files, a rebuild mends it
        if not _unchanged(_index_files(folder / manifest["generation"]), manifest["contents"]):
            return None
        if gone and manifest["analysis"].startswith(f"{FORMAT}/"):
            note(
                say(
                    f"{gone[0]} has gone; index {folder.name} is kept as it is",
                    f"{gone[0]} がないため，索引 {folder.name} をそのまま使います",
                )
            )
            return _open(folder, manifest)
        files = [(number, book.label(file), file) for number, book in enumerate(textbooks) for file in book.files()]
        same_files = [[number, label] for number, label, _ in files] == [entry[1:] for entry in manifest["files"]]
        if (
            manifest["analysis"] == _analysis()
            and same_files
            and _unchanged([file for *_, file in files], manifest["sources"])
        ):
            return _open(folder, manifest)
    return None


def open_index(name: str, progress: Progress) -> Index:
    folder = _folder(name)
    if index := _open_if_fresh(folder):
        return index
    if name != DEFAULT and not _manifest(folder):
        raise _unknown(name)
    _analysis()  # a missing dictionary is reported before any work
    with _writing(folder):
        if index := _open_if_fresh(folder):  # another process built it while we waited
            return index
        manifest = _manifest(folder)
        note(say(f"building index {name}", f"索引 {name} を作成します"))
        return _build(folder, _textbooks(manifest) if manifest else [Textbook(BUNDLED_TEXTBOOK)], progress)


def build_index(name: str, textbooks: Sequence[Textbook], progress: Progress) -> Index:
    folder = _folder(name)
    with _writing(folder):
        return _build(folder, textbooks, progress)


def list_indexes() -> dict[str, list[Path]]:
    manifests = {folder.name: _manifest(folder) for folder in sorted(index_folder().glob("*/"))}
    return {name: [book.path for book in _textbooks(manifest)] for name, manifest in manifests.items() if manifest}


def remove_index(name: str) -> None:
    folder = _folder(name)
    if not (folder / _POINTER).exists() and not _manifest(folder):
        raise _unknown(name)
    with _writing(folder):
        shutil.rmtree(folder)
