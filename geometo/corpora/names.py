"""Corpora that label locations, but not the demonyms, teams and embedded names that we find."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.etree import ElementTree

import orjson
from xopen import xopen

from geometo.corpora.files import locate, members
from geometo.corpora.gold import GoldDocument, GoldToponym, join_tokens
from geometo.records import Span

_PLACES = {"LOC", "location", "country"}
_PEOPLE = {"PER", "person", "politician", "writer", "scientist", "researcher"}
# Runs of capitalised words may be organisations or streets; the endings are those of demonyms.
_MAYBE_TOPONYM = re.compile(
    r"\b[A-Z][\w.'’]*(?:(?: of| &)? [A-Z][\w.'’]*)+"
    r"|\b[A-Z][a-z]+(?:ans?|ese|ish|is?|ch|ers|eeks?)\b|\b(?:U\.?[SK]|EU)\b"
)
# No tweet about these is used in training, so they test a tagger on unseen events.
HELD_OUT_DISASTERS = {
    "cyclone_idai_2019": "test",
    "greece_wildfires_2018": "test",
    "hurricane_florence_2018": "test",
    "kaikoura_earthquake_2016": "test",
    "maryland_floods_2018": "test",
    "srilanka_floods_2017": "test",
    "canada_wildfires_2016": "dev",
    "pakistan_earthquake_2019": "dev",
}


def with_doubts(document: GoldDocument) -> GoldDocument:
    """Marks as unlabelled whatever looks like a kind of toponym that the corpus passes over.

    A run that holds a labelled place, as "Hartford Hospital" may, has been looked at already.
    """
    for start, end in (match.span() for match in _MAYBE_TOPONYM.finditer(document.text)):
        if not any(start < one.end_char and one.start_char < end for one in document.toponyms):
            document.unlabelled.append((start, end))
    return document


def read_columns(
    folder: str, pattern: str, data: Path | None, labels_demonyms: bool = True
) -> Iterator[GoldDocument]:
    """Files of one token a line with its entity tag last. People count as no toponym."""
    for path in sorted(locate(folder, data).glob(pattern)):
        with xopen(path, encoding="utf-8", threads=0) as lines:
            for number, (filled, rows) in enumerate(groupby(map(str.split, lines), _is_token)):
                if filled:
                    document = _sentence(f"{path.name}:{number}", list(rows))
                    yield document if labels_demonyms else with_doubts(document)


def _is_token(row: list[str]) -> bool:
    return len(row) > 1 and row[0] != "-DOCSTART-"


def _sentence(name: str, rows: list[list[str]]) -> GoldDocument:
    text, tokens = join_tokens([row[0] for row in rows])
    entities: list[tuple[str, Span]] = []
    previous = ""
    for row, (start, end) in zip(rows, tokens, strict=True):
        prefix, _, kind = row[-1].partition("-")
        if kind and kind == previous and prefix == "I":
            start = entities.pop()[1][0]
        if kind:
            entities.append((kind, (start, end)))
        previous = kind
    places = [_trimmed(text, *span) for kind, span in entities if kind in _PLACES]
    others = [span for kind, span in entities if kind not in _PLACES | _PEOPLE]
    return GoldDocument(name, text, [place for place in places if place], others)


def _trimmed(text: str, start: int, end: int) -> GoldToponym | None:
    """The name without a hash sign or a sentence's punctuation; None for a user's handle."""
    name = text[start:end].lstrip("# ")
    start = end - len(name)
    name = name.rstrip(",;:!? ")
    if name.count(".") == 1 and len(name) > 5:
        name = name.removesuffix(".")
    return GoldToponym(start, start + len(name)) if name and name[0] != "@" else None


def read_idrisi(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """`train` is the training files of eleven disasters; `dev` and `test` are others' dev files."""
    for name, content in members(locate("ner/idrisi/gold-random-json.tar.gz", data)):
        disaster, _, file = name.partition("/")
        wanted = "train.jsonl" if split == "train" else "dev.jsonl"
        if file == wanted and HELD_OUT_DISASTERS.get(disaster, "train") == split:
            for tweet in map(orjson.loads, content.splitlines()):
                text = tweet["text"]
                spans = {(m["start_offset"], m["end_offset"]) for m in tweet["location_mentions"]}
                places = [place for span in sorted(spans) if (place := _trimmed(text, *span))]
                yield with_doubts(GoldDocument(tweet["tweet_id"], text, places))


def read_wotr(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """Its makers placed only some of the toponyms, so every other capital is unlabelled."""
    for name, content in members(locate("geoparsing/wotr/trconll-classicxml.tar.gz", data)):
        if name.startswith(f"{split}/") and name.endswith(".xml"):
            nodes = [node for line in ElementTree.fromstring(content) for node in line]
            text, spans = join_tokens([node.get("tok") or node.get("term", "") for node in nodes])
            pairs = zip(nodes, spans, strict=True)
            places = [GoldToponym(*span) for node, span in pairs if node.tag == "toponym"]
            capitals = [span for span in spans if text[span[0] : span[0] + 1].isupper()]
            yield GoldDocument(name, text, places, capitals)
