"""The reports that the ranker of main places learns from, tagged and resolved."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import orjson

from geometo.corpora.events import EVENT_CORPORA, GoldEvent, read_events
from geometo.corpora.news_scenes import read_news_scenes
from geometo.corpora.own_events import EventFields, read_own_events
from geometo.errors import InputError
from geometo.formats.json_values import dumps
from geometo.formats.tagged import restore, stored_record
from geometo.gazetteer.store import Gazetteer
from geometo.models.loading import model_hash
from geometo.pipeline import Geoparser
from geometo.records import Document
from geometo.training.events.reports import made_up_reports

NEWS, MADE_UP = "news-scenes", "made-up"
NAMED_SOURCES = (*EVENT_CORPORA, NEWS, MADE_UP)
_MADE_UP_REPORTS = 4000
# Whole articles are few, and made-up reports are alike.
_WEIGHTS = {NEWS: 3.0, MADE_UP: 0.5}
# A sentence of event-location may have no location for its labelled verb, yet one for another.
_DOUBTFUL_NULL = 0.3


def read_source(
    source: str, data: Path | None, named: EventFields, layers: Sequence[Gazetteer]
) -> list[tuple[GoldEvent, float]]:
    """The training split of a named source, or a whole table, with the weight of each report."""
    if source in EVENT_CORPORA:
        events = read_events(source, "train", data)
    elif source == NEWS:
        events = list(read_news_scenes(data, "train"))
    elif source == MADE_UP:
        events = list(made_up_reports(layers, _MADE_UP_REPORTS, seed=0))
    elif Path(source).is_file():
        events = list(read_own_events(Path(source), named))
    else:
        raise InputError(f"{source}: no such file, and not one of {', '.join(NAMED_SOURCES)}")
    copies = Counter(event.text for event in events)
    weighted = []
    for event in events:
        weight = _WEIGHTS.get(source, 1.0) / copies[event.text] ** 0.5
        if source == "event-location" and not event.locations:
            weight *= _DOUBTFUL_NULL
        weighted.append((event, weight))
    return weighted


def tagged(texts: Sequence[str], parser: Geoparser, cache: Path | None) -> list[Document]:
    """A document for each text. What `cache` holds of this model's work is not tagged again."""
    model, records = model_hash(*parser.tagger.model.folders), {}
    if cache and cache.exists():
        try:
            records = orjson.loads(cache.read_bytes())["tagged_by"].get(model, {})
        except (ValueError, TypeError, KeyError) as error:
            raise InputError(f"{cache}: not a cache of tagging; name a new file") from error
    if new := [text for text in dict.fromkeys(texts) if text not in records]:
        records |= {document.text: stored_record(document) for document in parser.pipe(new)}
        if cache:
            cache.write_bytes(dumps({"tagged_by": {model: records}}))
    documents = [Document(text, fields=records[text]) for text in texts]
    for document in documents:
        restore(document)
    return documents
