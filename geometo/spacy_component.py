"""`nlp.add_pipe("geometo")`. spaCy imports this by its entry point, for every pipeline it makes."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import TYPE_CHECKING, Any

from spacy.language import Language
from spacy.tokens import Doc, Span

from geometo.records import Document, Place
from geometo.settings import MIN_SCORE

if TYPE_CHECKING:
    from geometo.pipeline import Geoparser

SPANS_KEY = "toponyms"


class ToponymSpans:
    """Fills `doc.spans["toponyms"]`. A span's label is its reading, its `kb_id` its place's id.

    What was found is kept in `doc._.geometo` as plain values, so that spaCy can store it and pass
    it between processes. The spans' attributes read from there.
    """

    def __init__(self, parser: "Geoparser") -> None:
        self.parser = parser
        add_extensions()

    def __call__(self, doc: Doc) -> Doc:
        return _annotated(doc, self.parser.parse(doc.text))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        """`batch_size` is not used, as the geoparser batches by length."""
        waiting, ahead = tee(docs)
        for document in self.parser.pipe(doc.text for doc in ahead):
            yield _annotated(next(waiting), document)


@Language.factory(
    "geometo",
    assigns=["doc.spans"],
    default_config={
        "model": "fast",
        "device": "auto",
        "gazetteers": [],
        "prefer": None,
        "within": None,
        "min_score": MIN_SCORE,
        "overrides": None,
        "language": "auto",
    },
)
def make_component(
    nlp: Language,
    name: str,
    model: str,
    device: str,
    gazetteers: list[str],
    prefer: str | None,
    within: str | None,
    min_score: float,
    overrides: str | None,
    language: str,
) -> ToponymSpans:
    """The settings are those of `Geoparser`."""
    from geometo.pipeline import Geoparser

    parser = Geoparser(
        model,
        device,
        language=language,
        gazetteers=gazetteers,
        prefer=prefer,
        within=within,
        min_score=min_score,
        overrides=overrides,
    )
    return ToponymSpans(parser)


def add_extensions() -> None:
    """Registers the attributes. Call it to read stored docs without loading the component."""
    Doc.set_extension("geometo", default=None, force=True)
    Span.set_extension("toponym", getter=_toponym, force=True)
    Span.set_extension("reading", getter=_reading, force=True)
    Span.set_extension("place", getter=_place, force=True)


def _annotated(doc: Doc, document: Document) -> Doc:
    doc._.geometo = document.found()
    spans = [
        # A toponym may be part of one of spaCy's tokens, so its number leads back to it.
        doc.char_span(
            toponym.start_char,
            toponym.end_char,
            label=toponym.reading,
            kb_id=toponym.place.id if toponym.place else "",
            alignment_mode="expand",
            span_id=str(number),
        )
        for number, toponym in enumerate(document.toponyms)
    ]
    doc.spans[SPANS_KEY] = [span for span in spans if span is not None]
    return doc


def _toponym(span: Span) -> dict[str, Any]:
    """The span's toponym as JSONL has it; empty for a span that another component made."""
    toponyms: list[dict[str, Any]] = (span.doc._.geometo or {}).get("toponyms", [])
    if span.id_.isdecimal() and int(span.id_) < len(toponyms):
        toponym = toponyms[int(span.id_)]
        if span.start_char <= toponym["start_char"] < span.end_char:
            return toponym
    return {}


def _reading(span: Span) -> str | None:
    return _toponym(span).get("reading")


def _place(span: Span) -> Place | None:
    stored = _toponym(span).get("place")
    return Place(**stored) if stored else None
