"""GeoWebNews (Gritta, Pilehvar and Collier): 200 articles with typed, placed toponyms."""

from pathlib import Path
from xml.etree import ElementTree

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.records import READINGS

FILE = "geoparsing/GWN.xml"
FOLDS = 5
# Rows of any other type are common nouns or names that the corpus rules out.
_TYPES = {
    "Literal": "literal",
    "Literal_Modifier": "literal_modifier",
    "Mixed": "mixed",
    "Coercion": "coercion",
    "Embedded_Literal": "embedded_literal",
    "Metonymic": "metonym",
    "Non_Literal_Modifier": "associative_modifier",
    "Embedded_Non_Lit": "embedded_associative",
    "Demonym": "demonym",
    "Language": "language",
    "Homonym": "homonym",
}


def read_gwn(path: Path, split: str, fold: int = FOLDS) -> list[GoldDocument]:
    """`test` is `fold`, `dev` every tenth article outside it, `train` the rest; or `all`."""
    articles = sorted(ElementTree.parse(path).getroot(), key=lambda article: article.attrib["file"])
    return [
        _document(article)
        for number, article in enumerate(articles)
        if split in ("all", _split_of(number, len(articles), fold))
    ]


def read_gwn_metonymy(path: Path, split: str) -> list[GoldDocument]:
    """Only literal, metonymic and mixed toponyms, the mixed as metonyms, as Li et al. classify."""
    documents = read_gwn(path, split)
    for document in documents:
        document.unlabelled = [(0, len(document.text))]
        document.toponyms = [
            GoldToponym(one.start_char, one.end_char, reading=READINGS[one.type != "literal"])
            for one in document.toponyms
            if one.type in ("literal", "metonym", "mixed")
        ]
    return documents


def _split_of(number: int, count: int, fold: int) -> str:
    if number * FOLDS // count + 1 == fold:
        return "test"
    return "dev" if number % 10 == 9 else "train"


def _document(article: ElementTree.Element) -> GoldDocument:
    text = article.findtext("text", "")
    rows = [row for row in article.iter("toponym") if row.findtext("type") in _TYPES]
    toponyms = sorted((_toponym(row, text) for row in rows), key=lambda gold: gold.start_char)
    return GoldDocument(f"gwn:{article.attrib['file']}", text, toponyms)


def _toponym(row: ElementTree.Element, text: str) -> GoldToponym:
    name, stated = row.findtext("extractedName", ""), int(row.findtext("start", ""))
    # A few offsets in the file miss their text, so take the nearest occurrence of the name.
    found = (text.find(name, stated), text.rfind(name, 0, stated + len(name)))
    start = min((at for at in found if at >= 0), key=lambda at: abs(at - stated), default=stated)
    number, lat, lon = (row.findtext(tag) for tag in ("geonamesID", "latitude", "longitude"))
    return GoldToponym(
        start,
        start + len(name),
        _TYPES[row.findtext("type", "")],
        f"geonames:{number}" if number and number.isdigit() else None,
        float(lat) if lat else None,
        float(lon) if lon else None,
    )
