"""Gives each toponym of some documents its place."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from geometo.errors import LookupFailed
from geometo.formats.texts import locate_toponyms
from geometo.gazetteer.areas import Area, parse_area
from geometo.gazetteer.layers import open_layers
from geometo.gazetteer.lookups import place_of
from geometo.gazetteer.names import Match
from geometo.processes import pickled_as
from geometo.records import Document, Place, PlaceMatch, PlaceStatus, Toponym
from geometo.resolution.answers import Choice, Ranking, choose
from geometo.resolution.background import background_mentions, without_strays
from geometo.resolution.candidates import Finder
from geometo.resolution.chains import bind_chains, containers
from geometo.resolution.choices import Describer
from geometo.resolution.containment import may_hold
from geometo.resolution.context import Table
from geometo.resolution.language_prior import language_bonuses
from geometo.resolution.mentions import Mention, read_mentions
from geometo.resolution.overrides import Overrides
from geometo.resolution.preferences import bonuses
from geometo.resolution.queries import Query, read_queries
from geometo.resolution.ranker import BUILT_IN_RANKER, Ranker
from geometo.resolution.record_areas import record_area
from geometo.resolution.senses import drop_hamlets
from geometo.resolution.setting import Setting, read_setting
from geometo.settings import PlaceSettings
from geometo.text.batching import chunks
from geometo.text.tags import without_tags

_UNPLACEABLE = ("language", "homonym")
# A book is ranked in stretches of this many mentions: over all of it, everything has neighbours.
_STRETCH = 100
# Arrays of this size stay in the processor's cache.
_MENTIONS_AT_ONCE = 400
# A service answers without context, and gives no probability.
_GEOCODER_SCORE = 0.5
_MATCHES: dict[Match, PlaceMatch] = {
    Match.NAME: "name",
    Match.SHORT: "name",
    Match.WITHOUT_GENERIC: "name",
    Match.DEMONYM: "demonym",
    Match.PART_OF: "part",
    Match.FUZZY: "fuzzy",
}

# Mentions that are ranked together, grouped by query.
Stretch = dict[Query, list[Mention]]


class Survey(NamedTuple):
    """A document made ready for ranking."""

    finder: Finder
    mentions: list[Mention]
    stretches: list[Stretch]
    prefer: Area | None
    within: Area | None
    setting: Setting


class Resolver:
    """Holds the gazetteers, the ranker and the user's overrides. It pickles as its settings."""

    def __init__(self, settings: PlaceSettings) -> None:
        self.settings = settings
        self.layers = open_layers(settings.gazetteers)
        self.area = lru_cache(maxsize=1024)(partial(parse_area, layers=self.layers))
        self.record_area = lru_cache(maxsize=1024)(partial(record_area, layers=self.layers))
        self.within = self.area(settings.within) if settings.within else None
        self._prefer = self.area(settings.prefer) if settings.prefer else None
        self._finder_of = cache(partial(Finder, self.layers))
        self.finder = self._finder_of("en")
        self.place = lru_cache(maxsize=4096)(partial(place_of, layers=self.layers))
        self.describe = Describer().describe
        self._overrides = Overrides(settings.overrides, self.layers)
        if settings.ranker:
            self.ranker = Ranker.load(Path(settings.ranker))

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as(Resolver, self.settings, self.settings.files)

    def check(self, document: Document) -> None:
        """Raises if the document names an area that is not understood."""
        for area in filter(None, (document.prefer, document.within)):
            self.record_area(area)

    def bounds(self, document: Document) -> Area | None:
        """The area outside which the document gets no place."""
        return self.record_area(document.within) if document.within else self.within

    @cached_property
    def ranker(self) -> Ranker:
        """Loaded late, since the resolver also serves to fit it."""
        return Ranker.load(BUILT_IN_RANKER)

    def resolve(self, documents: list[Document]) -> list[Document]:
        """Sets the place of each toponym, in place. No document affects another's."""
        surveys = (self.survey(document) for document in documents if document.toponyms)
        for some in chunks(surveys, lambda survey: len(survey.mentions), _MENTIONS_AT_ONCE):
            for survey, rankings in zip(some, self._rankings(some), strict=True):
                self._answer(survey, rankings)
        for document in documents:
            self._overrides.apply(document)
        return documents

    def survey(self, document: Document) -> Survey:
        """Clears the places that are to be chosen afresh, and reads what the text says of them."""
        language = document.detected_language or "en"
        finder = self._finder_of(language)
        locate_toponyms(document)  # Overrides give offsets into a toponym's own field.
        toponyms = []
        for toponym in document.toponyms:
            if not _is_settled(toponym):
                self._set(toponym, "skipped")
            if toponym.type not in _UNPLACEABLE or self._overrides.is_literal(document, toponym):
                toponyms.append(toponym)
        text = without_tags(document.text, ((one.start_char, one.end_char) for one in toponyms))
        mentions = read_mentions(text, toponyms, finder)
        bind_chains(mentions, finder)
        mentions[:0] = background_mentions(document.background, mentions, finder)
        prefer = self.record_area(document.prefer) if document.prefer else self._prefer
        within = self.bounds(document)
        # What a name means is settled first, or "Paris, France" kept within the US would be Texan.
        if within:
            for mention in mentions:
                mention.found = mention.found.only(map(within.holds, mention.found.entries))
        if not prefer:
            for mention in mentions:
                drop_hamlets(mention)
        setting = read_setting(document.text, language)
        return Survey(finder, mentions, list(_stretches(mentions)), prefer, within, setting)

    def _rankings(self, surveys: list[Survey]) -> list[dict[Mention, Ranking]]:
        rankings: list[dict[Mention, Ranking]] = [{} for _ in surveys]
        stretches = (
            (own, survey, stretch)
            for own, survey in zip(rankings, surveys, strict=True)
            for stretch in survey.stretches
        )
        for some in chunks(stretches, lambda one: len(one[2]), _MENTIONS_AT_ONCE):
            shares = self._shares([(survey, stretch) for _, survey, stretch in some])
            for own, _, stretch in some:
                for query, mentions in stretch.items():
                    own.update(dict.fromkeys(mentions, Ranking(query, next(shares))))
        return rankings

    def _shares(self, stretches: list[tuple[Survey, Stretch]]) -> Iterator[list[float]]:
        """The probabilities of the candidates of each query in turn."""
        queries = [(survey.prefer, query) for survey, stretch in stretches for query in stretch]
        choices = iter(self.describe([query for _, query in queries]))
        table = Table(
            [list(islice(choices, len(stretch))) for _, stretch in stretches],
            [survey.setting for survey, _ in stretches],
        )
        starts, bonus = table.starts.tolist(), np.zeros(len(table.features))
        for start, (prefer, query) in zip(starts, queries, strict=True):
            if prefer or len(self.layers) > 1:
                bonus[start : start + len(query.found.entries)] = bonuses(query, prefer)
            if query.found.home:
                bonus[start : start + len(query.found.entries)] += language_bonuses(query.found)
        beliefs = self.ranker.beliefs(table, bonus).tolist()
        for start, (_, query) in zip(starts, queries, strict=True):
            yield beliefs[start : start + len(query.found.entries)]

    def _answer(self, survey: Survey, rankings: dict[Mention, Ranking]) -> None:
        chosen = choose(rankings, self.settings.min_score, survey.within or survey.prefer)
        if not (survey.within or survey.prefer):
            chosen = without_strays(chosen)
        for mention in survey.mentions:
            if (toponym := mention.toponym) is None or _is_settled(toponym):
                continue
            ranking = rankings.get(mention)
            if choice := chosen.get(mention):
                rivals = rankings[mention].rivals(choice.entry)
                self._set(toponym, "resolved", self._place(choice), rivals)
                continue
            others = (
                chain([ranking.best], islice(ranking.rivals(ranking.best.entry), 9))
                if ranking
                else ()
            )
            self._set(toponym, _status(mention, survey), None, others)
            self._ask_geocoder(mention, toponym, survey)
            outer = next((chosen[one] for one in containers(mention) if one in chosen), None)
            if outer and not toponym.place:
                toponym.enclosing = self._place(outer)

    def _ask_geocoder(self, mention: Mention, toponym: Toponym, survey: Survey) -> None:
        geocoder = self.settings.geocoder
        if not geocoder or toponym.place_status != "no_match":
            return
        if survey.finder.exact(mention.name).entries:
            return
        try:
            entry = geocoder.look_up(mention.name)
        except LookupFailed:
            toponym.place_status = "lookup_failed"
            return
        if entry is None or (survey.within and not survey.within.holds(entry)):
            return
        holders = mention.holders
        if not holders or any(may_hold(one, entry) for one in holders):
            place = self.place(entry).scored(_GEOCODER_SCORE, "geocoder")
            if place.score >= self.settings.min_score:
                self._set(toponym, "resolved", place)
            else:
                toponym.place_status = "uncertain"
                toponym.candidates = [place] if self.settings.candidates else None

    def _set(
        self,
        toponym: Toponym,
        status: PlaceStatus,
        place: Place | None = None,
        others: Iterable[Choice] = (),
    ) -> None:
        wanted = self.settings.candidates
        toponym.place_status, toponym.place, toponym.enclosing = status, place, None
        toponym.candidates = list(map(self._place, islice(others, wanted))) if wanted else None

    def _place(self, choice: Choice) -> Place:
        return self.place(choice.entry).scored(
            choice.score, _MATCHES.get(choice.match, "alternate")
        )


def _is_settled(toponym: Toponym) -> bool:
    """Whether the user, or the text's own coordinates, gave its place."""
    place = toponym.place
    return toponym.corrected or (place is not None and place.match in ("override", "coordinates"))


def _stretches(mentions: Sequence[Mention]) -> Iterator[Stretch]:
    pairs = [
        pair for pair in zip(read_queries(mentions), mentions, strict=True) if pair[0].found.entries
    ]
    count = -(-len(pairs) // _STRETCH)
    for number in range(count):
        stretch: Stretch = {}
        for query, mention in pairs[
            len(pairs) * number // count : len(pairs) * (number + 1) // count
        ]:
            stretch.setdefault(query, []).append(mention)
        yield stretch


def _status(mention: Mention, survey: Survey) -> PlaceStatus:
    """Why a mention has no place: no gazetteer has its name, or none of that name is likely."""
    found = survey.finder.find(mention.name)
    named = found.only(match != Match.FUZZY for match in found.matches).entries
    is_known = any(map(survey.within.holds, named)) if survey.within else bool(named)
    return "uncertain" if is_known else "no_match"
