"""The English words inside the names of places. Stored keys depend on them."""

ARTICLE, OF = "the", "of"
# The words that GeoNames's English names of units and features begin or end with.
_GENERIC_WORDS = """
    state province county counties parish district region governorate oblast prefecture
    department municipality division territory canton shire krai regency emirate voivodeship
    city town village township borough hamlet capital port suburb
    river lake mountains mount island islands sea ocean desert peninsula
"""
GENERICS = frozenset(_GENERIC_WORDS.split())
# Short forms. The points of the compass are also initials.
SPELT_OUT = {
    "st": "saint",
    "ste": "sainte",
    "mt": "mount",
    "mts": "mountains",
    "ft": "fort",
    "pt": "point",
    "co": "county",
    "twp": "township",
    "&": "and",
    "n": "north",
    "s": "south",
    "e": "east",
    "w": "west",
}
COMPASS = frozenset("nsew")
