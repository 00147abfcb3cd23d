"""The metonymy corpora, which label one name in each text."""

import re
import zlib
from collections.abc import Iterator
from html.entities import html5
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

import orjson

from geometo.corpora.files import locate
from geometo.corpora.gold import GoldDocument, GoldToponym, join_tokens
from geometo.records import READINGS

# SemEval counts a mixed reading as metonymic, so it must not be called by our literal type's name.
PATTERNS = (
    "literal",
    "mixed-reading",
    "place-for-people",
    "place-for-event",
    "place-for-product",
    "object-for-name",
    "object-for-representation",
    "othermet",
)
WIMCOR_CLASSES = ("LOCATION", "TEAM", "INSTITUTE", "ARTIFACT", "EVENT")
_ENTITY = re.compile(r"\[(\w+)\]")
_WIMCOR_SPLITS = ("dev",) + ("test",) * 4 + ("train",) * 5


def _split_of(text: str) -> str:
    """`dev` is a tenth of the published training texts, and `train` the rest."""
    return "train" if zlib.crc32(text.encode()) % 10 else "dev"


def read_metonymy(stem: str, data: Path | None, split: str) -> list[GoldDocument]:
    """ReLocaR, CoNLL or SemEval as Li et al. distribute them."""
    path = locate(f"metonymy/{stem}_{'test' if split == 'test' else 'train'}.json", data)
    documents = []
    for number, record in enumerate(orjson.loads(path.read_bytes())):
        text, tokens = join_tokens(record["sentence"])
        if split in ("test", _split_of(text)):
            first, last = record["pos"]
            start, end = tokens[first][0], tokens[last - 1][1]
            # The files were split at spaces, so a target may carry its comma or bracket.
            start = end - len(text[start:end].lstrip("(\"'"))
            end = start + len(text[start:end].rstrip(",;:)\"'").removesuffix("'s"))
            target = GoldToponym(start, end, reading=READINGS[record["label"]])
            documents.append(GoldDocument(f"{stem}:{number}", text, [target], [(0, len(text))]))
    return documents


def read_semeval_patterns(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """SemEval's locations with their fine patterns as types, among their neighbouring sentences."""
    path = locate(f"metonymy/SemEval.{'test' if split == 'test' else 'train'}.xml", data)
    for number, paragraph in enumerate(ElementTree.parse(path).iter("par")):
        name, after = next(paragraph.iter("location")), paragraph[0].tail
        reading = name.get("reading")
        pattern = "mixed-reading" if reading == "mixed" else name.get("metotype", "literal")
        parts = (_ENTITY.sub(_character, part or "") for part in (paragraph.text, name.text, after))
        document = _around(f"semeval:{number}", pattern, *parts)
        if split in ("test", _split_of(document.text)):
            yield document


def _character(entity: re.Match[str]) -> str:
    """The XML spells characters such as the dash `[mdash]`."""
    return html5.get(f"{entity[1]};", entity[0])


def read_wimcor(data: Path | None, split: str) -> Iterator[GoldDocument]:
    """The authors' sample, split afresh so that no name is in two splits. Types are its classes."""
    seen = set()
    for kind, part in product(WIMCOR_CLASSES, ("train", "test")):
        path = locate(f"metonymy/wimcor_sample/wiki_{kind}_{part}.txt", data)
        for number, line in enumerate(path.read_text(encoding="utf-8").split("\n")[:-1], 1):
            before, name, after = line.partition("<SEP>")[2].split("<ENT>", 2)
            if split == _WIMCOR_SPLITS[zlib.crc32(name.lower().encode()) % 10] and line not in seen:
                seen.add(line)
                label = "literal" if kind == "LOCATION" else kind.lower()
                yield _around(f"{path.name}:{number}", label, before, name, after)


def _around(id_: str, kind: str, before: str, name: str, after: str) -> GoldDocument:
    """Both corpora pad the name with spaces, which text as typed has not."""
    before, name = re.sub(r"\s+", " ", before).lstrip(), name.strip()
    after = re.sub(r"^ (?=[.,;:!?)]|'s\b)", "", re.sub(r"\s+", " ", after))
    text = before + name + after
    target = GoldToponym(len(before), len(before) + len(name), kind)
    return GoldDocument(id_, text, [target], [(0, len(text))])
