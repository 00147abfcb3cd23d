"""Turns each source's examples into augmented batches."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from geometo.gazetteer.entries import Entry
from geometo.models.manifest import TYPE_HEAD
from geometo.text.batching import chunks
from geometo.training.augmentation import Augmenter, mention_text
from geometo.training.examples import Example
from geometo.training.lessons import Lesson, Preparer
from geometo.training.mixture import mixed
from geometo.training.recipe import Recipe, Source

Material = list[tuple[Source, list[Example]]]

# Examples are sorted by length within runs of so many batches, to save padding but stay shuffled.
_SORTED_BATCHES = 20


class _Planned(NamedTuple):
    example: Example
    pieces: int
    gazetteer_swap: float


class ToponymBatches:
    """All the run's batches, in order. Each source says how often its examples are seen.

    A batch is augmented when it is asked for, and always in the same way. `places` are swapped in.
    """

    def __init__(
        self, recipe: Recipe, prepare: Preparer, material: Material, places: Sequence[Entry]
    ) -> None:
        self._prepare = prepare
        self._seed = recipe.seed
        self._chance = random.Random(recipe.seed)
        material = [(source, self._thinned(source, some)) for source, some in material]
        self._batches = self._plan(recipe, material)
        names = [mention_text(e, m) for _, some in material for e in some for m in e.mentions]
        types = recipe.model.heads[TYPE_HEAD]
        self._augment = Augmenter(recipe.augmentation, types, places, names, self._chance)

    def __len__(self) -> int:
        return len(self._batches)

    def __getitem__(self, step: int) -> Lesson | None:
        self._chance.seed(f"{self._seed}:{step}")
        batch = self._batches[step]
        return self._prepare([self._augment(one.example, one.gazetteer_swap) for one in batch])

    def sample(self, size: int) -> Lesson | None:
        """One example from each of the first so many batches."""
        return self._prepare([batch[0].example for batch in self._batches[:size]])

    def _thinned(self, source: Source, examples: list[Example]) -> list[Example]:
        return [one for one in examples if one.mentions or self._chance.random() < source.blank]

    def _plan(self, recipe: Recipe, material: Material) -> list[list[_Planned]]:
        chance, batches = self._chance, []
        by_source = [
            [_Planned(one, self._prepare.pieces(one), recipe.swap_share(source)) for one in some]
            for source, some in material
        ]
        order = (one for _, one in mixed([source for source, _ in material], by_source, chance))
        for run in chunks(order, lambda one: one.pieces, _SORTED_BATCHES * recipe.batch_pieces):
            # A little disorder, so that the same sentences do not meet again in every pass.
            run.sort(key=lambda one: len(one.example.words) * chance.uniform(0.8, 1.2))
            some = list(chunks(run, lambda one: one.pieces, recipe.batch_pieces))
            batches += chance.sample(some, len(some))
        return batches
