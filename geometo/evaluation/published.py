"""Figures that others have reported, to set beside ours: corpus -> row -> source and scores."""

from geometo.evaluation.metrics import Scores

_LI = "Li et al. 2020"
_MULTISEM = "MultiSem, its best for each"
_HU = "Hu et al., 7 systems, full GeoNames"

PUBLISHED: dict[str, dict[str, tuple[str, Scores]]] = {
    "gwn": {
        "detection": ("Gritta et al., NCRF++, 5 folds", {"f1": 0.885}),
        "literal": (f"{_LI}, 5 folds", {"precision": 0.809, "recall": 0.813, "f1": 0.811}),
        "resolution_with_id": (_HU, {"within_161_km": 0.814}),
    },
    "lgl": {
        "detection": ("Mordecai 3.5, pooled news", {"f1": 0.768}),
        "resolution": (_HU, {"within_161_km": 0.830}),
        "resolution_from_text": ("Mordecai 3.5, pooled news", {"same_id": 0.688}),
    },
    "relocar": {"reading": (f"{_LI}, ensemble", {"accuracy": 0.948})},
    "conll": {"reading": (f"{_LI}, ensemble", {"accuracy": 0.946})},
    "semeval": {"reading": (f"{_LI}, ensemble", {"accuracy": 0.891})},
    "cosimlex-en": {"chosen": (_MULTISEM, {"change": 0.765, "rating": 0.718})},
    "cosimlex-fi": {"chosen": (_MULTISEM, {"change": 0.718, "rating": 0.671})},
    "gwn-metonymy": {"reading": (f"{_LI}, ensemble", {"accuracy": 0.920})},
    "wimcor": {"reading": (f"{_LI}, ensemble, whole corpus", {"accuracy": 0.959})},
    "semeval-org": {"reading": (f"{_LI}, ensemble", {"accuracy": 0.796})},
}
