"""Reading textbooks into the files of one index."""

import marshal
from array import array
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np

from examsolver.base.messages import Progress, WrongKindError, error, note_skipped
from examsolver.base.workers import cores, inherited, pool
from examsolver.retrieval.postings import write_postings
from examsolver.retrieval.records import analyse
from examsolver.text.names import Names
from examsolver.text.normalize import sentences
from examsolver.textbook.glossary import compile_glossary, read_glossary
from examsolver.textbook.sources import Textbook, is_glossary, read_paragraphs

FileStart = tuple[int, int, str]
"""A file's first sentence, the number of its textbook, and its label."""
_Unit = tuple[int, int, tuple[str, ...], list[tuple[int, str]]]
_Postings = dict[str, "array[int]"]
_Item = TypeVar("_Item")
_LONGEST_PARAGRAPH = 50  # sentences
_BATCH = 200  # paragraphs


def _new_postings() -> _Postings:
    return defaultdict(partial(array, "I"))


def _analyse_batch(batch: list[_Unit]) -> tuple[list[bytes], _Postings, _Postings]:
    records, by_sentence, by_paragraph = [], _new_postings(), _new_postings()
    for paragraph, first_sentence, headings, lines in batch:
        analysed, paragraph_keys = analyse(headings, lines, inherited())
        for number, (record, keys) in enumerate(analysed, first_sentence):
            records.append(record)
            for key in keys:
                by_sentence[key].append(number)
        for key in paragraph_keys:
            by_paragraph[key].append(paragraph)
    return records, by_sentence, by_paragraph


def _skipping(items: Iterable[_Item], textbook: Textbook) -> Iterator[_Item]:
    try:
        yield from items
    except WrongKindError as other_kind:
        if not textbook.path.is_dir():
            raise
        note_skipped(other_kind)


class _Corpus:
    """Numbers the paragraphs and sentences as they are read."""

    def __init__(self, textbooks: Sequence[Textbook], progress: Progress) -> None:
        self.textbooks = textbooks
        self.progress = progress
        self.paragraph_starts = array("I", [0])
        self.files: list[FileStart] = []

    def units(self, with_glossary: set[Textbook]) -> Iterator[_Unit]:
        starts = self.paragraph_starts
        total = sum(len(textbook.files()) for textbook in self.textbooks)
        for number, textbook in enumerate(self.textbooks):
            first = starts[-1]
            for file in textbook.files():
                self.files.append((starts[-1], number, textbook.label(file)))
                for paragraph in () if is_glossary(file) else _skipping(read_paragraphs(file), textbook):
                    lines = [(paragraph.line_at(offset), text) for offset, text in sentences(paragraph.text)]
                    for start in range(0, len(lines), _LONGEST_PARAGRAPH):
                        part = lines[start : start + _LONGEST_PARAGRAPH]
                        yield len(starts) - 1, starts[-1], paragraph.headings, part
                        starts.append(starts[-1] + len(part))
                        if len(starts) % _BATCH == 0:
                            self.progress(textbook.name, *((len(self.files), total) if total > 1 else (len(starts), 0)))
            if starts[-1] == first and (
                textbook not in with_glossary or (number + 1 == len(self.textbooks) and not first)
            ):
                raise error(textbook.path, "holds no text to index", "索引にできる本文がありません")


def build_files(folder: Path, textbooks: Sequence[Textbook], progress: Progress) -> list[FileStart]:
    rows = {
        textbook: [
            row for file in filter(is_glossary, textbook.files()) for row in _skipping(read_glossary(file), textbook)
        ]
        for textbook in textbooks
    }
    tables = compile_glossary(row for own in rows.values() for row in own)
    (folder / "glossary.bin").write_bytes(marshal.dumps(tables))
    corpus = _Corpus(textbooks, progress)
    units = corpus.units({textbook for textbook in textbooks if rows[textbook]})
    offsets = array("Q", [0])
    by_sentence, by_paragraph = _new_postings(), _new_postings()
    count = cores()
    with pool(count if count > 1 else 0, Names(tables[0])) as workers, (folder / "records.bin").open("wb") as stream:
        running: deque[Future[tuple[list[bytes], _Postings, _Postings]]] = deque()
        while True:
            while len(running) <= 2 * count and (batch := list(islice(units, _BATCH))):
                running.append(workers.submit(_analyse_batch, batch))
            if not running:
                break
            records, *found = running.popleft().result()
            for record in records:
                offsets.append(offsets[-1] + stream.write(record))
            for postings, more in zip((by_sentence, by_paragraph), found, strict=True):
                for key, ids in more.items():
                    postings[key].extend(ids)
        paragraphs = len(corpus.paragraph_starts) - 1
        writing = workers.submit(write_postings, folder, "paragraphs", by_paragraph, paragraphs)
        write_postings(folder, "sentences", by_sentence, len(offsets) - 1)
        writing.result()
    np.save(folder / "offsets.npy", offsets)
    np.save(folder / "paragraphs.npy", corpus.paragraph_starts)
    return corpus.files
