"""The measures of SemEval-2020 Task 3."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Values = NDArray[Any]


def change_score(given: Values, wanted: Values) -> float:
    """Pearson's correlation without centring, so that the direction of a change counts."""
    norms = float(np.linalg.norm(given) * np.linalg.norm(wanted))
    return float(given @ wanted) / norms if norms else 0.0


def pearson(given: Values, wanted: Values) -> float:
    """0 if either side is constant."""
    return change_score(given - given.mean(), wanted - wanted.mean())


def spearman(given: Values, wanted: Values) -> float:
    """Pearson's correlation of the ranks."""
    return pearson(_ranks(given), _ranks(wanted))


def rating_score(given: Values, wanted: Values) -> float:
    """The harmonic mean of Pearson's and Spearman's correlations."""
    linear, ranked = pearson(given, wanted), spearman(given, wanted)
    return 2 * linear * ranked / (linear + ranked) if linear * ranked > 0 else 0.0


def _ranks(values: Values) -> Values:
    """Ties share the mean of their ranks."""
    _, groups, sizes = np.unique(values, return_inverse=True, return_counts=True)
    return np.asarray((np.cumsum(sizes) - (sizes - 1) / 2)[groups])
