"""Using the other cores."""

import os
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_MOST_WORKERS = 8
_inherited = threading.local()


def cores() -> int:
    """How many processes may share the work. Only forked ones can: spawned ones would run the user's script again."""
    import multiprocessing

    if sys.platform != "linux" or multiprocessing.current_process().daemon or threading.active_count() > 1:
        return 1
    return min(_MOST_WORKERS, len(os.sched_getaffinity(0)))


def _start(shared: object, parent: int | None) -> None:
    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    _inherited.value = shared
    if parent:  # a worker that outlived a killed build would hold the index's lock for ever
        threading.Thread(target=watch, daemon=True).start()


def inherited() -> Any:
    """In a worker: what its pool was given to share, which is never pickled."""
    return _inherited.value


def pool(processes: int, shared: object) -> Executor:
    """Forked workers, or one thread if `processes` is 0."""
    if not processes:
        return ThreadPoolExecutor(1, initializer=_start, initargs=(shared, None))
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), _start, (shared, os.getpid()))


def _run_share(first: int, step: int) -> list[Any]:
    function, items = inherited()
    return list(map(function, items[first::step]))


def spread(function: Callable[[_Item], _Result], items: Sequence[_Item], least: int) -> list[_Result]:
    """`map`, on as many cores as get `least` items each."""
    count = min(cores(), len(items) // least) if len(items) >= 2 * least else 1
    if count < 2:
        return list(map(function, items))
    results: list[Any] = [None] * len(items)
    with pool(count - 1, (function, items)) as workers:
        shares = [workers.submit(_run_share, first, count) for first in range(1, count)]
        results[::count] = map(function, items[::count])
        for first, share in enumerate(shares, 1):
            results[first::count] = share.result()
    return results
