"""A recipe: everything that decides what a training run makes."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from geometo.corpora.catalogue import CORPORA
from geometo.errors import InputError
from geometo.models.loading import model_folder
from geometo.models.manifest import TYPE_HEAD, Manifest


@dataclass
class Source:
    """A corpus name or a file. `passes` may be a fraction; `words` caps a random sample.

    `heads` are those that the corpus's readings teach. With `dense`, the sample favours
    sentences with capitalised words, which is where a teacher has something to say.
    """

    corpus: str
    passes: float = 1.0
    words: int | None = None
    dense: bool = False
    # False where the corpus's targets are not all toponyms, and so must not teach detection.
    detection: bool = True
    heads: list[str] = field(default_factory=lambda: [TYPE_HEAD])
    credit: str = "the trainer's own file"
    # Overrides the recipe's share of examples whose places are swapped for others.
    gazetteer_swap: float | None = None


@dataclass
class Augmentation:
    """The share of examples that each change is applied to."""

    lower_case: float = 0.0
    upper_case: float = 0.0
    headline: float = 0.0
    no_accents: float = 0.0
    hashtag: float = 0.0
    gazetteer_swap: float = 0.0
    target_swap: float = 0.0


@dataclass
class Recipe:
    """`base` names a geometo model to continue from, in place of `model.encoder` as published."""

    model: Manifest
    sources: list[Source]
    augmentation: Augmentation = field(default_factory=Augmentation)
    base: str | None = None
    learning_rate: float = 5e-5
    batch_pieces: int = 1024
    # Stops after this many batches, if the passes make more.
    steps: int | None = None
    dropout: float = 0.0
    # Above 0 the encoder is frozen, and only a low-rank adapter is trained and stored.
    adapter_rank: int = 0
    # How far a corpus's own span labels outweigh a teacher's, from 0 to 1.
    gold_weight: float = 0.7
    seed: int = 0


def load_recipe(path: Path) -> Recipe:
    """Files that the recipe names are found beside it."""
    try:
        table: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        table["model"] = Manifest(**table["model"])
        table["augmentation"] = Augmentation(**table.get("augmentation", {}))
        table["sources"] = [Source(**source) for source in table["sources"]]
        recipe = Recipe(**table)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(f"{path}: not a recipe ({error}); see docs/training.md") from error
    for source in recipe.sources:
        if source.corpus not in CORPORA:
            source.corpus = str(path.parent / source.corpus)
    return recipe


def plain_recipe(
    corpora: Sequence[str],
    encoder: str | None,
    base: str | None,
    variant: str | None,
    epochs: float | None,
) -> Recipe:
    """Goes on from `base`, or starts from `encoder`: the whole model, or one of Li et al.'s."""
    sources = [Source(corpus, epochs or 3) for corpus in corpora]
    if encoder is None:
        manifest = replace(Manifest.load(model_folder(base or "fast")), calibration={})
        return Recipe(manifest, sources, base=base or "fast", batch_pieces=512)
    if variant is None:
        return Recipe(Manifest(encoder), sources, batch_pieces=512)
    manifest = Manifest(
        encoder,
        heads={TYPE_HEAD: ["literal", "metonym"]},
        views=["masked" if variant == "mask" else "own"],
        window=254,
        mask_context=126,
        detects=False,
    )
    if variant != "aug":
        return Recipe(manifest, sources, batch_pieces=512, dropout=0.1)
    # The paper adds ten copies of the training set, each with its targets swapped.
    sources = [replace(source, passes=11 * (epochs or 1)) for source in sources]
    return Recipe(
        manifest, sources, Augmentation(target_swap=10 / 11), batch_pieces=512, dropout=0.1
    )
