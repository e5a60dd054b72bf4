"""Textbooks in every format, and the life of an index."""

import bz2
import gzip
import io
import json
import lzma
import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import examsolver
from examsolver import ExamsolverError
from examsolver.base.home import BUNDLED_TEXTBOOK
from examsolver.entailment.verify import Verifier
from examsolver.retrieval import store
from examsolver.text import tokens
from examsolver.textbook.glossary import read_glossary
from examsolver.textbook.prose import read_prose
from examsolver.textbook.sources import read_paragraphs
from tests.conftest import INVENTED, run
from tests.documents import pdf_of
from tools.check_textbook import faults

FACT = "ゾルタ同盟の盟主はミレンブルクであった。"
LINE = json.dumps({"title": "中世", "section": "都市", "text": FACT}, ensure_ascii=False) + "\n"
BOOKS = {
    "a.md": f"# 中世\n## 都市\n\n{FACT[:7]}\n**{FACT[7:9]}**{FACT[9:]}\n",
    "a.txt": f"第1章 中世\n第1節 都市\n{FACT}\n",
    "ntcir.xml": f"<textbook><page><title>中世</title><text><section>古代</section><section>都市</section><p>{FACT}</p></text></page></textbook>",
    "torobo.xml": f"<textbook><tableOfContents><p>目次</p></tableOfContents><chapter><chapterTitle>中世</chapterTitle><section level='1'><sectionTitle>都市</sectionTitle><p>{FACT}<pageNumber>p1</pageNumber></p></section></chapter></textbook>",
    "wiki.xml": "<mediawiki xmlns='http://www.mediawiki.org/xml/export-0.11/'><page><title>中世</title><ns>0</ns><revision><text>{{box|x}}\n== 都市 ==\n[[ファイル:a.png|絵]]'''ゾルタ同盟'''の盟主は[[都市|ミレンブルク]]であった&lt;ref&gt;注&lt;/ref&gt;。</text></revision></page></mediawiki>",
    "a.jsonl": LINE,
    "a.jsonl.gz": gzip.compress(LINE.encode()),
    "a.jsonl.bz2": bz2.compress(LINE.encode("utf-16")),
    "a.jsonl.xz": lzma.compress(LINE.encode("cp932")),
}


def verdict(index="book", claim=FACT):
    return examsolver.check(claim, index=index).results[0].verdict


@pytest.fixture
def book(write, home):
    path = write("book.txt", FACT)
    examsolver.build_index(path, name="book")
    return path


@pytest.mark.parametrize("name", BOOKS)
def test_formats(name, write):
    (paragraph,) = read_paragraphs(write(name, BOOKS[name]))
    assert paragraph.text == FACT
    assert [heading[-2:] for heading in paragraph.headings] == ["中世", "都市"]


def test_word_and_pdf(write):
    document, stream = docx.Document(), io.BytesIO()
    document.add_heading("都市", 1)
    document.add_paragraph(FACT)
    document.save(stream)
    assert [paragraph[:2] for paragraph in read_paragraphs(write("a.docx", stream.getvalue()))] == [(("都市",), FACT)]
    assert [
        paragraph.text for paragraph in read_paragraphs(write("a.pdf", pdf_of(f"{FACT[:5]}\n{FACT[5:9]}\f{FACT[9:]}")))
    ] == [FACT]


def test_real_wikitext_leaves_no_markup(shared):
    paragraphs = list(read_paragraphs(shared / "corpora/wiki-export.xml"))
    assert len({paragraph.headings[0] for paragraph in paragraphs}) == 8
    assert sum("{{" in paragraph.text or "[[" in paragraph.text for paragraph in paragraphs) < len(paragraphs) / 200


@given(st.lists(st.text("唐は都を移した。", min_size=1), min_size=1, max_size=4), st.integers(1, 9))
def test_hard_wrapping_changes_no_paragraph(paragraphs, width):
    wrapped = "\n\n".join("\n".join(text[at : at + width] for at in range(0, len(text), width)) for text in paragraphs)
    assert [paragraph.text for paragraph in read_prose(wrapped, markdown=True)] == paragraphs


@given(st.sampled_from([*BOOKS, "g.tsv"]), st.data())
def test_a_mangled_textbook_is_read_or_refused(write, name, data):
    content = BOOKS.get(name) or (INVENTED / "glossary.tsv").read_bytes()
    content = content if isinstance(content, bytes) else content.encode()
    start = data.draw(st.integers(0, len(content)))
    file = write(
        name, content[:start] + data.draw(st.binary(max_size=3)) + content[start + data.draw(st.integers(0, 40)) :]
    )
    with suppress(ExamsolverError):
        assert (
            all(row.term for row in read_glossary(file))
            if name == "g.tsv"
            else all(each.line > 0 for each in read_paragraphs(file))
        )


def test_a_nul_or_an_endless_line_loses_no_text(write, home):
    examsolver.build_index(write("long.txt", "前置き\0" + "あの山と川" * 410_000 + "。\0" + FACT), name="book")
    index = store.open_index("book", lambda *_: None)
    assert sum(len(index.record(number).text) for number in range(index.size)) == 3 + 2_050_001 + len(FACT)
    assert verdict() == "supported"


def test_skipped_files_are_listed(write, home, caplog):
    write("books/photo.png", b"\x89PNG")
    write("books/paper.xml", "<exam/>")
    examsolver.build_index(write("books/a.txt", FACT).parent, name="book")
    assert "photo.png" in caplog.text and "paper.xml" in caplog.text


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", "# 題\n", "holds no text"),
        ("a.jsonl", LINE + "{", "a.jsonl:2: not JSON"),
        ("a.jsonl.gz", BOOKS["a.jsonl.gz"][:30], "cut short"),
        ("a.tsv", "term\tclass\tstart\nx\tcity\t昔", "a.tsv:2"),
        ("a.png", "x", "no textbook file"),
    ],
)
def test_a_bad_textbook_leaves_the_old_index(name, content, message, book, write):
    with pytest.raises(ExamsolverError, match=message):
        examsolver.build_index(write(name, content), name="book")
    assert verdict() == "supported"


def test_names(book):
    for call, message in [
        (lambda: examsolver.build_index(book), "--name"),
        (lambda: verdict("other"), "no index of this name"),
        (lambda: verdict("../book"), "not by path"),
    ]:
        with pytest.raises(ExamsolverError, match=message):
            call()
    assert examsolver.list_indexes() == {"book": [book]}
    examsolver.remove_index("book")
    assert examsolver.list_indexes() == {} and book.exists()


def test_a_changed_source_is_reindexed(book):
    before = examsolver.check(FACT, index="book").signature
    book.write_text("ゾルタ同盟の盟主はトラケンブルクであった。", "utf-8")
    assert verdict() == "refuted"
    assert examsolver.check(FACT, index="book").signature != before


def test_an_index_outlives_its_source(book, caplog):
    book.unlink()
    assert verdict() == "supported"
    assert "has gone" in caplog.text


def test_an_outdated_format_is_rebuilt(book, home, monkeypatch):
    before = list(home.glob("index/book/build-*"))
    monkeypatch.setattr(store, "_analysis", lambda: "0/older")
    assert verdict() == "supported"
    assert list(home.glob("index/book/build-*")) != before


@pytest.mark.parametrize(
    "pattern", ["index.json", "*/records.bin", "*/sentences*.seg", "*/glossary.bin", "*/offsets.npy"]
)
def test_a_damaged_index_is_rebuilt(pattern, book, home):
    file = next((home / "index/book").glob(pattern))
    file.write_bytes(b"x" * file.stat().st_size)
    assert verdict() == "supported"


def test_a_running_solve_survives_a_rebuild(book, write):
    running = Verifier(store.open_index("book", lambda *_: None))
    examsolver.build_index(write("new.txt", "別の本である。"), name="book")
    assert running.judge(FACT).verdict == "supported"


def test_racing_builds(book):
    with ThreadPoolExecutor(3) as pool:
        assert [done.returncode for done in pool.map(lambda _: run("index", book, "--name", "book"), range(3))] == [
            0,
            0,
            0,
        ]
    assert verdict() == "supported"


def test_a_killed_build_leaves_the_old_index_and_no_lock(book, home):
    build = subprocess.Popen(
        [sys.executable, "-m", "examsolver", "index", BUNDLED_TEXTBOOK, "--name", "book"], stderr=subprocess.DEVNULL
    )
    while not any(file.stat().st_size > 100_000 for file in home.glob("index/book/*/records.bin")):
        assert build.poll() is None
        time.sleep(0.05)
    build.send_signal(signal.SIGTERM)
    build.wait()
    assert verdict() == "supported"
    assert examsolver.build_index(book, name="book") == 1


@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_full_disk_leaves_the_old_index(book, write):
    large = write("large.txt", FACT * 3000)
    done = subprocess.run(
        [
            "sh",
            "-c",
            'ulimit -f 50; exec "$@"',
            "-",
            sys.executable,
            "-m",
            "examsolver",
            "index",
            large,
            "--name",
            "book",
        ],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 2 and "cannot write the index" in done.stderr
    assert verdict() == "supported"


def test_a_home_that_cannot_be_written(write):
    done = run("check", FACT, EXAMSOLVER_HOME=str(write("file", "") / "home"))
    assert done.returncode == 2 and "EXAMSOLVER_HOME" in done.stderr


def test_dictionaries(write, monkeypatch):
    monkeypatch.syspath_prepend(write("site/unidic/__init__.py", "").parents[1])
    assert tokens.dictionary.__wrapped__()[0] == "unidic-lite"  # the full one is installed, but not downloaded
    monkeypatch.setattr(tokens, "find_spec", lambda _: None)
    with pytest.raises(ExamsolverError, match="dictionary is missing"):
        tokens.dictionary.__wrapped__()


def test_search():
    hit = examsolver.search("ゾルタ同盟 盟主 OR title:* [/]", index="invented").results[0]
    assert hit.paragraph.text.startswith(FACT) and hit.highlights == ("ゾルタ同盟", "盟主")


def test_the_bundled_textbook_is_well_formed():
    assert list(faults(BUNDLED_TEXTBOOK)) == []


def test_the_form_check_finds_each_fault(write):
    write("book/facts/a.md", "### ダリオン\nダリオンは，1900年に即位した。\nダリオンは，1900年に即位した。\n")
    folder = write(
        "book/g.tsv",
        "term\tclass\tstart\tend\twithin\taliases\nダリオン\tperson\t1019\t1086\t無名国\t\nザンバル\thero\t\t\n",
    ).parent
    found = "\n".join(faults(folder))
    assert all(
        word in found for word in ("repeats", "far from", "has no row", "unknown class", "not 6 fields", "in no fact")
    )
