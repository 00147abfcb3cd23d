"""The pipeline: documents -> toponyms -> readings -> places."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Any

from geometo.errors import InputError
from geometo.gazetteer.resolver import Resolver
from geometo.gazetteer.settings import PlaceSettings, place_files
from geometo.models.devices import choose_device
from geometo.models.loading import Names, listed, load_model, model_folder
from geometo.models.manifest import MANIFEST
from geometo.models.tagger import Tagger
from geometo.records import Document, Span, document_size
from geometo.text.batching import chunks, map_ahead


class Geoparser:
    """Finds toponyms, reads them as literal or associative, and places them.

    `places` are the fields of `PlaceSettings`: `gazetteers`, `prefer`, `within`, `min_score`,
    `overrides`, `candidates`, `ranker` and `geocoder`. `threads` defaults to all usable cores.
    A list of models is an ensemble. `ner_model` detects in their place, keeping `ner_labels`.
    """

    def __init__(
        self,
        model: Names = "fast",
        device: str = "auto",
        resolve: bool = True,
        threads: int | None = None,
        ner_model: str | Path | None = None,
        ner_labels: Sequence[str] = (),
        **places: Any,
    ) -> None:
        settings = PlaceSettings(**places)
        self.resolver = Resolver(settings) if resolve else None
        detect = None
        if ner_model:
            from geometo.models.ner import NerDetector

            detect = NerDetector(str(ner_model), ner_labels, choose_device(device), threads).detect
        self.tagger = Tagger(load_model(model, device, threads), detect=detect)
        self._pool = ThreadPoolExecutor(2, "geometo-pipeline")

    @property
    def batch_chars(self) -> int:
        """The size of batch that keeps the device busy."""
        return self.tagger.model.runtime.chunk_chars

    def parse(self, text: str | Document | None, spans: Sequence[Span] | None = None) -> Document:
        """One document with its toponyms. `spans`, if given, replace detection."""
        document = _document(text)
        if spans is not None:
            document.spans = [(start, end) for start, end in spans]
        return self.parse_batch([document])[0]

    def pipe(self, documents: Iterable[str | Document | None]) -> Iterator[Document]:
        """The documents with their toponyms, lazily and in order. Much quicker than `parse`."""
        if isinstance(documents, str):
            raise InputError("pipe takes many texts; give it a list, or give one text to parse")
        batches = chunks(map(_document, documents), document_size, self.batch_chars)
        for batch in self.parse_batches(batches):
            yield from batch

    def parse_batch(self, documents: list[Document]) -> list[Document]:
        """Fills in the toponyms of the documents themselves."""
        return self._resolve(self._tag(documents))

    def parse_batches(self, batches: Iterable[list[Document]]) -> Iterator[list[Document]]:
        """As `parse_batch` for each, but the encoder works ahead while places are resolved."""
        return map(self._resolve, map_ahead(self._pool, self._tag, batches, 2))

    def _tag(self, documents: list[Document]) -> list[Document]:
        self.tagger.tag(documents)
        return documents

    def _resolve(self, documents: list[Document]) -> list[Document]:
        return self.resolver.resolve(documents) if self.resolver else documents


def files_behind(settings: dict[str, Any]) -> list[Path]:
    """The files that the results of `Geoparser(**settings)` depend on."""
    manifests = [model_folder(name) / MANIFEST for name in listed(settings["model"])]
    return [*place_files(settings), *manifests]


def _document(item: str | Document | None) -> Document:
    """A copy, so that the caller's own documents are left as they are."""
    document = item if isinstance(item, Document) else Document("" if item is None else item)
    for name, value in (("text", document.text), ("prefer", document.prefer)):
        if not isinstance(value, str | None):
            raise InputError(f"{name} is a {type(value).__name__}; give a string, or None")
    return replace(document, text=document.text or "")
