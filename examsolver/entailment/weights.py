"""The few fitted numbers of `verify`. `python -m tools.fit` writes them."""

import json
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def weights() -> dict[str, dict[str, float]]:
    models: dict[str, dict[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())
    return models


def log_odds(model: str, features: Mapping[str, float]) -> float:
    fitted = weights()[model]
    return sum(fitted.get(name, 0.0) * value for name, value in features.items())


def odds_of(chance: float) -> float:
    """The log-odds of a probability."""
    return math.log(max(chance, 1e-9) / max(1 - chance, 1e-9))


def probability(odds: float) -> float:
    return 1 / (1 + math.exp(-max(-30.0, min(30.0, odds))))
