"""Only a loopback server and local folders are used."""

import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import examsolver
from examsolver.exam.fetch import ARCHIVES
from examsolver.exam.papers import default_papers, locate, read_papers


def archive(files):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w:gz") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return stream.getvalue()


@pytest.fixture
def mirror(home, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    served = {name: archive({f"{name.removesuffix('.tar.gz')}/note.dtd": b"official"}) for name in ARCHIVES}
    promised = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if (body := served.get(self.path[1:])) is None:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(promised.get(self.path[1:], len(body))))
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", served, promised
        server.shutdown()


def test_fetched_papers_are_found_with_their_keys(mirror, shared, caplog):
    url, served, _ = mirror
    papers = {
        f"center-dev/deep/Sekaishi/Center-{year}--Main-SekaishiB.xml": (shared / f"center/{year}.xml").read_bytes()
        for year in (2009, 1997)
    }
    served["center-dev.tar.gz"] = archive({**papers, "center-dev/Center-2009--Supp1-SekaishiB.xml": b"<exam/>"})
    served["center-answer.tar.gz"] = (shared / "center-answer.tar.gz").read_bytes()
    examsolver.fetch(url)
    assert "research only" in caplog.text
    assert locate(Path("2009.xml")).name == "Center-2009--Main-SekaishiB.xml"
    assert [(each.paper.year, len(each.key.entries)) for each in read_papers(default_papers())] == [
        (1997, 40),
        (2009, 36),
    ]


@pytest.mark.parametrize(
    ("fault", "message"),
    [("missing", "404"), ("cut", "cut short"), ("damaged", "damaged"), ("escaping", "leaves the folder")],
)
def test_a_download_is_kept_whole_or_not_at_all(fault, message, mirror, home):
    url, served, promised = mirror
    last = ARCHIVES[-1]
    promised[last] = len(served[last]) + 100 if fault == "cut" else None
    served[last] = {
        "missing": None,
        "cut": served[last],
        "damaged": served[last][:-20],
        "escaping": archive({"../../../out.xml": b"x"}),
    }[fault]
    if fault != "cut":
        promised.clear()
    with pytest.raises(examsolver.ExamsolverError, match=message):
        examsolver.fetch(url)
    assert not [file for file in home.parent.rglob("*") if file.is_file()]


def test_from_a_folder_and_never_over_a_users_file(mirror, write, home):
    folder = [write(f"mirror/{name}", content) for name, content in mirror[1].items()][-1].parent
    own = write("home/exams/fetched/center-dev/note.dtd", "mine")
    examsolver.fetch(folder)
    assert own.read_text() == "mine"
    assert (home / "exams/fetched/center-answer/note.dtd").read_text() == "official"
