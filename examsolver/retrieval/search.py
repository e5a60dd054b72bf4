"""Weighted overlap: how far each sentence has each term of a query."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from examsolver.retrieval.index import Index
from examsolver.retrieval.postings import NO_IDS, Ids
from examsolver.retrieval.records import HAS, HEADING
from examsolver.text.lexicon import lexicon
from examsolver.text.normalize import fold
from examsolver.text.terms import DATE, NAME, NOUN, PREDICATE, Term, is_proper

Shares = NDArray[np.float32]
BY_SYNONYM, BY_PARTS, IN_HEADING, IN_PARAGRAPH = 0.95, 0.75, 0.8, 0.35


@dataclass(frozen=True, eq=False)
class Presence:
    """Where a term is found, and how fully."""

    sentences: Ids
    shares: Shares
    paragraphs: Ids
    """Those whose heading has the term."""
    holding: Ids
    """The paragraph of each sentence that has it in full."""
    weight: float

    def share_in(self, sentences: Ids) -> Shares:
        if not len(self.sentences):
            return np.zeros(len(sentences), np.float32)
        at = self.sentences.searchsorted(sentences)
        return np.where(
            self.sentences.take(at, mode="clip") == sentences, self.shares.take(at, mode="clip"), np.float32(0)
        )


@dataclass(frozen=True)
class Pool:
    """The sentences nearest to a query. Each matrix has a row for each term and a column for each sentence."""

    sentences: Ids
    own: Shares
    """In the sentence itself."""
    around: Shares
    """In the sentence, its heading or its paragraph."""


@lru_cache(maxsize=1)
def _generic_parts() -> frozenset[str]:
    words = lexicon()
    return frozenset(words.groups.get(word, (fold(word),))[0] for word in words.lists["generic"])


def telling_parts(term: Term) -> list[str]:
    """A name is told by its stem, not by 帝国 or 朝."""
    parts = list(dict.fromkeys(term.parts))
    return [part for part in parts if term.kind != NAME or part not in _generic_parts()] or parts


def _weight(term: Term, rarity: float) -> float:
    if not term.keys:
        return 0.0
    if "light" in lexicon().traits(term.keys):
        return 0.12
    if term.kind == NOUN and lexicon().names_one_thing(term.keys):
        return 0.7  # 都 and 盟主 are common words, but the claim turns on them
    if term.kind in (NAME, DATE):
        return 0.5 + 0.5 * rarity
    return 0.28 + 0.5 * rarity if term.kind == PREDICATE else 0.1 + 0.45 * rarity


class Searcher:
    """Searches a range of an index's sentences."""

    def __init__(self, index: Index, within: range | None = None) -> None:
        self.index = index
        self.within = within
        self.presence = lru_cache(maxsize=4096)(self._presence)
        self.having = lru_cache(maxsize=None)(self._having)
        self._scratch = np.zeros(index.size, np.float32)
        self._paragraph_scratch = np.zeros(index.paragraph_count, np.float32)

    def _ids(self, key: str) -> Ids:
        ids = self.index.sentences[key]
        return ids if self.within is None else ids[slice(*ids.searchsorted([self.within.start, self.within.stop]))]

    def _having(self, kind: str) -> NDArray[np.bool_]:
        """Which sentences have a date, or a name of a family."""
        mask = np.zeros(self.index.size, np.bool_)
        mask[self._ids(HAS + kind)] = True
        return mask

    def _presence(self, term: Term) -> Presence:
        shares = self._scratch
        touched = [NO_IDS]
        parts = telling_parts(term)
        if parts and parts != list(term.keys[:1]):
            touched += map(self._ids, parts)
            rarities = [0.1 + self.index.rarity(len(ids)) for ids in touched[1:]]
            for ids, rarity in zip(touched[1:], rarities, strict=True):
                shares[ids] += BY_PARTS * rarity / sum(rarities)
            if term.classes and is_proper(term):  # part of a known name is another name
                rarest = min(touched[1:], key=len)
                whole = rarest[shares[rarest] > BY_PARTS - 0.01]
                for ids in touched:
                    shares[ids] = 0
                shares[whole] = BY_PARTS
                touched = [whole]
        for key in reversed(term.keys):
            touched.append(self._ids(key))
            shares[touched[-1]] = BY_SYNONYM if key[0] == "!" else 1
        found = [ids for ids in touched if len(ids)] or [NO_IDS]
        sentences = found[0] if len(found) == 1 else np.flatnonzero(shares > 0)
        values = shares[sentences]
        shares[sentences] = 0
        headings = [self.index.paragraphs[HEADING + key] for key in term.keys if term.kind == NAME or key[0] != "!"]
        holding = self.index.paragraph_of[sentences[values > 0.7]]
        return Presence(
            sentences,
            values,
            np.concatenate([NO_IDS, *headings]),
            holding,
            _weight(term, self.index.rarity(len(holding))),
        )

    def in_paragraphs(self, presence: Presence, paragraphs: Ids) -> Shares:
        """What a sentence of these paragraphs is credited with for a term that it does not have itself."""
        credit = self._paragraph_scratch
        credit[presence.holding] = IN_PARAGRAPH
        credit[presence.paragraphs] = IN_HEADING
        found = credit[paragraphs]
        credit[presence.holding] = credit[presence.paragraphs] = 0
        return found

    def paragraph_shares(self, terms: Sequence[Presence]) -> Shares:
        """The share of the terms' weight that each paragraph has."""
        total = np.zeros(self.index.paragraph_count, np.float32)
        whole = sum(term.weight for term in terms)
        for term in terms:
            total[np.concatenate([term.holding, term.paragraphs])] += term.weight / whole
        return total

    def pool(self, terms: Sequence[Presence], size: int, among: Ids | None = None) -> Pool:
        """The sentences with most of the terms' weight."""
        total = np.zeros(self.index.size, np.float32)
        by_heading = np.zeros(self.index.paragraph_count, np.float32)
        for term in terms:
            total[term.sentences] += term.shares * np.float32(term.weight)
            by_heading[term.paragraphs] += term.weight * IN_PARAGRAPH
        sentences = np.flatnonzero(total > 0.3 * total.max()) if among is None else among
        if len(sentences) > size:
            scores = total[sentences] + by_heading[self.index.paragraph_of[sentences]]
            sentences = sentences[scores >= np.partition(scores, -size)[-size]][: 4 * size]
        paragraphs = self.index.paragraph_of[sentences]
        own = np.zeros((len(terms), len(sentences)), np.float32)
        around = own.copy()
        for row, term in enumerate(terms):
            if term.weight:
                own[row] = term.share_in(sentences)
                around[row] = self.in_paragraphs(term, paragraphs)
        return Pool(sentences, own, np.maximum(own, around))
