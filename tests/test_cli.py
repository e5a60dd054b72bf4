"""The commands, their output and the docs that describe them."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from lxml import etree, html
from rich.cells import cell_len

import examsolver
from tests.conftest import PRACTICE, QUESTIONS, ROOT, run
from tools.command_reference import PAGE, reference

INVENTED = ("--index", "invented")
HOSTILE = "問1 [a][/] \x1b[31m<script>alert(1)</script>正しいものを選べ。\n① ガルド王国は[/]サリオンを都とした。\n② <img src=x>ダリオンは『星の書』を著した。\n正解 ①"


def test_json_keeps_the_contract():
    data = json.loads(run("solve", "--json", *INVENTED, stdin=QUESTIONS.encode()).stdout)
    (paper,) = data["papers"]
    question = paper["questions"][0]
    verdict = question["choices"][2]["verdicts"][0]
    assert re.fullmatch(r"examsolver:\S+\|method:verify\|dictionary:unidic\S+\|data:\w+", data["signature"])
    assert {"name", "year", "method", "points", "max_points", "hash"} <= paper.keys()
    assert {"id", "kind", "answer", "confidence", "needs_figure", "correct"} <= question.keys()
    assert verdict["correction"] == {"wrong": "サリオン", "right": "テルミナ"}
    assert verdict["evidence"][0].keys() == {"textbook", "section", "text", "source", "model_written"}


def test_a_bundled_paper_by_name_fits_80_columns():
    done = run("solve", "practice-1", "--explain")
    assert str(PRACTICE / "practice-1.xml") in done.stderr
    assert "model-written" in done.stdout and "Total:" in done.stdout and " → ○ " in done.stdout
    assert max(map(cell_len, done.stdout.splitlines()[:-1])) <= 80


def test_report_compares_methods():
    output = run("report", "--method", "overlap", "--method", "verify").stdout
    assert all(
        word in output for word in ("practice-4", "mean", "chance is 2", "paired test", "Textbooks: world-history")
    )


def test_small_commands():
    assert (
        "× サリオン → ○ テルミナ"
        in run("check", *INVENTED, stdin="ガルド王国はサリオンを都とした\n".encode("cp932")).stdout
    )
    assert "history.md:4" in run("search", "盟主", *INVENTED).stdout
    assert json.loads(run("entail", "猫が眠る", "猫が眠る", "--json").stdout)["relation"] == "B"
    assert "invented" in run("index", "--list").stdout


def test_rite_prints_its_tables(shared):
    output = run("rite", shared / "entailment/paper-bc.xml", "--sweep").stdout
    assert all(word in output for word in ("accuracy 1.000", "precision", "proper_noun", "W3"))


def test_japanese():
    assert "合計" in run("solve", *INVENTED, stdin=QUESTIONS.encode(), LC_ALL="ja_JP.UTF-8").stdout
    assert "ファイルがなく" in run("solve", "nowhere.xml", "--lang", "ja").stderr
    assert "ファイルがなく" in run("--lang", "ja", "solve", "nowhere.xml").stderr


@pytest.mark.parametrize(
    "arguments",
    [
        ("solve", "nowhere.xml"),
        ("solve",),
        ("check",),
        ("check", "あ" * 3000),
        ("check", "唐", "--index", "none"),
        ("solve", "--method", "x"),
        ("index", "--list", "--remove", "x"),
        ("solve", "practice-1", "practice-2", "--key", "x"),
    ],
)
def test_bad_input_exits_2_with_a_message(arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "") and done.stderr


def test_help_loads_no_dictionary():
    for option in ("--help", "--version"):
        done = run(option, PYTHONPROFILEIMPORTTIME="1")
        assert done.returncode == 0 and not re.search("fugashi|numpy|whoosh", done.stderr)


def test_text_stays_text(tmp_path):
    output = run("solve", "--explain", "--html", tmp_path / "page.html", *INVENTED, stdin=HOSTILE.encode()).stdout
    assert "[/]" in output and "\x1b" not in output
    page = html.parse(tmp_path / "page.html")
    assert not page.xpath("//script | //img | //link") and "<script>" in page.getroot().text_content()
    assert "[a][/]" in run("check", "[a][/]", *INVENTED).stdout


def test_a_cp932_console():
    for extra in ((), ("--json",)):
        done = run(
            "check", "𠮷とガルド王国はサリオンを都とした", *INVENTED, *extra, encoding="cp932", PYTHONIOENCODING="cp932"
        )
        assert done.returncode == 0
    assert json.loads(done.stdout)["results"][0]["claim"].startswith("𠮷")


@pytest.mark.parametrize("view", ["--json", "--explain"])
def test_a_closed_pipe(view):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [sys.executable, "-m", "examsolver", "solve", view, *INVENTED],
        input=QUESTIONS.encode(),
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert done.stderr == b""


def test_any_hash_seed_gives_the_same_output():
    assert len({run("solve", "practice-3", "--json", PYTHONHASHSEED=seed).stdout for seed in ("1", "2")}) == 1


def test_outputs_replace_only_earlier_outputs(write, tmp_path):
    paper, other = write("q.txt", QUESTIONS), write("mine.xml", "<exam/>")
    for option in ("--html", "--answers"):
        assert [
            run("solve", paper, option, target, *INVENTED).returncode
            for target in (paper, other, tmp_path / option[2:], tmp_path / option[2:])
        ] == [2, 2, 0, 0]
    assert paper.read_text("utf-8") == QUESTIONS
    rows = etree.parse(tmp_path / "answers").iter("data")
    assert [(row.findtext("anscolumn_ID"), row.findtext("answer")) for row in rows] == [("1", "2"), ("2", "3")]


@pytest.mark.parametrize(
    ("stem", "key", "flags"),
    [
        ("正しい", "①", []),
        ("正しい", "②", ["against_key", "second_fits"]),
        ("正しい", "③", ["second_fits", "not_covered"]),
        ("誤っている", "②", []),
        ("誤っている", "①", ["against_key", "second_fits"]),
    ],
)
def test_second_look(stem, key, flags):
    text = f"問1 {stem}ものを選べ。\n① ベルナドがドラン朝を開いた。\n② ガルド王国は13世紀に滅亡した。\n③ 月には図書館がある。\n正解 {key}"
    assert examsolver.solve_text(text, index="invented").papers[0].questions[0].second_look == flags


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize("width", [400, 1200])
def test_the_page_in_a_browser(width, tmp_path):
    page = tmp_path / "page.html"
    examsolver.write_html(examsolver.solve_text(QUESTIONS.replace("正解 ③", "正解 ①"), index="invented"), page)
    probe = """<script>const shown = () => [...document.querySelectorAll('article')].filter(a => a.offsetHeight).length;
    const all = shown(); document.getElementById('misses').click();
    document.title = `shown ${all} ${shown()} ${document.documentElement.scrollWidth <= innerWidth}`</script>"""
    page.write_text(re.sub("<meta http-equiv.*", "", page.read_text("utf-8")) + probe, "utf-8")
    quiet = [
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [
        "chromium",
        *quiet,
        *as_root,
        f"--user-data-dir={tmp_path}/profile",
        f"--window-size={width},900",
        "--dump-dom",
        page.as_uri(),
    ]
    assert "shown 2 1 true" in subprocess.run(command, capture_output=True, text=True, timeout=120).stdout


def test_the_command_reference_is_current():
    assert PAGE.read_text("utf-8") == reference()


def test_the_api_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    assert len(examples) > 4
    exec("\n".join(examples), {})
