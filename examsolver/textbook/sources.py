"""A path as a textbook: its files, and the reader for each."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from examsolver.base.documents import DOCUMENTS, document_text
from examsolver.base.files import inner_suffix, open_text, read_bytes
from examsolver.base.home import BUNDLED_TEXTBOOK
from examsolver.base.messages import error, note_skipped
from examsolver.textbook.paragraph import Paragraph

_MARKDOWN = (".md", ".markdown")
_JSON_LINES = (".jsonl", ".ndjson")
_GLOSSARY = ".tsv"
_SUFFIXES = (*_MARKDOWN, ".txt", ".xml", *_JSON_LINES, *DOCUMENTS, _GLOSSARY)


@dataclass(frozen=True)
class Textbook:
    path: Path

    @property
    def bundled(self) -> bool:
        return self.path == BUNDLED_TEXTBOOK

    @property
    def model_written(self) -> bool:
        return self.path.is_relative_to(BUNDLED_TEXTBOOK)

    @property
    def name(self) -> str:
        return self.path.name

    @cached_property
    def _all_files(self) -> list[Path]:
        if not self.path.is_dir():
            return [self.path]
        found = []
        for folder, subfolders, names in os.walk(self.path):
            # Hidden files and the ~$ locks that Word leaves are nobody's text.
            subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
            parent = Path(folder)
            found += [parent / name for name in sorted(names) if not name.startswith((".", "~$"))]
        return found

    def files(self) -> list[Path]:
        return [file for file in self._all_files if inner_suffix(file) in _SUFFIXES]

    def label(self, file: Path) -> str:
        return "/".join(file.parts[len(self.path.parts) :]) or file.name

    def check(self) -> None:
        """Refuse a path that cannot be a textbook, and list what a folder holds besides."""
        if not self.path.exists():
            raise error(self.path, "no such file or folder", "ファイルやフォルダがありません")
        if not self.files():
            known = " ".join(_SUFFIXES)
            raise error(
                self.path, f"no textbook file here; we read {known}", f"教科書がありません。読める形式: {known}"
            )
        for file in self._all_files:
            if inner_suffix(file) not in _SUFFIXES:
                note_skipped(error(file, "unknown format", "未対応の形式"))


def is_glossary(file: Path) -> bool:
    return inner_suffix(file) == _GLOSSARY


def read_paragraphs(file: Path) -> Iterator[Paragraph]:
    from examsolver.textbook.jsonlines import read_json_lines
    from examsolver.textbook.prose import read_prose
    from examsolver.textbook.xmlbooks import read_xml_textbook

    suffix = inner_suffix(file)
    if suffix in DOCUMENTS:
        yield from read_prose(document_text(read_bytes(file), suffix, file), markdown=suffix == ".docx")
        return
    with open_text(file) as stream:
        if suffix == ".xml":
            yield from read_xml_textbook(stream, file)
        elif suffix in _JSON_LINES:
            yield from read_json_lines(stream, file)
        else:
            yield from read_prose(stream.read(), markdown=suffix in _MARKDOWN)
