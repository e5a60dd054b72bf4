"""Write docs/commands.md from the commands' own --help."""

from pathlib import Path

from typer.testing import CliRunner

from examsolver.cli.commands import app

PAGE = Path(__file__).resolve().parents[1] / "docs" / "commands.md"
_INTRODUCTION = """# Commands

Results go to stdout; progress, notes and errors go to stderr. Exit codes: 0 on success, 2 on bad input or usage.
`python -m tools.command_reference` writes this page.
"""


def reference() -> str:
    sections = [_INTRODUCTION]
    for command in app.registered_commands:
        name = command.callback.__name__ if command.callback else ""
        text = CliRunner().invoke(app, [name, "--help"], prog_name="examsolver", terminal_width=110).output
        sections.append(f"## {name}\n\n```\n{text.strip()}\n```\n")
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
