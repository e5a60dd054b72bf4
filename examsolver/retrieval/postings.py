"""Whoosh as a store of postings. Its scored search is slow, so scores are computed in NumPy."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # Whoosh 2.7.4 predates Python's SyntaxWarnings
    from whoosh import fields, index
    from whoosh.codec.whoosh3 import W3Codec
    from whoosh.query import Or, Term
    from whoosh.reading import TermNotFound

Ids = NDArray[np.intp]
FIELD = "keys"
NO_IDS: Ids = np.empty(0, np.intp)


def write_postings(folder: Path, name: str, postings: Mapping[str, Sequence[int]], documents: int) -> None:
    """Write an ordinary Whoosh index from ready-made postings, which spares its writer's sorting."""
    schema = fields.Schema(**{FIELD: fields.KEYWORD(scorable=True)})
    field = schema[FIELD]
    lengths = np.zeros(documents, np.intp)
    for ids in postings.values():
        lengths[np.asarray(ids)] += 1
    length_of = lengths.tolist()
    writer = index.create_in(str(folder), schema, name).writer(codec=W3Codec(blocklimit=1024, compression=0))
    for number, length in enumerate(length_of):
        writer.perdocwriter.start_doc(number)
        writer.perdocwriter.add_field(FIELD, field, None, length)
        writer.perdocwriter.finish_doc()
    terms, once = writer.fieldwriter, (1).to_bytes(4)
    terms.start_field(FIELD, field)
    for key in sorted(postings):
        terms.start_term(key.encode())
        for number in postings[key]:
            terms.add(number, 1.0, once, length_of[number])
        terms.finish_term()
    terms.finish_field()
    writer.docnum, writer._added = documents, True
    writer.commit()


def _blocks(matcher: Any) -> Iterator[tuple[int, ...]]:
    while matcher.is_active():
        matcher._read_data()
        yield matcher._data[0]  # the gaps between ids; stepping through the matcher is 30 times slower
        matcher._next_block()


class Postings:
    def __init__(self, folder: Path, name: str) -> None:
        self._searcher = index.open_dir(str(folder), name, readonly=True).searcher()
        self._terms = self._searcher.reader()._terms
        self._format = self._searcher.schema[FIELD].format
        self._ids: dict[str, Ids] = {}

    def __getitem__(self, key: str) -> Ids:
        """The documents that hold the key, in order."""
        if key not in self._ids:
            try:
                matcher = self._terms.matcher(FIELD, key.encode(), self._format)
                self._ids[key] = np.concatenate([np.array(gaps, np.intp).cumsum() for gaps in _blocks(matcher)])
            except (TermNotFound, KeyError):
                self._ids[key] = NO_IDS
        return self._ids[key]

    def bm25_search(self, keys: Sequence[str], limit: int) -> list[int]:
        """Whoosh's own scored search: the baseline of the benchmarks."""
        return [hit.docnum for hit in self._searcher.search(Or([Term(FIELD, key) for key in keys]), limit=limit)]
