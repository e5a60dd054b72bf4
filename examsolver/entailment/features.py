"""The measures, each from 0 to 1, from which a claim's probability is computed."""

from examsolver.entailment.alignment import FOUND
from examsolver.entailment.inquiry import MOST_SLOTS, Inquiry
from examsolver.entailment.objections import Objections
from examsolver.text.clauses import NO_TERM
from examsolver.text.lexicon import lexicon
from examsolver.text.terms import PREDICATE

_WEIGHED_AS = {"period": "date", "denied": "polarity", "roles": "polarity"}


def _familiar(inquiry: Inquiry, term: int) -> float:
    """How much the textbook says of a term: silence about a familiar one means more."""
    return min(1.0, len(inquiry.claim.presences[term].sentences) / 4)


def _support(inquiry: Inquiry) -> dict[str, float]:
    """How fully the best sentences say the claim, and what they leave out."""
    claim = inquiry.claim
    whole, best = inquiry.best_for(claim.content)
    weakest = inquiry.weakest_fact
    missing = dict.fromkeys(claim.content, 1.0)
    for fact in claim.facts:
        if each := inquiry.best_for(fact)[1]:
            missing |= {term: min(missing[term], 1 - each.shares[term]) for term in fact if term in missing}
    slots = [term for term in claim.content if term in claim.doubted and claim.weights[term] >= 0.2][: 2 * MOST_SLOTS]
    proper = [term for term in slots if term in claim.proper]
    verbs = [term for term in slots if claim.terms[term].kind == PREDICATE]
    words = [term for term in slots if term not in proper and term not in verbs]
    return {
        "whole": whole,
        "complete": max(0.0, weakest - 0.8) / 0.2,
        "weakest_name": min(map(inquiry.backing, proper), default=weakest),
        "name_apart": max((1 - best.mentions[term] for term in proper), default=0.0) if best else 1.0,
        "missing_word": max(
            (missing[term] * claim.weights[term] * _familiar(inquiry, term) for term in words), default=0.0
        ),
        "missing_verb": max((missing[term] for term in verbs), default=0.0),
        # A long sentence has many words by chance.
        "wordy": min(1.0, len(best.sentence.parse.terms) / len(claim.terms) / 4) * whole if best else 0.0,
        "absolute": float(weakest < 0.95 and any(word in claim.text for word in lexicon().lists["absolute"])),
    }


def _ties(inquiry: Inquiry) -> dict[str, float]:
    """Whether the claim's terms are ever spoken of together."""
    claim = inquiry.claim
    features = {"unlinked": 0.0, "unlinked_notion": 0.0, "associated": 0.5}
    for pair in inquiry.pairs:
        name = "unlinked" if set(pair) <= set(claim.proper) else "unlinked_notion"
        features[name] = max(features[name], (1 - inquiry.link(*pair)) * min(_familiar(inquiry, term) for term in pair))
    if known := [term for term in claim.proper or claim.names if len(claim.presences[term].sentences)]:
        rarest = min(known, key=lambda term: len(claim.presences[term].sentences))
        sentences = claim.presences[rarest].sentences[claim.presences[rarest].shares >= FOUND]
        shares = [float(presence.share_in(sentences).max(initial=0)) for presence in claim.presences]
        features["associated"] = claim.coverage(shares, claim.content, without=rarest)
    return features


def _setting(inquiry: Inquiry, objections: Objections) -> dict[str, float]:
    """How fully one paragraph tells the claim, and whether it belongs to the question's subject and time."""
    claim, searcher, relevance = inquiry.claim, inquiry.searcher, inquiry.relevance
    shares = searcher.paragraph_shares([claim.presences[term] for term in claim.content])
    best = float(shares.max())
    topics = searcher.index.parse(inquiry.topic).terms if inquiry.topic and not inquiry.period else ()
    era = claim.glossary.era(topics[0].keys) if topics else None
    untimely = objections.check_time(NO_TERM, era.widened(5))[1] if era else None
    return {
        "paragraph": best,
        "elsewhere": 0.0 if relevance is None else best - float((shares * (0.3 + 0.7 * relevance)).max()),
        "other_time": untimely.strength if untimely else 0.0,
        "time_stated": float(bool(objections.times)),
        "time_unconfirmed": max((1 - confirmed for confirmed, _ in objections.time_checks), default=0.0),
    }


def _conflicts(objections: Objections) -> dict[str, float]:
    """The strongest objection of each kind, and a second sentence that makes the same correction as the first."""
    found = objections.strongest_first
    features = {_WEIGHED_AS.get(each.conflict.kind, each.conflict.kind): each.strength for each in reversed(found)}
    agreeing = (
        each
        for each in found[1:]
        if each.conflict.right
        if (each.conflict.slot, each.conflict.right) == (found[0].conflict.slot, found[0].conflict.right)
    )
    return features | {"second_witness": next((each.strength for each in agreeing), 0.0)}


def measure(inquiry: Inquiry, objections: Objections) -> dict[str, float]:
    claim = inquiry.claim
    # A long claim is never matched as fully as a short one, and a nameless one less than one with names.
    shape = {"bias": 1.0, "size": min(1.0, len(claim.content) / 12), "nameless": float(not claim.proper)}
    return shape | _support(inquiry) | _ties(inquiry) | _setting(inquiry, objections) | _conflicts(objections)
