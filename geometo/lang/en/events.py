"""English words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang.events import EventRules

_SMALL = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {
    **{word: number for number, word in enumerate(_SMALL.split(), 1)},
    **{word: 10 * number for number, word in enumerate(_TENS.split(), 2)},
    **{
        "a": 1,
        "half": 0.5,
        "half a": 0.5,
        "a half": 0.5,
        "a quarter": 0.25,
        "a quarter of a": 0.25,
    },
    **{"a dozen": 12, "hundred": 100, "thousand": 1000},
}
_UNITS = {
    1: "km|kms|kilometre|kilometres|kilometer|kilometers",
    0.001: "m|metre|metres|meter|meters",
    1.609344: "mi|mile|miles|statute miles",
    1.852: "nm|nmi|nautical mile|nautical miles|sea miles",
}
_POINTS = "n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw"
_CARDINALS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_BEARINGS = {
    spelling: 22.5 * number
    for number, point in enumerate(_POINTS.split())
    for spelling in (" ".join(point), " ".join(_CARDINALS[letter] for letter in point))
}
# "The rebel-held Malian town of", "Mali's capital, " or "downtown", but not "the road to".
_DESCRIPTION = (
    r"(?:(?:(?!(?:and|or|in|on|at|to|from|with|near|of|by|where|when)\b)[\w'’-]+\s+){0,5}"
    r"(?:city|town|village|capital|port|island|resort|hub|stronghold|seat|camp|base|cent(?:re|er)"
    r"|coast|shore|locality|municipality|community|hamlet|oasis)(?:,?\s+of|,)?\s+)?"
    r"(?:the\s+)?(?:(?:downtown|central)\s+)?"
)

_ERA = r"(?:B\.\s?C\.?|A\.\s?D\.?|BCE?|AD|CE)"
# A year is followed by no noun that it counts, as in "12 B.C. towns" or "in B.C. 40 people died".
_AFTER_YEAR = r"(?=\s*(?:[,.;:)\"”](?!\d)|$)|\s+(?i:the|a|and|to|in|he|she|it|they|when)\b)"
# A name may follow a year too, but a small number needs a word of time: not "3 B.C. Ferries".
_SURE_YEAR = r"\b(?:\d{3,4}|(?i:in|about|around|until|since|year|c\.|circa)\s+\d\d?)"
_DATES = (
    rf"(?>\b\d{{1,4}}\s+{_ERA}|\b{_ERA}\s+\d{{1,4}}){_AFTER_YEAR}",
    rf"(?>{_SURE_YEAR}\s+{_ERA}|\b{_ERA}\s+\d{{1,4}})(?=\s+[A-Z])",
    rf"centur(?:y|ies)\s+{_ERA}",
)

RULES = EventRules(
    months="january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec",
    name_particles="al el es de del da do dos la le au am an on upon of",
    offset=r"{distance}\s*,?\s*(?:away\s+)?(?:(?:due|to\s+the|further|farther)\s+)?{direction}"
    r"\s+(?:of|from|off)\s+" + _DESCRIPTION,
    numbers=_NUMBERS,
    joiners="and",
    ranges="to or",
    units={word: km for km, words in _UNITS.items() for word in words.split("|")},
    bearings=_BEARINGS,
    decimal_comma=False,
    latitude=r"lat(?:itude)?",
    longitude=r"lon(?:g(?:itude)?)?|lng",
    announcing=r"co-?ordinates?|coords?|gps|position|geo-?locat\w+|epicent(?:re|er)|location"
    r"|located|lat(?:itude)?\s*(?:[/,-]|and)\s*(?:lon(?:g(?:itude)?)?|lng)",
    degrees=r"deg(?:rees?|\.)?",
    minutes=r"min(?:utes?|\.)?",
    seconds=r"sec(?:onds?|\.)?",
    hemispheres={
        spelling: letter.upper()
        for letter, word in _CARDINALS.items()
        for spelling in (letter, word)
    },
    cues={
        "in": "in inside within",
        "at": "at",
        "on": "on along onto",
        "near": "near nearby outside off close outskirts vicinity around beside",
        "across": "across throughout",
        "from": "from",
        "to": "to into",
        "towards": "toward towards for",
        "between": "between",
        "of": "of",
        "by": "by",
        "with": "with",
        "and": "and or",
        "the": "the",
        "a": "a an",
        "possessive": "'s ’s",
        "compass": "north south east west northeast northwest southeast southwest",
        "part": "northern southern eastern western central northeastern northwestern southeastern "
        "southwestern downtown",
        "unit": "km kilometers kilometres kilometer kilometre miles mile",
        "town": "town towns village villages city cities hamlet locality settlement camp port "
        "neighborhood neighbourhood suburb suburbs quarter area areas community barangay resort",
        "district": "district districts county province provinces state states region governorate "
        "department municipality territory division prefecture township oblast commune lga woreda",
        "capital": "capital",
        "here": "here",
        "border": "border borders bordering frontier neighboring neighbouring",
        "road": "road highway route rd hwy street avenue motorway",
        "said": "said says say told tells telling speaking spoke announced reported reports "
        "according confirmed stated statement interview briefing conference condemned denied "
        "telephone phone reporters warned urged",
        "official": "official officials spokesman spokeswoman spokesperson governor minister "
        "ministry president government authorities embassy ambassador mayor chief director",
        "taken": "taken transferred evacuated airlifted flown rushed transported brought moved "
        "referred treated treatment deported repatriated",
        "hospital": "hospital hospitals clinic morgue mortuary",
        "origin": "native natives resident residents originally born hailed hails hailing "
        "nationals hometown based headquartered",
        "travel": "travelling traveling heading headed bound returning returned fled fleeing flee "
        "departed departing left sailed coming came way en",
        "harm": "killed killing kill kills died dead death deaths shot wounded injured injuring "
        "wounding murdered drowned abducted kidnapped arrested detained captured seized",
        "attack": "attack attacks attacked raid raided ambush ambushed clash clashes clashed "
        "fighting shelled shelling bombed bomb bombing blast explosion exploded detonated "
        "airstrike airstrikes struck strike strikes hit stormed targeted targeting fired "
        "looted burned",
        "protest": "protest protests protested protesters demonstrated demonstrators demonstration "
        "rally rallied marched march gathered rioted rioters blocked staged",
        "disaster": "flood floods flooding flooded landslide landslides earthquake quake fire "
        "crash crashed collapsed capsized sank derailed outbreak cases storm swept",
        "happened": "occurred happened erupted broke incident scene accident place",
        "earlier": "earlier previous previously last ago similar since another separate also",
        "about": "against over about solidarity support demand demanding denounce following",
        "day": "monday tuesday wednesday thursday friday saturday sunday today yesterday overnight",
    },
    era="|".join(_DATES),
)
