"""The pipeline: documents -> toponyms -> readings -> places -> the main place."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from geometo.errors import InputError
from geometo.events.locator import Locator
from geometo.events.marking import amend_detection, mark_roles
from geometo.models.listed import ListedNames
from geometo.models.loading import Names, listed, model_files
from geometo.models.tagger import Tagger, load_tagger
from geometo.processes import Threads
from geometo.records import Document, Span, document_size
from geometo.resolution.resolver import Resolver
from geometo.resolution.spans import mend_spans
from geometo.settings import ModelSettings, ParserSettings, PlaceSettings
from geometo.text.batching import chunks, map_ahead
from geometo.text.works import Works

Text = str | Document | None


class Geoparser:
    """Finds toponyms, reads them as literal or associative, and places them.

    `places` are the fields of `PlaceSettings`: `gazetteers`, `prefer`, `within`, `min_score`,
    `overrides`, `candidates`, `ranker`, `geocoder` and `main_place_ranker`. `threads` defaults to
    all usable cores.
    A list of models is an ensemble. `ner_model` detects in their place, keeping `ner_labels`.
    `language` is a code such as "es" for all documents; by default each one's is detected.
    A `tagger` or `resolver`, such as another geoparser's, is used in place of loading one.

    A geoparser may be used in a forked child. It pickles as its settings, so the process that
    receives it needs the same files at the same paths.
    """

    def __init__(
        self,
        model: Names = "fast",
        device: str = "auto",
        resolve: bool = True,
        threads: int | None = None,
        ner_model: str | Path | None = None,
        ner_labels: Sequence[str] = (),
        *,
        language: str = "auto",
        tagger: Tagger | None = None,
        resolver: Resolver | None = None,
        **places: Any,
    ) -> None:
        place_settings = PlaceSettings(**places)
        self.resolver = resolver or (Resolver(place_settings) if resolve else None)
        self._locator = Locator(self.resolver) if self.resolver else None
        self.tagger = tagger or load_tagger(
            ModelSettings(listed(model), device, threads, ner_model, ner_labels, language)
        )
        layers = self.resolver.layers if self.resolver else ()
        own_keys = [key for layer in layers for key in layer.own_keys()]
        self._own_names = ListedNames(own_keys) if own_keys else None
        self._pool = Threads(2, "geometo-pipeline")

    @classmethod
    def from_settings(cls, settings: ParserSettings) -> "Geoparser":
        """The geoparser that these settings describe."""
        resolver = Resolver(settings.places) if settings.places else None
        return cls(resolve=False, resolver=resolver, tagger=load_tagger(settings.model))

    @property
    def batch_chars(self) -> int:
        """The size of batch that keeps the device busy."""
        return self.tagger.model.runtime.chunk_chars

    def parse(self, text: Text, spans: Sequence[Span] | None = None) -> Document:
        """One document with its toponyms. `spans`, if given, replace detection."""
        document = _document(text)
        if spans is not None:
            document.spans = [(start, end) for start, end in spans]
        return self.parse_batch([self._checked(document)])[0]

    def pipe(self, documents: Iterable[Text]) -> Iterator[Document]:
        """The documents with their toponyms, lazily and in order. Much quicker than `parse`.

        None and NaN are empty texts. If an item is bad, or `documents` raises, all the documents
        before it are yielded first.
        """
        if isinstance(documents, str):
            raise InputError("pipe takes many texts; give it a list, or give one text to parse")
        if hasattr(documents, "columns"):
            raise InputError(
                "pipe takes texts, not a table; give a column, as df['text'], or use parse_frame"
            )
        return self._piped(documents)

    def parse_frame(
        self,
        frame: Any,
        column: str = "text",
        by: str = "mention",
        only: str | None = None,
        *,
        id_field: str | None = None,
        prefer_field: str | None = None,
        language_field: str | None = None,
        within_field: str | None = None,
    ) -> Any:
        """A pandas or Polars frame like the CSV of `geometo tag`, from the texts in `column`.

        Rows of mentions and of documents have the input's other columns too, and its index.
        """
        from geometo.frames import parse_frame

        named = {
            "text": column,
            "id": id_field,
            "prefer": prefer_field,
            "within": within_field,
            "language": language_field,
        }
        fields = {name: one for name, one in named.items() if one is not None}
        check_area = self.resolver.record_area if self.resolver else str
        return parse_frame(self.pipe, check_area, frame, fields, by, only)

    def _piped(self, items: Iterable[Text]) -> Iterator[Document]:
        failures: list[Exception] = []
        works = Works()

        def until_failure() -> Iterator[Document]:
            try:
                for item in items:
                    yield works.follow(self._checked(_document(item)))
            except Exception as error:  # Raised below, once the documents before it are out.
                failures.append(error)

        for batch in self.parse_batches(chunks(until_failure(), document_size, self.batch_chars)):
            yield from batch
        if failures:
            raise failures[0]

    def parse_batch(self, documents: list[Document]) -> list[Document]:
        """Fills in the toponyms of the documents themselves."""
        return self._resolve(self._tag(documents))

    def parse_batches(self, batches: Iterable[list[Document]]) -> Iterator[list[Document]]:
        """As `parse_batch` for each, but the encoder works ahead while places are resolved."""
        return map(self._resolve, map_ahead(self._pool, self._tag, batches, 2))

    def _checked(self, document: Document) -> Document:
        """Raises now whatever would otherwise fail the document's whole batch."""
        self.tagger.check(document)
        if self.resolver:
            self.resolver.check(document)
        return document

    def _tag(self, documents: list[Document]) -> list[Document]:
        self.tagger.tag(documents, self._own_names)
        for document in documents:
            if document.spans is None:
                mend_spans(document, self._own_names or ())
                amend_detection(document)
        return documents

    def _resolve(self, documents: list[Document]) -> list[Document]:
        if self._locator:
            return self._locator.locate(documents)
        for document in documents:
            mark_roles(document)
            document.main_place = None
        return documents


def files_behind(settings: ParserSettings) -> list[Path]:
    """The files that the results of a geoparser with these settings depend on."""
    return [*(settings.places.files if settings.places else ()), *model_files(settings.model)]


def _document(item: object) -> Document:
    """A copy, so that the caller's own documents are left as they are."""
    if isinstance(item, Document):
        return replace(
            item,
            text=_string("text", item.text),
            prefer=_string("prefer", item.prefer) or None,
            within=_string("within", item.within) or None,
            language=_string("language", item.language) or None,
        )
    return Document(_string("text", item))


def _string(name: str, value: object) -> str:
    """The value, or "" for what pandas puts in an empty cell."""
    if isinstance(value, str):
        return value
    is_nan = isinstance(value, float) and value != value
    if value is None or is_nan or value is getattr(sys.modules.get("pandas"), "NA", None):
        return ""
    raise InputError(f"{name} is a {type(value).__name__}; give a string, or None")
