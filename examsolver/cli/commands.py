"""The commands."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import examsolver
from examsolver.base.files import decode
from examsolver.base.messages import error, printable, say, set_language
from examsolver.base.version import VERSION
from examsolver.cli.running import print_json, progress_bar

if TYPE_CHECKING:
    from examsolver.report.terminal import Terminal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None, no_args_is_help=True)


class Method(StrEnum):
    verify = "verify"
    overlap = "overlap"


class Language(StrEnum):
    en = "en"
    ja = "ja"


def _use_language(language: Language | None) -> None:
    if language:
        set_language("ja" if language == "ja" else "en")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"examsolver {VERSION}")
        raise typer.Exit


_METHOD_HELP = "verify is ours; overlap is the papers'."
MethodOption = Annotated[Method, typer.Option("--method", help=_METHOD_HELP)]
IndexOption = Annotated[str, typer.Option("--index", metavar="NAME", help="The index to use.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
HtmlOption = Annotated[Path | None, typer.Option("--html", metavar="FILE", help="Also write a self-contained page.")]
ReaderOption = Annotated[
    bool, typer.Option("--reader", help="Have a neural model read the close calls. Needs the reader extra.")
]
ReaderModelOption = Annotated[
    str | None,
    typer.Option(
        "--reader-model", metavar="NAME or DIR", help="Like --reader, with this Hugging Face model or folder."
    ),
]
LanguageOption = Annotated[
    Language | None,
    typer.Option("--lang", callback=_use_language, help="Language of reports and errors. Default: the locale's."),
]


def _terminal() -> "Terminal":
    from examsolver.report.terminal import Terminal

    return Terminal()


def _method(method: Method | None) -> Any:
    return method and method.value


def _standard_input() -> bytes:
    if sys.stdin is None:
        return b""
    if sys.stdin.isatty():
        print(
            say(
                "Type or paste, then end with Ctrl-D (Ctrl-Z on Windows).",
                "入力して Ctrl-D（Windows は Ctrl-Z）で終えてください。",
            ),
            file=sys.stderr,
        )
    return sys.stdin.buffer.read()


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
    lang: LanguageOption = None,
) -> None:
    """Solve Japanese world history exams offline, with the textbook's sentence for every verdict."""


@app.command()
def solve(
    papers: Annotated[
        list[Path] | None, typer.Argument(help="Files, or names of bundled or fetched papers. None or -: stdin.")
    ] = None,
    key: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An answer table or a plain list of answers.")
    ] = None,
    method: MethodOption = Method.verify,
    index: IndexOption = "default",
    explain: Annotated[bool, typer.Option("--explain", help="Show each verdict with its evidence.")] = False,
    json: JsonOption = False,
    html: HtmlOption = None,
    answers: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write one paper's answerTable XML.")
    ] = None,
    reader: ReaderOption = False,
    reader_model: ReaderModelOption = None,
    lang: LanguageOption = None,
) -> None:
    """Answer papers, and score those that have a key."""
    with progress_bar() as progress:
        if not papers or papers == [Path("-")]:
            result = examsolver.solve_text(
                _standard_input(),
                key=key,
                method=_method(method),
                index=index,
                reader=reader_model or reader,
                progress=progress,
            )
        else:
            result = examsolver.solve(
                *papers, key=key, method=_method(method), index=index, reader=reader_model or reader, progress=progress
            )
    if answers:
        examsolver.write_answers(result, answers)
    if html:
        examsolver.write_html(result, html)
    print_json(examsolver.as_data(result)) if json else _terminal().solved(result, explain)


@app.command()
def report(
    papers: Annotated[
        list[Path] | None, typer.Argument(help="Papers or folders. None: the fetched papers, else the practice papers.")
    ] = None,
    method: Annotated[
        list[Method] | None, typer.Option(help=f"{_METHOD_HELP} Give both to compare them. Default: verify.")
    ] = None,
    index: IndexOption = "default",
    json: JsonOption = False,
    html: HtmlOption = None,
    reader: ReaderOption = False,
    reader_model: ReaderModelOption = None,
    lang: LanguageOption = None,
) -> None:
    """Score papers year by year."""
    with progress_bar() as progress:
        result = examsolver.evaluate(
            *papers or [],
            methods=list(map(_method, method or [Method.verify])),
            index=index,
            reader=reader_model or reader,
            progress=progress,
        )
    if html:
        examsolver.write_html(result, html)
    print_json(examsolver.as_data(result)) if json else _terminal().report(result)


@app.command()
def index(
    textbooks: Annotated[
        list[Path] | None, typer.Argument(help="Files or folders, each one textbook. None: the bundled one.")
    ] = None,
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="The index's name; required with paths.")
    ] = None,
    with_bundled: Annotated[bool, typer.Option("--with-bundled", help="Add the bundled textbook.")] = False,
    list_all: Annotated[bool, typer.Option("--list", help="List the indexes and their textbooks.")] = False,
    remove: Annotated[str | None, typer.Option(metavar="NAME", help="Remove an index. Its textbooks stay.")] = None,
    lang: LanguageOption = None,
) -> None:
    """Build, list or remove indexes."""
    if list_all + (remove is not None) + bool(textbooks or name or with_bundled) > 1:
        raise error(
            "index", "build, --list and --remove go one at a time", "作成・--list・--remove は同時に指定できません"
        )
    if list_all:
        for each, paths in examsolver.list_indexes().items():
            print(printable(f"{each}: {', '.join(map(str, paths))}"))
    elif remove is not None:
        examsolver.remove_index(remove)
        print(say(f"Removed index {remove}", f"索引 {remove} を削除しました"))
    else:
        with progress_bar() as progress:
            size = examsolver.build_index(*textbooks or [], name=name, with_bundled=with_bundled, progress=progress)
        name = name or "default"
        books = printable(", ".join(path.name for path in examsolver.list_indexes()[name]))
        print(say(f"Index {name}: {size:,} sentences from {books}", f"索引 {name}: {books} の {size:,} 文"))


@app.command()
def check(
    statements: Annotated[list[str] | None, typer.Argument(help="None: one a line from stdin.")] = None,
    method: MethodOption = Method.verify,
    index: IndexOption = "default",
    json: JsonOption = False,
    reader: ReaderOption = False,
    reader_model: ReaderModelOption = None,
    lang: LanguageOption = None,
) -> None:
    """Judge statements against the textbooks."""
    statements = statements or [line.strip() for line in decode(_standard_input(), "stdin").split("\n") if line.strip()]
    if not statements:
        raise error("stdin", "no statement was given", "文がありません")
    with progress_bar() as progress:
        result = examsolver.check(
            *statements, method=_method(method), index=index, reader=reader_model or reader, progress=progress
        )
    print_json(examsolver.as_data(result)) if json else _terminal().checked(result)


@app.command()
def search(
    query: Annotated[list[str], typer.Argument(help="Words or a sentence.")],
    limit: Annotated[int, typer.Option(min=1, help="How many paragraphs.")] = 10,
    index: IndexOption = "default",
    json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Find paragraphs in the textbooks."""
    with progress_bar() as progress:
        result = examsolver.search(" ".join(query), limit=limit, index=index, progress=progress)
    print_json(examsolver.as_data(result)) if json else _terminal().found(result)


@app.command()
def entail(
    t1: str, t2: str, method: MethodOption = Method.overlap, json: JsonOption = False, lang: LanguageOption = None
) -> None:
    """Say whether T1 entails T2."""
    result = examsolver.entail(t1, t2, method=_method(method))
    print_json(examsolver.as_data(result)) if json else _terminal().entailment(result)


@app.command()
def rite(
    file: Annotated[Path, typer.Argument(help="RITE XML: BC, MC or FV.")],
    method: Annotated[Method | None, typer.Option(help="Default: verify for FV, overlap for BC and MC.")] = None,
    index: IndexOption = "default",
    sweep: Annotated[bool, typer.Option("--sweep", help="Rerun the papers' design experiments on this file.")] = False,
    json: JsonOption = False,
    lang: LanguageOption = None,
) -> None:
    """Label and score a RITE file."""
    with progress_bar() as progress:
        result = examsolver.rite(file, method=_method(method), index=index, sweep=sweep, progress=progress)
    print_json(examsolver.as_data(result)) if json else _terminal().rite(result)


@app.command()
def fetch(
    source: Annotated[
        str | None, typer.Option("--from", metavar="URL or DIR", help="A mirror, or a folder of the four archives.")
    ] = None,
    lang: LanguageOption = None,
) -> None:
    """Download the official papers and keys (research use only)."""
    with progress_bar() as progress:
        folder = printable(examsolver.fetch(source, progress=progress))
    print(say(f"The papers are in {folder}", f"問題を {folder} に保存しました"))
