import pytest
from hypothesis import given
from hypothesis import strategies as st

from examsolver.text.clauses import parse
from examsolver.text.dates import Span, find_dates
from examsolver.text.names import Names
from examsolver.text.normalize import as_written, fold, kanji_number, normalize, sentences
from examsolver.text.tokens import tokenize

JAPANESE = st.text("唐宋はがをにのとで，。、．＝・ 　（）「」①１2年世紀前～ヴァイーへブ滅ぼしたれるないAｱ\n\0")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("①1848年", ",1848年"),
        ("湖 広", "湖広"),
        ("へブライ人", "ヘブライ人"),
        ("ﾙｲ１４世", "ルイ14世"),
        ("ルイ十四世", "ルイ14世"),
        ("十三世紀", "13世紀"),
        ("一四五三年", "1453年"),
        ("千四百五十三年", "1453年"),
        ("第一次世界大戦", "第1次世界大戦"),
        ("百年戦争と三十年戦争", "百年戦争と三十年戦争"),
        ("唐は、滅んだ．", "唐は,滅んだ。"),
        ("中国へイギリスが来た", "中国へイギリスが来た"),
    ],
)
def test_normalize(typed, clean):
    assert normalize(typed) == clean


@pytest.mark.parametrize(
    ("one", "other"),
    [("ヴェネツィア", "ベネチア"), ("ガザン＝ハン", "ガザン・ハン"), ("イスラーム", "イスラム"), ("祇園", "祗園")],
)
def test_spellings_share_a_key(one, other):
    assert fold(normalize(one)) == fold(normalize(other))


def test_a_word_is_shown_as_it_was_written():
    assert as_written("ルイ14世", "国王ルイ十四世は") == "ルイ十四世"
    assert as_written("ガザン=ハン", "ガザン＝ハンは") == "ガザン＝ハン"


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("1453年", [(1453, 1453)]),
        ("前221年", [(-221, -221)]),
        ("後106年", [(106, 106)]),
        ("13世紀", [(1201, 1300)]),
        ("前3世紀後半", [(-250, -201)]),
        ("1940年代", [(1940, 1949)]),
        ("1943年から1948年", [(1943, 1948)]),
        ("1618～48年", [(1618, 1648)]),
        ("7～8世紀", [(601, 800)]),
        ("15世紀後半から16世紀前半", [(1451, 1550)]),
        ("前2世紀から後2世紀", [(-200, 200)]),
        ("1914年から4か国が", [(1914, 1914)]),
        ("百年戦争", []),
        ("約900年間", []),
        ("応永27年", []),
    ],
)
def test_dates(text, spans):
    assert [date.span for date in find_dates(normalize(text))] == spans


@given(st.integers(101, 2100), st.booleans())
def test_a_year_lies_in_its_century_and_in_one_half_of_it(year, before_christ):
    def span(text):
        return find_dates("前" * before_christ + text)[0].span

    century = f"{(year - 1) // 100 + 1}世紀"
    assert span(century).contains(span(f"{year}年"))
    assert sum(span(century + half).contains(span(f"{year}年")) for half in ("前半", "後半")) == 1


@given(st.lists(st.integers(-3000, 3000), min_size=4, max_size=4))
def test_gap_is_symmetric_and_zero_just_where_spans_overlap(years):
    one, other = Span(*sorted(years[:2])), Span(*sorted(years[2:]))
    assert one.gap(other) == other.gap(one)
    assert (one.gap(other) == 0) == (max(one.start, other.start) <= min(one.end, other.end))


@given(st.integers(0, 9999))
def test_kanji_digits(number):
    assert kanji_number("".join("〇一二三四五六七八九"[int(digit)] for digit in str(number))) == number


@given(JAPANESE)
def test_normalising_twice_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)


@given(JAPANESE | st.text())
def test_any_text_parses_consistently(text):
    parsed = parse(normalize(text), Names({"唐": (("@唐",), ("state",))}))
    assert len(parsed.roles) == len(parsed.heads) == len(parsed.terms)
    assert all(0 <= index < len(parsed.terms) for clause in parsed.clauses for index in clause.members)
    assert all(date.span.start <= date.span.end for date in find_dates(normalize(text)))


@given(JAPANESE)
def test_splitting_into_sentences_loses_no_words(text):
    def words(text):
        return "".join(text.split()).translate(dict.fromkeys(map(ord, "。．\0")))

    assert words("".join(sentence for _, sentence in sentences(text))) == words(text)


def test_tagging_goes_on_after_a_nul():
    assert tokenize("唐\0長安")[-1].surface == "長安"


@pytest.mark.parametrize(
    ("sentence", "clauses"),
    [
        ("ペルシアはギリシアに滅ぼされた", [{("patient", "ペルシア"), ("agent", "ギリシア")}]),
        ("ペルシアはギリシアに敗れた", [{("patient", "ペルシア"), ("agent", "ギリシア")}]),
        (
            "イギリスはインドを，オランダはジャワを得た",
            [{("agent", "イギリス"), ("patient", "インド")}, {("agent", "オランダ"), ("patient", "ジャワ")}],
        ),
        (
            "ナポレオンはロシアを破り，パリを築いた",
            [{("agent", "ナポレオン"), ("patient", "ロシア")}, {("agent", "ナポレオン"), ("patient", "パリ")}],
        ),
    ],
)
def test_roles(sentence, clauses):
    parsed = parse(normalize(sentence), Names({}))
    assert [
        {(role, parsed.terms[index].text) for role, index in clause.arguments} for clause in parsed.clauses
    ] == clauses
