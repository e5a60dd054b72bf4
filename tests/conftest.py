import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import examsolver

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared" / "data"
INVENTED = ROOT / "tests" / "data" / "invented"
PRACTICE = ROOT / "exams" / "practice"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=100, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

QUESTIONS = """問1 ガルド王国について述べた文として正しいものを，次の①～④のうちから一つ選べ。
① 13世紀に滅亡した。
② ネメア王国を滅ぼした。
③ サリオンを都とした。
④ ネメア王国に滅ぼされた。
正解 ②

問2 次の文aとbの正誤の組合せとして正しいものを，次の①～④のうちから一つ選べ。
a ロドリク＝ハウゼルがドラン朝を開いた。
b ゾルタ同盟は，1358年に結成された。
① a―正 b―正
② a―正 b―誤
③ a―誤 b―正
④ a―誤 b―誤
正解 ③
"""


@pytest.fixture(scope="session", autouse=True)
def session_home(tmp_path_factory):
    """One home for the whole run, so that the bundled textbook is indexed once."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("EXAMSOLVER_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("LC_ALL", "C.UTF-8")
        examsolver.build_index(INVENTED, name="invented")
        yield


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("EXAMSOLVER_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def shared():
    if not SHARED.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return SHARED


@pytest.fixture
def write(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


def run(*arguments, stdin=b"", encoding="utf-8", **environment):
    """The command line, in a process of its own."""
    command = [sys.executable, "-m", "examsolver", *map(str, arguments)]
    done = subprocess.run(
        command, input=stdin, capture_output=True, cwd=ROOT, env={**os.environ, "COLUMNS": "80", **environment}
    )
    done.stdout, done.stderr = done.stdout.decode(encoding), done.stderr.decode(encoding)
    assert "Traceback" not in done.stderr
    return done


def picks(report):
    return [result.answer.picks for paper in report.papers for result in paper.questions]
