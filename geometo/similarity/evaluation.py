"""Scores word vectors on the similarity corpora, at every layer."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np

from geometo.errors import OptionError
from geometo.evaluation.metrics import Scores
from geometo.evaluation.report import Evaluation, signature
from geometo.models.runtime import Floats
from geometo.similarity.corpora import rated
from geometo.similarity.corpora.pairs import SAME, Pair
from geometo.similarity.correlation import change_score, rating_score, spearman
from geometo.similarity.vectors import WordVectors

# The gold data, and the scores of the layer with this index.
_Scored = tuple[Sequence[object], Callable[[int], Scores]]
# The default comes first.
_SPLITS = {
    "cosimlex": ("test",),
    "wic": ("test", "dev", "train", "all"),
    "usim": ("all", "dev"),
    "scws": ("all", "dev"),
}


def evaluate_similarity(
    vectors: WordVectors, corpus: str, split: str | None, language: str, data: Path | None
) -> Evaluation:
    """Scores each of the vectors' layers. `language` is for CoSimLex alone."""
    if corpus == "usim" and corpus in vectors.manifest.trained_on and not split:
        raise OptionError("the model learned from usim; give `split='all'` to score it anyway")
    if split not in (None, *_SPLITS[corpus]):
        raise OptionError(f"{corpus} has no split {split}; give {' or '.join(_SPLITS[corpus])}")
    split = split or _SPLITS[corpus][0]
    if corpus == "cosimlex":
        gold, scores = _cosimlex(vectors, language, data)
        corpus = f"{corpus}-{language}"
    elif corpus == "wic":
        gold, scores = _wic(vectors, split, data)
    else:
        gold, scores = _rated(vectors, corpus, split, data)
    layers = {f"layer_{layer}": scores(at) for at, layer in enumerate(vectors.layers)}
    report = {"chosen": {"layer": vectors.layer} | layers[f"layer_{vectors.layer}"]} | layers
    how = f"layer:{vectors.layer}"
    return Evaluation(
        corpus, len(gold), signature(corpus, gold, split, how, [vectors.folder]), report
    )


def _cosimlex(vectors: WordVectors, language: str, data: Path | None) -> _Scored:
    contexts = rated.read_cosimlex(data, language)
    cosines = vectors.cosines([context.passage for context in contexts])
    wanted = np.array([context.rating for context in contexts]).reshape(-1, 2)

    def scores(at: int) -> Scores:
        given = cosines[:, at].reshape(-1, 2)
        change = change_score(given[:, 1] - given[:, 0], wanted[:, 1] - wanted[:, 0])
        return {"change": change, "rating": rating_score(given.ravel(), wanted.ravel())}

    return list(zip(contexts[::2], contexts[1::2], strict=True)), scores


def _wic(vectors: WordVectors, split: str, data: Path | None) -> _Scored:
    """Each layer's threshold is the one that does best on the dev split."""
    parts = ("train", "dev", "test") if split == "all" else (split,)
    dev, pairs = (_read_wic(data, names) for names in (["dev"], parts))
    tuning = _cosines(vectors, dev)
    cosines = tuning if split == "dev" else _cosines(vectors, pairs)
    known, wanted = (np.array([pair.label == SAME for pair in some]) for some in (dev, pairs))

    def scores(at: int) -> Scores:
        tried = tuning[:, at]
        threshold = tried[((tried >= tried[:, None]) == known).sum(1).argmax()]
        return {"accuracy": float(((cosines[:, at] >= threshold) == wanted).mean())}

    return pairs, scores


def _read_wic(data: Path | None, splits: Iterable[str]) -> list[Pair]:
    return [pair for split in splits for pair in rated.read_wic(data, split)]


def _rated(vectors: WordVectors, corpus: str, split: str, data: Path | None) -> _Scored:
    """They have no splits; `dev` is every fourth pair, for a quick look."""
    pairs = list((rated.read_usim if corpus == "usim" else rated.read_scws)(data))
    pairs = pairs[::4] if split == "dev" else pairs
    cosines, wanted = _cosines(vectors, pairs), np.array([pair.label for pair in pairs])
    return pairs, lambda at: {"spearman": spearman(cosines[:, at], wanted)}


def _cosines(vectors: WordVectors, pairs: list[Pair]) -> Floats:
    return vectors.cosines([one for pair in pairs for one in (pair.first, pair.second)])
