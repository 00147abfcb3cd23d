"""The mentions that could be the scene of a report, each with its named features."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from geometo.events.wording import Wording
from geometo.gazetteer.areas import distance_km
from geometo.records import Document, Place, Toponym

# A report says where it happened early on, and a book has no one scene.
_MENTIONS_READ = 40
# A town this near to a larger one may be a part of it.
_SUBURB_KM = 30
_LONGEST_LABEL, _LONGEST_NOTE = 250, 700
_SENTENCE_END = re.compile(r"[a-z\d)\"”][.!?][\"”]?\s+[A-Z\"“]|\n\s*\n")
_LEVELS = {"site": 0, "city": 0, "admin2": 1, "admin1": 2, "region": 2, "country": 3}


class Scene(NamedTuple):
    """A mention by its index, with its place or else the enclosing one, and its point."""

    mention: int
    place: Place
    point: tuple[float, float]
    features: list[str]


def scene_of(document: Document, mention: int) -> Scene | None:
    """Where a mention leads, if anywhere. It has no features yet."""
    toponym = document.toponyms[mention]
    place, offset = toponym.place or toponym.enclosing, toponym.offset
    if place is None:
        return None
    if offset and offset.lat is not None and offset.lon is not None:
        return Scene(mention, place, (offset.lat, offset.lon), [])
    return Scene(mention, place, (place.lat, place.lon), [])


def form_of(text: str) -> str:
    """A "label" is no sentence: an address or a headline. Prose is a "note" or an "article"."""
    if len(text) <= _LONGEST_LABEL and not text.rstrip().endswith((".", '."', ".”")):
        return "label"
    return "note" if len(text) <= _LONGEST_NOTE else "article"


def level_of(place: Place) -> int:
    """How coarse a place is, from 0 for a town or a site to 3 for a country."""
    return _LEVELS[place.precision]


def find_scenes(document: Document, wording: Wording) -> list[Scene]:
    """The literal mentions outside a dateline, less those that hold a finer link of their chain."""
    text, toponyms = document.text, document.toponyms[:_MENTIONS_READ]
    scenes = []
    for run in _runs(text, toponyms, wording):
        first, last = toponyms[run[0]], toponyms[run[-1]]
        around = None
        for mention in run:
            toponym, scene = toponyms[mention], scene_of(document, mention)
            others = [toponyms[other] for other in run if other != mention]
            if scene is None or toponym.reading != "literal" or _has_finer(toponym, others):
                continue
            around = around or [
                *wording.before(text, first.start_char),
                *wording.after(text, last.end_char),
            ]
            scene.features.extend(around)
            scene.features.extend(_within_run(text, toponyms, run, mention, wording))
            scenes.append(scene)
    _describe(document, scenes)
    return scenes


def null_features(document: Document, scenes: list[Scene]) -> list[str]:
    """Features of the answer that the text names no scene."""
    form = form_of(document.text)
    features = ["null", f"null&{form}", f"null.scenes={min(len(scenes), 4)}&{form}"]
    if any(toponym.dateline for toponym in document.toponyms):
        features.append("null.dateline")
    return features


def _runs(text: str, toponyms: list[Toponym], wording: Wording) -> Iterator[list[int]]:
    """Runs of mentions that the words around them govern together: an address, or a list."""
    run: list[int] = []
    for mention, toponym in enumerate(toponyms):
        if toponym.dateline:
            continue
        if run and not _is_linked(text, toponyms[run[-1]], toponym, wording):
            yield run
            run = []
        run.append(mention)
    if run:
        yield run


def _is_linked(text: str, one: Toponym, other: Toponym, wording: Wording) -> bool:
    link = wording.link(text[one.end_char : other.start_char])
    if link is None:
        return False
    # In "a trader from Gao in Mopti", the second name has a role of its own.
    if "in" in link and one.place and other.place:
        return _holds(other.place, one.place)
    return True


def _has_finer(toponym: Toponym, others: list[Toponym]) -> bool:
    place = toponym.place or toponym.enclosing
    if place is None or toponym.offset:
        return False
    return any(
        other.place and other.reading == "literal" and _holds(place, other.place)
        for other in others
    )


def _holds(outer: Place, inner: Place) -> bool:
    if outer.country_code != inner.country_code or outer.id == inner.id:
        return False
    if outer.precision == "city" and level_of(inner) == 0:
        is_near = distance_km(outer.lat, outer.lon, inner.lat, inner.lon) < _SUBURB_KM
        return is_near and (inner.population or 0) < (outer.population or 0)
    if level_of(inner) >= level_of(outer) or outer.precision == "region":
        return False
    if outer.precision == "admin2" and inner.admin2 not in (None, outer.admin2):
        return False
    return outer.precision == "country" or outer.admin1 == inner.admin1


def _within_run(
    text: str, toponyms: list[Toponym], run: list[int], mention: int, wording: Wording
) -> list[str]:
    at, toponym = run.index(mention), toponyms[mention]
    features = [f"link={min(at, 3)} of {min(len(run), 4)}"]
    if at:
        previous = toponyms[run[at - 1]]
        link = wording.words(text[previous.end_char : toponym.start_char])
        features.append(f"link.before={' '.join(link[-2:])}")
        features.append(f"link.previous={_kind(previous)}")
    if at + 1 < len(run):
        following = toponyms[run[at + 1]]
        link = wording.words(text[toponym.end_char : following.start_char])
        features.append(f"link.after={' '.join(link[:2])}")
        features.append(f"link.following={_kind(following)}")
    return features


def _kind(toponym: Toponym) -> str:
    if toponym.place:
        return toponym.place.precision
    return f"in {toponym.enclosing.precision}" if toponym.enclosing else "unplaced"


def _describe(document: Document, scenes: list[Scene]) -> None:
    """Adds what is known of each place, and how it stands to the rest of the document."""
    if not scenes:
        return
    text, toponyms, form = document.text, document.toponyms, form_of(document.text)
    places = [one.place for one in toponyms[:_MENTIONS_READ] if one.place and not one.dateline]
    mentions = Counter(place.id for place in places)
    provinces = Counter((place.country_code, place.admin1) for place in places)
    countries = Counter(place.country_code for place in places)
    filed = next((one.place for one in toponyms[:_MENTIONS_READ] if one.dateline), None)
    reach = toponyms[scenes[-1].mention].start_char + 1
    ends = [match.end() for match in _SENTENCE_END.finditer(text, 0, reach)]
    finest = min(level_of(scene.place) for scene in scenes)
    finer_seen = 0
    for rank, scene in enumerate(scenes):
        toponym, place = toponyms[scene.mention], scene.place
        kind, own = _kind(toponym), mentions[place.id]
        share = (countries[place.country_code] - own) / max(len(places) - own, 1)
        features = [
            f"kind={kind}",
            f"type={toponym.type}",
            f"rank={min(rank, 5)}",
            f"sentence={min(bisect_right(ends, toponym.start_char + 1), 5)}",
            f"score={int(5 * place.score)}",
            f"mentions={min(own, 4)}",
            f"province.others={min(provinces[place.country_code, place.admin1] - own, 3)}",
            f"country.share={int(3 * share)}",
        ]
        if level_of(place) == finest:
            features.append(f"finest={min(finer_seen, 2)}")
            finer_seen += 1
        if toponym.offset:
            features.append("offset")
        scene.features.extend(features)
        scene.features.extend(f"{feature}&{form}" for feature in features)
        scene.features.append(f"feature={place.feature_code}")
        scene.features.append(f"size={len(str(place.population or ''))}&{place.precision}")
        scene.features.append(f"literal={int(10 * toponym.literal_score)}")
        scene.features.append(f"match={place.match}")
        if filed and filed.country_code == place.country_code:
            scene.features.append("dateline.same" if filed.id == place.id else f"dateline&{kind}")
