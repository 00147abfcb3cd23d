"""How Chinese speaks of places, in simplified and in traditional characters."""

import re
from collections.abc import Iterator

from geometo.lang.places import NO_WORDS, PlaceRules

_COMPASS = "[东東西][南北]|[东東西南北]"
# A people or its language, or a country as a side or an army.
_DERIVED = re.compile("(.+?)(?:人|语|語|文|籍|裔|方|军|軍)")
# In headlines and compounds, as in 中美 and 俄军, one character stands for a country.
_SHORT_FORMS = {
    "中华華汉漢": "Chinese",
    "美": "American",
    "英": "British",
    "法": "French",
    "德": "German",
    "俄": "Russian",
    "日": "Japanese",
    "韩韓": "South Korean",
    "朝": "North Korean",
    "乌烏": "Ukrainian",
    "意": "Italian",
    "澳": "Australian",
    "印": "Indian",
    "以": "Israeli",
    "叙敘": "Syrian",
    "菲": "Filipino",
    "越": "Vietnamese",
    "泰": "Thai",
    "缅緬": "Burmese",
    "欧歐": "European",
    "苏蘇": "Soviet",
    "台臺": "Taiwanese",
}


def _base_forms(name: str) -> Iterator[str]:
    if derived := _DERIVED.fullmatch(name):
        yield (name := derived[1])
    if len(name) == 1:
        yield from (demonym for forms, demonym in _SHORT_FORMS.items() if name in forms)


RULES = PlaceRules(
    areas="(?:维吾尔|壮族|回族)?自治[区區州]|特[别別]行政[区區]|共和[国國]|地[区區]|省|州|邦|郡|府",
    local_units="自治[县縣]|[县縣区區旗乡鄉]",
    towns="市|城|[镇鎮]|村|港|首都|首府|城市",
    features="河|江|湖|山[脉脈]|山|群[岛島]|半[岛島]|[岛島]|海|沙漠",
    leading="首都|首府|城市",
    of=NO_WORDS,
    within=NO_WORDS,
    conjunctions="和|与|與|及|以及|或",
    near=NO_WORDS,
    parts=f"(?:{_COMPASS})[部方]?|中部",
    joins_parts=True,
    facilities=f"(?:[国國][际際])?[机機][场場]|火[车車]站|郊[区區]|市[区區]|(?:{_COMPASS}|中)部",
    streets="[东東西南北中]?(?:路|大?街|大道|道)",
    possessive="的",
    prepositions="在|于|於|从|從|到|至|往",
    base_forms=_base_forms,
    spaced=False,
    large_first=True,
    countries="CN TW HK MO SG",
)
