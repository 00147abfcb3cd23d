"""Maps a raw probability to a calibrated one."""

import math
from collections.abc import Sequence

_EDGE = 1e-6


def log_odds(probability: float) -> float:
    """Finite even for 0 and 1."""
    probability = min(max(probability, _EDGE), 1 - _EDGE)
    return math.log(probability / (1 - probability))


def probability_of(odds: float) -> float:
    """The inverse of `log_odds`."""
    return 1 / (1 + math.exp(-odds))


def calibrated(probability: float, line: Sequence[float] | None) -> float:
    """`line` is the slope and intercept for the log-odds. The result has three decimals."""
    if line:
        probability = probability_of(line[0] * log_odds(probability) + line[1])
    return round(probability, 3)
