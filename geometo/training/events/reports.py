"""Reports made up from a grammar and the gazetteer's names, evenly over all countries."""

import math
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from geometo.corpora.events import GoldEvent
from geometo.gazetteer.areas import distance_km
from geometo.gazetteer.entries import Entry
from geometo.gazetteer.lookups import place_of
from geometo.gazetteer.store import Gazetteer

_GRAMMAR = Path(__file__).with_name("reports.txt")
_SCENE_SLOTS = ("town", "district", "province", "country", "anchor", "point")
_COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")
_FEWEST_TOWNS = 40
_ELSEWHERE_KM = 60
# So many scenes get a name that no gazetteer has, and so many reports no closing full stop.
_UNKNOWN_VILLAGES, _UNFINISHED = 0.25, 0.1


def made_up_reports(layers: Sequence[Gazetteer], count: int, seed: int) -> Iterator[GoldEvent]:
    """The same reports for the same gazetteer and seed."""
    writer = _ReportWriter(layers, random.Random(seed))
    return (writer.report(f"made-up:{number}") for number in range(count))


def _read_grammar() -> dict[str, list[str]]:
    grammar: dict[str, list[str]] = {}
    for line in _GRAMMAR.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            alternatives = grammar.setdefault(line.strip("[]"), [])
        elif line and not line.startswith("#"):
            alternatives.append("" if line == "-" else line)
    return grammar


class _ReportWriter:
    def __init__(self, layers: Sequence[Gazetteer], chance: random.Random) -> None:
        self._layers, self._chance, self._grammar = layers, chance, _read_grammar()
        towns = defaultdict(list)
        for entry in layers[-1].sample():
            if entry.precision == "city" and entry.admin1:
                towns[entry.country].append(entry)
        self._countries = [some for some in towns.values() if len(some) >= _FEWEST_TOWNS]

    def report(self, report_id: str) -> GoldEvent:
        template = " ".join(self._expanded("<report>").split())
        template = re.sub(r"(?:^|(?<=[.:—] )|(?<=- ))[a-z]", lambda it: it[0].upper(), template)
        if self._chance.random() < _UNFINISHED:
            template = template.removesuffix(".")
        towns = self._chance.choice(self._countries)
        scene = self._chance.choice(towns)
        names = self._names(scene, towns)
        text, *rest = re.split(r"\{(\w+)\}", template)
        locations = []
        for slot, after in zip(rest[::2], rest[1::2], strict=True):
            name = names[slot.lower()].upper() if slot.isupper() else names[slot]
            if slot in _SCENE_SLOTS:
                locations.append((len(text), len(text) + len(name)))
            text += name + after
        point = (scene.lat, scene.lon) if locations or "HERE" in rest else None
        return GoldEvent(report_id, text, point, scene.country, tuple(locations))

    def _expanded(self, template: str) -> str:
        def expansion(rule: re.Match[str]) -> str:
            return self._expanded(self._chance.choice(self._grammar[rule[1]]))

        return re.sub(r"<(\w+)>", expansion, template)

    def _names(self, scene: Entry, towns: list[Entry]) -> dict[str, str]:
        """What each slot of the grammar stands for."""

        def km(town: Entry) -> float:
            return distance_km(scene.lat, scene.lon, town.lat, town.lon)

        far = [town for town in towns if km(town) > _ELSEWHERE_KM] or towns
        other, third = self._chance.choices(far[: len(far) // 3 + 1], k=2)
        anchor = min((town for town in towns[:20] if town is not scene), key=km)
        foreign = _capital(self._chance.choice(self._countries))
        place, abroad = place_of(scene, self._layers), place_of(foreign, self._layers)
        east = (scene.lon - anchor.lon) * math.cos(math.radians(scene.lat))
        eighths = round(math.degrees(math.atan2(east, scene.lat - anchor.lat)) / 45)
        town = scene.name
        if self._chance.random() < _UNKNOWN_VILLAGES:
            town = other.name[:3] + third.name[-3:].lower() + foreign.name[-3:].lower()
        return {
            "town": town,
            "here": scene.name,
            "point": f"{scene.lat:.4f}, {scene.lon:.4f}",
            "district": _bare(place.admin2 or scene.name),
            "province": _bare(place.admin1 or scene.name),
            "country": place.country or scene.country,
            "anchor": anchor.name,
            "km": str(max(round(km(anchor)), 1)),
            "bearing": _COMPASS[eighths % len(_COMPASS)],
            "other": other.name,
            "other_province": _bare(place_of(other, self._layers).admin1 or other.name),
            "third": third.name,
            "capital": _capital(towns).name,
            "abroad": abroad.country or foreign.name,
            "abroad_city": foreign.name,
        }


def _capital(towns: list[Entry]) -> Entry:
    return next((town for town in towns if town.feature_code == "PPLC"), towns[0])


def _bare(unit: str) -> str:
    """The grammar adds its own generic words."""
    return re.sub(r" (?:Province|District|Region|State|County|Department|Municipality)$", "", unit)
