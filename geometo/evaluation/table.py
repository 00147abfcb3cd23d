"""An evaluation as text tables, beside the published figures."""

from geometo.evaluation.metrics import Scores
from geometo.evaluation.published import PUBLISHED
from geometo.evaluation.report import Evaluation

_OTHER_PROTOCOLS = "Reported figures come from their authors' own splits and protocols.\n"
_FRACTIONS = ("auc", "calibration_error", "change", "rating", "spearman")
# Each table: its title, its columns' headings by score, and its rows' labels by name.
_TABLES = (
    (
        "Spans",
        {"precision": "precision", "recall": "recall", "f1": "F1"},
        {
            "detection": "all toponyms",
            "places": "places, where the corpus would label them",
            "places_strict": "places, anywhere",
            "literal": "literal toponyms",
            "all_literal_baseline": "baseline: every toponym is literal",
        },
    ),
    (
        "By overlap",
        {"toponyms": "n", "recall": "found", "accuracy": "read rightly", "precision": "precision"},
        {"literal_phrases": "literal", "associative_phrases": "associative"},
    ),
    (
        "Readings",
        {
            "toponyms": "n",
            "accuracy": "accuracy",
            "type_accuracy": "type",
            "all_literal_accuracy": "all literal",
            "calibration_error": "ECE",
        },
        {"reading": "gold spans", "reading_own_head": "by the head for this corpus"},
    ),
    (
        "Places of the English",
        {"toponyms": "n", "recall": "found", "accuracy": "read alike", "precision": "precision"},
        {"parallel_all": "all", "parallel_literal": "literal"},
    ),
    (
        "Places",
        {
            "toponyms": "n",
            "accuracy": "right",
            "within_161_km": "161 km",
            "same_id": "same id",
            "mean_error_km": "mean km",
            "median_error_km": "median km",
            "auc": "AUC",
            "confident_precision": "right at 0.7",
        },
        {
            "resolution": "gold spans",
            "resolution_with_id": "gold spans with an id",
            "resolution_unseen_names": "names unseen in training",
            "resolution_from_text": "from raw text, demonyms aside",
            "most_populous_baseline": "baseline: most populous",
        },
    ),
    (
        "Events",
        {
            "events": "n",
            "answered": "answered",
            "within_25_km": "25 km",
            "within_161_km": "161 km",
            "wrong_country": "wrong country",
            "calibration_error": "ECE",
        },
        {
            "main_place": "main place",
            "finest_literal": "baseline: first finest literal toponym",
            "any_place": "any toponym's place",
        },
    ),
    (
        "Scenes",
        {
            "events": "n",
            "answered": "answered",
            "on_location": "on a location",
            "left_null": "null where there is none",
        },
        {
            "main_mention": "main place",
            "finest_literal_mention": "baseline: first finest literal toponym",
        },
    ),
)


def as_text(evaluation: Evaluation) -> str:
    """A table for each kind of score that the report has, and last its signature."""
    published = PUBLISHED.get(evaluation.corpus, {})
    by_layer = "chosen" in evaluation.report
    parts = [
        f"{evaluation.corpus}: {evaluation.documents:,} {'pairs' if by_layer else 'documents'}"
    ]
    for title, columns, labels in [_by_layer(evaluation)] if by_layer else _TABLES:
        rows = [[title, *columns.values()]]
        for name in (name for name in labels if name in evaluation.report):
            rows.append(_row(labels[name], evaluation.report[name], columns))
            if name in published:
                rows.append(_row(f"  reported: {published[name][0]}", published[name][1], columns))
        if len(rows) > 1:
            parts.append(_aligned(rows))
    note = _OTHER_PROTOCOLS if published else ""
    return "\n\n".join([*parts, note + evaluation.signature])


def _by_layer(evaluation: Evaluation) -> tuple[str, dict[str, str], dict[str, str]]:
    chosen = evaluation.report["chosen"]
    labels = {name: name.replace("_", " ") for name in evaluation.report}
    labels["chosen"] = f"layer {chosen['layer']}, the one in use"
    return "Similarity", {name: name for name in chosen if name != "layer"}, labels


def _row(label: str, scores: Scores, columns: dict[str, str]) -> list[str]:
    return [label, *(_figure(name, scores[name]) if name in scores else "" for name in columns)]


def _figure(name: str, value: float) -> str:
    if name in ("toponyms", "events") or name.endswith("error_km"):
        return f"{value:,.0f}"
    return f"{value:.3f}" if name in _FRACTIONS else f"{100 * value:.1f}"


def _aligned(rows: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([label.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for label, *cells in rows
    )
