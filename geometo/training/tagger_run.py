"""The training run of a model that finds and reads toponyms."""

import hashlib
import pickle
from dataclasses import replace

from tokenizers import Tokenizer
from tqdm import tqdm

from geometo.corpora.catalogue import CORPORA
from geometo.models.adapter import merge_adapter
from geometo.models.encoding import Encoding
from geometo.models.loading import load_model, model_folder
from geometo.models.manifest import Manifest
from geometo.models.network import Network
from geometo.text.batching import chunks
from geometo.training.calibrate import fit_calibration
from geometo.training.card import tagger_summary, write_card
from geometo.training.dataset import HeldOut, read_source
from geometo.training.distillation import check_teacher, label, label_doubted
from geometo.training.examples import Example
from geometo.training.loss import Loss
from geometo.training.recipe import Source
from geometo.training.run import Run, Task
from geometo.training.shrinking import shrink
from geometo.training.toponym_batches import toponym_batches

# A teacher's labels are saved this many words at a time, so that a run can be resumed.
_LABELLED_AT_ONCE = 100_000


class TaggerRun(Run):
    """`teacher` names a model that labels whatever the sources do not."""

    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        if self.teacher:
            check_teacher(Manifest.load(model_folder(self.teacher)), self.recipe.model)
        recipe, held_out = self.recipe, HeldOut(self.recipe, self.data)
        loss = Loss(network, Encoding(tokenizer, recipe.model), recipe.model)
        examples = [self._examples(source, held_out) for source in recipe.sources]
        batches = toponym_batches(recipe, loss, examples)
        if recipe.shrinking:
            loss.imitate(recipe.shrinking.imitation)
            shrink(network, recipe.shrinking, lambda: loss([batch[0] for batch in batches[:500]]))
        return Task(network, lambda batch: loss(batch) / (recipe.batch_pieces / 16), batches)

    def _examples(self, source: Source, held_out: HeldOut) -> list[Example]:
        examples = read_source(source, self.recipe, self.data, held_out)
        if not self.teacher:
            return examples
        self._work.mkdir(parents=True, exist_ok=True)
        teacher, labelled = load_model(self.teacher, self.device), []
        base = self.recipe.base and source.doubt and load_model(self.recipe.base, self.device)
        parts = list(chunks(examples, lambda example: len(example.words), _LABELLED_AT_ONCE))
        for part in tqdm(parts, f"labelling {source.corpus}", disable=not self.progress):
            content = hashlib.sha256(b"".join(e.tags.tobytes() for e in part)).hexdigest()
            key = self._key([e.words for e in part], content, source.heads, source.doubt)
            if not (saved := self._work / f"labels-{key}.pickle").exists():
                if base:
                    part = label_doubted(part, base, teacher, source.doubt)
                else:
                    label(part, teacher)
                saved.with_suffix(".partial").write_bytes(pickle.dumps(part))
                saved.with_suffix(".partial").replace(saved)
            labelled += pickle.loads(saved.read_bytes())
        return labelled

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
