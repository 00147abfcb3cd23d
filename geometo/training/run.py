"""One training run, from a recipe to a model folder."""

import hashlib
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

import orjson
import torch
from safetensors.numpy import save
from tokenizers import Tokenizer

from geometo.errors import OptionError
from geometo.models.devices import choose_device
from geometo.models.loading import PACKAGED, model_folder, model_hash
from geometo.models.manifest import ADAPTER, Manifest
from geometo.models.network import Network
from geometo.models.torch_runtime import torch_device
from geometo.training.loop import Batches, fit
from geometo.training.low_rank import keep_share, starting_values
from geometo.training.recipe import Recipe
from geometo.training.start import starting_point


class Task(NamedTuple):
    """The module to train, the loss of one batch, and the batches in order."""

    module: torch.nn.Module
    loss: Callable[[Any], torch.Tensor]
    batches: Batches[Any]


@dataclass(frozen=True)
class Run(ABC):
    """Work in progress lives in `OUTPUT/.training` until the model is whole.

    `data` is the folder of the named corpora. A subclass says what is learned.
    """

    recipe: Recipe
    output: Path
    data: Path | None = None
    teachers: Sequence[str] = ()
    device: str = "auto"
    progress: bool = False

    def train(self) -> list[float]:
        """Writes the model folder, going on from any earlier work there. Returns the losses."""
        if str(self.output) in PACKAGED:
            raise OptionError(f"{self.output} is the name of a packaged model; choose another name")
        unfinished = self._work.is_dir()
        if not unfinished and self.output.exists() and any(self.output.iterdir()):
            raise OptionError(f"{self.output} is not empty; choose another folder")
        recipe = self.recipe
        network, tokenizer = starting_point(recipe, torch_device(choose_device(self.device)))
        module, loss, batches = self._task(network, tokenizer)
        self._work.mkdir(parents=True, exist_ok=True)
        checkpoint = self._work / f"checkpoint-{self._key(recipe, len(batches))}.pt"
        rate, start = recipe.learning_rate, starting_values(network)
        base = _inherited(network) if recipe.base_share else {}
        losses = fit(module, loss, batches, rate, checkpoint, self.progress, recipe.steps)
        keep_share(network, start, recipe.adapter_share)
        keep_share(network, base, 1 - recipe.base_share)
        self._save(network, tokenizer)
        manifest = self._manifest()
        manifest.save(self.output)
        self._describe(manifest, losses)
        shutil.rmtree(self._work)
        return losses

    @abstractmethod
    def _task(self, network: Network, tokenizer: Tokenizer) -> Task:
        """Reads the recipe's sources."""

    @abstractmethod
    def _describe(self, manifest: Manifest, losses: list[float]) -> None:
        """Adds the card, and whatever else is measured on the weights as they are stored."""

    @property
    def _work(self) -> Path:
        return self.output / ".training"

    @property
    def _earlier_models(self) -> list[Path]:
        return [model_folder(name) for name in (self.recipe.base, *self.teachers) if name]

    def _key(self, *settings: object) -> str:
        """Names saved work by what it depends on, so that a changed run does not resume it."""
        digest = hashlib.sha256(orjson.dumps([*map(model_hash, self._earlier_models), *settings]))
        for path in filter(Path.is_file, (Path(one.corpus) for one in self.recipe.sources)):
            digest.update(path.read_bytes())
        return digest.hexdigest()[:12]

    def _save(self, network: Network, tokenizer: Tokenizer) -> None:
        if not self.recipe.adapter_rank:
            network.save(self.output, tokenizer)
            return
        network.encoder.config.save_pretrained(self.output)
        trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
        halves = {name: p.detach().cpu().half().numpy() for name, p in trained.items()}
        (self.output / ADAPTER).write_bytes(save(halves))

    def _manifest(self) -> Manifest:
        seen = [source.name for source in self.recipe.sources]
        for folder in self._earlier_models:
            seen += Manifest.load(folder).trained_on
        encoder = self.recipe.model.encoder
        if self.recipe.adapter_rank and Path(encoder).is_dir():
            encoder = str(Path(encoder).resolve())
        return replace(self.recipe.model, encoder=encoder, trained_on=list(dict.fromkeys(seen)))


def _inherited(network: Network) -> dict[str, torch.Tensor]:
    """A copy of the weights that are to be trained. A gate, which may be new, is left out."""
    return {
        name: weights.detach().clone()
        for name, weights in network.named_parameters()
        if weights.requires_grad and not name.startswith("gate.")
    }
