"""A language's words for kinds of place, and for how one place stands to another."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from geometo.lang.sounds import Sounds

# A pattern that matches nothing, for words that a language lacks.
NO_WORDS = "(?!)"


def _no_forms(name: str) -> Iterable[str]:
    return ()


@dataclass(frozen=True, eq=False)
class PlaceRules:
    """Each string is a pattern of alternatives with no capturing group, matched in any case."""

    # Generic words, by the kind of place that they announce. A local unit is smaller than a
    # province, and may go by the name of its chief town.
    areas: str
    local_units: str
    towns: str
    features: str
    # What joins a generic word to the name that follows it: "the city of Homs".
    of: str
    # Between a place and its container, between the items of a list, and before a neighbour.
    within: str
    conjunctions: str
    near: str
    # Words before a name that mean a part of it: "northern".
    parts: str
    # The points of the compass, where `parts` has them only with a word for "of".
    compass: str = NO_WORDS
    # Other words that many countries have a province of, and the short forms of directions.
    directions: str = NO_WORDS
    articles: str = NO_WORDS
    # The generic words that stand straight before a name: "Lake Chad". By default, all do.
    leading: str | None = None
    # Those of `areas` that announce a country's first-order unit, rather than a district.
    provinces: str = NO_WORDS
    # Generic words that hold for a whole list: "Edo and Kano states".
    plural_areas: str = NO_WORDS
    plural_rivers: str = NO_WORDS
    # The generic word of the names that `rivers` gives.
    river: str = NO_WORDS
    # What ends the name of a facility that lies in the town it is named after.
    facilities: str = NO_WORDS
    # The same before the name: "aeropuerto de Lima".
    leading_facilities: str = NO_WORDS
    # Words for bodies that are named after their seat, for features that are named after a town
    # beside them, and for roads, which mostly lie elsewhere than the place in their name.
    institutions: str = NO_WORDS
    landforms: str = NO_WORDS
    roads: str = NO_WORDS
    # The ending of a possessive.
    possessive: str = NO_WORDS
    # What a place's name is likely to follow in running text.
    prepositions: str = NO_WORDS
    # Looks like a province's abbreviation after a comma, but is a person's title.
    titles: str = NO_WORDS
    # What follows a name that stands alone. After an article, such a name may be a river's.
    phrase_end: str = NO_WORDS
    # The names that an inflected name, or a country's adjective, may be a form of. Their places
    # are candidates too; unless the language `inflects` the names of places, only by demonyms.
    base_forms: Callable[[str], Iterable[str]] = _no_forms
    inflects: bool = True
    # The names of the places that a word may be a regular demonym of.
    homelands: Callable[[str], Iterable[str]] = _no_forms
    # The full names of the rivers that a bare name may stand for.
    rivers: Callable[[str], Iterable[str]] = _no_forms
    # Where words have no spaces: what makes a street of the name before it, as in 南京路.
    streets: str = NO_WORDS
    # For another script than Latin: how a name that no gazetteer has may be found by its sound.
    sounds: Sounds | None = None
    # The codes of the countries where it is widely written, with spaces between them.
    countries: str = ""
    # "From", in a language whose word for "in" also means "to".
    origins: str = NO_WORDS
    # Whether a word for a part may be joined to the name: "Ostukraine".
    joins_parts: bool = False
    # Whether words have spaces between them, and whether a container comes before its parts.
    spaced: bool = True
    large_first: bool = False
