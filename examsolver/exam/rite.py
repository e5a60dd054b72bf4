"""RITE XML: pairs of texts (BC, MC) or single statements (FV)."""

from dataclasses import dataclass
from pathlib import Path

from examsolver.base.files import read_text
from examsolver.base.messages import error
from examsolver.base.xmlfile import parse_xml, text_of
from examsolver.exam.model import LARGEST_PAPER, label_key

LABELS = {"bc": ("Y", "N"), "mc": ("F", "B", "C", "I"), "fv": ("Y", "N")}


@dataclass(frozen=True)
class Pair:
    id: str
    t1: str
    t2: str
    gold: str | None


@dataclass(frozen=True)
class Dataset:
    task: str
    pairs: tuple[Pair, ...]


def read_rite(path: Path) -> Dataset:
    root = parse_xml(read_text(path, LARGEST_PAPER), path)
    if root.tag != "dataset":
        raise error(path, f"<{root.tag}> is not a RITE <dataset>", f"<{root.tag}> は RITE の <dataset> ではありません")
    elements = list(root.iter("pair"))
    if not elements:
        raise error(path, "holds no <pair>", "<pair> がありません")
    labels = [label_key(element.get("label") or "").upper() for element in elements]
    task = label_key(root.get("type") or "").lower()
    if root.find(".//t1") is None and task not in ("bc", "mc"):
        task = "fv"
    elif task not in LABELS:  # the organisers also wrote types such as ExamBC
        task = "mc" if task.endswith("mc") or set(labels) & set(LABELS["mc"]) else "bc"
    pairs = []
    for position, (element, label) in enumerate(zip(elements, labels, strict=True), 1):
        place = f"{path}:{element.sourceline}"
        pair = Pair(
            element.get("id") or str(position), text_of(element.find("t1")), text_of(element.find("t2")), label or None
        )
        if label and label not in LABELS[task]:
            known = ", ".join(LABELS[task])
            raise error(
                place,
                f"unknown label {label!r}; {task} has {known}",
                f"ラベル {label!r} は不明です（{task} は {known}）",
            )
        if missing := "t2" if not pair.t2 else "t1" if task != "fv" and not pair.t1 else "":
            raise error(place, f"pair {pair.id} has no <{missing}>", f"ペア {pair.id} に <{missing}> がありません")
        pairs.append(pair)
    return Dataset(task, tuple(pairs))
