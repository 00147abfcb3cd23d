"""LGL (Lieberman, Samet and Sankaranarayanan): local news with placed toponyms, no readings."""

import zlib
from pathlib import Path
from xml.etree import ElementTree

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.errors import InputError

FILE = "geoparsing/lgl.xml"
_SPLITS = ("train",) * 6 + ("dev",) + ("test",) * 3


def read_lgl(path: Path, split: str) -> list[GoldDocument]:
    """The articles of `train`, `dev`, `test` or `all`. No outlet is in two splits."""
    try:
        return [
            _document(article)
            for article in ElementTree.parse(path).iter("article")
            if split in ("all", _split_of(article.findtext("feedid", "")))
        ]
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"{path}: not XML in LGL's form ({error})") from error


def _split_of(outlet: str) -> str:
    return _SPLITS[zlib.crc32(outlet.encode()) % len(_SPLITS)]


def _document(article: ElementTree.Element) -> GoldDocument:
    toponyms = sorted(map(_toponym, article.iter("toponym")), key=lambda gold: gold.start_char)
    return GoldDocument(f"lgl:{article.get('docid')}", article.findtext("text", ""), toponyms)


def _toponym(row: ElementTree.Element) -> GoldToponym:
    gold = GoldToponym(int(row.findtext("start", "")), int(row.findtext("end", "")))
    if (place := row.find("gaztag")) is not None:
        gold.place_id = f"geonames:{number}" if (number := place.get("geonameid")) else None
        gold.lat, gold.lon = float(place.findtext("lat", "")), float(place.findtext("lon", ""))
    return gold
