"""Reading a file as bytes or text, and writing one whole or not at all."""

import bz2
import gzip
import hashlib
import io
import lzma
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from examsolver.base.messages import error

ENCODINGS = ["utf_8", "utf_16", "cp932", "euc_jp"]
_DECOMPRESSORS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_HELD_WHOLE = 32 << 20


@contextmanager
def naming(path: object) -> Iterator[None]:
    """Turn a failure of the file system into an error that names the file."""
    try:
        yield
    except OSError as failure:
        cause = failure.strerror or str(failure)
        raise error(path, cause, f"読み書きできません（{cause}）") from failure


def check_size(data: bytes, limit: int, place: object) -> None:
    if len(data) > limit:
        raise error(place, f"larger than the limit of {limit >> 20} MB", f"上限の {limit >> 20} MB を超えています")


def read_bytes(path: Path, limit: int | None = None) -> bytes:
    with naming(path), path.open("rb") as stream:
        data = stream.read(-1 if limit is None else limit + 1)
    if limit is not None:
        check_size(data, limit, path)
    return data


def decode(data: bytes, place: object) -> str:
    import charset_normalizer

    # The default threshold refuses short exam text.
    match = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS, threshold=10).best()
    if match is None:
        raise error(
            place,
            "not text in UTF-8, UTF-16, Shift_JIS or EUC-JP, or cut short",
            "UTF-8・UTF-16・Shift_JIS・EUC-JP のテキストでないか，途中で切れています",
        )
    return str(match).removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path, limit: int | None = None) -> str:
    return decode(read_bytes(path, limit), path)


def write_whole(path: Path, data: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    with naming(path):
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def digest(paths: Iterable[Path]) -> str:
    """A short hash of the files' contents."""
    total = hashlib.sha256()
    for path in paths:
        with naming(path), path.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()[:12]


def inner_suffix(path: Path) -> str:
    """The suffix that names the format: .xml for dump.xml.bz2."""
    return (Path(path.stem) if path.suffix.lower() in _DECOMPRESSORS else path).suffix.lower()


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A plain or compressed file as text. One too large to hold is streamed, and must be UTF-8."""
    opener = _DECOMPRESSORS.get(path.suffix.lower(), open)
    try:
        with naming(path), opener(path, "rb") as stream:
            head = stream.read(_HELD_WHOLE)
            if len(head) < _HELD_WHOLE:
                yield io.StringIO(decode(head, path))
            else:
                stream.seek(0)
                yield io.TextIOWrapper(stream, "utf-8-sig")
    except (EOFError, lzma.LZMAError, zlib.error) as failure:
        raise error(
            path, f"damaged or cut short ({failure})", f"壊れているか途中で切れています（{failure}）"
        ) from failure
    except UnicodeDecodeError as failure:
        raise error(path, "a file this large must be UTF-8", "大きなファイルは UTF-8 で保存してください") from failure
