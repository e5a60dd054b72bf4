"""The command line: thin commands over the public API."""

from examsolver.cli.running import main

__all__ = ["main"]
