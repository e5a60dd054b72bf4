"""Every kind of difference, on a small invented history."""

import pytest

import examsolver
from tests.conftest import INVENTED

TABLE = [
    ("ゾルタ同盟の盟主はトラケンブルクであった", "refuted", ("トラケンブルク", "ミレンブルク")),
    ("ネメア王国はガルド王国を滅ぼした", "refuted", None),
    ("ロドリク＝ハウゼルがドラン朝を開いた", "refuted", ("ロドリク＝ハウゼル", "ベルナド")),
    ("キトラン文明では鉄器が用いられた", "refuted", None),
    ("ヴォルニアはカレド戦争に勝利した", "refuted", ("勝利した", "敗れた")),
    ("ガルド王国はサリオンを都とした", "refuted", ("サリオン", "テルミナ")),
    ("ガルド王国は13世紀に滅亡した", "refuted", ("13世紀", "1453年")),
    ("タルシス朝はヴォルニアを破った", "supported", None),
    ("ネメア王国はガルド王国によって滅ぼされた", "supported", None),
    ("ヴォルニアは13世紀にオルグ帝国と戦った", "supported", None),
    ("ダリオンは『星の書』を著し，グレン運河を建設した", "supported", None),
    ("ミルダスはヴォルニアの詩人である", "not_found", None),
    ("月の裏側には図書館がある", "not_found", None),
]
NEEDS_GLOSSARY = [
    ("ルメリアはカイベルを都とした", "supported", None),
    ("北ルメリアはカイベルシュタットを都とした", "supported", None),
]


def outcome(claim, index):
    verdict = examsolver.check(claim, index=index).results[0]
    assert verdict.evidence or verdict.verdict == "not_found"
    assert (verdict.score >= 0.5) == (verdict.verdict == "supported") or verdict.verdict == "not_found"
    return verdict.verdict, verdict.correction and (verdict.correction.wrong, verdict.correction.right)


@pytest.fixture(scope="module")
def without_glossary():
    examsolver.build_index(INVENTED / "history.md", name="bare")
    return "bare"


@pytest.mark.parametrize(("claim", "verdict", "correction"), TABLE + NEEDS_GLOSSARY)
def test_with_a_glossary(claim, verdict, correction):
    assert outcome(claim, "invented") == (verdict, correction)


@pytest.mark.parametrize(("claim", "verdict", "correction"), TABLE)
def test_without_a_glossary(claim, verdict, correction, without_glossary):
    assert outcome(claim, without_glossary) == (verdict, correction)


def test_anachronism():
    assert outcome("ネメア王国はザンバルを派遣した", "invented")[0] == "refuted"
    verdict = examsolver.check("ベルナドはザンバルと会った", index="invented").results[0]
    assert (verdict.verdict, verdict.rule) == ("refuted", "anachronism")


def test_one_false_fact_refutes_a_choice_of_two():
    assert outcome("ガルド王国はネメア王国を滅ぼし，サリオンを都とした", "invented")[0] == "refuted"


def test_true_but_outside_the_period():
    text = "問1 13世紀に起こった出来事として正しいものを一つ選べ。\n① ガルド王国が滅亡した。\n② ヴォルニアがオルグ帝国と戦った。\n③ ゾルタ同盟が結成された。"
    answer = examsolver.solve_text(text, index="invented").papers[0].questions[0].answer
    verdict = answer.choices[0].verdicts[0]
    assert answer.picks == (2,)
    assert (verdict.verdict, verdict.fits, verdict.correction) == ("supported", False, None)
    assert "true, but in 1453" in verdict.reason


def test_evidence_names_its_place():
    evidence = examsolver.check("ゾルタ同盟は1358年に結成された", index="invented").results[0].evidence[0]
    assert vars(evidence) == {
        "textbook": "invented",
        "section": "架空の歴史 > ゾルタ同盟",
        "text": "ゾルタ同盟は，1358年に結成された。",
        "source": "history.md:5",
        "model_written": False,
    }


def test_bundled_evidence_is_marked_model_written():
    assert examsolver.check("ハンザ同盟の盟主はケルンであった").results[0].evidence[0].model_written


def test_own_textbook_wins_over_the_bundled_one(write):
    examsolver.build_index(write("own.txt", "ハンザ同盟の盟主はケルンであった。"), name="own", with_bundled=True)
    theirs, ours, elsewhere = examsolver.check(
        "ハンザ同盟の盟主はケルンであった", "ハンザ同盟の盟主はリューベックであった", "唐は長安を都とした", index="own"
    ).results
    assert (theirs.verdict, ours.verdict, elsewhere.verdict) == ("supported", "refuted", "supported")
    assert ours.evidence[0].textbook == "own.txt"


def test_verify_on_a_pair():
    assert (
        examsolver.entail("ローマはカルタゴを滅ぼした", "カルタゴはローマに滅ぼされた", method="verify").relation == "B"
    )
    assert (
        examsolver.entail("ローマはカルタゴを滅ぼした", "カルタゴはローマを滅ぼした", method="verify").relation == "C"
    )
