"""Fits the lines that turn a trained model's raw scores into probabilities, on dev splits."""

from pathlib import Path

import numpy as np

from geometo.corpora.catalogue import FOLDS, read_corpus
from geometo.evaluation.scoring import found_index, gold_index, parsed
from geometo.models.calibration import log_odds
from geometo.models.manifest import TYPE_HEAD
from geometo.models.model import Model
from geometo.models.tagger import Tagger

# Dev splits are small, so the line is drawn towards leaving the scores as they are.
_PULL = 3.0


def fit_calibration(model: Model, corpora: list[str], data: Path | None) -> dict[str, list[float]]:
    """`model` is not calibrated yet. Only corpora with a dev split can be used."""
    lines = {}
    for head in model.manifest.heads:
        own = [name for name in corpora if name in (FOLDS if head == TYPE_HEAD else [head])]
        if not own:
            continue
        corpus = own[0]
        documents, tag = read_corpus(corpus, "dev", data), Tagger(model, head).tag
        gold, read = gold_index(documents), found_index(parsed(documents, tag, given_spans=True))
        outcomes = [
            (read[at].literal_score, one.gold.reading == "literal") for at, one in gold.items()
        ]
        # No intercept: that would move readings across 0.5 on the evidence of a few examples.
        lines[head] = fit_line(outcomes, intercept=False)
        if head == TYPE_HEAD and model.manifest.detects:
            found = found_index(parsed(documents, tag, given_spans=False))
            lines["span"] = fit_line([(one.span_score, at in gold) for at, one in found.items()])
    return lines


def fit_line(outcomes: list[tuple[float, bool]], intercept: bool = True) -> list[float]:
    """Logistic regression on the log-odds, by damped Newton steps."""
    odds = [log_odds(min(max(score, 0.0005), 0.9995)) for score, _ in outcomes]
    inputs = np.column_stack([odds, np.full(len(odds), float(intercept))])
    happened = np.array([outcome for _, outcome in outcomes], float)
    line, unchanged = np.array([1.0, 0.0]), np.array([1.0, 0.0])
    for _ in range(60):
        predicted = 1 / (1 + np.exp(-inputs @ line))
        slope = inputs.T @ (predicted - happened) + _PULL * (line - unchanged)
        curvature = (inputs.T * predicted * (1 - predicted)) @ inputs + _PULL * np.eye(2)
        line -= 0.3 * np.linalg.solve(curvature, slope)
    return [round(float(value), 3) for value in line]
