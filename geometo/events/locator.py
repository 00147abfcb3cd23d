"""The stage after tagging: gives documents their places, and then their main place."""

from pathlib import Path

from geometo.events.coordinates import read_point
from geometo.events.main_place import main_place
from geometo.events.marking import RULE_SCORE, mark_roles, rules_of
from geometo.events.points import entry_at, with_units_of_point
from geometo.events.ranker import BUILT_IN_SCENE_RANKER, SceneRanker
from geometo.events.wording import wording_of
from geometo.records import Document
from geometo.resolution.resolver import Resolver


class Locator:
    """A resolver with a ranker of main places, which the resolver's settings may name."""

    def __init__(self, resolver: Resolver) -> None:
        self._resolver = resolver
        path = resolver.settings.main_place_ranker or BUILT_IN_SCENE_RANKER
        self._ranker = SceneRanker.load(Path(path))

    def locate(self, documents: list[Document]) -> list[Document]:
        """Works out places, datelines, offsets and the main place afresh, in place."""
        for document in documents:
            self.place_coordinates(document)
        for document in self._resolver.resolve(documents):
            self.find_main_place(document)
        return documents

    def find_main_place(self, document: Document) -> None:
        """Sets datelines, offsets and the main place, from the places that the toponyms have."""
        mark_roles(document)
        document.main_place = main_place(document, wording_of(rules_of(document)), self._ranker)
        main, mention = document.main_place, document.main_toponym
        if main and mention and mention.place and mention.offset:
            layers = self._resolver.layers
            document.main_place = with_units_of_point(main, mention.offset.km, layers)

    def place_coordinates(self, document: Document) -> None:
        """Places each pair of coordinates. The resolver keeps those, unless they are overridden."""
        resolver, rules = self._resolver, rules_of(document)
        for toponym in document.toponyms:
            if toponym.corrected or not (point := read_point(toponym.text, rules)):
                continue
            entry = entry_at(point.lat, point.lon, resolver.layers)
            within = resolver.bounds(document)
            toponym.place = None
            if within is None or within.holds(entry):
                toponym.place_status = "resolved"
                toponym.place = resolver.place(entry).scored(RULE_SCORE, "coordinates")
                toponym.candidates = [] if resolver.settings.candidates else None
