"""The recipe behind `geometo train tagger`, which has no file."""

from collections.abc import Sequence
from dataclasses import replace

from geometo.corpora.catalogue import CORPORA
from geometo.models.loading import model_folder
from geometo.models.manifest import FORMAT, TYPE_HEAD, Manifest
from geometo.training.recipe import ADAPTER_RATE, Augmentation, Recipe, Source


def plain_recipe(
    corpora: Sequence[str],
    encoder: str | None,
    base: str | None,
    variant: str | None,
    epochs: float | None,
    adapter: int | None = None,
) -> Recipe:
    """Goes on from `base`, or starts from `encoder`: the whole model, or one of Li et al.'s."""
    # The paper adds ten copies of the training set, each with its targets swapped.
    passes = 11 * (epochs or 1) if variant == "aug" else epochs or 3
    if encoder is None:
        base = base or "fast"
        manifest = replace(Manifest.load(model_folder(base)), calibration={}, format=FORMAT)
    else:
        manifest = _variant(encoder, variant, corpora[0])
    return Recipe(
        manifest,
        [_source(corpus, passes, manifest, base is not None) for corpus in corpora],
        Augmentation(target_swap=10 / 11) if variant == "aug" else Augmentation(),
        base,
        learning_rate=ADAPTER_RATE if adapter else Recipe.learning_rate,
        batch_pieces=512,
        adapter_rank=adapter or 0,
    )


def _source(corpus: str, passes: float, manifest: Manifest, detects_already: bool) -> Source:
    """A corpus with a convention of its own teaches that head, if the model has it."""
    heads = [corpus if corpus in manifest.heads else TYPE_HEAD]
    toponyms = not detects_already or corpus not in ("conll", "semeval-org")
    return Source(corpus, passes, detection=toponyms, heads=heads)


def _variant(encoder: str, variant: str | None, corpus: str) -> Manifest:
    if variant in (None, "one-step"):
        return Manifest(encoder, views=["own"]) if variant else Manifest(encoder)
    labels = CORPORA[corpus].labels if corpus in CORPORA else ()
    return Manifest(
        encoder,
        heads={TYPE_HEAD: list(labels) or ["literal", "metonym"]},
        views=["masked" if variant == "mask" else "plain"],
        window=254,
        mask_context=126,
        detects=False,
    )
