"""The recipe behind `geometo train similarity`."""

from collections.abc import Sequence

from geometo.models.manifest import similarity_manifest
from geometo.similarity.corpora.catalogue import PAIR_CORPORA
from geometo.training.recipe import ADAPTER_RATE, Recipe, Source

MOST_PAIRS = 10_000


def pair_recipe(
    corpora: Sequence[str],
    encoder: str | None,
    head: str | None,
    epochs: float | None,
    adapter: int | None = None,
    pairs: int | None = None,
) -> Recipe:
    """Fine-tunes an encoder for similarity. The user's own files are capped only by `pairs`."""
    caps = (pairs or (MOST_PAIRS if corpus in PAIR_CORPORA else None) for corpus in corpora)
    return Recipe(
        similarity_manifest(encoder or "google-bert/bert-base-uncased"),
        [Source(corpus, epochs or 2, pairs=cap) for corpus, cap in zip(corpora, caps, strict=True)],
        learning_rate=ADAPTER_RATE if adapter else Recipe.learning_rate,
        adapter_rank=adapter or 0,
        head=head or Recipe.head,
    )
