"""Speed, as ratios to baselines measured in the same run. `--large` adds the 15.9 M character textbook."""

import compileall
import lzma
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import sets
from examsolver.base.home import BUNDLED_TEXTBOOK, PACKAGE
from examsolver.entailment.verify import Verifier
from examsolver.exam.papers import papers_in, read_papers
from examsolver.retrieval.index import Index
from examsolver.retrieval.postings import Postings
from examsolver.retrieval.records import keys_of
from examsolver.retrieval.search import Searcher
from examsolver.retrieval.store import DEFAULT, open_index
from examsolver.solver.solve import answer_all

Row = tuple[str, float, float, str]
_IMPORTS = (
    "import lxml.etree, whoosh.index, numpy, rich.console, typer, fugashi; fugashi.Tagger()('唐は長安を都とした。')"
)
_PLAIN_INDEXER = """
import pathlib, sys, tempfile, fugashi
from whoosh import fields, index
tagger = fugashi.Tagger()
with tempfile.TemporaryDirectory() as folder:
    writer = index.create_in(folder, fields.Schema(words=fields.KEYWORD(scorable=True), text=fields.STORED)).writer()
    for file in pathlib.Path(sys.argv[1]).rglob("*.md"):
        for sentence in file.read_text("utf-8").split("。"):
            writer.add_document(words=" ".join(word.surface for word in tagger(sentence)), text=sentence)
    writer.commit()
"""


def process(*arguments: object) -> tuple[float, float]:
    """Seconds, and the megabytes of the largest process."""
    start = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


command = partial(process, "-m", "examsolver")


def median(run: Callable[[], tuple[float, float]], times: int = 5) -> tuple[float, float]:
    seconds, megabytes = zip(*(run() for _ in range(times)), strict=True)
    return statistics.median(seconds), max(megabytes)


def on_fresh_index(work: Callable[[Index], object]) -> float:
    def once() -> tuple[float, float]:
        index = open_index(DEFAULT, lambda *_: None)
        start = time.perf_counter()
        work(index)
        return time.perf_counter() - start, 0

    return median(once, 3)[0]


def in_process() -> Iterator[Row]:
    import bm25s

    paper = read_papers([sets.CENTER / "2009.xml"])[0].paper
    index = open_index(DEFAULT, lambda *_: None)
    terms = [index.parse(choice.text).terms for question in paper.questions for choice in question.choices]
    queries = [sorted(keys) for keys in map(keys_of, terms) if keys]

    def whoosh(fresh: Index) -> None:
        assert isinstance(fresh.sentences, Postings)
        for query in queries:
            fresh.sentences.bm25_search(query, 10)

    def ours(fresh: Index) -> None:
        searcher = Searcher(fresh)
        for own in terms:
            searcher.pool([searcher.presence(term) for term in own], 10)

    baseline = on_fresh_index(whoosh)
    yield "Retrieval for a paper's choices", on_fresh_index(ours), baseline, "15x faster"
    yield (
        "All of `verify` on a paper",
        on_fresh_index(lambda fresh: answer_all(Verifier(fresh), paper.questions, "verify")),
        baseline,
        "3x faster",
    )
    model = bm25s.BM25()
    model.index(
        [sorted(keys_of(index.record(number).parse.terms)) for number in range(index.size)], show_progress=False
    )
    yield (
        "bm25s on the same keys, held in memory",
        on_fresh_index(lambda _: model.retrieve(queries, k=10, show_progress=False)),
        baseline,
        "",
    )


def processes() -> Iterator[Row]:
    yield "`index`", command("index")[0], process("-c", _PLAIN_INDEXER, BUNDLED_TEXTBOOK)[0], "no slower"
    imports = median(partial(process, "-c", _IMPORTS))[0]
    seconds, megabytes = median(partial(command, "solve", sets.CENTER / "2009.xml"))
    yield f"`solve`, whole process ({megabytes:.0f} MB)", seconds, imports, "at most 3x slower, 400 MB"
    for name, *arguments in (
        ["check", "唐は長安を都とした。"],
        ["search", "長安"],
        ["entail", "猫が眠る", "猫が寝る"],
        ["--help"],
    ):
        yield f"`{name}`, whole process", median(partial(command, name, *arguments))[0], imports, ""
    papers = papers_in(sets.CENTER) + papers_in(sets.PRACTICE)
    one_by_one = sum(median(partial(command, "solve", paper), 3)[0] for paper in papers)
    yield "`report` on six papers", median(partial(command, "report", *papers), 3)[0], one_by_one, "2x faster"


def large(scratch: Path) -> Iterator[Row]:
    tenth = scratch / "tenth.jsonl.xz"
    lines = lzma.decompress(sets.KYOTO.read_bytes()).splitlines(keepends=True)
    tenth.write_bytes(lzma.compress(b"".join(lines[::10]), preset=1))
    del lines
    (small, _), (whole, megabytes) = (
        command("index", tenth, "--name", "tenth"),
        command("index", sets.KYOTO, "--name", "whole"),
    )
    yield f"`index` on kyoto-wikipedia ({megabytes:.0f} MB)", whole, small, "at most 12x slower, 2 GB"
    (small, _), (whole, megabytes) = (
        median(partial(command, "solve", sets.JMMLU_JAPAN, "--index", name), 3) for name in ("tenth", "whole")
    )
    yield f"`solve` on kyoto-wikipedia ({megabytes:.0f} MB)", whole, small, "at most 4x slower, 2 GB"


def main() -> None:
    sets.require_shared()
    compileall.compile_dir(PACKAGE, quiet=1)  # as pip does on installing
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["EXAMSOLVER_HOME"] = scratch
        print("| Work | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        # Processes go first: a child's peak memory starts from its parent's.
        for rows in (processes(), large(Path(scratch)) if "--large" in sys.argv else (), in_process()):
            for work, ours, baseline, target in rows:
                ratio = f"{baseline / ours:.1f}x faster" if ours < baseline else f"{ours / baseline:.1f}x slower"
                print(f"| {work} | {ours:.2f} s | {baseline:.2f} s | {ratio} | {target} |", flush=True)


if __name__ == "__main__":
    main()
