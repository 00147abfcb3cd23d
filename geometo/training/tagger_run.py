"""The training run of a model that finds and reads toponyms."""

from dataclasses import replace
from functools import cached_property

from tokenizers import Tokenizer

from geometo.corpora.catalogue import CORPORA
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.models.adapter import merge_adapter
from geometo.models.encoding import Encoding
from geometo.models.loading import load_model, model_folder, model_hash
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.training.calibrate import fit_calibration
from geometo.training.card import tagger_summary, write_card
from geometo.training.dataset import read_source
from geometo.training.distillation import check_teacher
from geometo.training.held_out import HeldOut
from geometo.training.labelling import Labeller
from geometo.training.lessons import Preparer
from geometo.training.loss import Loss
from geometo.training.run import Run, Task
from geometo.training.shrinking import shrink
from geometo.training.toponym_batches import Material, ToponymBatches
from geometo.training.vocabulary import trim_vocabulary

# Enough text to show which feed-forward units do the most.
_SAMPLED_EXAMPLES = 500


class TaggerRun(Run):
    """`teachers` name the models whose ensemble labels whatever the sources do not."""

    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        recipe = self.recipe
        for teacher in self._teachers:
            check_teacher(teacher, recipe.model)
        material = self._material(self._preparer(tokenizer))
        if recipe.vocabulary:
            words = (word for _, some in material for example in some for word in example.words)
            trim_vocabulary(network, tokenizer, words, recipe.vocabulary)
        # An encoding remembers the pieces of words, which may have new ids now.
        batches = ToponymBatches(recipe, self._preparer(tokenizer), material, self._places())
        loss = Loss(network, recipe.model)
        if recipe.shrinking:
            if recipe.shrinking.imitation:
                loss.imitate(recipe.shrinking.imitation)
            shrink(network, recipe.shrinking, lambda: loss(batches.sample(_SAMPLED_EXAMPLES)))
        return Task(network, lambda lesson: loss(lesson) / (recipe.batch_pieces / 16), batches)

    def _preparer(self, tokenizer: Tokenizer) -> Preparer:
        model = self.recipe.model
        trained = replace(model, mask_context=self.recipe.trained_context or model.mask_context)
        return Preparer(Encoding(tokenizer, trained), trained)

    def _places(self) -> list[Entry]:
        swapped = any(map(self.recipe.swap_share, self.recipe.sources))
        return Gazetteer(BUILT_IN).sample() if swapped else []

    @property
    def _teachers(self) -> list[Manifest]:
        return [Manifest.load(model_folder(name)) for name in self.teachers]

    @cached_property
    def _held_out(self) -> HeldOut:
        return HeldOut(self.recipe, self.data)

    def _material(self, prepare: Preparer) -> Material:
        """Each source with its examples, completed by the teacher if there is one.

        `prepare` tells what an example costs, for a run that balances its sources by that.
        """
        recipe, held_out = self.recipe, self._held_out
        read = [(one, read_source(one, recipe, self.data, held_out)) for one in recipe.sources]
        if not self.teachers:
            return read
        base = load_model(recipe.base, self.device) if recipe.base else None
        folder = self._work / f"labels-{model_hash(*self._earlier_models)}"
        label = Labeller(load_model(self.teachers, self.device), base, folder, self.progress)
        return [(source, label(source, examples)) for source, examples in read]

    def _describe(self, manifest: Manifest, losses: list[float]) -> None:
        replace(manifest, calibration=self._calibration()).save(self.output)
        summary = tagger_summary(manifest, self._teachers, self._held_out.corpora)
        write_card(self.output, self.recipe, manifest, summary, CORPORA, losses)

    def _calibration(self) -> dict[str, list[float]]:
        runnable = self.output
        if self.recipe.adapter_rank:
            # Not in the cache, where a merge with no calibration would lie unused.
            (runnable := self._work / "merged").mkdir(exist_ok=True)
            merge_adapter(self.output, runnable)
        corpora = [source.name for source in self.recipe.sources]
        return fit_calibration(load_model(runnable, self.device), corpora, self.data)
