"""Turns each source's examples into augmented batches."""

import random

from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.models.manifest import TYPE_HEAD
from geometo.text.batching import chunks
from geometo.training.augmentation import Augmenter, mention_text
from geometo.training.examples import Example
from geometo.training.loss import Loss
from geometo.training.mixture import mixed
from geometo.training.recipe import Recipe, Source

# Examples are sorted by length within runs of this many, to save padding but stay shuffled.
_SORTED_RUN = 512


def toponym_batches(
    recipe: Recipe, loss: Loss, lessons: list[tuple[Source, list[Example]]]
) -> list[list[Example]]:
    """All the run's batches, in order. Each source says how often its examples are seen."""
    chance, batches = random.Random(recipe.seed), []
    lessons = [(source, _thinned(source, some, chance)) for source, some in lessons]
    examples = _augmented(recipe, lessons, chance)
    for start in range(0, len(examples), _SORTED_RUN):
        run = examples[start : start + _SORTED_RUN]
        # A little disorder, so that the same sentences do not meet again in every pass.
        run.sort(key=lambda example: len(example.words) * chance.uniform(0.8, 1.2))
        some = list(chunks(run, loss.pieces, recipe.batch_pieces))
        batches += chance.sample(some, len(some))
    return batches


def _thinned(source: Source, examples: list[Example], chance: random.Random) -> list[Example]:
    if source.blank == 1:
        return examples
    return [one for one in examples if one.mentions or chance.random() < source.blank]


def _augmented(
    recipe: Recipe, lessons: list[tuple[Source, list[Example]]], chance: random.Random
) -> list[Example]:
    shares = recipe.augmentation
    sources, by_source = zip(*lessons, strict=True)

    def swap(source: Source) -> float:
        return shares.gazetteer_swap if source.gazetteer_swap is None else source.gazetteer_swap

    targets = [mention_text(e, m) for some in by_source for e in some for m in e.mentions]
    places = Gazetteer(BUILT_IN).sample() if any(map(swap, sources)) else []
    augment = Augmenter(shares, recipe.model.heads[TYPE_HEAD], places, targets, chance)
    return [augment(one, swap(source)) for source, one in mixed(sources, by_source, chance)]
