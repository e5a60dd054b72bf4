"""Papers and keys in every format, clean and as people save them."""

import io
import tarfile
import unicodedata
from contextlib import suppress
from pathlib import Path

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import examsolver
from examsolver import ExamsolverError
from examsolver.exam.keys import KeyEntry, read_answer_table
from examsolver.exam.papers import read_papers, read_sitting
from tests.conftest import QUESTIONS, picks
from tests.documents import pdf_of

PAPER = """<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE exam SYSTEM "torobo.dtd">
<exam subject="SekaishiB(main exam)" year="1901">Center-1901--Main-SekaishiB<question id="Q1" minimal="no">
<data id="D1"><label>(1)</label><uText id="U1">ガルド<ruby><rb>王国</rb><rt>おうこく</rt></ruby></uText>と<uText id="U1"><label>(2)</label>ヴォルニア</uText>の話。</data>
<question id="Q2" minimal="yes" anscol="A1"><instruction>下線部<ref target="U9">(1)</ref>について述べた文として正しいものを選べ。</instruction>
<choices><choice ansnum="1"><cNum>①</cNum>サリオンを都とした。</choice><choice ansnum="2" ra="yes"><cNum>②</cNum>テルミナを都とした。</choice></choices></question>
<question id="Q3" minimal="yes" anscol="A2|A3"><instruction>正しいものを二つ選べ。</instruction><choices>
<choice><cNum>①</cNum>ベルナドがドラン朝を開いた。</choice><choice><cNum>②</cNum>ガルド王国は13世紀に滅亡した。</choice><choice><cNum>③</cNum>ダリオンは『星の書』を著した。</choice></choices></question>
<question id="Q4" minimal="yes" anscol="A4"><instruction>選択肢のない問い。</instruction></question>
</question></exam>"""
SHEET = "『星の書』を著したのは誰か。,セレノス,ダリオン,ザンバル,B\nゾルタ同盟の盟主はどこか。,ミレンブルク,サリオン,テルミナ,A\n"


def key(name="Center-1901--Main-SekaishiB", answers=(("A1", "2"), ("A2|A3", "3|1"), ("A4", "1"))):
    rows = "".join(
        f"<data><answer>{answer}</answer><score>2</score><anscolumn_ID>{column}</anscolumn_ID></data>"
        for column, answer in answers
    )
    return f'<answerTable filename="{name}">{rows}</answerTable>'


def solve(path, **options):
    return examsolver.solve(path, index="invented", **options)


def score(report):
    return report.papers[0].points, report.papers[0].max_points


def test_xml_with_its_real_faults(write):
    report = solve(write("p.xml", PAPER), key=write("k.xml", key()))
    first, second, third = examsolver.as_data(report)["papers"][0]["questions"]
    assert report.papers[0].questions[0].answer.question.underlines == ("ガルド王国",)
    assert [(each["id"], each["answer"], each["correct"]) for each in (first, second, third)] == [
        ("A1", 2, True),
        ("A2|A3", [1, 3], True),
        ("A4", None, False),
    ]
    assert score(report) == (4, 6)


@pytest.mark.parametrize("place", ["papers/p.key.xml", "papers/answertable/p.xml", "center-answer/dev/Sekaishi/p.xml"])
def test_a_key_is_found(place, write):
    write(place, key())
    assert score(solve(write("papers/p.xml", PAPER))) == (4, 6)


def test_without_a_key_there_is_no_score(write):
    assert score(solve(write("p.xml", PAPER))) == (None, None)


def test_voided_is_left_out_and_absent_is_wrong(write):
    assert score(
        solve(write("p.xml", PAPER), key=write("k.xml", key(answers=[("A1", "(注2)"), ("A2|A3", "1|3"), ("A9", "1")])))
    ) == (2, 4)


@pytest.mark.parametrize(
    "name", ["Center-1902--Main-SekaishiB", "Center-1901--Supp1-SekaishiB", "Center-1901--Main-SekaishiA", "practice-1"]
)
def test_the_key_of_another_paper_is_refused(name, write):
    with pytest.raises(ExamsolverError, match="this is the key of"):
        solve(write("p.xml", PAPER), key=write("k.xml", key(name)))


@pytest.mark.parametrize(
    ("answer", "points", "given", "earned"),
    [
        ("1||4", (2,), [4], 2),
        ("1|4", (2,), [4, 1], 2),
        ("1,4", (2,), [4, 1], 0),
        ("1,4", (2,), [1, 4], 2),
        ("1|3", (5, 5), [2, 3], 5),
        ("2", (3,), [], 0),
    ],
)
def test_key_forms(answer, points, given, earned):
    assert KeyEntry("A1", answer, points).earned(given) == earned


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2 3", (2, 2)),
        ("②③", (2, 2)),
        ("b\nc\n", (2, 2)),
        ("問1 ② 3点\n問2 ① 4点", (3, 7)),
        ("問題,正解,配点\n1,2,3\n2,3,4", (7, 7)),
        ("1. イ\n2. ウ", (2, 2)),
        ("2 5\n3 5", (10, 10)),
    ],
)
def test_plain_keys(text, expected, write):
    assert score(solve(write("q.txt", QUESTIONS), key=write("key.txt", text))) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [("2 3 1", "3 answers for the 2"), ("2 9", "not among its choices"), ("問2 3\n問1 2", "out of the paper's order")],
)
def test_bad_plain_keys(text, message, write):
    with pytest.raises(ExamsolverError, match=message):
        solve(write("q.txt", QUESTIONS), key=write("key.txt", text))


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
    "cp932": lambda text: text.replace("UTF-8", "Shift_JIS").encode("cp932"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "punctuation": lambda text: text.replace("，", "、").replace("。", "．").replace("＝", "・").encode(),
    "numerals": lambda text: text.replace("13世紀", "十三世紀").replace("1358年", "１３５８年").encode(),
    "spaces": lambda text: text.replace("ネメア", "ネメ ア").replace("テルミナ", "ﾃﾙﾐﾅ").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.mark.parametrize("way", SAVED)
@pytest.mark.parametrize(("name", "text"), [("p.xml", PAPER), ("p.txt", QUESTIONS), ("p.csv", SHEET)])
def test_a_file_as_people_save_it(way, name, text, write):
    def outcome(path):
        return [
            (result.answer.picks, result.correct, round(result.answer.confidence, 2))
            for result in solve(path).papers[0].questions
        ]

    assert outcome(write(f"saved/{name}", SAVED[way](text))) == outcome(write(name, text))


@pytest.mark.parametrize(
    "text",
    [
        "question,A,B,C,answer\n" + SHEET,
        "世界史の小テスト,,,,\n\n問題,選択肢1,選択肢2,選択肢3,正解\n" + SHEET.replace("\n", "\n,,,,\n"),
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace(",B", ",b").replace(",A", ",①"),
        SHEET.replace(",B", ",2").replace(",A", ",ミレンブルク"),
    ],
)
def test_sheets(text, write):
    assert score(solve(write("p.csv", text))) == (2, 2)


@pytest.mark.parametrize(
    "labels",
    [
        "①②③④",
        ["(1)", "(2)", "(3)", "(4)"],
        ["ア ", "イ ", "ウ ", "エ "],
        ["１．", "２．", "３．", "４．"],
        ["A. ", "B. ", "C. ", "D. "],
    ],
)
@pytest.mark.parametrize("joint", ["\n", "　"])
@pytest.mark.parametrize("header", ["問1 ", "", "## 問１\n"])
def test_typed_layouts(labels, joint, header):
    names = ["セレノス", "ダリオン", "ザンバル", "ベルナド"]
    text = f"{header}『星の書』を著したのは誰か。\n{joint.join(map(str.__add__, labels, names))}\n正解：イ\n"
    sitting = read_sitting(text.encode(), Path("typed"))
    assert [[choice.text for choice in question.choices] for question in sitting.paper.questions] == [names]
    assert sitting.key.entries[0].answer == "2"


def test_word_and_pdf_papers(write):
    document, stream = docx.Document(), io.BytesIO()
    for line in QUESTIONS.split("\n"):
        document.add_paragraph(line)
    document.save(stream)
    assert score(solve(write("p.docx", stream.getvalue()))) == (2, 2)
    assert score(solve(write("p.pdf", pdf_of(QUESTIONS)))) == (2, 2)


BOMB = (
    '<!DOCTYPE exam [<!ENTITY a "aaaaaaaaaa">'
    + "".join(f'<!ENTITY {chr(98 + n)} "{f"&{chr(97 + n)};" * 10}">' for n in range(9))
    + "]><exam>&j;</exam>"
)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.xml", "", "empty"),
        ("p.xml", PAPER[:400], "not well-formed"),
        ("p.xml", key(), "this is a key"),
        ("p.xml", BOMB, "entity"),
        ("p.xml", "<exam>" + "<question>" * 5000 + "</question>" * 5000 + "</exam>", "depth"),
        ("p.txt", bytes(range(128, 256)) * 9, "not text"),
        ("p.txt", b"a" * (21 << 20), "limit of 20 MB"),
        ("p.txt", "ただの文章です。", "no question"),
        ("p.csv", SHEET.replace(",A", ",Z"), "p.csv:2: the key 'Z'"),
        ("p.pdf", "not a pdf", "not a readable .pdf"),
        ("p.docx", "not a zip", "not a readable .docx"),
    ],
    ids=range(11),
)
def test_bad_papers(name, content, message, write):
    with pytest.raises(ExamsolverError, match=message):
        solve(write(name, content))


def test_no_external_entity_or_dtd_is_read(write):
    secret = write("secret.txt", "SECRET")
    with pytest.raises(ExamsolverError, match="is not expanded") as failure:
        solve(write("p.xml", f'<!DOCTYPE exam [<!ENTITY x SYSTEM "{secret.as_uri()}">]><exam>&x;</exam>'))
    assert "SECRET" not in str(failure.value)
    broken = write("torobo.dtd", "<!this is no DTD")
    assert picks(solve(write("p.xml", PAPER.replace("torobo.dtd", broken.as_uri()))))[0] == (2,)


@given(st.sampled_from([("p.xml", PAPER), ("p.txt", QUESTIONS), ("p.csv", SHEET)]), st.data())
def test_a_mangled_paper_is_answered_or_refused(sample, data):
    name, text = sample
    start = data.draw(st.integers(0, len(text)))
    text = (
        text[:start]
        + data.draw(st.text("①②ab問1 \n,。［］空欄―→正誤()", max_size=6))
        + text[start + data.draw(st.integers(0, 30)) :]
    )
    with suppress(ExamsolverError):
        assert read_sitting(text.encode(), Path(name)).paper.questions
        for result in examsolver.solve_text(text, index="invented").papers[0].questions:
            assert set(result.answer.picks) <= {choice.number for choice in result.answer.choices}


def test_every_shared_paper_parses(shared):
    sittings = read_papers([shared / folder for folder in ("center", "center-samples", "center-english")])
    assert sum(len(sitting.paper.questions) for sitting in sittings) == 76 + 31 + 76
    assert not [question.id for sitting in sittings for question in sitting.paper.questions if question.problem]


def test_every_well_formed_official_key_parses(shared):
    failures = []
    with tarfile.open(shared / "center-answer.tar.gz") as archive:
        members = [member for member in archive if member.name.endswith(".xml")]
        for member in members:
            try:
                assert read_answer_table(
                    archive.extractfile(member).read().decode("utf-8-sig"), Path(member.name)
                ).entries
            except ExamsolverError as failure:
                failures.append(str(failure))
    assert len(members) == 658
    assert len(failures) == 1 and "not well-formed" in failures[0]


def test_other_languages_and_subjects_are_named(shared, caplog):
    assert not any(picks(examsolver.solve(next((shared / "center-english").iterdir()))))
    assert "not in Japanese" in caplog.text
    examsolver.solve(shared / "center-samples/sample-Rinri.xml")
    assert "world history only" in caplog.text


TWO = "{0}『星の書』を著したのは誰か。\n{2}セレノス\n{3}ダリオン\n{4}ザンバル\n{1}ゾルタ同盟の盟主はどこか。\n{2}ミレンブルク\n{3}サリオン\n{4}テルミナ\n"


@pytest.mark.parametrize(
    "labels",
    [
        ("1. ", "2. ", "1. ", "2. ", "3. "),
        ("(1) ", "(2) ", "①", "②", "③"),
        ("問一 ", "問二 ", "➀", "➁", "➂"),
        ("", "", "①", "②", "③"),
        ("問1 ", "問2 ", "あ ", "い ", "う "),
    ],
)
@pytest.mark.parametrize("answers", ["解答 ② ①", "解答\n問1 ②\n問2 ①"])
def test_questions_stay_apart_and_a_closing_list_is_their_key(labels, answers, write):
    assert score(solve(write("p.txt", TWO.format(*labels) + answers))) == (2, 2)


@pytest.mark.parametrize(
    "choices",
    [
        "① セレノス ③ ダリオン\n② ザンバル ④ ベルナド\n正解は③です。",
        "① セレノス ② ダリオン 正解 ②",
        "① セレノス ② ダリオン\n正解：ダリオン",
    ],
)
def test_two_columns_and_ways_to_give_the_answer(choices, write):
    assert score(solve(write("p.txt", f"問1 『星の書』を著したのは誰か。\n{choices}"))) == (1, 1)


def test_a_mistyped_label_is_reported_not_guessed(write):
    answer = (
        solve(write("p.txt", "問1 『星の書』を著したのは誰か。\n① セレノス ② ザンバル ② ダリオン ④ ベルナド"))
        .papers[0]
        .questions[0]
        .answer
    )
    assert not answer.picks and "missing or repeated" in answer.note


@pytest.mark.parametrize("asked", ["二つ", "すべて"])
def test_several_picks_in_a_typed_question(asked, write):
    text = f"問1 正しいものを{asked}選べ。\n① ベルナドがドラン朝を開いた。\n② ガルド王国は13世紀に滅亡した。\n③ ダリオンは『星の書』を著した。\n正解 ①③"
    assert score(solve(write("p.txt", text))) == (1, 1)


def test_the_head_of_a_table_is_no_statement(write):
    assert score(solve(write("p.txt", QUESTIONS.replace("① a―正 b―正", "\ta\tb\n① 正 正")))) == (2, 2)


def test_a_label_after_its_underline():
    text = "<u>ガルド王国</u>(1)と<u>ヴォルニア</u>(2)があった。\n問1 下線部(1)の都はどこか。\n① テルミナ ② カイベル"
    assert read_sitting(text.encode(), Path("typed")).paper.questions[0].underlines == ("ガルド王国",)


def test_sheet_columns_go_by_their_names(write):
    assert score(
        solve(write("p.csv", "正解,C,B,A,問題,担当\nB,ザンバル,ダリオン,セレノス,『星の書』を著したのは誰か。,甲"))
    ) == (1, 1)


def test_words_automatic_numbers_and_tracked_insertions(write):
    document, stream = docx.Document(), io.BytesIO()
    document.add_paragraph("問1 『星の書』を著したのは誰か。")
    for name in ("セレノス", "ダリオン", "ザンバル"):
        run = document.add_paragraph(name, style="List Number").runs[0].element
        insertion = docx.oxml.OxmlElement("w:ins")
        run.addprevious(insertion)
        insertion.append(run)
    document.save(stream)
    assert picks(solve(write("p.docx", stream.getvalue()))) == [(2,)]


def test_columns_with_blanks_and_choices_of_their_own(write):
    groups = '<choices anscol="A1"><choice>サリオン</choice><choice>ミレンブルク</choice></choices><choices anscol="A2"><choice>ダリオン</choice><choice>ベルナド</choice></choices>'
    text = f'<exam><question anscol="A1 A2"><instruction>空欄に入れる語を選べ。</instruction><data>ゾルタ同盟の盟主は<blank id="B1">1</blank>であった。<blank id="B2">2</blank>は『星の書』を著した。</data>{groups}</question></exam>'
    assert picks(solve(write("p.xml", text))) == [(2,), (1,)]
