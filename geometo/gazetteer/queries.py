"""What the words around a toponym say about which place it is."""

import re
from itertools import pairwise
from typing import NamedTuple

from geometo.gazetteer.candidates import Finder
from geometo.gazetteer.names import KIND_OF_GENERIC
from geometo.records import Document, Toponym
from geometo.text.words import spelling

_GENERIC = "|".join(KIND_OF_GENERIC)
_GENERIC_BEFORE = re.compile(rf"\b({_GENERIC})(?:\s+of)?(?:\s+the)?\s+$", re.IGNORECASE)
_GENERIC_AFTER = re.compile(rf"\s+({_GENERIC})\b", re.IGNORECASE)
# Between "Paris" and "Texas", and between "Pakistan" and "Punjab".
_QUALIFYING_GAP = re.compile(
    rf"(?i:\s+(?:{_GENERIC}))?\.?(?:\s*[,(]\s*|\s+|,?\s+in\s+(?:\w+ern\s+)?)"
)
_OWNING_GAP = re.compile(
    r"(?:['’]s)?\s+(?:[a-z-]+\s+){0,2}(?:[a-z]+,?\s+of\s+|capital,?\s+)|['’]s\s+"
)
_UNTAGGED_QUALIFIER = re.compile(r",\s*([A-Z][\w.]{1,14}(?:\s[A-Z][\w.]{1,14})?)")
_THE = re.compile(r"\bthe\s+$", re.IGNORECASE)
_POSSESSIVE = re.compile(r"['’]s$")
_REACH = 40


class Query(NamedTuple):
    """A toponym as the ranker sees it. Equal queries in one document get one answer.

    In "Spain's Lugo, Galicia", Lugo has the `owner` Spain and the `qualifier` Galicia, and Galicia
    has the `child` Lugo. `remembered` is a qualifier that the same name has elsewhere.
    """

    name: str
    qualifier: str = ""
    child: str = ""
    owner: str = ""
    remembered: str = ""
    kind: str | None = None
    use: str = ""


_USES = {
    "metonym": "agent",
    "coercion": "building",
    "demonym": "people",
    "associative_modifier": "people",
}


def read_queries(document: Document, toponyms: list[Toponym], finder: Finder) -> list[Query]:
    text, names = document.text, [_name(toponym.text) for toponym in toponyms]
    gaps = [
        text[one.end_char : other.start_char] if other.start_char - one.end_char < _REACH else ""
        for one, other in pairwise(toponyms)
    ]
    qualified = [bool(_QUALIFYING_GAP.fullmatch(gap)) for gap in gaps]
    queries = []
    for number, (toponym, name) in enumerate(zip(toponyms, names, strict=True)):
        qualifier = child = owner = ""
        if not finder.find(name).entries and "," in name:
            name, _, qualifier = name.partition(",")
        elif not finder.find(name).entries:
            name = _POSSESSIVE.sub("", name)
        if number < len(gaps) and qualified[number]:
            qualifier = qualifier or names[number + 1]
        elif after := _UNTAGGED_QUALIFIER.match(text, toponym.end_char):
            qualifier = qualifier or _area_among(after[1], finder)
        if number and qualified[number - 1]:
            child = names[number - 1]
        elif number and _OWNING_GAP.fullmatch(gaps[number - 1]):
            owner = names[number - 1]
        start = toponym.start_char
        article = toponym.type in ("literal", "mixed") and _THE.search(
            text, max(start - 5, 0), start
        )
        use = "with article" if article else _USES.get(toponym.type, "")
        queries.append(Query(name, qualifier, child, owner, "", _kind(text, toponym), use))
    return _with_memory(queries, finder)


def _name(text: str) -> str:
    if text.isascii() and text.isprintable():
        return text
    return " ".join(spelling(word) for word in re.split(r"(?<![-\s])\s+", text))


def _area_among(words: str, finder: Finder) -> str:
    """An area that the detector passed over, as it may the "IN" of "Gary, IN"."""
    for name in (words, words.split()[0]):
        if any(entry.precision in ("admin1", "country") for entry in finder.anywhere(name).entries):
            return name
    return ""


def _kind(text: str, toponym: Toponym) -> str | None:
    start = toponym.start_char
    generic = _GENERIC_AFTER.match(text, toponym.end_char)
    generic = generic or _GENERIC_BEFORE.search(text, max(start - 22, 0), start)
    return KIND_OF_GENERIC.get(generic[1].lower()) if generic else None


def own_areas(name: str, finder: Finder) -> set[str]:
    """The codes of the countries and admin units that are called `name`."""
    return {entry.own_area for entry in finder.anywhere(name).entries} - {""}


def _with_memory(queries: list[Query], finder: Finder) -> list[Query]:
    """After "Paris, Texas", a bare "Paris" is most likely that one: the nearest before it."""
    memory: dict[str, str] = {}
    firm = {}
    for query in dict.fromkeys(queries):
        if query.qualifier and (areas := own_areas(query.qualifier, finder)):
            found = finder.find(query.name)
            if any(not areas.isdisjoint(entry.areas) for entry in found.entries):
                firm[query] = found.key
                memory.setdefault(found.key, query.qualifier)
    if not firm:
        return queries
    remembering = []
    for query in queries:
        if query in firm:
            memory[firm[query]] = query.qualifier
        elif qualifier := memory.get(finder.find(query.name).key):
            query = query._replace(remembered=qualifier)
        remembering.append(query)
    return remembering
