"""Gives each toponym of some documents its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from geometo.gazetteer.areas import NEAR_KM, Area, distance_km, parse_area
from geometo.gazetteer.entries import OWN_PREFIX, Entry
from geometo.gazetteer.layers import open_layers
from geometo.gazetteer.names import Match, key
from geometo.processes import pickled_as
from geometo.records import Document, Place, PlaceStatus, Toponym
from geometo.resolution.candidates import Finder
from geometo.resolution.choices import Choices, Describer
from geometo.resolution.context import Table
from geometo.resolution.overrides import read_overrides
from geometo.resolution.queries import Query, own_areas, read_queries
from geometo.resolution.ranker import BUILT_IN_RANKER, Ranker
from geometo.settings import PlaceSettings
from geometo.text.batching import chunks
from geometo.text.words import plain_name

_UNPLACEABLE = ("language", "homonym")
# A book is ranked in stretches of this many toponyms: over all of it, everything has neighbours.
_STRETCH = 100
_QUERIES_AT_ONCE = 2000
_TWIN_KM = 20
# What the user says is added to the ranker's log-odds.
_PREFERRED_COUNTRY, _PREFERRED_AREA, _OWN_GAZETTEER = 5.0, 8.0, 14.0


class Stretch(NamedTuple):
    """Toponyms that are ranked together, grouped by query."""

    toponyms: dict[Query, list[Toponym]]
    prefer: Area | None


class Resolver:
    def __init__(self, settings: PlaceSettings) -> None:
        self._settings = settings
        self.layers = open_layers(settings.gazetteers)
        self.area = lru_cache(maxsize=1024)(partial(parse_area, layers=self.layers))
        self._within = self.area(settings.within) if settings.within else None
        self._prefer = self.area(settings.prefer) if settings.prefer else None
        self.finder = Finder(self.layers, self._within)
        self.describer = Describer(self.finder)
        path = settings.overrides
        self._overrides = read_overrides(Path(path), self.layers) if path else {}
        self.place = lru_cache(maxsize=8192)(self._unscored_place)
        if settings.ranker:
            self.ranker = Ranker.load(Path(settings.ranker))

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as(Resolver, self._settings, self._settings.files)

    def check(self, document: Document) -> None:
        """Raises if the document names an area that is not understood."""
        if document.prefer:
            self.area(document.prefer)

    @cached_property
    def ranker(self) -> Ranker:
        """Loaded late, since the resolver also serves to fit it."""
        return Ranker.load(BUILT_IN_RANKER)

    def resolve(self, documents: list[Document]) -> list[Document]:
        """Sets the place of each toponym, in place. No document affects another's."""
        stretches = (stretch for document in documents for stretch in self.stretches(document))
        for some in chunks(stretches, lambda stretch: len(stretch.toponyms), _QUERIES_AT_ONCE):
            self._rank(some)
        if geocoder := self._settings.geocoder:
            for toponym in (toponym for document in documents for toponym in document.toponyms):
                unplaced = toponym.place_status == "no_match"
                if unplaced and not self.finder.anywhere(plain_name(toponym.text)).entries:
                    geocoder.place(toponym, self._within, self.area_names)
                    if toponym.place and toponym.place.score < self._settings.min_score:
                        self._set(toponym, "uncertain", None, [toponym.place])
        return documents

    def stretches(self, document: Document) -> Iterator[Stretch]:
        """Settles the toponyms that need no ranking, and yields the others."""
        for toponym in document.toponyms:
            self._set(toponym, "skipped")
        toponyms = [one for one in document.toponyms if self._is_wanted(one)]
        prefer = self.area(document.prefer) if document.prefer else self._prefer
        pairs = list(zip(read_queries(document, toponyms, self.finder), toponyms, strict=True))
        count = -(-len(pairs) // _STRETCH)
        for number in range(count):
            grouped: dict[Query, list[Toponym]] = {}
            start, end = (len(pairs) * at // count for at in (number, number + 1))
            for query, toponym in pairs[start:end]:
                if self._overrides and (
                    entry := self._overrides.get(key(plain_name(toponym.text)))
                ):
                    self._set(toponym, "resolved", replace(self.place(entry), score=1.0))
                elif self.finder.find(query.name).entries and not self._is_outside(query):
                    grouped.setdefault(query, []).append(toponym)
                else:
                    self._set(toponym, "no_match")
            if grouped:
                yield Stretch(grouped, prefer)

    def _is_wanted(self, toponym: Toponym) -> bool:
        if self._overrides and (name := key(plain_name(toponym.text))) in self._overrides:
            return self._overrides[name] is not None
        return toponym.type not in _UNPLACEABLE

    def _is_outside(self, query: Query) -> bool:
        """Kept within the US, "Paris, France" has no place; it is not the one in Texas."""
        if not self._within:
            return False
        named = own_areas(query.qualifier or query.remembered, self.finder)
        inside, anywhere = (
            any(not named.isdisjoint(entry.around) for entry in found.entries)
            for found in (self.finder.find(query.name), self.finder.anywhere(query.name))
        )
        return anywhere and not inside

    def _rank(self, stretches: list[Stretch]) -> None:
        choices = [list(map(self.describer.choices, stretch.toponyms)) for stretch in stretches]
        table = Table(choices)
        queries = [
            (query, one, stretch)
            for stretch, some in zip(stretches, choices, strict=True)
            for query, one in zip(stretch.toponyms, some, strict=True)
        ]
        bonus = np.zeros(len(table.features))
        for start, (query, one, stretch) in zip(table.starts, queries, strict=True):
            if stretch.prefer or len(self.layers) > 1:
                bonus[start : start + len(one.found.entries)] = self._bonus(query, one, stretch)
        beliefs = self.ranker.beliefs(table, bonus).tolist()
        for start, (query, one, stretch) in zip(table.starts.tolist(), queries, strict=True):
            shares = beliefs[start : start + len(one.found.entries)]
            self._answer(stretch.toponyms[query], query, one, shares)

    def _bonus(self, query: Query, choices: Choices, stretch: Stretch) -> list[float]:
        """The user's word yields to the text's: "Paris, France" is never in Texas."""
        entries, matches = choices.found.entries, choices.found.matches
        named = own_areas(query.qualifier or query.remembered, self.finder)
        stated = [not named.isdisjoint(entry.around) for entry in entries]
        prefer = stretch.prefer
        # "China" in an American paper is still the country.
        if entries[0].precision == "country" and entries[0].prominence > 7:
            prefer = None
        weight = _PREFERRED_COUNTRY if prefer and prefer.is_countries else _PREFERRED_AREA
        return [
            (weight * bool(prefer and prefer.holds(entry)) + _OWN_GAZETTEER * _is_own(entry))
            * (match < Match.PART_OF and (inside or not any(stated)))
            / (1 + (match == Match.ALTERNATE and not _is_own(entry)))
            for entry, match, inside in zip(entries, matches, stated, strict=True)
        ]

    def _answer(
        self, toponyms: list[Toponym], query: Query, choices: Choices, shares: list[float]
    ) -> None:
        entries = choices.found.entries
        order = sorted(range(len(entries)), key=shares.__getitem__, reverse=True)

        def scored(entry: Entry) -> Place:
            """A town and the county around it are one answer, so their shares add up."""
            near = (
                share
                for other, share in zip(entries, shares, strict=True)
                if share > 1e-4 and distance_km(*entry[2:4], *other[2:4]) < NEAR_KM
            )
            return replace(self.place(entry), score=round(min(sum(near), 1.0), 3))

        best = entries[order[0]]
        if query.kind == "area" and best.precision == "city" and toponyms[0].reading == "literal":
            # "Kano state" is the unit around the town, but "Fresno State" is a college in it.
            best = next((entries[at] for at in order if entries[at].own_area in best.around), best)
        # The district of a town that was chosen is no second guess.
        rivals = (
            entries[at] for at in order[1:] if distance_km(*best[2:4], *entries[at][2:4]) > _TWIN_KM
        )
        places = list(map(scored, (best, *islice(rivals, self._settings.candidates))))
        guessed = min(choices.found.matches) == Match.FUZZY
        for toponym in toponyms:
            # A spelling that no gazetteer has is more often another place than a slip.
            if places[0].score >= max(self._settings.min_score, 0.5 * guessed):
                self._set(toponym, "resolved", replace(places[0]), places[1:])
            else:
                self._set(toponym, "no_match" if guessed else "uncertain", None, places)

    def _set(
        self,
        toponym: Toponym,
        status: PlaceStatus,
        place: Place | None = None,
        others: Sequence[Place] = (),
    ) -> None:
        wanted = self._settings.candidates
        toponym.place_status, toponym.place = status, place
        toponym.candidates = list(others[:wanted]) if wanted else None

    def _unscored_place(self, entry: Entry) -> Place:
        return entry.place(self.area_names(entry))

    def area_names(self, entry: Entry) -> list[str | None]:
        """A user's gazetteer borrows the names of countries and admin units from those below."""
        return [
            next(filter(None, (layer.area_name(code) for layer in self.layers if code)), None)
            for code in entry.areas
        ]


def _is_own(entry: Entry) -> bool:
    return entry.id.startswith(OWN_PREFIX)
