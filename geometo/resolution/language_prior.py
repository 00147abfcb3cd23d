"""What a text's language says of which namesake is meant.

The ranker learned from American local news, where Geneva may well be in Illinois. A report in
another language mostly names places of its own countries, and those that are known everywhere.
"""

from geometo.gazetteer.names import Match
from geometo.resolution.candidates import GUESSES, Found
from geometo.resolution.translations import KNOWN_ABROAD, WELL_KNOWN
from geometo.text.folding import key

_AT_HOME, _OUTSHONE = 1.5, -2.0
# How far a well-known namesake must lead in prominence, to outshine a place abroad and at home.
_LEAD, _LEAD_AT_HOME = 0.8, 2.0
_CLOSE = 0.5


def alike_in_translation(found: Found) -> list[bool]:
    """Which candidates are spelt as the name is, or as its translation would be."""
    alike = [key(entry.name) == found.key for entry in found.entries]
    if (
        any(alike)
        and found.entries[alike.index(True)].prominence > found.entries[0].prominence - _CLOSE
    ):
        return alike
    # Sources also give a country's name to the peninsula or the islands that it lies on.
    has_country = any(entry.precision == "country" for entry in found.entries)
    return [
        match == Match.NAME and not (has_country and entry.precision == "region")
        for entry, match in zip(found.entries, found.matches, strict=True)
    ]


def language_bonuses(found: Found) -> list[float]:
    """An addition to the log-odds of each candidate. Those of one country get the same."""
    pairs = list(zip(found.entries, found.matches, strict=True))
    top = max((entry.prominence for entry, match in pairs if match <= Match.KNOWN), default=0.0)
    best = {entry.country: entry.prominence for entry in reversed(found.entries)}
    # The Red Sea is not Sudan's province of that name, even in Arabic.
    is_shared = any(
        not e.country and e.prominence >= WELL_KNOWN and how == Match.NAME for e, how in pairs
    )
    home = frozenset() if is_shared else found.home
    return [
        0.0 if match in GUESSES else _bonus(best[entry.country], top, entry.country in home)
        for entry, match in pairs
    ]


def _bonus(prominence: float, top: float, is_home: bool) -> float:
    lead = top - prominence if top >= KNOWN_ABROAD else 0.0
    if prominence < KNOWN_ABROAD and lead > (_LEAD_AT_HOME if is_home else _LEAD):
        return _OUTSHONE
    return _AT_HOME if is_home and lead <= _LEAD else 0.0
