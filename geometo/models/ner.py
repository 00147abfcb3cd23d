"""Detection by any Hugging Face token classifier, in place of the model's own."""

import threading
from collections.abc import Sequence
from typing import Any

import transformers

from geometo.errors import ModelError, OptionError
from geometo.models.hub import quiet_transformers
from geometo.models.torch_runtime import torch_device
from geometo.records import Span
from geometo.text.sentences import word_ranges
from geometo.text.words import Sentence

PLACE_LABELS = ("LOC", "LOCATION", "GPE", "FAC")
_LONGEST = 512
_OVERLAP = 64


class NerDetector:
    """`labels` are the entity types to keep, in any letter case; by default, those of places."""

    def __init__(self, name: str, labels: Sequence[str], device: str, threads: int | None) -> None:
        quiet_transformers()
        try:
            self._pipeline = transformers.pipeline(
                "token-classification", name, device=torch_device(device, threads)
            )
        except (OSError, ValueError) as error:
            raise ModelError(
                f"{name}: no such token classifier on disk or on the Hugging Face hub"
            ) from error
        tokenizer = self._pipeline.tokenizer
        assert tokenizer is not None
        tokenizer.model_max_length = min(tokenizer.model_max_length, _LONGEST)
        tags = self._pipeline.model.config.id2label or {}
        known = {tag.upper().removeprefix("B-").removeprefix("I-") for tag in tags.values()} - {"O"}
        self._labels = {label.upper() for label in labels} or known.intersection(PLACE_LABELS)
        if not self._labels or not self._labels <= known:
            raise OptionError(f"give `ner_labels=` from {name}'s own: {', '.join(sorted(known))}")
        # Padding changes the rounding, and on a CPU no result may depend on its neighbours.
        self._batch = 1 if device == "cpu" else 64
        self._turn = threading.Lock()

    def detect(self, sentences: Sequence[Sentence]) -> list[list[tuple[Span, float]]]:
        """Each sentence's ranges of words, with their scores."""
        # Lone surrogates become one question mark each, which keeps the offsets.
        texts = ["".join(one.words).encode(errors="replace").decode() for one in sentences]
        # Without a stride, the pipeline drops whatever lies past the model's longest input.
        options = {"aggregation_strategy": "first", "stride": _OVERLAP, "batch_size": self._batch}
        with self._turn:
            found = self._pipeline(texts, **options) if texts else []
        return [self._ranges(*pair) for pair in zip(sentences, found, strict=True)]

    def _ranges(self, sentence: Sentence, entities: list[Any]) -> list[tuple[Span, float]]:
        kept = [one for one in entities if one["entity_group"].upper() in self._labels]
        spans = [(sentence.offset + one["start"], sentence.offset + one["end"]) for one in kept]
        ranges: list[tuple[Span, float]] = []
        for (first, last), one in zip(word_ranges(sentence, spans), kept, strict=True):
            if (ranges[-1][0][1] if ranges else 0) <= first < last:
                ranges.append(((first, last), float(one["score"])))
        return ranges
