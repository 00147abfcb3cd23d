"""The mentions that could be the scene of a report."""

from collections.abc import Iterator
from typing import NamedTuple

from geometo.events.wording import Wording
from geometo.gazetteer.areas import distance_km
from geometo.records import Document, Place, Toponym
from geometo.text.tags import without_tags

# A report says where it happened early on, and a book has no one scene.
MENTIONS_READ = 40
# A town this near to a larger one may be a part of it.
_SUBURB_KM = 30
_SPANNING_LAND = ("DSRT", "STM", "MTS", "RGN")
_LEVELS = {"site": 0, "city": 0, "admin2": 1, "admin1": 2, "region": 2, "country": 3}


class Scene(NamedTuple):
    """A mention by its index, with its place or else the enclosing one, and its point.

    `run` has the mentions that the same words govern: an address, or a list.
    """

    mention: int
    place: Place
    point: tuple[float, float]
    run: range


def find_scenes(document: Document, wording: Wording) -> list[Scene]:
    """The literal mentions outside a dateline, less those that hold a finer link of their chain."""
    text, toponyms = without_tags(document.text), document.toponyms[:MENTIONS_READ]
    scenes = []
    for run in _runs(text, toponyms, wording):
        literal = [mention for mention in run if toponyms[mention].reading == "literal"]
        for mention in literal:
            others = [toponyms[other] for other in literal if other != mention]
            scene = _scene(toponyms[mention], mention, run)
            if scene is None or _is_cut_down(text, toponyms[mention], others):
                continue
            if not (others and _has_finer(text, toponyms[mention], scene.place, others)):
                scenes.append(scene)
    return scenes


def dateline_scene(document: Document) -> Scene | None:
    """Where the report was filed: the first link of a dateline that leads anywhere."""
    for mention, toponym in enumerate(document.toponyms[:MENTIONS_READ]):
        if toponym.dateline and (scene := _scene(toponym, mention, range(mention, mention + 1))):
            return scene
    return None


def level_of(place: Place) -> int:
    """How coarse a place is, from 0 for a town or a site to 3 for a country."""
    return _LEVELS[place.precision]


def holds(outer: Place, inner: Place) -> bool:
    """Whether one place lies in another, as far as their own fields tell."""
    if outer.country_code != inner.country_code or outer.id == inner.id:
        return False
    if outer.precision == "city" and level_of(inner) == 0:
        is_smaller = (inner.population or 0) < (outer.population or 0)
        return is_smaller and distance_km(outer.lat, outer.lon, inner.lat, inner.lon) < _SUBURB_KM
    if level_of(inner) >= level_of(outer) or outer.precision == "region":
        return False
    if outer.precision == "admin2" and inner.admin2 not in (None, outer.admin2):
        return False
    return outer.precision == "country" or outer.admin1 == inner.admin1


def _scene(toponym: Toponym, mention: int, run: range) -> Scene | None:
    place, offset = toponym.place or toponym.enclosing, toponym.offset
    if place is None:
        return None
    if offset and offset.lat is not None and offset.lon is not None:
        return Scene(mention, place, (offset.lat, offset.lon), run)
    return Scene(mention, place, (place.lat, place.lon), run)


def _runs(text: str, toponyms: list[Toponym], wording: Wording) -> Iterator[range]:
    start = 0
    for end, toponym in enumerate(toponyms, 1):
        if toponym.dateline:
            start = end
        elif end == len(toponyms) or not _is_linked(text, toponym, toponyms[end], wording):
            yield range(start, end)
            start = end


def _is_linked(text: str, one: Toponym, other: Toponym, wording: Wording) -> bool:
    link = wording.link(text[one.end_char : other.start_char])
    if link is None or other.dateline:
        return False
    # In "a trader from Gao in Mopti", the second name has a role of its own.
    if "in" in link and one.place and other.place:
        return holds(other.place, one.place)
    return True


def _is_cut_down(text: str, toponym: Toponym, others: list[Toponym]) -> bool:
    """In "Sahara, Libya", the desert's own point is in another country than the part meant."""
    place = toponym.place
    if place is None or place.country_code or place.feature_code not in _SPANNING_LAND:
        return False
    following = next((other for other in others if other.start_char > toponym.start_char), None)
    if following is None or following.place is None or not following.place.country_code:
        return False
    return "," in text[toponym.end_char : following.start_char]


def _has_finer(text: str, toponym: Toponym, place: Place, others: list[Toponym]) -> bool:
    if toponym.offset:
        return False
    # In "Maiduguri (Jere, Borno)", Jere is the district, though it is also a smaller town.
    if level_of(place) == 0 and text.startswith((",", " ("), toponym.end_char):
        others = [other for other in others if other.start_char < toponym.start_char]
    return any(other.place and holds(place, other.place) for other in others)
