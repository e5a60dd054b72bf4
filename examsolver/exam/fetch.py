"""Downloading and unpacking the official archive."""

import shutil
import tarfile
import tempfile
import zlib
from pathlib import Path, PurePosixPath

from examsolver.base.files import naming
from examsolver.base.home import fetched_folder
from examsolver.base.messages import Progress, error, note, say

OFFICIAL_SOURCE = "https://21robot.org/data"
ARCHIVES = [f"center-{split}.tar.gz" for split in ("dev", "devtest", "finaltest", "answer")]
_LARGEST_UNPACKED = 4 << 30


def terms() -> str:
    return say(
        "The papers belong to 大学入試センター and are distributed by the Todai Robot Project (21robot.org).\n"
        "They are for research only. No commercial use.",
        "問題は大学入試センターの著作物で，「ロボットは東大に入れるか」プロジェクト（21robot.org）が配布しています。\n"
        "研究目的に限り利用できます。商用利用はできません。",
    )


def _download(url: str, target: Path, progress: Progress) -> None:
    from http.client import HTTPException
    from urllib.request import urlopen

    try:
        with urlopen(url, timeout=60) as response, target.open("wb") as file:
            size = int(response.headers.get("Content-Length") or 0)
            while chunk := response.read(1 << 16):
                file.write(chunk)
                progress(target.name, file.tell(), size)
            if file.tell() < size:
                raise error(url, "the download was cut short", "ダウンロードが途中で切れました")
    except (OSError, HTTPException, ValueError) as failure:
        raise error(url, f"download failed ({failure})", f"ダウンロードできません（{failure}）") from failure


def _unpack(archive: Path, folder: Path, origin: str) -> None:
    import gzip

    try:
        with gzip.open(archive) as stream, tarfile.open(fileobj=stream, mode="r|") as members:
            for member in members:
                name = PurePosixPath(member.name.replace("\\", "/"))
                if name.is_absolute() or ".." in name.parts or ":" in member.name or member.issym() or member.islnk():
                    raise error(
                        origin, f"{member.name} leaves the folder", f"{member.name} がフォルダの外を指しています"
                    )
                if member.offset_data + member.size > _LARGEST_UNPACKED:
                    raise error(origin, "unpacks to more than 4 GB", "展開すると 4 GB を超えます")
                if content := members.extractfile(member):
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    with (folder / name).open("wb") as file:
                        shutil.copyfileobj(content, file)
            stream.read()  # the checksum comes last
    except (tarfile.TarError, EOFError, zlib.error, gzip.BadGzipFile) as failure:
        raise error(
            origin, f"damaged or cut short ({failure})", f"壊れているか途中で切れています（{failure}）"
        ) from failure


def _move_in(unpacked: Path, destination: Path) -> None:
    """Whole folders where they are new. A file that is already there is never replaced."""
    for source in sorted(unpacked.iterdir()):
        target = destination / source.name
        if not target.exists():
            source.rename(target)
        elif source.is_dir():
            _move_in(source, target)
        elif source.read_bytes() != target.read_bytes():
            note(say(f"kept your {target}, which differs from the archive's", f"{target} は内容が異なるため残しました"))


def fetch_archives(source: str, progress: Progress) -> Path:
    destination = fetched_folder()
    remote = source.startswith(("http://", "https://"))
    with naming(destination):
        destination.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=destination, prefix=".fetch-") as scratch:
            unpacked = Path(scratch, "unpacked")
            unpacked.mkdir()
            for name in ARCHIVES:
                archive = Path(scratch if remote else source, name)
                origin = f"{source.rstrip('/')}/{name}"
                if remote:
                    _download(origin, archive, progress)
                elif not archive.is_file():
                    raise error(archive, "no such archive", "アーカイブがありません")
                _unpack(archive, unpacked, origin)
            _move_in(unpacked, destination)
    return destination
