"""Solve Japanese university entrance exams in world history, with the textbook's sentence for every verdict."""

from typing import TYPE_CHECKING

from examsolver.base.version import VERSION as __version__  # noqa: F401

if TYPE_CHECKING:
    from examsolver.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        """The API loads on first use, so that `--help` does not wait for it."""
        import importlib

        api = importlib.import_module("examsolver.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'examsolver' has no attribute {name!r}")
        return getattr(api, name)
