"""What a name is likely to mean before any ranking: enough to tell a chain from a list."""

from geometo.gazetteer.entries import OWN_PREFIX, Entry
from geometo.gazetteer.names import Match
from geometo.resolution.containment import (
    COUNTRY,
    DISTRICT,
    PROVINCE,
    TOWN,
    apart_km,
    is_boundless,
    size,
)
from geometo.resolution.mentions import Mention
from geometo.resolution.wording import PRECISIONS_OF_KIND

# Prominences. A notable place is known well enough to be named on its own, or in a list.
OBSCURE, NOTABLE, FAMOUS = 4.5, 5.3, 6.0
# An area that is this much less prominent than a namesake is not meant without a generic word.
_OUTSHONE = 2.2
_ADJECTIVES = ("demonym", "associative_modifier", "literal_modifier")
_HAMLET = 2.3
_SEAT_KM = 350
_BORROWED = (Match.ALTERNATE, Match.FOREIGN)


def sense(mention: Mention) -> Entry | None:
    """What the name means to a reader who sees nothing but it and its generic word."""
    pairs = list(zip(mention.found.entries, mention.found.matches, strict=True))
    # "Grenada" is among Granada's other names, and "Santo Domingo" among a country's.
    named = [entry for entry, match in pairs if match != Match.FUZZY and match not in _BORROWED]
    named = named or [entry for entry, match in pairs if match != Match.FUZZY]
    precisions = PRECISIONS_OF_KIND[mention.kind] if mention.kind else ()
    return next((one for one in named if one.precision in precisions), named[0] if named else None)


def standing(mention: Mention) -> tuple[int, float]:
    """The size and prominence of its sense. An unknown name is taken for a village's."""
    if (entry := sense(mention)) is None:
        return DISTRICT if mention.kind in ("area", "local") else TOWN, 0.0
    return size(entry), entry.prominence


def listed_size(mention: Mention) -> int:
    """As an item of a list, "Madrid" is the city, though its province is larger."""
    entry, towns = sense(mention), (one for one in mention.found.entries if size(one) == TOWN)
    if entry and not mention.kind and size(entry) < COUNTRY and (town := next(towns, None)):
        is_chief = town.prominence > entry.prominence - 1.3 and apart_km(entry, town) < _SEAT_KM
        return TOWN if is_chief else size(entry)
    return standing(mention)[0]


def is_literal(mention: Mention) -> bool:
    """A name that only qualifies another counts as literal."""
    return mention.toponym is None or mention.toponym.reading == "literal"


def is_adjective(mention: Mention) -> bool:
    """As "Syrian" is. The tagger's type alone would take in "the Texas town of" too."""
    is_modifier = mention.toponym is not None and mention.toponym.type in _ADJECTIVES
    return mention.found.matches[:1] == (Match.DEMONYM,) and (is_modifier or not mention.kind)


def possible_holders(mention: Mention) -> tuple[Entry, ...]:
    """The places that the mention may be if it is a container."""
    if (meant := sense(mention)) is None:
        return mention.found.entries if mention.holders else ()
    found = mention.found
    if mention.holders:
        return found.entries
    # "Taiwan" is one of China's other names, but that is not what holds a Taiwanese town.
    own = found.only(match not in _BORROWED for match in found.matches).entries
    entries = [one for one in (own if meant in own else found.entries) if not is_boundless(one)]
    if mention.kind in ("area", "local"):
        return tuple(one for one in entries if size(one) >= TOWN)
    is_province = any(size(one) >= PROVINCE and one.prominence >= FAMOUS for one in entries)
    return tuple(
        entry
        for entry in entries
        if entry is meant
        or size(entry) >= PROVINCE
        or (
            size(entry) > TOWN
            and not is_province
            and entry.prominence > meant.prominence - _OUTSHONE
        )
        or (size(entry) == TOWN and entry.prominence > meant.prominence - 1)
    )


def drop_hamlets(mention: Mention) -> None:
    """Only a stated container makes a famous name that of one of a deep gazetteer's hamlets."""
    found = mention.found
    if mention.holders or len(found.entries) < 2 or found.entries[0].prominence < FAMOUS:
        return
    if found.matches[0] <= Match.KNOWN and found.entries[-1].prominence <= _HAMLET:
        mention.found = found.only(
            one.prominence > _HAMLET or one.id.startswith(OWN_PREFIX) for one in found.entries
        )
