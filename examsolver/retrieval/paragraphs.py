"""Free search for paragraphs."""

import numpy as np

from examsolver.retrieval.index import Index
from examsolver.retrieval.records import keys_of
from examsolver.retrieval.search import Searcher
from examsolver.text.normalize import as_written


def search_paragraphs(index: Index, query: str, limit: int) -> list[tuple[int, float, tuple[str, ...]]]:
    """The best paragraphs, each with its share of the query and the words that matched."""
    searcher = Searcher(index)
    terms = [term for term in index.parse("，".join(query.split())).terms if term.keys]
    scores = np.zeros(index.paragraph_count)
    total = 0.0
    for term in terms:
        presence = searcher.presence(term)
        counts = np.bincount(index.paragraph_of[presence.sentences], presence.shares**4, index.paragraph_count)
        shares = np.minimum(counts, 0.7 + np.minimum(counts, 2) / 20)
        shares[presence.paragraphs] += 0.2
        scores += presence.weight * shares
        total += presence.weight
    keys = keys_of(terms)
    found = []
    for paragraph in np.argsort(-scores, kind="stable")[:limit].tolist():
        if scores[paragraph] > 0:
            records = map(index.record, index.sentences_of(paragraph))
            words = [
                as_written(term.text, record.text)
                for record in records
                for term in record.parse.terms
                if not keys.isdisjoint(term.keys) or any(own.text in term.text for own in terms)
            ]
            found.append((paragraph, round(float(scores[paragraph]) / total, 4), tuple(dict.fromkeys(words))))
    return found
