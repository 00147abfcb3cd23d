"""Counts first, and scores from counts. Nothing is dropped from a denominator."""

import math
from collections.abc import Sequence, Set
from statistics import fmean, median

import numpy as np

from geometo.corpora.gold import GoldToponym
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.records import Place

# Half the Earth's circumference: the error of a toponym that was given no place.
UNPLACED_KM = 20_039
CONFIDENT = 0.7

Scores = dict[str, float]


def share(part: float, whole: float) -> float:
    """The ratio, or 0 if the whole is 0."""
    return part / whole if whole else 0.0


def overlap_scores(found: Set[object], gold: Set[object]) -> Scores:
    """Precision, recall and F1 of what was found."""
    right = len(found & gold)
    return {
        "precision": share(right, len(found)),
        "recall": share(right, len(gold)),
        "f1": share(2 * right, len(found) + len(gold)),
    }


def error_km(gold: GoldToponym, place: Place | None) -> float:
    """The distance from the gold point; `UNPLACED_KM` if either side has none."""
    if place is None or gold.lat is None or gold.lon is None:
        return UNPLACED_KM
    return distance_km(gold.lat, gold.lon, place.lat, place.lon)


def is_right(gold: GoldToponym, place: Place | None) -> bool:
    """Gold points of large countries differ from today's, so the same id counts as well."""
    return place is not None and (place.id == gold.place_id or error_km(gold, place) <= NEAR_KM)


def resolution_scores(pairs: Sequence[tuple[GoldToponym, Place | None]]) -> Scores:
    """The usual measures of geocoding, as fractions and kilometres. Empty for no pairs."""
    if not pairs:
        return {}
    errors = sorted(error_km(gold, place) for gold, place in pairs)
    placed = [(gold, place) for gold, place in pairs if place]
    confident = [is_right(gold, place) for gold, place in placed if place.score >= CONFIDENT]
    area = np.trapezoid(np.log1p(errors))
    return {
        "toponyms": len(pairs),
        "accuracy": fmean(is_right(gold, place) for gold, place in pairs),
        "within_161_km": fmean(error <= NEAR_KM for error in errors),
        "same_id": share(sum(place.id == gold.place_id for gold, place in placed), len(pairs)),
        "mean_error_km": fmean(errors),
        "median_error_km": median(errors),
        "auc": share(float(area), math.log(UNPLACED_KM) * (len(errors) - 1)),
        "confident_precision": share(sum(confident), len(confident)),
        "calibration_error": calibration_error([(p.score, is_right(g, p)) for g, p in placed]),
    }


def calibration_error(outcomes: Sequence[tuple[float, bool]]) -> float:
    """Expected calibration error over ten bins of equal width."""
    gaps = [0.0] * 10
    for score, happened in outcomes:
        gaps[min(int(score * 10), 9)] += score - happened
    return share(sum(map(abs, gaps)), len(outcomes))
