"""Teaches a model a user's corrections, without its forgetting the rest."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from geometo.corpora.catalogue import CORPORA, read_corpus
from geometo.corpora.gold import GoldDocument
from geometo.evaluation.scoring import found_index, gold_index, parsed
from geometo.models.loading import load_model
from geometo.models.model import Model
from geometo.models.tagger import Tagger
from geometo.training.corrections import Corrections, as_labelled_by
from geometo.training.dataset import read_source, source_examples
from geometo.training.examples import Example
from geometo.training.lessons import Preparer
from geometo.training.recipe import Source
from geometo.training.tagger_run import TaggerRun
from geometo.training.toponym_batches import Material

_WRITTEN = Path(__file__).parent.parent / "data" / "written"
_REHEARSED = (
    Source(str(_WRITTEN / "sentences.txt")),
    Source(str(_WRITTEN / "boundaries.txt")),
    Source(str(_WRITTEN / "patterns.txt"), fills=5),
)
# The corrected sentences are repeated until they come to about so many word pieces.
_CORRECTED_PIECES = 50_000
_FEWEST_PASSES, _MOST_PASSES = 3, 40
_FEWEST_REHEARSED_PIECES = 10_000


class Mistakes(NamedTuple):
    """Toponyms that a model should not have given, did not find, or read the other way."""

    false: int
    missed: int
    misread: int


class Trial(NamedTuple):
    """The mistakes of the base and of the new model, in documents that it did not learn from."""

    documents: int
    toponyms: int
    before: Mistakes
    after: Mistakes


@dataclass(frozen=True)
class CorrectionRun(TaggerRun):
    """Goes on from the recipe's base. Its files are taken as that model's output, corrected.

    The model rehearses its own labels for packaged sentences meanwhile. `hold_out` is the share
    of the files' documents that is kept for `trial`. `passes` over the corrected sentences
    default to as many as they need.
    """

    hold_out: float = 0.2
    passes: float | None = None

    def trial(self) -> Trial | None:
        """Scores the trained folder. None if there were too few documents to hold any out."""
        if not (held := self._documents[1]):
            return None
        models = self._base, load_model(self.output, self.device)
        before, after = (count_mistakes(model, held) for model in models)
        return Trial(len(held), len(gold_index(held)), before, after)

    @cached_property
    def _base(self) -> Model:
        assert self.recipe.base
        return load_model(self.recipe.base, self.device)

    @cached_property
    def _documents(self) -> tuple[list[GoldDocument], list[GoldDocument]]:
        """Those to learn from, and those held out. Copies of one text stay together."""
        files = [one.corpus for one in self.recipe.sources if one.corpus not in CORPORA]
        documents = [one for file in files for one in read_corpus(file, "all", None)]
        texts = list(dict.fromkeys(document.text for document in documents))
        held = set(random.Random(self.recipe.seed).sample(texts, int(self.hold_out * len(texts))))
        learned = [document for document in documents if document.text not in held]
        return learned, [document for document in documents if document.text in held]

    def _material(self, prepare: Preparer) -> Material:
        recipe, base, held_out = self.recipe, self._base, self._held_out
        own = next(source for source in recipe.sources if source.corpus not in CORPORA)
        corrections = Corrections.find(
            source_examples(self._documents[0], own, recipe.model, held_out), base
        )
        written = [e for one in _REHEARSED for e in read_source(one, recipe, None, held_out)]
        rehearsed = list(map(corrections.uncontested, as_labelled_by(base, written)))

        def pieces(examples: list[Example]) -> int:
            return max(sum(map(prepare.pieces, examples)), 1)

        needed = _CORRECTED_PIECES / pieces(corrections.corrected)
        passes = self.passes or min(max(needed, _FEWEST_PASSES), _MOST_PASSES)
        # As much again of what the user confirmed, and of the packaged text.
        share = max(passes * pieces(corrections.corrected), _FEWEST_REHEARSED_PIECES)
        own_material = [
            (passes, corrections.corrected),
            (min(share / pieces(corrections.confirmed), passes), corrections.confirmed),
            (share / pieces(rehearsed), rehearsed),
        ]
        corpora = (source for source in recipe.sources if source.corpus in CORPORA)
        return [
            *((replace(own, passes=times), some) for times, some in own_material if some),
            *((one, read_source(one, recipe, self.data, held_out)) for one in corpora),
        ]

    def _calibration(self) -> dict[str, list[float]]:
        # It has rehearsed its base's probabilities, so they mean what they did.
        return self._base.manifest.calibration


def count_mistakes(model: Model, documents: Sequence[GoldDocument]) -> Mistakes:
    """Spans must match exactly. A model that only classifies is given them."""
    gold = gold_index(documents)
    found = found_index(parsed(documents, Tagger(model).tag, not model.manifest.detects))
    misread = [
        at for at in gold.keys() & found if gold[at].gold.reading not in (None, found[at].reading)
    ]
    return Mistakes(len(found.keys() - gold), len(gold.keys() - found), len(misread))
