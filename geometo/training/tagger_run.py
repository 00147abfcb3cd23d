"""The training run of a model that finds and reads toponyms."""

from dataclasses import replace
from functools import cached_property

from tokenizers import Tokenizer

from geometo.corpora.catalogue import CORPORA
from geometo.models.adapter import merge_adapter
from geometo.models.encoding import Encoding
from geometo.models.loading import load_model, model_folder, model_hash
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.training.calibrate import fit_calibration
from geometo.training.card import tagger_summary, write_card
from geometo.training.dataset import read_source
from geometo.training.distillation import check_teacher
from geometo.training.examples import Example
from geometo.training.held_out import HeldOut
from geometo.training.labelling import Labeller
from geometo.training.loss import Loss
from geometo.training.recipe import Source
from geometo.training.run import Run, Task
from geometo.training.shrinking import shrink
from geometo.training.toponym_batches import toponym_batches
from geometo.training.vocabulary import trim_vocabulary


class TaggerRun(Run):
    """`teacher` names a model that labels whatever the sources do not."""

    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        if self.teacher:
            check_teacher(Manifest.load(model_folder(self.teacher)), self.recipe.model)
        recipe = self.recipe
        context = recipe.trained_context or recipe.model.mask_context
        trained = replace(recipe.model, mask_context=context)
        loss = Loss(network, Encoding(tokenizer, trained), trained)
        lessons = self._lessons(loss)
        if recipe.vocabulary:
            words = (word for _, some in lessons for example in some for word in example.words)
            trim_vocabulary(network, tokenizer, words, recipe.vocabulary)
            # An encoding remembers the pieces of words, which have new ids now.
            loss = Loss(network, Encoding(tokenizer, recipe.model), recipe.model)
        batches = toponym_batches(recipe, loss, lessons)
        if recipe.shrinking:
            if recipe.shrinking.imitation:
                loss.imitate(recipe.shrinking.imitation)
            shrink(network, recipe.shrinking, lambda: loss([batch[0] for batch in batches[:500]]))
        return Task(network, lambda batch: loss(batch) / (recipe.batch_pieces / 16), batches)

    @cached_property
    def _held_out(self) -> HeldOut:
        return HeldOut(self.recipe, self.data)

    def _lessons(self, loss: Loss) -> list[tuple[Source, list[Example]]]:
        """Each source with its examples, completed by the teacher if there is one.

        `loss` tells what an example costs, for a run that balances its sources by that.
        """
        recipe, held_out = self.recipe, self._held_out
        read = [(one, read_source(one, recipe, self.data, held_out)) for one in recipe.sources]
        if not self.teacher:
            return read
        base = load_model(recipe.base, self.device) if recipe.base else None
        folder = self._work / f"labels-{model_hash(*self._earlier_models)}"
        label = Labeller(load_model(self.teacher, self.device), base, folder, self.progress)
        return [(source, label(source, examples)) for source, examples in read]

    def _describe(self, manifest: Manifest, losses: list[float]) -> None:
        replace(manifest, calibration=self._calibration()).save(self.output)
        teacher = Manifest.load(model_folder(self.teacher)) if self.teacher else None
        summary = tagger_summary(manifest, teacher, self._held_out.corpora)
        write_card(self.output, self.recipe, manifest, summary, CORPORA, losses)

    def _calibration(self) -> dict[str, list[float]]:
        runnable = self.output
        if self.recipe.adapter_rank:
            # Not in the cache, where a merge with no calibration would lie unused.
            (runnable := self._work / "merged").mkdir(exist_ok=True)
            merge_adapter(self.output, runnable)
        corpora = [source.name for source in self.recipe.sources]
        return fit_calibration(load_model(runnable, self.device), corpora, self.data)
