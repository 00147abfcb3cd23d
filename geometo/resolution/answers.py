"""From the ranker's probabilities to each mention's place, or to none."""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from geometo.gazetteer.areas import NEAR_KM, Area
from geometo.gazetteer.entries import OWN_PREFIX, Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import GUESSES
from geometo.resolution.containment import apart_km, is_within, may_hold
from geometo.resolution.mentions import Mention
from geometo.resolution.queries import Query
from geometo.resolution.senses import FAMOUS, NOTABLE, is_literal

_TWIN_KM = 20
# How far a town's prominence may fall short of its unit's: a quarter of the people, or a thirtieth.
_TOWN_FILLS, _TOWN_LEADS = 0.6, 1.5
# A spelling that no gazetteer has is more often another place than a slip.
_SURE_ENOUGH = 0.5
_STATED = 0.7
_POSSIBLE_CAPITAL = 0.04
_LITTLE_KNOWN = 5.0
_COUNTRY_FACTOR, _SURE_OF_COUNTRY = 3, 0.6
# A shorter name may be that of other places, which the gazetteer lacks.
_SHORTEST_DISTINCTIVE = 8


class Choice(NamedTuple):
    """A candidate, how the name led to it, and the probability that it is right."""

    entry: Entry
    match: Match
    score: float


class Ranking:
    """A query's candidates with the probability of each."""

    def __init__(self, query: Query, shares: Sequence[float]) -> None:
        self.query = query
        found, total = query.found, sum(shares)
        is_stated = query.bound and not found.loose and min(found.matches) <= Match.KNOWN
        if is_stated and 0 < total < _STATED:
            # "Boise, Idaho" is there, however far from the rest of its text.
            shares = [share * _STATED / total for share in shares]
        self._entries, self._shares = query.found.entries, shares
        self._order = sorted(range(len(shares)), key=shares.__getitem__, reverse=True)
        self._likely = [row for row in self._order if shares[row] > 3e-4]
        self.best = self._choice(self._order[0])
        if self.best.score < _SURE_ENOUGH:
            # An island and its province may be likelier together than a river is alone.
            self.best = max(map(self._choice, self._order[:4]), key=attrgetter("score"))

    def best_around(self, inner: Entry) -> Choice:
        """The likeliest that holds a place, or else the likeliest of all."""
        rows = (row for row in self._order if may_hold(self._entries[row], inner))
        return next(map(self._choice, rows), self.best)

    def best_unit(self, is_province: bool = False) -> Choice:
        """ "Kano state" is the unit around the likeliest town, if it has one of its name."""
        entry = self.best.entry
        around = entry.around if entry.precision == "city" else set()
        if is_province and (province := entry.around - {entry.country, entry.areas[2]}):
            is_named = any(one.own_area in province for one in self._entries)
            around = province if is_named else around
        rows = (row for row in self._order if self._entries[row].own_area in around)
        return next(map(self._choice, rows), self.best)

    def best_town(self, lowest: float = 0.0, is_stated: bool = False) -> Choice:
        """A bare "Kano" is the town that the likeliest unit is named after, if it has one."""
        unit = self.best.entry
        if unit.precision in ("admin1", "admin2"):
            for entry, match in zip(self._entries, self.query.found.matches, strict=True):
                if entry.prominence >= lowest and _is_chief_town(entry, match, unit, is_stated):
                    return Choice(entry, match, self.best.score)
        return self.best

    def best_capital(self) -> Choice | None:
        """A bare "Washington" is the capital, unless the text makes the state all but sure."""
        for row in self._likely if self.best.entry.precision == "admin1" else ():
            entry = self._entries[row]
            is_capital = entry.feature_code == "PPLC" and entry.prominence >= NOTABLE
            if is_capital and self._shares[row] > _POSSIBLE_CAPITAL:
                return Choice(entry, self.query.found.matches[row], self.best.score)
        return None

    def country_score(self, entry: Entry) -> float:
        """The probability that the place is one of the candidates in this one's country."""
        rows = (row for row in self._likely if self._entries[row].country == entry.country)
        return sum(map(self._shares.__getitem__, rows))

    def rivals(self, chosen: Entry) -> Iterator[Choice]:
        """The others, best first. The district of a town that was chosen is no second guess."""
        rows = (row for row in self._order if apart_km(chosen, self._entries[row]) > _TWIN_KM)
        return map(self._choice, rows)

    def _choice(self, row: int) -> Choice:
        """A town and the county around it are one answer, so their shares add up."""
        entries, entry, score = self._entries, self._entries[row], 0.0
        for other in self._likely:
            if other == row or is_within(NEAR_KM, entry, entries[other]):
                score += self._shares[other]
        return Choice(entry, self.query.found.matches[row], round(min(score, 1.0), 3))


def choose(
    rankings: Mapping[Mention, Ranking], min_score: float, user_area: Area | None
) -> dict[Mention, Choice]:
    """The places that are sure enough to give, for the mentions of one document."""
    choices = {mention: _own_choice(mention, ranking) for mention, ranking in rankings.items()}
    for mention in rankings:
        _agree_with_container(mention, choices, rankings, min_score)
    countries = {
        choice.entry.country
        for mention, choice in choices.items()
        if choice.match not in GUESSES and choice.score >= _SURE_ENOUGH and not mention.is_vague
    } - {""}
    return {
        mention: choice
        for mention, choice in choices.items()
        if _is_sure_enough(choice, rankings[mention], min_score)
        and (choice.match not in GUESSES or _is_safe_guess(mention, choice, countries, user_area))
        and not (mention.is_vague and _is_unsupported(choice.entry, countries, user_area))
    }


def _is_sure_enough(choice: Choice, ranking: Ranking, min_score: float) -> bool:
    """A little-known place must also be well likelier than not to be in the right country."""
    if choice.score < min_score:
        return False
    needed = min(_COUNTRY_FACTOR * min_score, _SURE_OF_COUNTRY)
    if choice.score >= needed or choice.entry.prominence >= _LITTLE_KNOWN:
        return True
    found = ranking.query.found
    is_distinctive = len(found.key) >= _SHORTEST_DISTINCTIVE and choice.match == Match.NAME
    if is_distinctive and len({entry.country for entry in found.entries}) == 1:
        return True
    return ranking.country_score(choice.entry) >= needed


def _is_chief_town(entry: Entry, match: Match, unit: Entry, is_stated: bool) -> bool:
    if entry.precision != "city" or entry.country != unit.country or match > Match.KNOWN:
        return False
    distance = apart_km(unit, entry)
    # "In Quebec" is mostly the province, and "in Oklahoma" never the city.
    is_doubtful = unit.precision == "admin1" and (distance > NEAR_KM or match == Match.SHORT)
    gap = _TOWN_FILLS if is_doubtful else _TOWN_LEADS
    is_large = entry.feature_code == "PPLC" or entry.prominence > unit.prominence - gap
    return (is_large or is_stated) and distance < max(unit.radius_km, _TWIN_KM) + _TWIN_KM


def _own_choice(mention: Mention, ranking: Ranking) -> Choice:
    """Where a town and a unit share a name, the words around it decide."""
    query = ranking.query
    if mention.kind == "area":
        # "Fresno State" is a college in the town.
        return (
            ranking.best_unit(mention.is_called_province) if is_literal(mention) else ranking.best
        )
    if mention.kind == "town":
        return ranking.best_town(is_stated=True)
    if query.is_container and not query.child.entries:
        # An unknown village is in the district, but an unknown street in the metropolis.
        city = ranking.best_town(FAMOUS)
        is_metropolis = city.entry.precision == "city" and city.entry.prominence >= FAMOUS
        return city if is_metropolis and not mention.kind else ranking.best_unit()
    if mention.kind or query.is_container or query.peer.entries:
        return ranking.best
    return ranking.best_capital() or ranking.best_town()


def _agree_with_container(
    mention: Mention,
    choices: dict[Mention, Choice],
    rankings: Mapping[Mention, Ranking],
    min_score: float,
) -> None:
    """Of two Washington Counties, the one around the chosen town is meant."""
    inner, outer = choices[mention], mention.container
    if outer is None or outer not in choices or inner.score < min_score:
        return
    if may_hold(choices[outer].entry, inner.entry):
        return
    around = rankings[outer].best_around(inner.entry)
    if mention.found.loose or inner.match == Match.FUZZY:
        # So weak a match does not decide which container is meant.
        choices[mention] = inner._replace(score=0.0)
    else:
        choices[outer] = around._replace(score=max(around.score, inner.score))


def _is_unsupported(entry: Entry, countries: set[str], user_area: Area | None) -> bool:
    return entry.country not in countries and not (user_area and user_area.holds(entry))


def _is_safe_guess(
    mention: Mention, choice: Choice, countries: set[str], user_area: Area | None
) -> bool:
    """A guess never carries a name into a country that the document does not support."""
    entry, is_misspelt = choice.entry, choice.match == Match.FUZZY
    if is_misspelt and choice.score < _SURE_ENOUGH:
        return False
    is_vouched_for = mention.holders or entry.id.startswith(OWN_PREFIX) or not entry.country
    if is_vouched_for or not _is_unsupported(entry, countries, user_area):
        return True
    if is_misspelt:
        is_long = len(mention.found.key) >= _SHORTEST_DISTINCTIVE
        return not countries and is_long and entry.prominence >= FAMOUS
    # "Hubei province" and "northern Syria" are as good as those places' own names.
    return not countries or entry.precision in ("admin1", "country") or entry.prominence >= NOTABLE
