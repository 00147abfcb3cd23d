"""Has a teacher label a source, and keeps the labels so that a run can be resumed."""

import hashlib
import pickle
from pathlib import Path

from tqdm import tqdm

from geometo.models.model import Model
from geometo.text.batching import chunks
from geometo.training.distillation import label, label_doubted
from geometo.training.examples import Example
from geometo.training.recipe import Source

_WORDS_AT_ONCE = 30_000


class Labeller:
    """`base` is the model that the run goes on from. `folder` holds these two models' labels."""

    def __init__(self, teacher: Model, base: Model | None, folder: Path, progress: bool) -> None:
        self._teacher = teacher
        self._base = base
        self._folder = folder
        self._progress = progress
        # None stands for an example that is not worth keeping.
        self._labelled: dict[str, Example | None] = {}
        folder.mkdir(parents=True, exist_ok=True)
        for path in folder.glob("*.pickle"):
            self._labelled |= pickle.loads(path.read_bytes())

    def __call__(self, source: Source, examples: list[Example]) -> list[Example]:
        """The examples, completed. With `source.doubt`, most of the dull ones are left out."""
        if source.fills:
            return examples
        keyed = {_key(example, source.doubt): example for example in examples}
        waiting = [key for key in keyed if key not in self._labelled]
        parts = list(chunks(waiting, lambda key: len(keyed[key].words), _WORDS_AT_ONCE))
        for keys in tqdm(parts, f"labelling {source.name}", disable=not self._progress):
            kept = set(map(id, self._label([keyed[key] for key in keys], source.doubt)))
            labelled = {key: keyed[key] if id(keyed[key]) in kept else None for key in keys}
            (draft := self._folder / f"{keys[0]}.partial").write_bytes(pickle.dumps(labelled))
            draft.replace(draft.with_suffix(".pickle"))
            self._labelled |= labelled
        return [example for key in keyed if (example := self._labelled[key])]

    def _label(self, examples: list[Example], doubt: float) -> list[Example]:
        if self._base and doubt:
            return label_doubted(examples, self._base, self._teacher, doubt)
        label(examples, self._teacher)
        return examples


def _key(example: Example, doubt: float) -> str:
    mentions = [
        (one.first, one.last, {head: target.tolist() for head, target in one.targets.items()})
        for one in example.mentions
    ]
    content = repr((example.words, mentions, float(doubt))).encode() + example.tags.tobytes()
    return hashlib.sha256(content).hexdigest()[:24]
