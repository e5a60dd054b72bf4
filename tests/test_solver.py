import csv
import random
import re
from dataclasses import replace

import pytest

import examsolver
from examsolver.entailment.verify import Verifier
from examsolver.exam.model import Question
from examsolver.exam.papers import read_papers
from examsolver.retrieval.store import open_index
from examsolver.solver.classify import classify, is_inverted, needs_figure
from examsolver.solver.solve import answer_question
from tests.conftest import PRACTICE, ROOT, picks

EVENTS = "a ガルド王国が滅亡した。\nb ヴォルニアがオルグ帝国と戦った。\nc ゾルタ同盟が結成された。\n"
CASES = {
    "sentence": "誤っているものを選べ。\n① ダリオンは『星の書』を著した。\n② ネメア王国はガルド王国を滅ぼした。\n③ ベルナドがドラン朝を開いた。",
    "true_false": "正誤の組合せを選べ。\nX ベルナドがドラン朝を開いた。\nY ガルド王国は13世紀に滅亡した。\n① 正―正 ② 正―誤 ③ 誤―正 ④ 誤―誤",
    "blank": "空欄アとイに入れる語の組合せを選べ。\nゾルタ同盟の盟主は［ア］であった。［イ］がドラン朝を開いた。\n① ア―サリオン イ―ベルナド\n② ア―ミレンブルク イ―ベルナド\n③ ア―ミレンブルク イ―ダリオン",
    "term": "『星の書』を著したのは誰か。\n① セレノス ② ダリオン ③ ザンバル",
    "order": f"年代の古いものから順に配列されているものを選べ。\n{EVENTS}① a→b→c ② b→c→a ③ c→b→a",
    "timeline": "次の年表のうち，ゾルタ同盟が結成された時期として正しいものを選べ。\n［a］\n1300年 大地震\n［b］\n1400年 大火\n［c］\n① a ② b ③ c",
    "pairing": "国と都の組合せとして正しいものを選べ。\n① ガルド王国―カイベル\n② 北ルメリア―カイベル\n③ ヴォルニア―テルミナ",
    "subset": "正しいものの組合せを選べ。\na ベルナドがドラン朝を開いた。\nb ガルド王国は13世紀に滅亡した。\nc ダリオンは『星の書』を著した。\n① a・b ② a・c ③ b・c",
}


def solve_one(text):
    return examsolver.solve_text(text, index="invented").papers[0].questions[0].answer


@pytest.mark.parametrize("kind", CASES)
def test_each_kind(kind):
    answer = solve_one(f"問1 {CASES[kind]}")
    assert (answer.kind, answer.picks, answer.guess) == (kind, (2,), False)
    assert sum(choice.score for choice in answer.choices) == pytest.approx(1)


def test_subject_and_pronoun_come_from_the_underline():
    answer = solve_one(
        "昔，(1)<u>ガルド王国</u>があった。\n問1 下線部(1)の国について述べた文として正しいものを選べ。\n① この国は，13世紀に滅亡した。\n② テルミナを都とした。"
    )
    assert [choice.verdicts[0].claim for choice in answer.choices] == [
        "ガルド王国は，13世紀に滅亡した。",
        "ガルド王国は，テルミナを都とした。",
    ]
    assert answer.picks == (2,)


def test_an_answer_without_evidence_is_a_guess():
    assert solve_one("問1 正しいものを選べ。\n① 月には図書館がある。\n② 火星には港がある。").guess


def test_what_was_not_pasted_is_named():
    assert "underline" in solve_one("問1 下線部(1)について正しいものを選べ。\n① 都を移した。\n② 滅亡した。").note
    answer = solve_one("問1 地図中の都市の名として正しいものを選べ。\n① サリオン ② テルミナ")
    assert answer.needs_figure and answer.picks and "map" in answer.note


@pytest.mark.parametrize(
    ("stem", "inverted"),
    [
        ("述べた文として誤っているものを選べ。", True),
        ("誤りを含むものを選べ。", True),
        ("適当でないものを選べ。", True),
        ("唐の詩人でないものを選べ。", True),
        ("同盟に含まれない国はどこか。", True),
        ("正誤の組合せとして正しいものを選べ。", False),
        ("文字を持たない文明について述べた文として正しいものを選べ。", False),
    ],
)
def test_inversion(stem, inverted):
    assert is_inverted(Question("1", stem, ())) == inverted


def test_classifier_against_the_model_labelled_table(shared):
    with (ROOT / "tests/data/model-labelled-kinds.tsv").open() as stream:
        rows = list(csv.DictReader(stream, delimiter="\t"))
    papers = {name: read_papers([shared / name])[0].paper for name in {row["paper"] for row in rows}}
    questions = [next(each for each in papers[row["paper"]].questions if each.id == row["id"]) for row in rows]
    assert [classify(question) for question in questions] == [row["kind"] for row in rows]
    assert [needs_figure(question) for question in questions] == [row["needs_figure"] == "yes" for row in rows]


def test_practice_papers_have_the_kinds_that_their_keys_name():
    for sitting in read_papers([PRACTICE]):
        kinds = re.findall("<answer_type>(.*?)<", sitting.key.path.read_text("utf-8"))
        assert [classify(question) for question in sitting.paper.questions] == kinds
        assert (len(kinds), sum(entry.points[0] for entry in sitting.key.entries)) == (36, 100)


def test_shuffling_the_choices_does_not_change_the_pick():
    verifier = Verifier(open_index("default", lambda *_: None))
    shuffler = random.Random(1)
    for question in read_papers([PRACTICE / "practice-2.xml"])[0].paper.questions:
        mixed = shuffler.sample(question.choices, len(question.choices))
        shuffled = replace(
            question, choices=tuple(replace(choice, number=number) for number, choice in enumerate(mixed, 1))
        )
        assert (
            mixed[answer_question(verifier, shuffled, "verify").picks[0] - 1].number
            == answer_question(verifier, question, "verify").picks[0]
        )


def test_the_annotators_attributes_change_nothing(shared, write):
    original = shared / "center/2009.xml"
    stripped = write(
        "bare.xml",
        re.sub(r' (ra|answer_type|answer_style|knowledge_type|comment)="[^"]*"', "", original.read_text("utf-8")),
    )
    assert read_papers([stripped])[0].paper.questions == read_papers([original])[0].paper.questions
    assert picks(examsolver.solve(stripped)) == picks(examsolver.solve(original))


def test_verify_beats_overlap_on_the_practice_papers():
    summaries = examsolver.as_data(examsolver.evaluate(methods=["overlap", "verify"]))["summaries"]
    assert summaries[0]["mean"] < 0.6 < 0.85 < summaries[1]["mean"]


BARE_EVENTS = "① ガルド王国が滅亡した。\n② ヴォルニアがオルグ帝国と戦った。\n③ ゾルタ同盟が結成された。"


@pytest.mark.parametrize(
    ("stem", "pick"),
    [
        ("最も早く起こったものを選べ。", 2),
        ("最も新しいものを選べ。", 1),
        ("1300年より前に起こった出来事として正しいものを選べ。", 2),
        ("1400年以降に起こった出来事として正しいものを選べ。", 1),
        ("次の年表中のaの時期に起こった出来事として正しいものを選べ。\n1300年 大地震\n［a］\n1400年 大火\n［b］", 3),
    ],
)
def test_ranks_and_bounded_periods(stem, pick):
    assert solve_one(f"問1 {stem}\n{BARE_EVENTS}").picks == (pick,)


def test_counting_true_statements():
    assert solve_one(
        f"問1 正しいものはいくつあるか。\n{EVENTS}d ガルド王国は13世紀に滅亡した。\n① 一つ ② 二つ ③ 三つ ④ 四つ"
    ).picks == (3,)
