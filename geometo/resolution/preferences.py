"""What the user says about places, as additions to the ranker's log-odds."""

from geometo.gazetteer.areas import Area
from geometo.gazetteer.entries import OWN_PREFIX
from geometo.gazetteer.names import Match
from geometo.resolution.containment import holds
from geometo.resolution.queries import Query

_PREFERRED_COUNTRY, _PREFERRED_AREA, _OWN_GAZETTEER = 5.0, 8.0, 14.0
_LARGE_COUNTRY = 7


def bonuses(query: Query, prefer: Area | None) -> list[float]:
    """One for each candidate. The user's word yields to the text's."""
    entries, matches = query.found.entries, query.found.matches
    # "China" in an American paper is still the country.
    if entries[0].precision == "country" and entries[0].prominence > _LARGE_COUNTRY:
        prefer = None
    has_country = prefer is not None and any("." not in code for code in prefer.codes)
    weight = _PREFERRED_COUNTRY if has_country else _PREFERRED_AREA
    stated = [any(holds(area, entry) for area in query.remembered.entries) for entry in entries]
    added = []
    for entry, match, is_stated in zip(entries, matches, stated, strict=True):
        bonus = weight if prefer and prefer.holds(entry) else 0.0
        if match in (Match.PART_OF, Match.FUZZY) or (any(stated) and not is_stated):
            bonus = 0.0
        elif entry.id.startswith(OWN_PREFIX):
            bonus += _OWN_GAZETTEER
        elif match in (Match.ALTERNATE, Match.FOREIGN):
            bonus /= 2
        added.append(bonus)
    return added
