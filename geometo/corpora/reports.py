"""Reports from the field, whose labels mark phrases and not names.

One span may cover "Hilmand, Kandahar and Uruzgan provinces". Such gold is scored by overlap, and
only the plain names within it are taught.
"""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import orjson
from xopen import xopen

from geometo.corpora.events import read_events
from geometo.corpora.files import locate
from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.names import with_doubts
from geometo.records import Reading, Span

_SPLITS = ("train",) * 6 + ("dev",) + ("test",) * 3
_READINGS: dict[str, Reading] = {"LOC": "literal", "AST": "associative"}
_ITEM = re.compile(r"(?:(?! and | & |\n\n)[^,;:/()])+")
_LEADING = r"(?:(?:[a-z&]+|Near|Off|In|At|Between|Outside|Along|On|The) )*"
_WORD = r"[^\W\d_a-z][^\W\d_]+(?:['’-][^\W\d_]+)*"
_NAME = re.compile(rf"\s*{_LEADING}({_WORD}(?: {_WORD}){{0,2}})(?: [a-z]+| LGAs?)?\.?\s*")
# Whether these belong to the name is a matter of convention, which the teacher knows.
_UNSETTLED = re.compile(
    r"\b(?:(?:north|south|east|west|centr)\w*|district|province|state|region|governorate|division"
    r"|county|city|town|township|village|municipality|department|sub|camp|area|regency|barangay"
    r"|government|unknown|various|unspecified|near|off|between|border|coast|site|mile)s?\b",
    re.IGNORECASE,
)


def read_humanitarian(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """`dev` and `test` have the analysts' own spans. No source document is in two splits."""
    with xopen(locate("humanitarian/humset-even.jsonl.gz", data), "rb", threads=0) as lines:
        records = [orjson.loads(line) for line in lines]
    for record in records:
        if split == _SPLITS[zlib.crc32(str(record["source"]).encode()) % len(_SPLITS)]:
            phrases = [
                GoldToponym(span["start"], span["end"], reading=_READINGS[span["label"]])
                for span in record["annotations"]
            ]
            document = GoldDocument(f"humanitarian:{record['lead_id']}", record["text"], phrases)
            yield with_doubts(_names_only(document)) if split == "train" else document


def read_localities(corpus: str, data: Path | None, split: str) -> Iterator[GoldDocument]:
    """A table of events whose text is nothing but a place: "Gwalichaur, Baglung, Nepal"."""
    for event in read_events(corpus, split, data):
        whole = GoldToponym(0, len(event.text), "literal")
        yield _names_only(GoldDocument(event.id, event.text, [whole]))


def read_event_sentences(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """Plain text, for a teacher to label."""
    for event in read_events("event-location", split, data):
        yield GoldDocument(event.id, event.text, [], [(0, len(event.text))])


def _names_only(document: GoldDocument) -> GoldDocument:
    """Each phrase gives way to the plain names in it. Its other words are left unlabelled."""
    text, phrases = document.text, document.toponyms
    names = {
        (start, end): GoldToponym(start, end, phrase.type, reading=phrase.reading)
        for phrase in phrases
        for start, end in _plain_names(text, phrase.start_char, phrase.end_char)
    }
    unlabelled = [(phrase.start_char, phrase.end_char) for phrase in phrases]
    return GoldDocument(document.id, text, [names[at] for at in sorted(names)], unlabelled)


def _plain_names(text: str, start: int, end: int) -> Iterator[Span]:
    for item in _ITEM.finditer(text, start, end):
        found = _NAME.fullmatch(text, *item.span())
        if not found or _UNSETTLED.search(found[1]):
            continue
        # "Seattle WA" is two names.
        words = found[1].split()
        if len(words) == 1 or not any(map(str.isupper, words)):
            yield found.span(1)
