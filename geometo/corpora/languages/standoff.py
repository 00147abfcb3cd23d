"""Reads the corpora that keep their texts whole, and give entities by offset or in XML."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import orjson

from geometo.corpora.files import locate, members
from geometo.corpora.languages.entities import Annotated, Entity

_BRAT = re.compile(r"^T\d+\t(?P<kind>\w+)\s(?P<start>\d+)\s(?P<end>\d+)\t", re.MULTILINE)
_SLAVIC = re.compile(r"^(?P<start>\d+)\t(?P<end>\d+)\t.*\t(?P<kind>[A-Z]+)\t", re.MULTILINE)


def _files(archive: str, data: Path | None) -> dict[str, str]:
    found = members(locate(f"languages/{archive}", data))
    return {name: content.decode() for name, content in found}


def _entities(pattern: re.Pattern[str], lines: str) -> list[Entity]:
    return [Entity(int(m["start"]), int(m["end"]), m["kind"]) for m in pattern.finditer(lines)]


def _brat(files: dict[str, str]) -> list[Annotated]:
    """An entity in several parts is passed over."""
    return [
        Annotated(name, files[name.removesuffix("ann") + "txt"], _entities(_BRAT, content))
        for name, content in files.items()
        if name.endswith(".ann")
    ]


def read_winer(data: Path | None, split: str) -> list[Annotated]:
    """The articles of 2018 are `test`, and those of December 2017 `dev`."""
    articles = _brat(_files("winer_fr/winer.tar.gz", data))
    held_out = {"2018": "test", "2017/12": "dev"}

    def split_of(name: str) -> str:
        return next((part for day, part in held_out.items() if name.startswith(day)), "train")

    return [one for one in articles if split_of(one.id) == split]


def read_nerel(data: Path | None, split: str) -> list[Annotated]:
    """Russian news, in its makers' splits."""
    return [one for one in _brat(_files("nerel/NEREL-v1.1.tar.gz", data)) if f"/{split}/" in one.id]


def read_ner_uk(data: Path | None, split: str) -> list[Annotated]:
    """The dev or the test split of the Ukrainian corpus; any other is empty."""
    files = _files("ner_uk/v2.0.tar.gz", data)
    dev, test = files["v2.0/data/dev-test-split.txt"].split("TEST")
    wanted = {"dev": dev, "test": test}.get(split, "").split()
    return [one for one in _brat(files) if Path(one.id).stem in wanted]


def read_slavicner(data: Path | None) -> list[Annotated]:
    """The Ukrainian part, with no splits."""
    files = _files("slavicner_uk/uk.tar.gz", data)
    return [
        Annotated(name, files[f"raw{name[3:-3]}txt"], _entities(_SLAVIC, content))
        for name, content in files.items()
        if name.startswith("ner/")
    ]


def read_factrueval(data: Path | None) -> list[Annotated]:
    """A place is its name alone, without a word such as "город"."""
    files = _files("factrueval_dev/devset.tar.gz", data)
    texts = []
    for book in (name.removesuffix(".txt") for name in files if name.endswith(".txt")):
        spans = {row[0]: row for row in map(str.split, files[f"{book}.spans"].splitlines())}
        entities = []
        for line in files[f"{book}.objects"].splitlines():
            _, kind, *parts = line.partition("#")[0].split()
            for _, role, start, length, *_ in (spans[part] for part in parts):
                if role == "org_name" or (role in ("loc_name", "geo_adj") and "Loc" in kind):
                    entities.append(Entity(int(start), int(start) + int(length), kind))
        texts.append(Annotated(book, files[f"{book}.txt"], entities))
    return texts


def read_idrisi(data: Path | None, split: str) -> Iterator[Annotated]:
    """Arabic tweets. The corpus's `dev` files serve as `test`."""
    wanted = {"train": "/train.jsonl", "test": "/dev.jsonl"}.get(split)
    for name, content in _files("idrisi/LMR-AR-gold-random-json.tar.gz", data).items():
        if wanted and name.endswith(wanted):
            for tweet in map(orjson.loads, filter(None, content.split("\n"))):
                mentions = tweet["location_mentions"]
                places = [Entity(one["startIdx"], one["endIdx"], "LOC") for one in mentions]
                yield Annotated(tweet["tweet_id"], tweet["text"], places)


def read_harem(data: Path | None) -> Iterator[Annotated]:
    """Paragraphs. An entity's kind is its categories, with `|` between those that all apply."""
    path = locate("languages/harem2/CDSegundoHAREMclassico.xml.gz", data)
    for document in ElementTree.fromstring(gzip.decompress(path.read_bytes())):
        for paragraph in document.iter("p"):
            if paragraph.find(".//OMITIDO") is None:
                yield _paragraph(document.attrib["DOCID"], paragraph)


def _paragraph(name: str, paragraph: ElementTree.Element) -> Annotated:
    text, entities = "", []
    for part, kind in _parts(paragraph):
        part = re.sub(r"\s+", " ", part)
        if not text or text[-1] in " (" or re.match(r" [.,;:!?)]", part):
            part = part.lstrip()
        if kind:
            entities.append(Entity(len(text), len(text) + len(part.rstrip()), kind))
        text += part
    return Annotated(name, text, entities)


def _parts(node: ElementTree.Element) -> Iterator[tuple[str, str | None]]:
    """Each stretch of text with its kind of entity. Of alternatives, the last is the finest."""
    parts = [(node.text or "", node.get("CATEG"))]
    for child in node:
        parts += [*_parts(child), (child.tail or "", None)]
    bars = [at for at, (text, kind) in enumerate(parts) if "|" in text and not kind]
    if node.tag == "ALT" and bars:
        parts = [(parts[bars[-1]][0].rpartition("|")[2], None), *parts[bars[-1] + 1 :]]
    yield from parts
