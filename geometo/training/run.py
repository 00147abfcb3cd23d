"""One training run, from a recipe to a model folder."""

import hashlib
import pickle
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import orjson
import torch
from safetensors.numpy import save
from tokenizers import Tokenizer
from tqdm import tqdm

from geometo.errors import OptionError
from geometo.models.adapter import merge_adapter
from geometo.models.devices import choose_device
from geometo.models.encoding import Encoding
from geometo.models.loading import PACKAGED, load_model, model_folder, model_hash
from geometo.models.manifest import ADAPTER, Manifest
from geometo.models.network import Network
from geometo.models.torch_runtime import torch_device
from geometo.text.batching import chunks
from geometo.training.calibrate import fit_calibration
from geometo.training.card import write_card
from geometo.training.dataset import HeldOut, read_source
from geometo.training.distillation import check_teacher, label, label_doubted
from geometo.training.examples import Example
from geometo.training.loop import fit
from geometo.training.loss import Loss
from geometo.training.low_rank import keep_share, starting_values
from geometo.training.pair_batches import pair_batches
from geometo.training.pair_loss import PairLoss
from geometo.training.recipe import Recipe, Source
from geometo.training.shrinking import shrink
from geometo.training.start import starting_point
from geometo.training.toponym_batches import toponym_batches

# The module to train, the loss of a batch, and the batches.
_Task = tuple[torch.nn.Module, Callable[[Any], torch.Tensor], Sequence[Any]]
# Two sentences, joined, take at most 128 pieces.
_PAIR_WINDOW = 62


@dataclass
class Run:
    """Work in progress lives in `OUTPUT/.training` until the model is whole."""

    recipe: Recipe
    output: Path
    data: Path | None = None
    teacher: str | None = None
    device: str = "auto"
    progress: bool = False

    def train(self) -> list[float]:
        """Returns each step's loss."""
        if str(self.output) in PACKAGED:
            raise OptionError(f"{self.output} is the name of a packaged model; choose another name")
        unfinished = self._work.is_dir()
        if not unfinished and self.output.exists() and any(self.output.iterdir()):
            raise OptionError(f"{self.output} is not empty; choose another folder")
        recipe = self.recipe
        network, tokenizer = starting_point(recipe, torch_device(choose_device(self.device)))
        task = self._toponym_task if recipe.model.heads else self._pair_task
        module, loss, batches = task(network, tokenizer)
        self._work.mkdir(parents=True, exist_ok=True)
        checkpoint = self._work / f"checkpoint-{self._key(recipe, len(batches))}.pt"
        rate, start = recipe.learning_rate, starting_values(network)
        losses = fit(module, loss, batches[: recipe.steps], rate, checkpoint, self.progress)
        keep_share(network, start, recipe.adapter_share)
        self._save(network, tokenizer)
        self._describe(losses)
        shutil.rmtree(self._work)
        return losses

    def _toponym_task(self, network: Network, tokenizer: Tokenizer) -> _Task:
        if self.teacher:
            check_teacher(Manifest.load(model_folder(self.teacher)), self.recipe.model)
        recipe, held_out = self.recipe, HeldOut(self.recipe, self.data)
        loss = Loss(network, Encoding(tokenizer, recipe.model), recipe.model)
        examples = [self._examples(source, held_out) for source in recipe.sources]
        batches = toponym_batches(recipe, loss, examples)
        if recipe.shrinking:
            loss.imitate(recipe.shrinking.imitation)
            shrink(network, recipe.shrinking, lambda: loss([batch[0] for batch in batches[:500]]))
        return network, lambda batch: loss(batch) / (recipe.batch_pieces / 16), batches

    def _pair_task(self, network: Network, tokenizer: Tokenizer) -> _Task:
        encoding = Encoding(tokenizer, replace(self.recipe.model, window=_PAIR_WINDOW))
        loss = PairLoss(network, encoding, self.recipe.head)
        return loss, loss, pair_batches(self.recipe, loss, self.data)

    @property
    def _work(self) -> Path:
        return self.output / ".training"

    def _key(self, *settings: object) -> str:
        """Names saved work by what it depends on, so that a changed run does not resume it."""
        models = [one and model_hash(model_folder(one)) for one in (self.teacher, self.recipe.base)]
        digest = hashlib.sha256(orjson.dumps([*models, *settings]))
        for path in filter(Path.is_file, (Path(one.corpus) for one in self.recipe.sources)):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def _examples(self, source: Source, held_out: HeldOut) -> list[Example]:
        examples = read_source(source, self.recipe, self.data, held_out)
        if not self.teacher:
            return examples
        self._work.mkdir(parents=True, exist_ok=True)
        teacher, labelled = load_model(self.teacher, self.device), []
        base = self.recipe.base and source.doubt and load_model(self.recipe.base, self.device)
        parts = list(chunks(examples, lambda example: len(example.words), 100_000))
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

    def _save(self, network: Network, tokenizer: Tokenizer) -> None:
        if not self.recipe.adapter_rank:
            network.save(self.output, tokenizer)
            return
        network.encoder.config.save_pretrained(self.output)
        trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
        halves = {name: p.detach().cpu().half().numpy() for name, p in trained.items()}
        (self.output / ADAPTER).write_bytes(save(halves))

    def _describe(self, losses: list[float]) -> None:
        """Writes the manifest, calibrated on the weights as they are stored, and the card."""
        teacher = Manifest.load(model_folder(self.teacher)) if self.teacher else None
        corpora = [Path(source.corpus).name for source in self.recipe.sources]
        base = Manifest.load(model_folder(self.recipe.base)) if self.recipe.base else None
        seen = [*corpora, *(name for one in (base, teacher) if one for name in one.trained_on)]
        manifest = replace(self.recipe.model, trained_on=list(dict.fromkeys(seen)))
        if self.recipe.adapter_rank and Path(manifest.encoder).is_dir():
            manifest.encoder = str(Path(manifest.encoder).resolve())
        manifest.save(self.output)
        if manifest.heads:
            runnable = self.output
            if self.recipe.adapter_rank:
                # Not in the cache, where a merge with no calibration would lie unused.
                (runnable := self._work / "merged").mkdir(exist_ok=True)
                merge_adapter(self.output, runnable)
            model = load_model(runnable, self.device)
            manifest.calibration = fit_calibration(model, corpora, self.data)
            manifest.save(self.output)
        write_card(self.output, self.recipe, manifest, teacher, losses)
