"""A loaded model: tags words, then reads chosen ranges of them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from geometo.errors import ModelError
from geometo.models.encoding import Encoding, Pieces, Targets
from geometo.models.manifest import TAGS, TOKENIZER, Manifest
from geometo.models.runtime import Floats, Runtime
from geometo.records import Span


@dataclass(slots=True)
class Scan:
    """The detection pass over one sentence: tag probabilities and all logits, a row a word."""

    pieces: Pieces
    tags: Floats
    logits: Floats
    # In an ensemble, each member's own.
    members: Sequence["Scan"] = ()


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return probabilities


def load_tokenizer(folder: Path) -> Tokenizer:
    try:
        return Tokenizer.from_file(str(folder / TOKENIZER))
    except Exception as error:  # tokenizers raises plain Exception.
        raise ModelError(
            f"{folder / TOKENIZER}: missing or damaged; reinstall or copy the model again"
        ) from error


class Model(ABC):
    folders: list[Path]
    manifest: Manifest
    runtime: Runtime

    @abstractmethod
    def scan(self, sentences: Sequence[Sequence[str]]) -> list[Scan]:
        """Encodes at least one sentence, each given as its words."""

    @abstractmethod
    def read(self, mentions: Sequence[tuple[Scan, Span]]) -> dict[str, Floats]:
        """For each head, probabilities [mentions, labels]."""


class SingleModel(Model):
    """One network, which reads by the mean of its views' logits."""

    def __init__(self, folder: Path, manifest: Manifest, runtime: Runtime) -> None:
        self.folders = [folder]
        self.manifest = manifest
        self.runtime = runtime
        self.views = manifest.views
        self._encoding = Encoding(load_tokenizer(folder), manifest)

    def scan(self, sentences: Sequence[Sequence[str]]) -> list[Scan]:
        encoded = [self._encoding.pieces(words) for words in sentences]
        if self.manifest.scans:
            rows = [row for one in encoded for row in self._encoding.windows(one)]
            logits = self.runtime.run(rows)
        else:
            logits = np.zeros((sum(map(len, sentences)), TAGS), np.float32)
        tags = softmax(logits[:, :TAGS])
        bounds = pairwise(accumulate(map(len, sentences), initial=0))
        return [
            Scan(pieces, tags[start:end], logits[start:end])
            for pieces, (start, end) in zip(encoded, bounds, strict=True)
        ]

    def read(self, mentions: Sequence[tuple[Scan, Span]]) -> dict[str, Floats]:
        logits = np.zeros((len(mentions), self.manifest.view_width), np.float32)
        for view in self.views if mentions else ():
            logits += self._view(view, mentions)[:, self.manifest.view_columns(view)]
        logits /= len(self.views)
        return {head: softmax(logits[:, at]) for head, at in self.manifest.head_columns().items()}

    def _view(self, view: str, mentions: Sequence[tuple[Scan, Span]]) -> Floats:
        # The head is linear, so the mean of the logits is the logit of the mean vector.
        if view == "own":
            targets = Targets([], [end - start for _, (start, end) in mentions])
            picked = np.concatenate([scan.logits[start:end] for scan, (start, end) in mentions])
        else:
            targets = Targets.of([self._encoding.view(view, s.pieces, at) for s, at in mentions])
            picked = self.runtime.run(targets.rows)
        return np.stack(targets.pool(picked))
