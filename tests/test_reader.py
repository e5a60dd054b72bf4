from importlib.util import find_spec

import pytest

import examsolver
from examsolver.entailment import reader
from tests.conftest import QUESTIONS, picks

needs_extra = pytest.mark.skipif(not find_spec("transformers"), reason='needs pip install ".[reader]"')


def test_without_the_extra_the_option_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(reader, "find_spec", lambda _: None)
    with pytest.raises(examsolver.ExamsolverError, match=r'pip install "\.\[reader\]"'):
        examsolver.check("唐は長安を都とした。", index="invented", reader=True)


@needs_extra
def test_the_real_model_reads_only_the_close_calls():
    close, clear = "ベルナドはドラン朝を始動させた。", "ガルド王国は13世紀に滅亡した。"
    before = examsolver.check(close, clear, index="invented").results
    checked = examsolver.check(close, clear, index="invented", reader=True)
    read, unread = checked.results
    assert (before[0].verdict, read.verdict, read.rule) == ("not_found", "supported", "reader")
    assert read.evidence[0].text == "ロドリク＝ハウゼルの子ベルナドがドラン朝を開いた。"
    assert unread == before[1]
    assert checked.signature.endswith(f"|reader:{reader.DEFAULT_MODEL}")
    report = examsolver.solve_text(
        f"{QUESTIONS}\n問3 正しいものを選べ。\n① {close}\n② ダリオンは，グレン運河を埋めた。",
        index="invented",
        reader=True,
    )
    assert picks(report) == [(2,), (3,), (1,)]


@needs_extra
def test_a_folder_that_holds_no_model(tmp_path):
    with pytest.raises(examsolver.ExamsolverError, match="cannot be loaded"):
        examsolver.check("トラケンブルクは，毛織物で潤った。", index="invented", reader=tmp_path)
