"""The public Python API. Each command is one of these functions."""

import hashlib
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Literal

from examsolver.base.files import digest, read_bytes, write_whole
from examsolver.base.home import BUNDLED_TEXTBOOK
from examsolver.base.messages import ExamsolverError, Progress, error, note, say, set_language
from examsolver.base.version import VERSION
from examsolver.base.workers import spread
from examsolver.entailment.baseline import judge_by_overlap
from examsolver.entailment.pairs import Entailment, entail_by_overlap
from examsolver.entailment.reader import DEFAULT_MODEL, Reader
from examsolver.entailment.verdict import Correction, Verdict, check_length
from examsolver.entailment.verify import Verifier
from examsolver.entailment.verify_pair import entail_by_verify
from examsolver.entailment.weights import WEIGHTS_FILE
from examsolver.exam.papers import Sitting, default_papers, read_papers, read_sitting
from examsolver.exam.rite import Pair, read_rite
from examsolver.report.data import Checked, Found, Hit, answer_table, as_data
from examsolver.report.rite import Prediction, RiteReport, rite_report, sweep_pairs, sweep_statements
from examsolver.report.scoring import PaperResult, QuestionResult, Report, score_answers
from examsolver.retrieval import store
from examsolver.retrieval.index import Evidence, Index
from examsolver.retrieval.paragraphs import search_paragraphs
from examsolver.retrieval.store import DEFAULT, list_indexes, remove_index
from examsolver.solver.solve import answer_all
from examsolver.text.lexicon import LEXICONS
from examsolver.text.normalize import is_japanese
from examsolver.text.tokens import dictionary_name
from examsolver.textbook.sources import Textbook

__all__ = [
    "Checked",
    "Correction",
    "Entailment",
    "Evidence",
    "ExamsolverError",
    "Found",
    "Hit",
    "PaperResult",
    "QuestionResult",
    "Report",
    "RiteReport",
    "Verdict",
    "as_data",
    "build_index",
    "check",
    "entail",
    "evaluate",
    "fetch",
    "list_indexes",
    "remove_index",
    "rite",
    "search",
    "set_language",
    "solve",
    "solve_text",
    "write_answers",
    "write_html",
]  # fmt: skip

Method = Literal["verify", "overlap"]
AnyPath = str | PathLike[str]


def _quiet(task: str, done: int, total: int) -> None:
    """The default for `progress`."""


def _known(method: str) -> str:
    if method not in ("verify", "overlap"):
        raise error(method, "the methods are verify and overlap", "方式は verify か overlap です")
    return method


def _provenance(
    methods: Sequence[str], index: Index | None, reader: Reader | None = None
) -> tuple[str, tuple[Path, ...]]:
    """The signature, and the textbooks used."""
    rules = digest([*sorted(LEXICONS.glob("*.tsv")), WEIGHTS_FILE])
    data = hashlib.sha256(f"{index.digest if index else ''}{rules}".encode()).hexdigest()[:12]
    signature = f"examsolver:{VERSION}|method:{'+'.join(methods)}|dictionary:{dictionary_name()}|data:{data}"
    signature += f"|reader:{reader.name}" if reader else ""
    return signature, tuple(textbook.path for textbook in index.textbooks) if index else ()


def _judge(method: str, verifier: Verifier) -> Callable[[str], Verdict]:
    return verifier.judge if method == "verify" else lambda claim: judge_by_overlap(verifier.index, claim)


def _reader(choice: bool | AnyPath, methods: Sequence[str], progress: Progress) -> Reader | None:
    if choice and "verify" not in methods:
        raise error("--reader", "goes with the verify method", "verify 方式でのみ使えます")
    return Reader(DEFAULT_MODEL if choice is True else str(choice), progress) if choice else None


def _note_subject(sitting: Sitting, index: Index, result: PaperResult) -> None:
    paper = sitting.paper
    answered = [each.answer for each in result.questions if each.answer.picks]
    if not is_japanese("".join(question.stem for question in paper.questions)):
        note(
            say(
                f"{paper.path} is not in Japanese, so it cannot be answered",
                f"{paper.path} は日本語でないため解答できません",
            )
        )
    elif all(textbook.bundled for textbook in index.textbooks):
        unfamiliar = len(answered) > 4 and 2 * sum(answer.guess for answer in answered) > len(answered)
        if unfamiliar or (paper.subject and not paper.subject.startswith(("Sekaishi", "世界史", "World"))):
            subject = paper.subject if paper.subject and not unfamiliar else say("another subject", "別の科目")
            note(
                say(
                    f"{paper.path} seems to be on {subject}; "
                    "the bundled textbook covers world history only, so give one with --index",
                    f"{paper.path} は {subject} の問題のようです。"
                    "同梱の教科書は世界史だけなので，--index で教科書を指定してください",
                )
            )


def _sit(
    sittings: Sequence[Sitting], methods: Sequence[str], index: str, model: bool | AnyPath, progress: Progress
) -> Report:
    methods = list(dict.fromkeys(map(_known, methods)))
    reader = _reader(model, methods, progress)
    questions = [question for sitting in sittings for question in sitting.paper.questions]
    opened = store.open_index(index, progress)
    verifier = Verifier(opened)
    results = []
    for method in methods:
        answered = iter(answer_all(verifier, questions, method, reader))
        for sitting in sittings:
            paper, key = sitting.paper, sitting.key
            answers = list(islice(answered, len(paper.questions)))
            results.append(
                PaperResult(
                    paper.name,
                    paper.year,
                    method,
                    paper.path,
                    key.path if key else None,
                    sitting.digest,
                    score_answers(paper, answers, key),
                )
            )
            if method == methods[0]:
                _note_subject(sitting, opened, results[-1])
    return Report(*_provenance(methods, opened, reader), tuple(results))


def solve(
    *papers: AnyPath,
    key: AnyPath | None = None,
    method: Method = "verify",
    index: str = DEFAULT,
    reader: bool | AnyPath = False,
    progress: Progress = _quiet,
) -> Report:
    """Answer papers, given as files or by the name of a bundled or fetched one, and score those that have a key."""
    return _sit(read_papers(list(map(Path, papers)), Path(key) if key else None), [method], index, reader, progress)


def solve_text(
    text: str | bytes,
    *,
    key: AnyPath | None = None,
    method: Method = "verify",
    index: str = DEFAULT,
    reader: bool | AnyPath = False,
    progress: Progress = _quiet,
) -> Report:
    """Answer typed or pasted questions."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return _sit([read_sitting(data, Path("<text>"), Path(key) if key else None)], [method], index, reader, progress)


def evaluate(
    *papers: AnyPath,
    methods: Sequence[Method] = ("verify",),
    index: str = DEFAULT,
    reader: bool | AnyPath = False,
    progress: Progress = _quiet,
) -> Report:
    """Run papers or folders of them by each method. Without any: the fetched main papers, else the practice papers."""
    return _sit(read_papers(list(map(Path, papers)) or default_papers()), methods, index, reader, progress)


def check(
    *statements: str,
    method: Method = "verify",
    index: str = DEFAULT,
    reader: bool | AnyPath = False,
    progress: Progress = _quiet,
) -> Checked:
    """Judge free statements against the textbooks."""
    for position, statement in enumerate(statements, 1):
        check_length(statement, say(f"statement {position}", f"{position} 番目の文"))
    second_opinion = _reader(reader, [_known(method)], progress)
    verifier = Verifier(store.open_index(index, progress))
    verdicts = spread(_judge(method, verifier), statements, least=30)
    if second_opinion:
        second_opinion.revise(verifier, verdicts)
    revised = tuple(verifier.revisions.get(verdict, verdict) for verdict in verdicts)
    return Checked(*_provenance([method], verifier.index, second_opinion), revised)


def search(query: str, *, limit: int = 10, index: str = DEFAULT, progress: Progress = _quiet) -> Found:
    """Find the paragraphs that have most of the query's words."""
    check_length(query, say("query", "検索語"))
    opened = store.open_index(index, progress)
    hits = (
        Hit(score, opened.paragraph_evidence(paragraph), words)
        for paragraph, score, words in search_paragraphs(opened, query, limit)
    )
    return Found(*_provenance(["search"], opened), tuple(hits))


def entail(t1: str, t2: str, *, method: Method = "overlap") -> Entailment:
    """Whether t1 entails t2, and how the two are related."""
    check_length(t1, "t1")
    check_length(t2, "t2")
    return (entail_by_verify if _known(method) == "verify" else entail_by_overlap)(t1, t2)


def rite(
    file: AnyPath,
    *,
    method: Method | None = None,
    index: str = DEFAULT,
    sweep: bool = False,
    progress: Progress = _quiet,
) -> RiteReport:
    """Label a RITE file, by default with `verify` for FV and `overlap` for BC and MC, and score it if it has labels."""
    dataset = read_rite(Path(file))
    chosen: Method = method or ("verify" if dataset.task == "fv" else "overlap")
    if sweep and not any(pair.gold for pair in dataset.pairs):
        raise error(file, "--sweep needs labelled pairs", "--sweep にはラベル付きのペアが必要です")
    if 0 < (unlabelled := sum(not pair.gold for pair in dataset.pairs)) < len(dataset.pairs):
        note(
            say(
                f"{file}: {unlabelled} pairs have no label and are not scored",
                f"{file}: ラベルのない {unlabelled} ペアは採点しません",
            )
        )
    for pair in dataset.pairs:
        for text in filter(None, (pair.t1, pair.t2)):
            check_length(text, f"{file}: pair {pair.id}")
    opened = store.open_index(index, progress) if dataset.task == "fv" else None
    judge = _judge(_known(chosen), Verifier(opened)) if opened else None

    def predict(pair: Pair) -> Prediction:
        if judge:
            verdict = judge(pair.t2)
            holds = verdict.score >= 0.5 if chosen == "verify" else verdict.verdict == "supported"
            return Prediction(pair.id, "Y" if holds else "N", pair.gold, verdict.rule)
        result = entail(pair.t1, pair.t2, method=chosen)
        if dataset.task == "mc":
            return Prediction(pair.id, result.relation, pair.gold, result.relation_rule)
        return Prediction(pair.id, "Y" if result.entails else "N", pair.gold, result.rule)

    predictions = spread(predict, dataset.pairs, least=30)
    rows = [] if not sweep else sweep_statements(dataset, opened) if opened else sweep_pairs(dataset)
    return rite_report(*_provenance([chosen], opened), dataset.task, predictions, rows)


def build_index(
    *textbooks: AnyPath, name: str | None = None, with_bundled: bool = False, progress: Progress = _quiet
) -> int:
    """Index files or folders, each as one textbook, or without any the bundled one. Returns the number of sentences."""
    if textbooks and not name:
        raise error(textbooks[0], "give the index a name with --name", "--name で索引の名前を指定してください")
    paths = [Path(path).resolve() for path in textbooks] + [BUNDLED_TEXTBOOK] * (with_bundled or not textbooks)
    return store.build_index(name or DEFAULT, list(map(Textbook, dict.fromkeys(paths))), progress).size


def fetch(source: AnyPath | None = None, *, progress: Progress = _quiet) -> Path:
    """Download the official archive, or take it from a mirror's URL or a folder. Returns where the papers are."""
    from examsolver.exam.fetch import OFFICIAL_SOURCE, fetch_archives, terms

    note(terms())
    return fetch_archives(OFFICIAL_SOURCE if source is None else str(source), progress)


def _write_output(result: Report, path: Path, content: bytes, is_ours: Callable[[bytes], bool]) -> None:
    """Only an earlier output of the same kind is replaced, never an input or a user's own file."""
    inputs: Iterable[Path | None] = (file for paper in result.papers for file in (paper.path, paper.key_path))
    if path.exists():
        is_input = any(file and file.exists() and path.samefile(file) for file in inputs)
        if is_input or not path.is_file() or not ((old := read_bytes(path)) == b"" or is_ours(old)):
            raise error(
                path,
                "exists and is not an earlier output; choose another name",
                "別のファイルが既にあります。ほかの名前を指定してください",
            )
    write_whole(path.resolve(), content)


def write_html(result: Report, path: AnyPath) -> None:
    """Write one self-contained page."""
    from examsolver.report.html import page

    _write_output(result, Path(path), page(result), lambda old: b"<title>examsolver: " in old)


def write_answers(result: Report, path: AnyPath) -> None:
    """Write one paper's answers as an official answerTable."""
    if len(result.papers) != 1:
        raise error(path, "an answer table holds one paper", "解答ファイルに書けるのは一つの試験だけです")
    _write_output(
        result, Path(path), answer_table(result.papers[0]), lambda old: b"<confidence>" in old and b"<score>" not in old
    )
