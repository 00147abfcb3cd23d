"""The training run of a model that finds and reads toponyms."""

from dataclasses import replace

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
from geometo.training.run import Run, Task
from geometo.training.shrinking import shrink
from geometo.training.toponym_batches import toponym_batches


class TaggerRun(Run):
    """`teacher` names a model that labels whatever the sources do not."""

    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        if self.teacher:
            check_teacher(Manifest.load(model_folder(self.teacher)), self.recipe.model)
        recipe, held_out = self.recipe, HeldOut(self.recipe, self.data)
        loss = Loss(network, Encoding(tokenizer, recipe.model), recipe.model)
        examples = self._examples(held_out)
        batches = toponym_batches(recipe, loss, examples)
        if recipe.shrinking:
            loss.imitate(recipe.shrinking.imitation)
            shrink(network, recipe.shrinking, lambda: loss([batch[0] for batch in batches[:500]]))
        return Task(network, lambda batch: loss(batch) / (recipe.batch_pieces / 16), batches)

    def _examples(self, held_out: HeldOut) -> list[list[Example]]:
        """Each source's examples, completed by the teacher if there is one."""
        recipe = self.recipe
        read = [read_source(source, recipe, self.data, held_out) for source in recipe.sources]
        if not self.teacher:
            return read
        base = load_model(recipe.base, self.device) if recipe.base else None
        folder = self._work / f"labels-{model_hash(*self._earlier_models)}"
        label = Labeller(load_model(self.teacher, self.device), base, folder, self.progress)
        return list(map(label, recipe.sources, read))

    def _describe(self, manifest: Manifest, losses: list[float]) -> None:
        runnable = self.output
        if self.recipe.adapter_rank:
            # Not in the cache, where a merge with no calibration would lie unused.
            (runnable := self._work / "merged").mkdir(exist_ok=True)
            merge_adapter(self.output, runnable)
        corpora = [source.name for source in self.recipe.sources]
        calibration = fit_calibration(load_model(runnable, self.device), corpora, self.data)
        replace(manifest, calibration=calibration).save(self.output)
        teacher = Manifest.load(model_folder(self.teacher)) if self.teacher else None
        summary = tagger_summary(manifest, teacher)
        write_card(self.output, self.recipe, manifest, summary, CORPORA, losses)
