"""An open index: sentences, paragraphs and the glossary."""

import marshal
import math
import mmap
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np

from examsolver.retrieval.postings import NO_IDS, Ids, Postings
from examsolver.retrieval.records import Record, analyse, unpack
from examsolver.text.clauses import Parse, parse
from examsolver.text.normalize import normalize, sentences
from examsolver.textbook.glossary import Glossary
from examsolver.textbook.sources import Textbook


@dataclass(frozen=True)
class Evidence:
    textbook: str
    section: str
    text: str
    source: str
    model_written: bool


class Lookup(Protocol):
    def __getitem__(self, key: str, /) -> Ids: ...


@dataclass(frozen=True, eq=False)
class Index:
    name: str
    textbooks: list[Textbook]
    digest: str
    glossary: Glossary
    sentences: Lookup
    paragraphs: Lookup
    paragraph_starts: Ids
    """The first sentence of each paragraph, and last the number of sentences."""
    files: Sequence[tuple[int, int, str]]
    """Each file's first sentence, textbook and label."""
    packed: Callable[[int], bytes]

    @classmethod
    def open(
        cls, name: str, folder: Path, textbooks: list[Textbook], files: Sequence[tuple[int, int, str]], digest: str
    ) -> "Index":
        offsets = memoryview(np.load(folder / "offsets.npy", mmap_mode="r"))
        with (folder / "records.bin").open("rb") as stream:
            records = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
        return cls(
            name,
            textbooks,
            digest,
            Glossary(marshal.loads((folder / "glossary.bin").read_bytes())),
            Postings(folder, "sentences"),
            Postings(folder, "paragraphs"),
            np.load(folder / "paragraphs.npy").astype(np.intp),
            files,
            lambda sentence: records[offsets[sentence] : offsets[sentence + 1]],
        )

    @classmethod
    def of_text(cls, name: str, text: str) -> "Index":
        """One paragraph, held in memory, as a textbook without a glossary."""
        glossary = Glossary(({}, {}))
        analysed, _ = analyse((), [(1, sentence) for _, sentence in sentences(text) or [(0, text)]], glossary.names)
        postings: dict[str, Ids] = defaultdict(lambda: NO_IDS)
        for number, (_, keys) in enumerate(analysed):
            for key in keys:
                postings[key] = np.append(postings[key], number)
        starts = np.array([0, len(analysed)], np.intp)
        nothing: dict[str, Ids] = defaultdict(lambda: NO_IDS)
        return cls(
            name,
            [Textbook(Path(name))],
            "",
            glossary,
            postings,
            nothing,
            starts,
            [(0, 0, name)],
            lambda sentence: analysed[sentence][0],
        )

    @cached_property
    def paragraph_count(self) -> int:
        return len(self.paragraph_starts) - 1

    @cached_property
    def paragraph_of(self) -> Ids:
        return np.repeat(np.arange(self.paragraph_count), np.diff(self.paragraph_starts))

    @cached_property
    def size(self) -> int:
        return int(self.paragraph_starts[-1])

    def parse(self, text: str) -> Parse:
        return parse(normalize(text), self.glossary.names)

    def record(self, sentence: int) -> Record:
        return unpack(self.packed(sentence))

    def sentences_of(self, paragraph: int) -> range:
        return range(self.paragraph_starts[paragraph], self.paragraph_starts[paragraph + 1])

    def textbook_ranges(self) -> list[tuple[Textbook, range]]:
        """The sentences of each textbook that has any."""
        starts = list({owner: start for start, owner, _ in reversed(self.files)}.values())[::-1]
        ranges = map(range, starts, [*starts[1:], self.size])
        return [(textbook, own) for textbook, own in zip(self.textbooks, ranges, strict=True) if own]

    def rarity(self, sentences: int) -> float:
        """From 0 for a word in every sentence to 1 for a rare one. A tiny textbook is treated as part of a larger."""
        size = max(self.size, 5000)
        return min(1.0, math.log((size + 1) / (sentences + 1)) / math.log(size / 8))

    def evidence(self, sentence: int, last: int | None = None) -> Evidence:
        """A sentence, or a run of them, as shown to the user."""
        record = self.record(sentence)
        _, owner, label = self.files[bisect_right(self.files, sentence, key=lambda file: file[0]) - 1]
        textbook = self.textbooks[owner]
        text = record.text + "".join(self.record(more).text for more in range(sentence + 1, (last or sentence) + 1))
        return Evidence(
            textbook.name, " > ".join(record.headings), text, f"{label}:{record.line}", textbook.model_written
        )

    def paragraph_evidence(self, paragraph: int) -> Evidence:
        own = self.sentences_of(paragraph)
        return self.evidence(own[0], own[-1])
