"""Where the development sets are. The test papers are not among them."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared" / "data"
CENTER = SHARED / "center"
STATEMENTS = SHARED / "entailment" / "statements-fv.xml"
JSICK = SHARED / "entailment" / "jsick-bc.xml"
JMMLU_WORLD = SHARED / "jmmlu" / "world_history.csv"
JMMLU_JAPAN = SHARED / "jmmlu" / "japanese_history.csv"
KYOTO = SHARED / "corpora" / "kyoto-wikipedia.jsonl.xz"
PRACTICE = ROOT / "exams" / "practice"
DRILLS = ROOT / "benchmarks" / "drills"


def require_shared() -> None:
    if not SHARED.is_dir():
        raise SystemExit(f"{SHARED} is absent: this needs the reference data beside the checkout")
