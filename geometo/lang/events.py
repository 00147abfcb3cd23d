"""What the reading of event reports must know of a language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from geometo.lang.places import NO_WORDS


@dataclass(frozen=True, eq=False)
class EventRules:
    """Words are in small letters. A string that is no pattern has spaces between its words.

    Datelines: `months` has their names and short forms. `name_particles` may stand inside a name,
    as in "Dar es Salaam". In a script with no capitals, `signature` is a pattern for what follows
    a dateline's name.

    Offsets: `offset` is a pattern for all that stands before the name, with a place each for
    `{distance}` and `{direction}`. `numbers` are the number words, `joiners` what may stand between
    them, `ranges` what stands between two numbers, `units` kilometres, and `bearings` degrees from
    north. In the keys of the last two, a space also stands for a hyphen or for nothing. With
    `offset_follows`, the pattern is for what stands after the name.

    Coordinates: `latitude` and `longitude` are patterns for their labels, `announcing` one for what
    says that coordinates follow, and `degrees`, `minutes` and `seconds` for those words.
    `hemispheres` gives the letter that each word stands for: N, S, E or W. Where words have no
    spaces, `in_symbols` rewrites a text at the same length, with signs and letters for those words.

    `era` is a pattern for a date with the mark of its era, which may look like a place.

    Main place: `cues` lists words under the names of their classes. The ranker knows the classes by
    English's names, so another language only has to list its own words under those.
    """

    months: str
    name_particles: str

    offset: str
    numbers: Mapping[str, float]
    joiners: str
    ranges: str
    units: Mapping[str, float]
    bearings: Mapping[str, float]
    decimal_comma: bool

    latitude: str
    longitude: str
    announcing: str
    degrees: str
    minutes: str
    seconds: str
    hemispheres: Mapping[str, str]

    cues: Mapping[str, str]

    signature: str = NO_WORDS
    era: str = NO_WORDS
    offset_follows: bool = False
    in_symbols: Callable[[str], str] = str
    spaced: bool = True
