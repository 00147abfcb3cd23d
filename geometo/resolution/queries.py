"""What the words around a toponym say about which place it is."""

import re
from itertools import pairwise
from typing import NamedTuple

from geometo.gazetteer.names import KIND_OF_GENERIC, key
from geometo.records import Document, Toponym
from geometo.resolution.candidates import Finder
from geometo.resolution.cues import ANY_GENERIC, LIST_GAP, ends_phrase, generic_words, has_article
from geometo.text.words import plain_name

# Between "Paris" and "Texas", and between "Pakistan" and "Punjab".
_QUALIFYING_GAP = re.compile(
    rf"(?i:\s+(?:{ANY_GENERIC}))?(?:\.?\s*[,(]\s*|(?!\s*\n\s*\n)\s+|,?\s+in\s+(?:\w+ern\s+)?)"
)
_OWNING_GAP = re.compile(
    r"(?:['’]s)?\s+(?:[a-z-]+\s+){0,2}(?:[a-z]+,?\s+of\s+|capital,?\s+)|['’]s\s+"
)
# A postal code, a newspaper's abbreviation or a full name; not "Ms. Li" or "Al Jazeera".
_UNTAGGED_QUALIFIER = re.compile(
    r",\s*([A-Z]{2,3}\b|(?!Ms\.)[A-Z][A-Za-z.]{1,6}\.|[A-Z]\w{2,14}(?:\s[A-Z]\w{1,14})?)"
)
_POSSESSIVE = re.compile(r"['’]s$")
_REACH = 40
# These lands take the article, as the rivers that they are named after do.
_NOT_RIVERS = ("congo", "gambia", "yukon")
_KNOWN_RIVER = 2.5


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
    text, names = document.text, [plain_name(toponym.text) for toponym in toponyms]
    gaps = [
        text[one.end_char : other.start_char] if other.start_char - one.end_char < _REACH else ""
        for one, other in pairwise(toponyms)
    ]
    qualified = [
        bool(_QUALIFYING_GAP.fullmatch(gap))
        and not _starts_list(names[at : at + 2], gaps[at : at + 1], finder)
        for at, gap in enumerate(gaps, 1)
    ]
    queries, generics = [], generic_words(text, toponyms, gaps)
    for number, (toponym, name) in enumerate(zip(toponyms, names, strict=True)):
        qualifier = child = owner = ""
        if not finder.find(name).entries and "," in name:
            name, _, qualifier = name.partition(",")
        elif not finder.find(name).entries:
            name = _POSSESSIVE.sub("", name)
        if number < len(gaps) and qualified[number]:
            qualifier = qualifier or names[number + 1]
        elif number == len(gaps) or not _QUALIFYING_GAP.fullmatch(gaps[number]):
            qualifier = qualifier or _untagged_qualifier(text, toponym.end_char, finder)
        if number and qualified[number - 1]:
            child = names[number - 1]
        elif number and _OWNING_GAP.fullmatch(gaps[number - 1]):
            owner = names[number - 1]
        article, generic = has_article(text, toponym), generics[number]
        if generic == "river" or (
            article and ends_phrase(text, toponym) and key(name) not in _NOT_RIVERS
        ):
            name = _as_river(name, finder)
        use = "with article" if article else _USES.get(toponym.type, "")
        queries.append(Query(name, qualifier, child, owner, "", KIND_OF_GENERIC.get(generic), use))
    return _with_memory(queries, finder)


def _starts_list(names: list[str], gaps: list[str], finder: Finder) -> bool:
    """In "London, Canada and France", Canada is one item among others, and no qualifier."""
    if len(names) < 2 or not LIST_GAP.fullmatch(gaps[0]):
        return False
    best = (finder.anywhere(name).entries[:1] for name in names)
    return all(entries and entries[0].precision == "country" for entries in best)


def _untagged_qualifier(text: str, at: int, finder: Finder) -> str:
    """An area that the detector passed over, as it may the "IN" of "Gary, IN"."""
    found = _UNTAGGED_QUALIFIER.match(text, at)
    entries = finder.anywhere(found[1]).entries if found else ()
    return found[1] if found and any(e.precision in ("admin1", "country") for e in entries) else ""


def _as_river(name: str, finder: Finder) -> str:
    """ "The Ohio" is the Ohio River, but a lesser stream takes no name from "the Bronx"."""
    rivers = finder.anywhere(river := f"{name} River").entries
    known = any(one.feature_code == "STM" and one.prominence >= _KNOWN_RIVER for one in rivers)
    return river if known else name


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
