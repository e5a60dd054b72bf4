"""Results in a terminal. Data is always printed as Text, never as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from examsolver.base.messages import printable, say
from examsolver.entailment.pairs import Entailment
from examsolver.entailment.verdict import Verdict
from examsolver.report.data import Checked, Found
from examsolver.report.rite import RiteReport
from examsolver.report.scoring import PaperResult, QuestionResult, Report, second_look_text
from examsolver.report.statistics import groups, paired_tests, summaries
from examsolver.report.wording import citation, kind_name, marks, verdict_name

_COLOURS = {"supported": "green", "refuted": "red", "not_found": "yellow"}
_FV = ("sentence", "true_false")
_COLUMNS = (
    lambda kind: kind in _FV,
    lambda kind: kind == "blank",
    lambda kind: kind in (*_FV, "blank"),
    lambda kind: kind not in (*_FV, "blank"),
    lambda kind: True,
)


def _breaks(line: str, width: int) -> Iterator[int]:
    """Where to fold: anywhere in Japanese, between words in English. Rich folds only at spaces."""
    used = 0
    for word in re.finditer(rf"(?:[!-~]{{1,{width - 2}}}|.)[，。」） ]{{0,2}}", line):
        if used and used + cell_len(word[0].rstrip()) > width:
            yield word.start()
            used = 0
        used += cell_len(word[0])


class Terminal:
    def __init__(self) -> None:
        self.console = Console(highlight=False, markup=False, emoji=False)

    def line(
        self, text: object = "", indent: int = 0, style: str = "", highlight: Sequence[str] = (), colour: str = ""
    ) -> None:
        content = Text(printable(text).expandtabs(), style=style)
        if words := [word for word in highlight if word]:
            content.highlight_words(words, f"bold underline {colour}")
        for part in content.split(allow_blank=True):
            for piece in part.divide(_breaks(part.plain, max(8, self.console.width - indent))):
                piece.rstrip()
                self.console.print(Text(" " * indent) + piece, soft_wrap=True)

    def table(self, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        table = Table(
            *(Column(Text(name), overflow="fold") for name in header),
            box=box.SIMPLE_HEAD,
            show_edge=False,
            pad_edge=False,
            collapse_padding=True,
        )
        for row in rows:
            table.add_row(*(Text(printable(cell)) for cell in row))
        self.console.print(table)

    def footer(self, signature: str, textbooks: Sequence[Path]) -> None:
        if textbooks:
            self.line(say("Textbooks: ", "教科書: ") + ", ".join(path.name for path in textbooks), style="dim")
        self.console.print(Text(printable(signature), style="dim"), soft_wrap=True)

    def verdict(self, verdict: Verdict, indent: int, shown_claim: str = "") -> None:
        wrong, right = (verdict.correction.wrong, verdict.correction.right) if verdict.correction else ("", "")
        if verdict.claim != shown_claim:
            self.line(verdict.claim, indent, highlight=[wrong], colour="red")
        colour = _COLOURS[verdict.verdict] if verdict.fits else "red"
        self.line(f"{verdict_name(verdict)} ({verdict.score:.2f}): {verdict.reason}", indent, colour)
        if verdict.correction:
            self.line(f"× {wrong} → ○ {right}", indent + 2, "bold")
        for evidence in verdict.evidence:
            nearest = say("nearest: ", "最も近い記述: ") if verdict.verdict == "not_found" else ""
            self.line(f"{nearest}「{evidence.text}」", indent + 2, highlight=[right], colour="green")
            self.line(citation(evidence), indent + 4, "dim")

    def _explain(self, result: QuestionResult) -> None:
        answer = result.answer
        self.line()
        self.line(f"{answer.question.id}  {answer.question.stem}", style="bold")
        for underline in answer.question.underlines:
            self.line(say("underlined: ", "下線部: ") + underline, 2)
        if answer.question.material:
            self.line(answer.question.material, 2)
        shown: list[Verdict] = []
        for choice in answer.choices:
            wrong = [verdict.correction.wrong for verdict in choice.verdicts if verdict.correction]
            self.line(
                f"{'>' if choice.number in answer.picks else ' '} ({choice.number}) {choice.text}",
                highlight=wrong,
                colour="red",
            )
            for verdict in choice.verdicts:
                if verdict not in shown:
                    shown.append(verdict)
                    self.verdict(verdict, 6, choice.text)

    def paper(self, paper: PaperResult, explain: bool) -> None:
        self.line(f"{paper.name}  ({paper.method})", style="bold")
        for result in paper.questions if explain else ():
            self._explain(result)
        self.line()
        header = say("id,kind,answer,sure,key,points,,", "問題,形式,解答,確信度,正解,得点,,").split(",")
        self.table(
            header,
            (
                (
                    result.answer.question.id,
                    kind_name(result.answer.kind),
                    ",".join(map(str, result.answer.picks)) or "-",
                    f"{result.answer.confidence:.2f}" if result.answer.picks else "",
                    result.key_text or "-",
                    f"{result.points}/{result.max_points}" if result.key else "-",
                    {True: "○", False: "×", None: ""}[result.correct],
                    " ".join(marks(result.answer)),
                )
                for result in paper.questions
            ),
        )
        self.line()
        notes: dict[str, list[str]] = {}
        for result in paper.questions:
            notes.setdefault(result.answer.note, []).append(result.answer.question.id)
        for text, identifiers in notes.items():
            if text:
                self.line(f"{', '.join(identifiers)}: {text}")
        flagged = [result for result in paper.questions if paper.method == "verify" and result.second_look]
        if flagged:
            self.line(say("Worth a second look:", "見直したい問題:"))
        for result in flagged:
            self.line(f"{result.answer.question.id}: {'; '.join(map(second_look_text, result.second_look))}", 2)
        total = paper.tally()
        if paper.key_path:
            points = f"{total.points}/{total.max_points}"
            self.line(
                say(
                    f"Total: {points} points ({total.share:.0%}), {total.right} of {total.questions} questions",
                    f"合計: {points} 点（{total.share:.0%}），{total.questions} 問中 {total.right} 問正解",
                ),
                style="bold",
            )
        else:
            self.line(say("No key was found, so there is no score.", "正答表がないため採点していません。"))
        self.line()

    def solved(self, report: Report, explain: bool) -> None:
        for paper in report.papers:
            self.paper(paper, explain)
        self.footer(report.signature, report.textbooks)

    def report(self, report: Report) -> None:
        totals = {(summary.group, summary.method): summary for summary in summaries(report)}
        for (group, method), papers in groups(report).items():
            self.line(method, style="bold")
            rows = [
                [
                    paper.name if not paper.year or "--Main-Sekaishi" not in paper.name else paper.year,
                    *map(paper.tally, _COLUMNS),
                ]
                for paper in papers
            ]
            means = []
            for wanted in _COLUMNS:
                shares = [tally.share for paper in papers if (tally := paper.tally(wanted)).max_points]
                means.append(f"{sum(shares) / len(shares):.0%}" if shares else "-")
            self.table(
                say("paper,FV,blank,FV+blank,other,whole", "試験,FV形式,空欄形式,計,その他,全体").split(","),
                [*rows, [say("mean", "平均"), *means]],
            )
            if summary := totals.get((group, method)):
                right, (low, high) = f"{summary.right}/{summary.questions}", summary.interval
                self.line(
                    say(
                        f"{right} questions right (95% interval {low:.0%}-{high:.0%}); chance is {summary.chance:.0%}",
                        f"正答 {right} 問（95%区間 {low:.0%}-{high:.0%}），チャンスレベル {summary.chance:.0%}",
                    )
                )
            self.line()
        for test in paired_tests(report):
            first, second = test.methods
            self.line(
                say(
                    f"{second} against {first}: {test.points_gained:+} points, paired test p = {test.p:.2g}",
                    f"{first} に対する {second}: {test.points_gained:+} 点，対応のある検定 p = {test.p:.2g}",
                )
            )
        self.footer(report.signature, report.textbooks)

    def checked(self, checked: Checked) -> None:
        for verdict in checked.results:
            self.line(
                verdict.claim,
                style="bold",
                highlight=[verdict.correction.wrong] if verdict.correction else [],
                colour="red",
            )
            self.verdict(verdict, 2, verdict.claim)
            self.line()
        self.footer(checked.signature, checked.textbooks)

    def found(self, found: Found) -> None:
        for hit in found.results:
            self.line(citation(hit.paragraph), style="bold")
            self.line(hit.paragraph.text, 2, highlight=hit.highlights, colour="green")
            self.line(say("matched: ", "一致: ") + ", ".join(hit.highlights), 2, "dim")
            self.line()
        if not found.results:
            self.line(say("Nothing was found.", "見つかりませんでした。"))
        self.footer(found.signature, found.textbooks)

    def entailment(self, result: Entailment) -> None:
        self.line(
            f"{say('entails', '含意')}: {'Y' if result.entails else 'N'}  "
            f"{say('relation', '関係')}: {result.relation}  cor {result.cor:.2f}  kor {result.kor:.2f}",
            style="bold",
        )
        self.line(result.reason)

    def rite(self, report: RiteReport) -> None:
        if report.accuracy is None:
            self.table(
                say("pair,label,rule", "ペア,判定,規則").split(","),
                ((pair.id, pair.label, pair.rule) for pair in report.pairs),
            )
        else:
            self.line(
                f"{report.task.upper()}, {len(report.pairs)} {say('pairs', 'ペア')}: "
                f"{say('accuracy', '正解率')} {report.accuracy:.3f}, macro-F1 {report.macro_f1:.3f}",
                style="bold",
            )
            header = [
                *say("gold,precision,recall,F1", "正解,適合率,再現率,F1").split(","),
                *(f"→{label}" for label in report.confusion),
            ]
            self.table(
                header,
                (
                    [label, *(f"{value:.3f}" for value in vars(score).values()), *report.confusion[label].values()]
                    for label, score in report.labels.items()
                ),
            )
        self.line()
        self.table(
            say("decided by,share", "判定した規則,割合").split(","),
            ((rule, f"{share:.1%}") for rule, share in report.steps.items()),
        )
        if report.sweep:
            self.line()
            header = say("unit,elements,threshold,accuracy,macro-F1", "単位,要素,しきい値,正解率,macro-F1").split(",")
            self.table(
                header,
                (
                    (row.unit, row.elements, f"{row.threshold:.2f}", f"{row.accuracy:.3f}", f"{row.macro_f1:.3f}")
                    for row in report.sweep
                ),
            )
        self.footer(report.signature, report.textbooks)
