"""How German speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|süd)(?:öst|west)|nörd|süd|öst|west"
_ADJECTIVES = Adjectives(
    inflection=r"(?:isch|er(?:in|innen)?)?(?:e[mnrs]?|n)?",
    irregular="afghan Afghan, amerikan/usamerikan American, asiat Asian, atlant Atlantic Ocean, "
    "bayer/bayr Bavarian, belaruss/weissruss/weißruss Belarusian, bosn Bosnian, brit British, "
    "chilen Chilean, chines Chinese, deutsch German, dominikan Dominican, dän Danish, "
    "engl/engländ English, est/estn Estonian, europä European, finn Finnish, fläm Flemish, "
    "französ/franzos French, georg Georgian, griech Greek, guatemaltek Guatemalan, hess Hesse, "
    "ind Indian, ir Irish, isländ Icelandic, italien Italian, ivor Ivoirian, jemenit Yemeni, "
    "kasach Kazakhstani, katalan Catalan, kirgis Kyrgyzstani, kongoles Congolese, "
    "kosovar Kosovar, kurd Kurdish, laot Laotian, lett Latvian, libanes Lebanese, "
    "liby/libysch Libyan, "
    "madagass Malagasy, malays Malaysian, marokkan Moroccan, mazedon North Macedonia, "
    "mosambikan Mozambican, münchn Munich, neuseeländ New Zealander, niederländ/holländ Dutch, "
    "nigr Nigerien, nordir Northern Ireland, osman Ottoman, palästinens Palestinian, "
    "pazif Pacific Ocean, poln Polish, portugies Portuguese, russ Russian, saud/saudiarab Saudi, "
    "schott Scottish, schweizer Swiss, sowjet Soviet, syr Syrian, sächs Saxony, tadschik Tajik, "
    "thailänd Thai, tschech Czech, tschetschen Chechen, turkmen Turkmen, türk Turkish, "
    "ungar Hungarian, usbek Uzbekistani, venezolan Venezuelan, vietnames Vietnamese, walis Welsh, "
    "zypr/zypriot Cypriot",
    regular={
        r"(?:i?an|es)?isch(?:e[mnrs]?)?": ",en,ien,a,o,e,ei,n",
        r"(?:i?an)?er(?:in|innen|n)?": ",en,a,o,e",
        r"e?sen?": ",a",
        r"en": "ien,ei",
        r"ner(?:in|innen|n)?": "en",
    },
)


def _base_forms(name: str) -> Iterator[str]:
    """Of "deutsche", "Deutschlands", "den Niederlanden" and "im Nahen Osten"."""
    yield from _ADJECTIVES.demonyms(name)
    if name.lower().endswith(("s", "landen")):
        yield name[:-1]
    if declined := re.fullmatch(r"(\w+e)[nrms]? (.+?)(?:e?s)?", name):
        yield from (f"{declined[1]}{ending} {declined[2]}" for ending in ("", "r", "s"))


RULES = PlaceRules(
    areas=r"bundesstaat|bundesland|provinz|region|landkreis|kreis|bezirk|distrikt"
    r"|kanton|département|grafschaft|gouvernement|präfektur|oblast|gebiet|republik",
    local_units=r"gemeinde|verbandsgemeinde|kommune|rajon",
    towns=r"(?:haupt|hafen|klein|groß|kreis|grenz)?stadt|dorf|ort|ortschaft|(?:stadt"
    r"|orts)teil|vorort|siedlung",
    features=r"fluss|see|berg|vulkan|inseln?|halbinsel|wüste",
    of=r"von",
    within=r"(?:gelegen )?(?:in|im)",
    conjunctions=r"und|oder|sowie",
    near=rf"bei|nahe|unweit(?: von)?|nähe von|(?:{_COMPASS})lich(?: von)?|(?:km"
    r"|kilometer) von",
    parts=r"nord|süd|ost|west|zentral|großraum|raum",
    articles=r"der|die|das|dem|den|des",
    plural_areas=r"bundesstaaten|bundesländern?|provinzen|regionen|(?:land)?kreisen?"
    r"|bezirken?",
    plural_rivers=r"flüssen?",
    facilities=r"hauptbahnhof|hbf|flughafen|innenstadt",
    leading_facilities=r"flughafen|bahnhof|hauptbahnhof",
    prepositions=r"in|im|nach|aus|von|bei|ab|bis|über|zwischen",
    base_forms=_base_forms,
    homelands=_ADJECTIVES.homelands,
    joins_parts=True,
    origins=r"von|aus",
    countries="DE AT CH LI LU",
)
