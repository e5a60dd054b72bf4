"""The kind of a question, from its text and structure alone."""

import re
import unicodedata
from collections.abc import Callable

from examsolver.exam.model import BLANK, Question, label_key
from examsolver.solver.choices import LABEL, dashed_parts, label_list, labelled_parts, sequence, truth_values
from examsolver.text.normalize import normalize

KINDS = ("sentence", "true_false", "blank", "term", "order", "timeline", "pairing", "subset", "other")
_INVERTED = re.compile(
    "誤って(?:いる|述べ)|誤り(?:を含|の|で|は|が)|誤った|間違(?:って|い)|(?:適当|適切|妥当)で(?:は)?ない|不適[当切]|正しくない"
    "|ふさわしくない|(?:史実|事実)に反する|無関係|誤文|まちが|あやま[っり]|ウソ|(?:史実|事実)と(?:異な|違)|違う(?:もの|の[はを])"
    "|(?:ない|なかった)(?:もの|の[はを]|[^,。の]{1,5}(?:は[ど何誰だ]|を,?(?:次|以下|下の|選|一|1)|の名|として))"
)
_ORDER = re.compile("年代順|時代順|古い(?:もの|方|順)|新しい(?:もの|方)から|新しい順|順[にと]|順序|順番|配列|並べ|変遷")
RANK = re.compile(
    "(?:最も|一番)(古|早|新し|遅)(?:い(?:もの|時期|出来事)|く)|([1-9二三四])番目(?:に(?:古|当|あた|来|く|な))"
)
_BLANK = re.compile("空[欄所]|に(?:入れる|入る|当てはまる|あてはまる)")
_FIGURE = re.compile(
    r"地図(?:中|上|の|は|に|を|[a-zA-Z(])|写真|グラフ|図版|[上下左右]図|(?:次|下|上|右|左)の[図絵]|図中|図[0-9a-zA-Z(]|挿絵|風刺画"
)


def is_inverted(question: Question) -> bool:
    """Whether the stem asks for the choice that does not hold."""
    stem = re.sub("「[^」]*」|『[^』]*』", "", normalize(question.stem))
    last_sentences = "。".join(re.split("。(?=.)", re.sub(r"\([^()]{8,}\)|(?:ただし|なお),.*", "", stem))[-2:])
    match = _INVERTED.search(last_sentences)
    return (
        bool(match)
        and not re.search(
            "(?:正しい|適当な|適切な)もの", last_sentences[match.end() :] if match and match[0][0] != "な" else ""
        )
        and not re.search("正しいものと誤", stem)
    )


def picks_asked(question: Question) -> int | None:
    """How many choices to pick; None for all that hold."""
    asked = re.search("([2-4二三四])つ(?:を)?(?:選|答)|(?:すべて|全て)(?:を)?(?:選|答)", normalize(question.stem))
    if (
        len(question.columns) > 1
        or not asked
        or question.blank
        or any(label_list(choice.text) for choice in question.choices)
    ):
        return len(question.columns)
    return int(unicodedata.numeric(asked[1])) if asked[1] else None


def needs_figure(question: Question) -> bool:
    stem = re.sub(r"『[^』]*』|\([^()]*参照\)", "", normalize(question.stem))
    mentioned = bool(_FIGURE.search(stem)) and not re.search("(?:写真|地図)(?:術|の歴史|の発明|の作[成製])", stem)
    return mentioned or question.has_picture or not all(choice.text for choice in question.choices)


def is_sentence(text: str) -> bool:
    return bool(re.search(r"(?:。|[たるだうくすむぶつ]|ない)[」』)]?$", text := normalize(text))) and len(text) > 6


def asked_blanks(question: Question) -> list[str]:
    """The labels of the blanks that the question asks to fill."""
    if question.blank:
        return [question.blank]
    own = BLANK.findall(question.material)
    present = list(dict.fromkeys(own + BLANK.findall(question.passage) + BLANK.findall(question.stem)))
    mention = re.search(
        "(?:空[欄所]|文章?中の)(.*?)(?:に|の[^,]|は|を)",
        normalize(re.sub("[①-⑳]", lambda label: label_key(label[0]), question.stem)),
    )
    labels = [label for label in re.findall(f"{LABEL}|[0-9]+", mention[1]) if label in present] if mention else []
    if mention and "~" in mention[1] and len(labels) == 2:
        labels = present[present.index(labels[0]) : present.index(labels[1]) + 1]
    return labels or list(dict.fromkeys(own or BLANK.findall(question.stem))) or present[:1]


def classify(question: Question) -> str:
    texts = [choice.text for choice in question.choices]
    stem = normalize(question.stem)

    def most(test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in texts) > len(texts)

    if not any(texts):
        return "other"
    if most(lambda text: truth_values(text, list(question.items) or ["a", "b"])):
        return "true_false"
    if RANK.search(stem) and not most(lambda text: len(label_list(text)) > 1):
        return "order"
    if question.items and re.search("いくつ|幾つ", stem):
        return "subset"
    if (
        (_ORDER.search(stem) or most(lambda text: "→" in text))
        and not re.search("(?:この|[a-z])の?順に", stem)
        and most(lambda text: len(sequence(text)) > 2 or "→" in text)
        and not most(
            lambda text: (
                (is_sentence(text) and "→" not in text) or (len(labelled_parts(text)) > 1 and not label_list(text))
            )
        )
    ):
        return "order"
    if most(label_list):
        if most(lambda text: len(label_list(text)) == 1) and (
            "年表" in stem or len(BLANK.findall(question.material)) > 2
        ):
            return "timeline"
        series = {
            "a" <= label <= "z" or (label < "a" and 2) or (label < "ァ" and 3)
            for text in texts
            for label in label_list(text)
        }
        if (
            question.items
            and len(series) == 1
            and not most(
                lambda text: len(label_list(text)) > 1 and len(dashed_parts(text)) > 1 and "組合せ" not in stem
            )
        ):
            return "subset"
        if most(lambda text: len(label_list(text)) == 1):
            return "other"
    if picks_asked(question) != 1 and most(is_sentence):
        return "subset"
    fills = _BLANK.search(stem) and not re.search(
        "について(?:述べた|の説明|の記述)(?:文|もの)?として", stem[stem.rfind("空") :]
    )
    if (BLANK.search(question.stem) and "述べた文" not in stem) or (fills and (asked_blanks(question) or "空" in stem)):
        return "blank"
    if most(
        lambda text: labelled_parts(text) or (len(dashed_parts(text)) > 1 and ("組" in stem or not is_sentence(text)))
    ):
        return "pairing"
    if re.search("組み?合わ?せ", stem) and "と" in stem and most(lambda text: "・" in text and not is_sentence(text)):
        return "pairing"
    return "sentence" if most(is_sentence) else "term"
