"""The papers' method."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import examsolver
from examsolver.entailment.mismatch import missing_date, missing_number, missing_proper_noun
from examsolver.entailment.overlap import ELEMENT_SETS, ht_ratio, overlap_ratio
from examsolver.exam.rite import read_rite
from examsolver.report.statistics import macro_f1, paired_p, wilson
from tests.conftest import QUESTIONS, picks

TEXT = st.text("唐宋長安はをがローマ建てた", max_size=20)


@given(st.sampled_from(list(ELEMENT_SETS)), TEXT, TEXT)
def test_ratios(elements, t1, t2):
    assert 0 <= overlap_ratio(elements, t1, t2) <= 1
    assert overlap_ratio(elements, t1, t2, two_way=True) == overlap_ratio(elements, t2, t1, two_way=True)
    assert overlap_ratio(elements, t1, t1) == bool(ELEMENT_SETS[elements](t1))
    assert overlap_ratio("C1", t1 + t2, t2) == bool(t2)
    assert 0 <= ht_ratio(t1, t2) == ht_ratio(t2, t1) <= 1


def test_elements_count_as_often_as_they_occur():
    assert overlap_ratio("C1", "ああい", "あああう") == 0.5
    assert ht_ratio("あいうえ", "あかえ") == 4 / 7


def test_mismatch_rules():
    assert missing_proper_noun("唐の都", "ロンドンの都") == "ロンドン"
    assert missing_proper_noun("リンカンの演説", "リンカーンの演説") is None
    assert missing_proper_noun("ケネディの演説", "ジョン=ケネディの演説") is None
    assert missing_proper_noun("祗園の祭", "祇園の祭") is None
    assert missing_number("三人が来た", "3人が来た") is None
    assert missing_number("分類する", "3つに分類する") is None
    assert missing_number("3人が来た", "5人が来た") == "5"
    assert missing_date("前221年", "前3世紀後半") is None
    assert missing_date("1940年代", "1945年") == "1945年"


def test_the_worked_pairs_of_the_paper(shared):
    binary, multi = (examsolver.rite(shared / f"entailment/paper-{task}.xml") for task in ("bc", "mc"))
    assert (binary.accuracy, multi.accuracy) == (1, 1)
    assert {pair.id: pair.rule for pair in multi.pairs} == {"537": "c1", "447": "c2", "282": "c4", "388": "c3"}
    pairs = read_rite(shared / "entailment/paper-bc.xml").pairs[:2]
    assert [round(examsolver.entail(pair.t1, pair.t2).cor, 2) for pair in pairs] == [0.76, 0.89]


def test_relations():
    assert examsolver.entail("猫が庭で静かに眠っている", "猫が庭で静かに眠っている").relation == "B"
    assert (
        examsolver.entail("昨日の午後，年老いた白い猫が広い庭で眠った後に家へ帰った", "猫が庭で眠った").relation == "F"
    )
    assert examsolver.entail("猫が眠る", "議会は法案を可決した").relation == "I"


def test_fact_validation():
    results = examsolver.check(
        "ゾルタ同盟は1358年に結成された",
        "ゾルタ同盟は13世紀に結成された盟主ミレンブルクの同盟である",
        "月の図書館",
        method="overlap",
        index="invented",
    ).results
    assert [(each.verdict, each.rule) for each in results] == [
        ("supported", "high_overlap"),
        ("refuted", "date"),
        ("not_found", "low_overlap"),
    ]
    assert results[0].score == 1


def test_textbooks_are_judged_apart_and_joined_by_or(write):
    wrong_year = write("a.txt", "ゾルタ同盟は，世紀の初め，15世紀に結成された。")
    right_year = write("b.txt", "ゾルタ同盟は，1358年に結成された盟主の都市の同盟である。")
    claim = "都市の盟主とゾルタ同盟は14世紀に結成された"
    examsolver.build_index(wrong_year, right_year, name="two")
    assert examsolver.check(claim, method="overlap", index="two").results[0].evidence[0].textbook == "b.txt"


def test_it_answers_only_its_own_kinds():
    text = (
        QUESTIONS
        + "\n問3 ゾルタ同盟の盟主はどこか。\n① サリオン ② ミレンブルク ③ テルミナ\n\n問4 空欄に入れる語を選べ。\nゾルタ同盟の盟主は（　）であった。\n① サリオン ② ミレンブルク ③ テルミナ"
    )
    assert picks(examsolver.solve_text(text, method="overlap", index="invented"))[1:] == [(1,), (), (2,)]


PAIRS = '<dataset type="{}"><pair id="1" {}><t1>白い猫が広い庭の隅で静かに眠った</t1><t2>猫が眠った</t2></pair><pair id="2" {}><t1>猫が眠った</t1><t2>議会の解散</t2></pair></dataset>'


def test_rite_scores_and_sweeps(write):
    report = examsolver.rite(write("bc.xml", PAIRS.format("bc", 'label="Y"', 'label="Y"')), sweep=True)
    assert (report.accuracy, report.confusion["Y"], len(report.sweep)) == (0.5, {"Y": 1, "N": 1}, 9)
    both_ways = examsolver.rite(write("mc.xml", PAIRS.format("mc", 'label="F"', 'label="I"')), sweep=True)
    assert both_ways.sweep[0].accuracy == 1
    assert both_ways.sweep[0].threshold > 0.3  # above the ratio of the F pair read backwards


def test_rite_without_labels_predicts(write):
    report = examsolver.rite(write("bc.xml", PAIRS.format("bc", "", "")))
    assert (report.accuracy, [pair.label for pair in report.pairs]) == (None, ["Y", "N"])


def test_rite_on_statements(write):
    file = write(
        "fv.xml",
        '<dataset type="fv"><pair id="1" label="Y"><t2>ゾルタ同盟は1358年に結成された</t2></pair><pair id="2" label="N"><t2>ゾルタ同盟は19世紀に結成された</t2></pair></dataset>',
    )
    report = examsolver.rite(file, index="invented", sweep=True)
    assert (report.macro_f1, len(report.sweep), "method:verify" in report.signature) == (1, 7, True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("<dataset>", "not well-formed"),
        ("<dataset/>", "no <pair>"),
        (PAIRS.format("bc", 'label="Q"', ""), "unknown label 'Q'"),
    ],
)
def test_bad_rite_files(content, message, write):
    with pytest.raises(examsolver.ExamsolverError, match=message):
        examsolver.rite(write("bad.xml", content))


def test_statistics():
    assert wilson(50, 100) == pytest.approx((0.404, 0.596), abs=0.001)
    assert paired_p([1] * 5) == pytest.approx(2 / 32, abs=0.01)
    assert paired_p([1, -1]) == 1
    assert macro_f1("YYNN", "YNNN") == pytest.approx((2 / 3 + 4 / 5) / 2)
