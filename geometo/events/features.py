"""What the ranker of main places sees, as named features."""

import math
import re
from bisect import bisect_right
from collections.abc import Iterator

from geometo.events.scenes import MENTIONS_READ, Scene, dateline_scene, level_of
from geometo.events.wording import Wording
from geometo.records import Document, Toponym
from geometo.text.tags import without_tags

_LONGEST_LABEL, _LONGEST_NOTE = 250, 700
_SENTENCE_END = re.compile(r"[.!?](?<![A-Z]\.)[\"”]?\s+(?=[^\Wa-z\d]|[\"“])|\n\s*\n")
_LEAD_CHARS = 250


def answer_features(document: Document, scenes: list[Scene], wording: Wording) -> list[list[str]]:
    """The features of the answer that the text names no scene, and then those of each scene."""
    text, toponyms, form = without_tags(document.text), document.toponyms, _form(document.text)
    filed = dateline_scene(document)
    null = ["null", f"null&{form}", f"null.scenes={min(len(scenes), 4)}&{form}"]
    if filed:
        start = toponyms[filed.mention].end_char
        null += ["null.dateline", *wording.cues("null.lead", text[start : start + _LEAD_CHARS])]
    answers, run, around = [null], None, []
    for scene, standing in zip(scenes, _standings(document, scenes), strict=True):
        if scene.run != run:
            run = scene.run
            around = wording.before(text, toponyms[run[0]].start_char)
            around += wording.after(text, toponyms[run[-1]].end_char)
        toponym, place = toponyms[scene.mention], scene.place
        features = [
            *around,
            *_in_run(document, scene, wording),
            *standing,
            *[f"{feature}&{form}" for feature in standing],
            f"feature={place.feature_code}",
            f"size={len(str(place.population or ''))}&{place.precision}",
            f"literal={int(10 * toponym.literal_score)}",
            f"match={place.match}",
        ]
        if filed and filed.place.id == place.id:
            features.append("dateline.same")
        elif filed and filed.place.country_code == place.country_code:
            features.append(f"dateline.country&{_kind(toponym)}")
        answers.append(features)
    return answers


def trust_features(document: Document, scene: Scene) -> dict[str, float]:
    """What bears on whether a chosen scene's point is near the true one, with its value."""
    toponym, place = document.toponyms[scene.mention], scene.place
    score = min(max(place.score, 0.01), 0.99)
    features = {
        "bias": 1.0,
        f"precision={place.precision}": 1.0,
        f"form={_form(document.text)}": 1.0,
        f"match={place.match}": 1.0,
        "log_odds" if level_of(place) < 2 else "log_odds.wide": math.log(score / (1 - score)),
    }
    if level_of(place) >= 2:
        features[f"size&{place.precision}"] = math.log10(place.population or 1e6) - 6
    if toponym.dateline:
        features["dateline"] = 1.0
    if toponym.offset:
        features["offset.100_km"] = toponym.offset.km / 100
    if len(document.toponyms) == 1:
        features["alone"] = 1.0
    return features


def _form(text: str) -> str:
    """A "label" is no sentence: an address or a headline. Prose is a "note" or an "article"."""
    if len(text) <= _LONGEST_LABEL and not text.rstrip().endswith((".", '."', ".”")):
        return "label"
    return "note" if len(text) <= _LONGEST_NOTE else "article"


def _kind(toponym: Toponym) -> str:
    if toponym.place:
        return toponym.place.precision
    return f"in {toponym.enclosing.precision}" if toponym.enclosing else "unplaced"


def _in_run(document: Document, scene: Scene, wording: Wording) -> Iterator[str]:
    text, toponym = document.text, document.toponyms[scene.mention]
    yield f"link={min(scene.mention - scene.run[0], 3)} of {min(len(scene.run), 4)}"
    if scene.mention - 1 in scene.run:
        previous = document.toponyms[scene.mention - 1]
        link = wording.link(text[previous.end_char : toponym.start_char]) or ()
        yield f"link.before={' '.join(link[-2:])}"
        yield f"link.previous={_kind(previous)}"
    if scene.mention + 1 in scene.run:
        following = document.toponyms[scene.mention + 1]
        link = wording.link(text[toponym.end_char : following.start_char]) or ()
        yield f"link.after={' '.join(link[:2])}"
        yield f"link.following={_kind(following)}"


def _standings(document: Document, scenes: list[Scene]) -> Iterator[list[str]]:
    """How each scene stands to the rest of the document."""
    toponyms = document.toponyms[:MENTIONS_READ]
    places = [toponym.place for toponym in toponyms if toponym.place and not toponym.dateline]
    ids = [place.id for place in places]
    provinces = [(place.country_code, place.admin1) for place in places]
    countries = [place.country_code for place in places]
    reach = toponyms[scenes[-1].mention].start_char + 1
    sentence_starts = [match.end() for match in _SENTENCE_END.finditer(document.text, 0, reach)]
    finest = min(level_of(scene.place) for scene in scenes)
    as_fine = 0
    for rank, (mention, place, _, _) in enumerate(scenes):
        toponym, own = toponyms[mention], ids.count(place.id)
        kind = _kind(toponym)
        in_province = provinces.count((place.country_code, place.admin1)) - own
        in_country = countries.count(place.country_code) - own
        features = [
            f"kind={kind}",
            f"type={toponym.type}",
            f"rank={min(rank, 5)}",
            f"sentence={min(bisect_right(sentence_starts, toponym.start_char), 5)}",
            f"score={int(5 * place.score)}",
            f"mentions={min(own, 4)}",
            f"in_province={min(in_province, 2)}&{kind}",
            f"country_share={3 * in_country // max(len(places) - own, 1)}",
        ]
        if level_of(place) == finest:
            features.append(f"finest={min(as_fine, 2)}")
            as_fine += 1
        if toponym.offset:
            features.append("offset")
        yield features
