"""One training run, from a recipe to a model folder."""

import hashlib
import pickle
import random
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import orjson
from safetensors.numpy import save
from tokenizers import Tokenizer
from tqdm import tqdm

from geometo.errors import OptionError
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.models.encoding import Encoding
from geometo.models.graph import write_graph
from geometo.models.loading import choose_device, load_model, model_folder, model_hash
from geometo.models.manifest import ADAPTER, TOKENIZER, WEIGHTS, Manifest
from geometo.models.network import Network
from geometo.models.torch_runtime import torch_device
from geometo.models.weights import save_weights
from geometo.text.batching import chunks
from geometo.training.augmentation import Augmenter, mention_text
from geometo.training.calibrate import fit_calibration
from geometo.training.card import write_card
from geometo.training.dataset import HeldOut, read_source
from geometo.training.distillation import label
from geometo.training.examples import Example
from geometo.training.loop import fit
from geometo.training.loss import Loss
from geometo.training.recipe import Recipe, Source
from geometo.training.start import starting_point

# Examples are sorted by length within runs of this many, to save padding but stay shuffled.
_SORTED_RUN = 2048


@dataclass
class Run:
    """Work in progress lives in `OUTPUT/.training` until the model is whole."""

    recipe: Recipe
    output: Path
    data: Path | None = None
    teacher: str | None = None
    device: str = "auto"
    progress: bool = False

    def train(self) -> None:
        unfinished = self._work.is_dir()
        if not unfinished and self.output.exists() and any(self.output.iterdir()):
            raise OptionError(f"{self.output} is not empty; choose another folder")
        recipe = self.recipe
        network, tokenizer = starting_point(recipe, torch_device(choose_device(self.device)))
        held_out = HeldOut(recipe, self.data)
        self._work.mkdir(parents=True, exist_ok=True)
        examples = self._mixture([self._examples(source, held_out) for source in recipe.sources])
        encoding = Encoding(tokenizer, recipe.model)
        loss = Loss(network, encoding, recipe.model)
        batches = self._batches(examples, loss, encoding)
        losses = fit(
            network,
            lambda batch: loss(batch) / (recipe.batch_pieces / 16),
            batches[: recipe.steps],
            recipe.learning_rate,
            self._work / f"checkpoint-{self._key(recipe, len(batches))}.pt",
            self.progress,
        )
        self._save(network, tokenizer)
        self.describe(losses)
        shutil.rmtree(self._work)

    @property
    def _work(self) -> Path:
        return self.output / ".training"

    def _key(self, *settings: object) -> str:
        """Names saved work by what it depends on, so that a changed run does not resume it."""
        teacher = self.teacher and model_hash(model_folder(self.teacher))
        return hashlib.sha256(orjson.dumps([teacher, *settings])).hexdigest()[:12]

    def _examples(self, source: Source, held_out: HeldOut) -> list[Example]:
        examples = read_source(source, self.recipe, self.data, held_out)
        if not self.teacher:
            return examples
        teacher, labelled = load_model(self.teacher, self.device), []
        parts = list(chunks(examples, lambda example: len(example.words), 100_000))
        for part in tqdm(parts, f"labelling {source.corpus}", disable=not self.progress):
            content = hashlib.sha256(b"".join(e.tags.tobytes() for e in part)).hexdigest()
            key = self._key([e.words for e in part], content, source.heads, self.recipe.gold_weight)
            if not (saved := self._work / f"labels-{key}.pickle").exists():
                label(part, teacher, self.recipe.gold_weight)
                saved.with_suffix(".partial").write_bytes(pickle.dumps(part))
                saved.with_suffix(".partial").replace(saved)
            labelled += pickle.loads(saved.read_bytes())
        return labelled

    def _mixture(self, by_source: list[list[Example]]) -> list[Example]:
        """Every pass over every source, augmented, with each source's passes spread evenly."""
        recipe, chance = self.recipe, random.Random(self.recipe.seed)
        shares = recipe.augmentation
        swaps = [
            shares.gazetteer_swap if source.gazetteer_swap is None else source.gazetteer_swap
            for source in recipe.sources
        ]
        targets = [mention_text(e, m) for some in by_source for e in some for m in e.mentions]
        places = [entry.name for entry in Gazetteer(BUILT_IN).sample()] if any(swaps) else []
        augment = Augmenter(shares, recipe.model.heads["type"], places, targets, chance)
        timed = []
        for source, examples, swap in zip(recipe.sources, by_source, swaps, strict=True):
            count = max(round(source.passes * len(examples)), 1)
            for number in range(count):
                if number % len(examples) == 0:
                    chance.shuffle(examples)
                example = augment(examples[number % len(examples)], swap)
                timed.append(((number + chance.random()) / count, example))
        return [example for _, example in sorted(timed, key=lambda pair: pair[0])]

    def _batches(
        self, examples: list[Example], loss: Loss, encoding: Encoding
    ) -> list[list[Example]]:
        chance, batches = random.Random(self.recipe.seed), []
        for start in range(0, len(examples), _SORTED_RUN):
            run = examples[start : start + _SORTED_RUN]
            sized = sorted(((encoding.pieces(e.words).starts[-1], e) for e in run), key=_first)
            cut = chunks(sized, lambda p: p[0] + 2 + loss.pieces(p[1]), self.recipe.batch_pieces)
            some = [[example for _, example in batch] for batch in cut]
            batches += chance.sample(some, len(some))
        return batches

    def _save(self, network: Network, tokenizer: Tokenizer) -> None:
        network.cpu().encoder.config.save_pretrained(self.output)
        if self.recipe.adapter_rank:
            trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
            halves = {name: p.detach().half().numpy() for name, p in trained.items()}
            (self.output / ADAPTER).write_bytes(save(halves))
        else:
            tensors = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
            save_weights(tensors, self.output / WEIGHTS)
            tokenizer.save(str(self.output / TOKENIZER), pretty=False)
            write_graph(self.output)

    def describe(self, losses: list[float]) -> None:
        """Writes the manifest, calibrated on the weights as they are stored, and the card."""
        teacher = Manifest.load(model_folder(self.teacher)) if self.teacher else None
        corpora = [Path(source.corpus).name for source in self.recipe.sources]
        seen = [*corpora, *self.recipe.model.trained_on, *(teacher.trained_on if teacher else ())]
        manifest = replace(self.recipe.model, trained_on=list(dict.fromkeys(seen)))
        manifest.save(self.output)
        model = load_model(self.output, self.device)
        manifest.calibration = fit_calibration(model, corpora, self.data)
        manifest.save(self.output)
        write_card(self.output, self.recipe, manifest, teacher, losses)


def _first(pair: tuple[int, Example]) -> int:
    return pair[0]
