"""`verify` on a pair of texts: t1 is a textbook of one paragraph."""

from examsolver.entailment.overlap import overlap_ratio
from examsolver.entailment.pairs import Entailment
from examsolver.entailment.verify import Verifier
from examsolver.retrieval.index import Index
from examsolver.text.normalize import normalize


def entail_by_verify(t1: str, t2: str) -> Entailment:
    forward = Verifier(Index.of_text("t1", t1)).judge(t2)
    entails = forward.score >= 0.5
    if entails:
        relation = "B" if Verifier(Index.of_text("t2", t2)).judge(t1).score >= 0.5 else "F"
    else:
        relation = "C" if forward.verdict == "refuted" else "I"
    cor, kor = (overlap_ratio(elements, normalize(t1), normalize(t2)) for elements in ("C1", "K"))
    return Entailment(entails, relation, cor, kor, forward.reason, forward.rule, forward.rule)
