"""How German speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|süd)(?:öst|west)|nörd|süd|öst|west"
_ADJECTIVES = Adjectives(
    inflection=r"(?:isch|er(?:in|innen)?)?(?:e[mnrs]?|n)?",
    irregular="afghan Afghan, amerikan/usamerikan American, "
    "belaruss/weissruss/weißruss Belarusian, asiat Asian, bosn Bosnian, brit British, "
    "chilen Chilean, "
    "chines Chinese, dän Danish, deutsch German, engl/engländ English, est/estn Estonian, "
    "europä European, finn Finnish, französ/franzos French, griech Greek, ind Indian, ir Irish, "
    "isländ Icelandic, italien Italian, ivor Ivoirian, jemenit Yemeni, kasach Kazakhstani, "
    "kongoles Congolese, lett Latvian, libanes Lebanese, neuseeländ New Zealander, "
    "niederländ/holländ Dutch, nigr Nigerien, nordir Northern Ireland, palästinens Palestinian, "
    "poln Polish, portugies Portuguese, russ Russian, saud/saudiarab Saudi, schott Scottish, "
    "schweizer Swiss, thailänd Thai, tschech Czech, türk Turkish, ungar Hungarian, "
    "usbek Uzbekistani, "
    "venezolan Venezuelan, walis Welsh, zypr/zypriot Cypriot, bayer/bayr Bavarian",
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
    prepositions=r"in|im|nach|aus|von|bei|ab|bis|über|zwischen",
    base_forms=_base_forms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="Europäische Union: European Union, Sowjetunion/UdSSR: Soviet Union, "
    "Pazifik: Pacific Ocean, Atlantik: Atlantic Ocean, Nahost/Naher Osten: Middle East, "
    "NRW: North Rhine-Westphalia, VAE/Emirate: United Arab Emirates, BRD: Germany, "
    "Holland: Netherlands",
    joins_parts=True,
)
