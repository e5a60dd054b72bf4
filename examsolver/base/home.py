"""Where the bundled data and the user's state live."""

import os
from pathlib import Path

import platformdirs

PACKAGE = Path(__file__).resolve().parents[1]
_INSTALLED = (PACKAGE / "bundled").is_dir()
_BUNDLED = PACKAGE / "bundled" if _INSTALLED else PACKAGE.parent
BUNDLED_TEXTBOOK = _BUNDLED / "textbooks" / "world-history"
PRACTICE_PAPERS = _BUNDLED / "exams" / "practice"
KYOTSU_PAPERS = _BUNDLED / "exams" / "kyotsu"


def home() -> Path:
    if chosen := os.environ.get("EXAMSOLVER_HOME"):
        return Path(chosen).expanduser().resolve()
    return platformdirs.user_data_path("examsolver", appauthor=False) if _INSTALLED else PACKAGE.parent


def index_folder() -> Path:
    return home() / "index"


def fetched_folder() -> Path:
    return home() / "exams" / "fetched"
