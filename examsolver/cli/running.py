"""Around every command: language, notes, progress, JSON, and errors without a traceback."""

import gc
import io
import json
import logging
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from examsolver.base.messages import ExamsolverError, printable, set_language

if TYPE_CHECKING:
    from rich.progress import Progress, TaskID


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(printable(record.getMessage()), file=sys.stderr)


def _locale_is_japanese() -> bool:
    import locale

    name = (
        next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None) or locale.getlocale()[0] or ""
    )
    return name.lower().startswith("ja")


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """A bar on stderr, which appears only if there is work to show."""
    with ExitStack() as stack:

        @cache
        def bar() -> "tuple[Progress, TaskID]":
            from rich.console import Console
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

            columns = (
                TextColumn("{task.description}", markup=False),
                BarColumn(),
                MofNCompleteColumn(),
                TimeElapsedColumn(),
            )
            # No refreshing thread: the index build forks.
            progress = Progress(*columns, console=Console(stderr=True), auto_refresh=False, redirect_stdout=False)
            return stack.enter_context(progress), progress.add_task("", total=None)

        def update(task: str, done: int, total: int) -> None:
            progress, identifier = bar()
            progress.update(identifier, description=printable(task), completed=done, total=total or None, refresh=True)

        yield update


def print_json(data: dict[str, Any]) -> None:
    text = json.dumps(data, ensure_ascii=sys.stdout.encoding.lower() != "utf-8")
    print(re.sub("[\x7f-\x9f\ud800-\udfff]", lambda control: f"\\u{ord(control[0]):04x}", text))


def main() -> None:
    from examsolver.cli.commands import app

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and starting its threads is not free
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a cp932 console lacks some kanji
    set_language("ja" if _locale_is_japanese() else "en")
    logging.getLogger("examsolver").addHandler(_Notes())
    try:
        try:
            app(prog_name="examsolver")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (ExamsolverError, OSError) as failure:
        print(f"examsolver: {printable(failure)}", file=sys.stderr)
        sys.exit(2)
    finally:
        gc.freeze()  # spares the collection at exit
