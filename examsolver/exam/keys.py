"""Answer keys: the official answer table, and plain lists."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from examsolver.base.documents import any_text
from examsolver.base.files import read_bytes
from examsolver.base.messages import error
from examsolver.base.xmlfile import parse_xml, text_of
from examsolver.exam.model import LARGEST_PAPER, Paper, answer_columns, label_key
from examsolver.exam.torobo import CENTER_NAME

_SUBJECT = re.compile(r"(?:Sekaishi|Nihonshi|Gendaishakai|Rinri|Seijikeizai)[AB]?")


@dataclass(frozen=True)
class KeyEntry:
    id: str
    answer: str
    """As in the answer table: `1||4` is either, `1|4` both in any order, `1,4` both in this order."""
    points: tuple[int, ...] = (1,)
    """One figure, or one for each answer where they earn points apart."""
    needs_picture: bool = False

    @property
    def void(self) -> bool:
        return "注" in self.answer

    @property
    def numbers(self) -> set[int]:
        return {int(number) for number in re.findall("[0-9]+", self.answer)}

    def earned(self, picks: Sequence[int]) -> int:
        given = [str(pick) for pick in picks]
        if len(self.points) > 1:
            return sum(
                points for right, points in zip(self.answer.split("|"), self.points, strict=False) if right in given
            )
        right = any(
            sorted(given) == sorted(option.split("|")) if "|" in option else given == option.split(",")
            for option in self.answer.split("||")
        )
        return self.points[0] if right else 0


@dataclass(frozen=True)
class Key:
    path: Path
    entries: tuple[KeyEntry, ...]
    paper_name: str = ""


def choice_number(label: str) -> int | None:
    """2 for b, B, 2, ２, ②, (2) and イ."""
    label = label_key(re.sub(r"\.0$", "", label.strip())).lower()
    if label.isdecimal() and len(label) < 3:
        return int(label)
    for series in ("abcdefgh", "アイウエオカキク", "あいうえお"):
        if len(label) == 1 and label in series:
            return series.index(label) + 1
    return None


def read_answer_table(text: str, path: Path) -> Key:
    root = parse_xml(text, path)
    if root.tag != "answerTable":
        raise error(path, f"<{root.tag}> is not an answer table", f"<{root.tag}> は正答表ではありません")
    entries = []
    for row in root.iter("data"):
        identifier, answer, score = (
            unicodedata.normalize("NFKC", text_of(row.find(tag))) for tag in ("anscolumn_ID", "answer", "score")
        )
        place = f"{path}:{row.sourceline}"
        if not identifier or not answer:
            raise error(place, "a row needs <anscolumn_ID> and <answer>", "<anscolumn_ID> と <answer> が必要です")
        if not re.fullmatch(r"([0-9]{1,4}(\|[0-9]{1,4})*)?", score):
            raise error(place, f"the score {score!r} is not a whole number", f"配点 {score!r} が整数ではありません")
        points = tuple(map(int, (score or "1").split("|")))
        entries.append(
            KeyEntry(identifier, answer.replace(" ", ""), points, "IC_" in text_of(row.find("knowledge_type")))
        )
    return Key(path, tuple(entries), root.get("filename") or root.get("file") or "")


def _entry(identifier: str, answer: str, points: str, place: str) -> KeyEntry:
    parts = re.split(r"(\|\|?)", answer)
    numbers = [choice_number(part) for part in parts[::2]]
    if None in numbers or not (points.isdecimal() and len(points) < 5):
        raise error(
            place,
            f"expected a choice's label and whole points, not {answer!r} and {points!r}",
            f"選択肢の記号と整数の配点が必要です（{answer!r}，{points!r}）",
        )
    parts[::2] = map(str, numbers)
    return KeyEntry(identifier, "".join(parts), (int(points),))


def read_answer_list(text: str, path: Path, paper: Paper) -> Key:
    """Answers in the paper's order: all in a row, or one a line as `[number] answer [points]`."""
    rows: list[tuple[str, list[str]]] = []
    for number, line in enumerate(text.split("\n"), 1):
        line = unicodedata.normalize("NFKC", re.sub("([①-⑳])", r" \1 ", line))
        line = re.sub(r"\s*(\|+)\s*", r"\1", re.sub(r"(?<=問)\s+", "", line))
        cells = [cell for cell in re.split(r"""[-\s,、;:.()点"]+|正解|正答|解答|配点""", line) if cell]
        if cells and (rows or any(choice_number(cell.split("|")[0]) for cell in cells)):  # else a title or header
            rows.append((f"{path}:{number}", cells))
    identifiers = [question.id for question in paper.questions]
    flat = [cell for _, cells in rows for cell in cells]
    if len(rows) < len(identifiers) and [re.sub("^[問Q]", "", cell) for cell in flat[::2]] == [
        str(at + 1) for at in range(len(identifiers))
    ]:
        rows = [(str(path), flat[at : at + 2]) for at in range(0, len(flat), 2)]  # 問1 ② 問2 ① on one line
    numbered = all(
        len(cells) > 1 and (re.match(r"[問Q第]|A\d", cells[0]) or cells[0] == str(position))
        for position, (_, cells) in enumerate(rows, 1)
    )
    if len(rows) == len(identifiers):
        answers = [(place, cells[numbered:]) for place, cells in rows]
    else:
        answers = [
            (place, [cell]) for place, cells in rows for cell in cells[numbered:] if not re.match("[問Q第]", cell)
        ]
    if len(answers) != len(identifiers) or (numbered and len(rows) not in (1, len(identifiers))):
        found = len(rows) if numbered else len(answers)
        raise error(
            path,
            f"{found} answers for the {len(identifiers)} questions of {paper.path}; write 2 4 1, or 問1 ② on each line",
            f"正解が {found} 個ですが，{paper.path} の問題は {len(identifiers)} 問です（例: 2 4 1）",
        )
    entries = []
    for position, (identifier, (place, cells)) in enumerate(zip(identifiers, answers, strict=True)):
        if len(cells) > 2 or len(cells) != len(answers[0][1]):
            raise error(
                place,
                "write every line alike, as [question number] answer [whole points]",
                "どの行も「[問題番号] 正解 [配点]」の同じ形で書いてください",
            )
        if numbered and len(rows) > 1:
            label = rows[position][1][0]
            if label not in (identifier, label_key(paper.questions[position].label)) and re.sub(
                r"\D", "", label
            ) != str(position + 1):
                raise error(place, f"{label} is out of the paper's order", f"{label} が問題の順になっていません")
        entries.append(_entry(identifier, cells[0], cells[1] if cells[1:] else "1", place))
    return Key(path, tuple(entries))


def _names_another_paper(name: str, paper: Paper) -> bool:
    if center := CENTER_NAME.search(name):
        if paper.year is None and paper.subject:
            return True
        own = (str(paper.year or ""), paper.sitting, paper.subject)
        return any(mine and mine != theirs for mine, theirs in zip(own, center.groups(), strict=True))
    if (subject := _SUBJECT.search(name)) and paper.subject:
        return subject[0] != paper.subject
    # Our own papers and users' are told apart by number: practice-1 is not practice-2.
    return all(re.search(r"\d", each) for each in (name, paper.name)) and name not in (
        paper.name, paper.path.stem, str(paper.year),
    )  # fmt: skip


def check_belongs(key: Key, paper: Paper) -> None:
    if _names_another_paper(key.paper_name, paper):
        raise error(
            key.path,
            f"this is the key of {key.paper_name}, not of {paper.name} ({paper.path})",
            f"{key.paper_name} の正答表であり，{paper.name}（{paper.path}）のものではありません",
        )
    by_column = {column: question for question in paper.questions for column in question.columns}
    seen: set[str] = set()
    for entry in key.entries:
        columns = answer_columns(entry.id)
        if seen.intersection(columns):
            raise error(key.path, f"{entry.id} is answered twice", f"{entry.id} の正解が二つあります")
        seen.update(columns)
        question = by_column.get(columns[0]) if columns else None
        if (
            question
            and not question.problem
            and not entry.void
            and not entry.numbers <= {choice.number for choice in question.choices}
        ):
            raise error(
                key.path,
                f"the answer {entry.answer} to {entry.id} is not among its choices",
                f"{entry.id} の正解 {entry.answer} が選択肢にありません",
            )
    if not seen & by_column.keys():
        raise error(key.path, f"answers no question of {paper.path}", f"{paper.path} のどの問題にも対応しません")


def read_key(path: Path, paper: Paper) -> Key:
    text = any_text(read_bytes(path, LARGEST_PAPER), path)
    is_xml = path.suffix.lower() == ".xml" or text.lstrip().startswith("<")
    return read_answer_table(text, path) if is_xml else read_answer_list(text, path, paper)


def find_key(paper: Path) -> Path | None:
    beside = [paper.with_name(f"{paper.stem}.key.xml"), paper.parent / "answertable" / paper.name]
    for candidate in beside:
        if candidate.is_file():
            return candidate
    for parent in paper.resolve().parents:
        if (tree := parent / "center-answer").is_dir():
            for candidate in sorted(tree.rglob("*.xml")):
                if candidate.name == paper.name and candidate != paper.resolve():
                    return candidate
    return None
