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
from geometo.models.manifest import TAGS, TOKENIZER, TYPE_HEAD, Manifest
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
    """Probabilities along the last axis."""
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    probabilities: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return probabilities


def load_tokenizer(folder: Path) -> Tokenizer:
    """The tokenizer of a model folder. Raises ModelError if it cannot be read."""
    try:
        return Tokenizer.from_file(str(folder / TOKENIZER))
    except Exception as error:  # tokenizers raises plain Exception.
        raise ModelError(
            f"{folder / TOKENIZER}: missing or damaged; reinstall or copy the model again"
        ) from error


class Model(ABC):
    """What a tagger needs of one network, or of an ensemble."""

    folders: list[Path]
    manifest: Manifest
    runtime: Runtime

    @abstractmethod
    def scan(self, sentences: Sequence[Sequence[str]], quick: bool = False) -> list[Scan]:
        """Encodes at least one sentence, each given as its words.

        If `quick`, a sentence that surely has no toponym may be left half read, and is then
        of no use to `read`.
        """

    @abstractmethod
    def read(self, mentions: Sequence[tuple[Scan, Span]], quick: bool = False) -> dict[str, Floats]:
        """For each head, probabilities [mentions, labels].

        If `quick`, work that would hardly change the head `type` may be left out.
        """


class SingleModel(Model):
    """One network, which reads by the mean of its views' logits."""

    def __init__(self, folder: Path, manifest: Manifest, runtime: Runtime) -> None:
        self.folders = [folder]
        self.manifest = manifest
        self.runtime = runtime
        self.views = manifest.views
        self._encoding = Encoding(load_tokenizer(folder), manifest)

    def scan(self, sentences: Sequence[Sequence[str]], quick: bool = False) -> list[Scan]:
        encoded = [self._encoding.pieces(words) for words in sentences]
        if self.manifest.scans:
            rows = [row for one in encoded for row in self._encoding.windows(one, quick)]
            logits = self.runtime.run(rows)
        else:
            logits = np.zeros((sum(map(len, sentences)), TAGS), np.float32)
        tags = softmax(logits[:, :TAGS])
        bounds = pairwise(accumulate(map(len, sentences), initial=0))
        return [
            Scan(pieces, tags[start:end], logits[start:end])
            for pieces, (start, end) in zip(encoded, bounds, strict=True)
        ]

    def read(self, mentions: Sequence[tuple[Scan, Span]], quick: bool = False) -> dict[str, Floats]:
        columns, sure = self.manifest.head_columns(), self.manifest.sure_reading
        if quick and sure and mentions and "own" in self.views:
            logits = self._mean(["own"], mentions)
            literal = softmax(logits[:, columns[TYPE_HEAD]])[:, self.manifest.literal_types].sum(1)
            doubted = ((literal < sure) & (literal > 1 - sure)).nonzero()[0].tolist()
            if doubted:
                logits[doubted] = self._mean(self.views, [mentions[at] for at in doubted])
        else:
            logits = self._mean(self.views, mentions)
        return {head: softmax(logits[:, at]) for head, at in columns.items()}

    def _mean(self, views: Sequence[str], mentions: Sequence[tuple[Scan, Span]]) -> Floats:
        logits = np.zeros((len(mentions), self.manifest.view_width), np.float32)
        for view in views if mentions else ():
            logits += self._view(view, mentions)[:, self.manifest.view_columns(view)]
        logits /= len(views)
        return logits

    def _view(self, view: str, mentions: Sequence[tuple[Scan, Span]]) -> Floats:
        # The head is linear, so the mean of the logits is the logit of the mean vector.
        if view == "own":
            targets = Targets([], [end - start for _, (start, end) in mentions])
            picked = np.concatenate([scan.logits[start:end] for scan, (start, end) in mentions])
        else:
            targets = Targets.of([self._encoding.view(view, s.pieces, at) for s, at in mentions])
            picked = self.runtime.run(targets.rows)
        return np.stack(targets.pool(picked))
