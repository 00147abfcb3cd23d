"""A recipe: everything that decides what a training run makes."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from geometo.corpora.catalogue import CORPORA
from geometo.errors import InputError
from geometo.models.manifest import TYPE_HEAD, Manifest

# An adapter starts from nothing, so it takes larger steps than a whole encoder.
ADAPTER_RATE = 7e-4
# Corrections are few, and are learned beside a rehearsal that holds the rest in place.
CORRECTION_RATE = 1.5e-4
PAIR_HEADS = ("classif", "cosdist", "contrast")


@dataclass(frozen=True)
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
    heads: Sequence[str] = (TYPE_HEAD,)
    # For a similarity model: caps a random sample of the corpus's pairs.
    pairs: int | None = None
    credit: str = "the trainer's own file"
    # Overrides the recipe's share of examples whose places are swapped for others.
    gazetteer_swap: float | None = None
    # Above 0, the base model labels the sentences that it doubts less than this; at 1, all.
    doubt: float = 0.0
    # Above 0, the file holds patterns, and each is filled so many times. No teacher sees them.
    fills: int = 0
    # The share that is kept of the sentences that hold no toponym, once they are labelled.
    blank: float = 1.0

    @property
    def name(self) -> str:
        """The corpus's name, or the file's without its folder."""
        return Path(self.corpus).name


@dataclass(frozen=True)
class Augmentation:
    """The share of examples that each change is applied to."""

    lower_case: float = 0.0
    upper_case: float = 0.0
    headline: float = 0.0
    no_accents: float = 0.0
    hashtag: float = 0.0
    gazetteer_swap: float = 0.0
    target_swap: float = 0.0


@dataclass(frozen=True)
class Shrinking:
    """The feed-forward units to keep in each layer, and the layers to keep; by default, all."""

    units: int
    layers: Sequence[int] = ()
    # The weight of a loss that holds the last layer's vectors to what they were before the cut.
    imitation: float = 1.0


@dataclass(frozen=True)
class Recipe:
    """`base` names a geometo model to continue from, in place of `model.encoder` as published."""

    model: Manifest
    sources: Sequence[Source]
    augmentation: Augmentation = field(default_factory=Augmentation)
    base: str | None = None
    shrinking: Shrinking | None = None
    # Keeps at most this many word pieces: those that the sources use most.
    vocabulary: int | None = None
    learning_rate: float = 5e-5
    batch_pieces: int = 1024
    # Stops after this many batches, if the passes make more.
    steps: int | None = None
    dropout: float = 0.0
    # Above 0 the encoder is frozen, and only a low-rank adapter is trained and stored.
    adapter_rank: int = 0
    # How much of this run's change to the adapter is stored. Less keeps more of what it knew.
    adapter_share: float = 1.0
    # For a whole model: how much of `base`'s weights is mixed back in at the end.
    base_share: float = 0.0
    # The pieces on each side of the mask in training, if fewer than in use, to save time.
    trained_context: int | None = None
    # For a similarity model, which is one with no `model.heads`: one of `PAIR_HEADS`.
    head: str = "cosdist"
    seed: int = 0

    def swap_share(self, source: Source) -> float:
        """The share of a source's examples whose places are swapped for others."""
        if source.gazetteer_swap is None:
            return self.augmentation.gazetteer_swap
        return source.gazetteer_swap


def load_recipe(path: Path) -> Recipe:
    """Files that the recipe names are found beside it."""
    try:
        table: dict[str, Any] = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        table["model"] = Manifest(**table["model"])
        table["augmentation"] = Augmentation(**table.get("augmentation", {}))
        if "shrinking" in table:
            table["shrinking"] = Shrinking(**table["shrinking"])
        table["sources"] = [_beside(path, Source(**source)) for source in table["sources"]]
        recipe = Recipe(**table)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise InputError(f"{path}: not a recipe ({error}); see docs/training.md") from error
    if recipe.head not in PAIR_HEADS:
        raise InputError(f"{path}: head {recipe.head!r} is not one of {', '.join(PAIR_HEADS)}")
    if (recipe.model.shapes or recipe.shrinking or recipe.vocabulary) and recipe.adapter_rank:
        raise InputError(f"{path}: an adapter cannot hold `shapes`, `shrinking` or `vocabulary`")
    if recipe.base_share and (recipe.adapter_rank or not recipe.base):
        raise InputError(f"{path}: `base_share` needs a `base`; an adapter has `adapter_share`")
    if recipe.shrinking and not recipe.model.heads:
        raise InputError(f"{path}: `shrinking` is for tagging models only")
    return recipe


def _beside(recipe: Path, source: Source) -> Source:
    file = recipe.parent / source.corpus
    is_file = source.corpus not in CORPORA and file.is_file()
    return replace(source, corpus=str(file)) if is_file else source
