"""From the ranker's probabilities to each mention's place, or to none."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from geometo.gazetteer.areas import NEAR_KM, Area
from geometo.gazetteer.entries import OWN_PREFIX, Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import GUESSES
from geometo.resolution.chains import FAMOUS, NOTABLE
from geometo.resolution.containment import apart_km, holds, nearly_holds
from geometo.resolution.mentions import Mention
from geometo.resolution.queries import Query

_TWIN_KM = 20
# A spelling that no gazetteer has is more often another place than a slip.
_SURE_ENOUGH = 0.5
_SHORTEST_LONE_MISSPELLING = 8


class Choice(NamedTuple):
    """A candidate, how the name led to it, and the probability that it is right."""

    entry: Entry
    match: Match
    score: float


class Ranking:
    """A query's candidates with the probability of each."""

    def __init__(self, query: Query, shares: Sequence[float]) -> None:
        self.query = query
        self._entries, self._shares = query.found.entries, shares
        self._order = sorted(range(len(shares)), key=shares.__getitem__, reverse=True)
        self._likely = [row for row in self._order if shares[row] > 1e-4]
        self.best = self._choice(self._order[0])

    def best_around(self, inner: Entry) -> Choice:
        """The likeliest that holds a place, or else the likeliest of all."""
        rows = (row for row in self._order if holds(self._entries[row], inner))
        return self._choice(next(rows, self._order[0]))

    def best_unit(self) -> Choice:
        """ "Kano state" is the unit around the likeliest town, if it has one of its name."""
        around = self.best.entry.around if self.best.entry.precision == "city" else ()
        rows = (row for row in self._order if self._entries[row].own_area in around)
        return self._choice(next(rows, self._order[0]))

    def rivals(self, chosen: Entry) -> Iterator[Choice]:
        """The others, best first. The district of a town that was chosen is no second guess."""
        rows = (row for row in self._order if apart_km(chosen, self._entries[row]) > _TWIN_KM)
        return map(self._choice, rows)

    def _choice(self, row: int) -> Choice:
        """A town and the county around it are one answer, so their shares add up."""
        entry = self._entries[row]
        score = sum(
            self._shares[other]
            for other in self._likely
            if other == row or apart_km(entry, self._entries[other]) < NEAR_KM
        )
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
        for choice in choices.values()
        if choice.match not in GUESSES and choice.score >= _SURE_ENOUGH
    } - {""}
    return {
        mention: choice
        for mention, choice in choices.items()
        if choice.score >= min_score
        and (choice.match not in GUESSES or _is_safe_guess(mention, choice, countries, user_area))
    }


def _own_choice(mention: Mention, ranking: Ranking) -> Choice:
    # "Fresno State" is a college in the town.
    is_literal = mention.toponym is None or mention.toponym.reading == "literal"
    return ranking.best_unit() if mention.kind == "area" and is_literal else ranking.best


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
    chosen = choices[outer].entry
    if not holds(chosen, inner.entry) and not nearly_holds(chosen, inner.entry):
        around = rankings[outer].best_around(inner.entry)
        choices[outer] = around._replace(score=max(around.score, inner.score))


def _is_safe_guess(
    mention: Mention, choice: Choice, countries: set[str], user_area: Area | None
) -> bool:
    """A guess never carries a name into a country that the document does not support."""
    entry, is_misspelt = choice.entry, choice.match == Match.FUZZY
    if is_misspelt and choice.score < _SURE_ENOUGH:
        return False
    is_vouched_for = mention.holders or entry.id.startswith(OWN_PREFIX) or not entry.country
    if is_vouched_for or entry.country in countries or (user_area and user_area.holds(entry)):
        return True
    if is_misspelt:
        is_long = len(mention.found.key) >= _SHORTEST_LONE_MISSPELLING
        return not countries and is_long and entry.prominence >= FAMOUS
    # "Hubei province" and "northern Syria" are as good as those places' own names.
    return not countries or entry.precision in ("admin1", "country") or entry.prominence >= NOTABLE
