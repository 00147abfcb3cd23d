"""Adds `placeName` elements to a TEI file by inserting bytes, so that nothing else changes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from xml.sax.saxutils import quoteattr

from geometo.formats.tei.edition import Edition, Element, Run
from geometo.formats.tei.parsing import BLOCKS, LINES
from geometo.records import Place, Span, Toponym

Insertion = tuple[int, str]

# TEI allows no name inside these, so it goes around them.
_WORD_PARTS = {"w", "m", "c", "pc", "g", "ex", "choice", "app", "subst"}
_OSM_KINDS = {"N": "node", "W": "way", "R": "relation"}


def marked(edition: Edition, toponyms: Iterable[Toponym]) -> tuple[bytes, list[Toponym]]:
    """The file with the toponyms marked, and those around which no element can be put.

    What the editors marked as a place or a person is left alone, except that a place name that
    points nowhere gains a pointer.
    """
    insertions: list[Insertion] = []
    left_out, done = [], 0
    for toponym in sorted(toponyms, key=lambda one: one.start_char):
        span = toponym.start_char, toponym.end_char
        runs = _runs_of(edition, span)
        if own := edition.place_names.get(span):
            insertions += _pointer_for(own, toponym, edition.encoding)
        elif any(_is_named(run.parent) for run in runs):
            continue
        elif (found := _bytes_around(edition, span, runs)) and found[0] >= done:
            start, done, parent = found
            tag = f"{parent.tag.removesuffix(parent.name)}placeName"
            insertions += [(start, f"<{tag}{_attributes(toponym)}>"), (done, f"</{tag}>")]
        else:
            left_out.append(toponym)
    return _with_insertions(edition, insertions), left_out


def _runs_of(edition: Edition, span: Span) -> list[Run]:
    first = bisect_right(edition.runs, span[0], key=lambda run: run.start) - 1
    last = bisect_left(edition.runs, span[1], key=lambda run: run.start)
    return edition.runs[first:last]


def _is_named(element: Element) -> bool:
    return any(one.is_place_name or one.is_person_name for one in element.lineage())


def _pointer_for(own: Element, toponym: Toponym, encoding: str) -> list[Insertion]:
    if toponym.place is None or own.attributes.keys() & {"ref", "key", "cert", "corresp"}:
        return []
    return [(own.start_byte + len(f"<{own.tag}".encode(encoding)), _pointer(toponym.place))]


def _bytes_around(edition: Edition, span: Span, runs: list[Run]) -> tuple[int, int, Element] | None:
    """Where an element can open and close, and its parent. None if it would cross another."""
    start, end = _byte_at(edition, runs[0], span[0]), _byte_at(edition, runs[-1], span[1])
    left, right = runs[0].parent.lineage(), runs[-1].parent.lineage()
    parent = next(one for one in left if one in right and one.name not in _WORD_PARTS)
    # Each end moves out of the elements that lie wholly within the toponym.
    for element in left[: left.index(parent)]:
        if not _lies_within(element, span):
            return None
        start = element.start_byte
    for element in right[: right.index(parent)]:
        if not _lies_within(element, span):
            return None
        end = element.end_byte
    return None if start is None or end is None else (start, end, parent)


def _lies_within(element: Element, span: Span) -> bool:
    start, end = element.chars or span
    is_phrase = element.name not in BLOCKS and element.name not in LINES
    return is_phrase and span[0] <= start and end <= span[1]


def _byte_at(edition: Edition, run: Run, offset: int) -> int | None:
    if run.in_cdata:
        return None
    if run.verbatim:
        return run.start_byte + len(edition.text[run.start : offset].encode(edition.encoding))
    return {run.start: run.start_byte, run.end: run.end_byte}.get(offset)


def _attributes(toponym: Toponym) -> str:
    kind = "" if toponym.reading == "literal" else f" type={quoteattr(toponym.type)}"
    return kind + (_pointer(toponym.place) if toponym.place else "")


def _pointer(place: Place) -> str:
    source, _, key = place.id.partition(":")
    if source == "geonames":
        address = f"https://sws.geonames.org/{key}/"
    elif source == "osm" and key[:1] in _OSM_KINDS:
        address = f"https://www.openstreetmap.org/{_OSM_KINDS[key[0]]}/{key[1:]}"
    else:
        address = f"geo:{place.lat:.5f},{place.lon:.5f}"
    return f' ref={quoteattr(address)} cert="{place.score}"'


def _with_insertions(edition: Edition, insertions: list[Insertion]) -> bytes:
    parts, done = [], 0
    for at, markup in sorted(insertions, key=lambda insertion: insertion[0]):
        parts += [edition.data[done:at], markup.encode(edition.encoding, "xmlcharrefreplace")]
        done = at
    return b"".join([*parts, edition.data[done:]])
