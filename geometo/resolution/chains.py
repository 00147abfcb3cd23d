"""What the text states binds: in "Kiza (Djugu, Ituri)", Kiza is in Djugu, or has no place.

Commas also separate peers, as in "Paris, London, Rome". The gazetteer tells the two apart: by
whether the first name has a place inside the second, and by what kinds of place they are.
"""

from collections.abc import Iterator

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution.candidates import GUESSES, Finder, Found
from geometo.resolution.containment import (
    COUNTRY,
    DISTRICT,
    PROVINCE,
    TOWN,
    apart_km,
    holds,
    is_boundless,
    size,
)
from geometo.resolution.mentions import Mention
from geometo.resolution.wording import PRECISIONS_OF_KIND, Link

# Prominences. A notable place is known well enough to be named on its own, or in a list.
OBSCURE, NOTABLE, FAMOUS = 4.5, 5.3, 6.0
# An area that is this much less prominent than a namesake is not meant without a generic word.
_OUTSHONE = 2.2
_ADJECTIVES = ("demonym", "associative_modifier", "literal_modifier")
_LONGEST_RUN = 8
_SEAT_KM = 350
_BORROWED = (Match.ALTERNATE, Match.FOREIGN)


def bind_chains(mentions: list[Mention], finder: Finder) -> None:
    """Sets each mention's container, and narrows the candidates of both to those that agree."""
    binder = _Binder(mentions, finder)
    if not finder.words.rules.large_first:
        for at in reversed(range(len(mentions) - 1)):
            binder.bind_to_next(at)
    for at in range(1, len(mentions)):
        binder.bind_to_previous(at)
    for mention in mentions:
        _narrow_container(mention)


def containers(mention: Mention) -> Iterator[Mention]:
    """The mentions that the text puts it in, the smallest first."""
    while mention.container:
        yield (mention := mention.container)


def sense(mention: Mention) -> Entry | None:
    """What the name means to a reader who sees nothing but it and its generic word."""
    found = mention.found
    named = [
        entry
        for entry, match in zip(found.entries, found.matches, strict=True)
        if match != Match.FUZZY
    ]
    precisions = PRECISIONS_OF_KIND[mention.kind] if mention.kind else ()
    return next((one for one in named if one.precision in precisions), named[0] if named else None)


def _standing(mention: Mention) -> tuple[int, float]:
    """The size and prominence of its sense. An unknown name is taken for a village's."""
    if (entry := sense(mention)) is None:
        return DISTRICT if mention.kind in ("area", "local") else TOWN, 0.0
    return size(entry), entry.prominence


def _listed_size(mention: Mention) -> int:
    """As an item of a list, "Madrid" is the city, though its province is larger."""
    entry, towns = sense(mention), (one for one in mention.found.entries if size(one) == TOWN)
    if entry and not mention.kind and size(entry) < COUNTRY and (town := next(towns, None)):
        is_chief = town.prominence > entry.prominence - 1.3 and apart_km(entry, town) < _SEAT_KM
        return TOWN if is_chief else size(entry)
    return _standing(mention)[0]


def _is_literal(mention: Mention) -> bool:
    return mention.toponym is None or mention.toponym.reading == "literal"


def _is_adjective(mention: Mention) -> bool:
    """As "Syrian" is. The tagger's type alone would take in "the Texas town of" too."""
    is_modifier = mention.toponym is not None and mention.toponym.type in _ADJECTIVES
    return mention.found.matches[:1] == (Match.DEMONYM,) and (is_modifier or not mention.kind)


def _holders(mention: Mention) -> tuple[Entry, ...]:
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


class _Binder:
    def __init__(self, mentions: list[Mention], finder: Finder) -> None:
        self._mentions, self._finder = mentions, finder
        self._large_first = finder.words.rules.large_first

    def bind_to_next(self, at: int) -> None:
        """The mentions after this one are bound already."""
        inner, outer = self._mentions[at : at + 2]
        link = self._direction(inner, outer)
        if link not in (Link.COMMA, Link.IN, Link.AND, Link.NEAR):
            return
        if _is_adjective(inner) or _is_adjective(outer):
            return
        if link in (Link.COMMA, Link.IN) and (holders := _holders(outer)):
            inside = self._inside(inner, holders)
            if self._is_chain(at, link, inside):
                _bind(inner, outer, holders, inside)
                return
        if outer.container and self._shares_container(at, link):
            # Where the next name is a unit that no gazetteer has, it is still a link of the chain.
            container = outer if not outer.found.entries and link != Link.AND else outer.container
            _bind(inner, container, outer.holders, self._inside(inner, outer.holders))

    def bind_to_previous(self, at: int) -> None:
        """For "the Syrian city of Homs", where the container comes first."""
        outer, inner = self._mentions[at - 1 : at + 1]
        link = self._direction(outer, inner)
        owned = link == Link.OWNS and inner.kind in ("area", "local", "town")
        if inner.container or not (owned or (self._large_first and link == Link.COMMA)):
            return
        holders = tuple(one for one in _holders(outer) if one.own_area or not owned)
        if holders and outer.container is not inner:
            inside = self._inside(inner, holders)
            if inside.entries or _standing(inner)[0] < _standing(outer)[0] > TOWN:
                _bind(inner, outer, holders, inside)

    def _inside(self, mention: Mention, holders: tuple[Entry, ...]) -> Found:
        return self._finder.inside(mention.name, holders)

    def _direction(self, first: Mention, second: Mention) -> Link:
        """Settles `OF`, which may point either way."""
        if first.link != Link.OF:
            return first.link
        if not (first.kind or second.kind):
            return Link.NONE
        owns = _is_adjective(first) or _standing(first)[0] > _standing(second)[0]
        if owns or not self._inside(first, _holders(second)).entries:
            is_inside = self._inside(second, _holders(first)).entries
            if is_inside or _is_adjective(first) or _standing(first)[0] >= COUNTRY:
                return Link.OWNS
        return Link.IN

    def _is_chain(self, at: int, link: Link, inside: Found) -> bool:
        inner, outer = self._mentions[at : at + 2]
        (inner_size, prominence), (outer_size, outer_prominence) = map(_standing, (inner, outer))
        meant, is_list = sense(inner), link == Link.COMMA and self._is_in_list(at)
        if meant and meant == sense(outer) and not (inner.kind or outer.kind):
            # "Mumbai (Bombay)" names one place twice, and "New York, New York" two places.
            return inner.found.key == outer.found.key and bool(inside.entries)
        if meant in inside.entries:
            return not (is_list and (inside.loose or outer_size == TOWN))
        if inner_size >= COUNTRY and outer_size >= COUNTRY:
            # There is a Mexico in the Philippines, but "Georgia, USA" is a state.
            return not is_list and any(one.prominence >= FAMOUS for one in inside.entries)
        if not inside.loose and any(match != Match.FUZZY for match in inside.matches):
            are_towns = outer_size == TOWN and link == Link.COMMA and not outer.container
            return prominence < NOTABLE or not (is_list or are_towns)
        # From here on, a chain means that the name is not that of its usual place.
        is_too_large = inner_size >= max(PROVINCE, outer_size) and prominence >= NOTABLE
        if is_too_large and not (inner.kind == "town" or outer.container):
            return False
        if not _is_literal(inner) or (link == Link.COMMA and not _is_literal(outer)):
            return False
        are_cities = prominence >= FAMOUS and _listed_size(outer) == TOWN
        if link == Link.COMMA and (outer.is_possessive or are_cities):
            return False
        if inner.kind == "area" and inner_size >= max(outer_size, DISTRICT):
            # A district is in no town, nor in another district.
            return False
        if outer_size > TOWN or outer.kind in ("area", "local"):
            return not (is_list and prominence >= OBSCURE)
        if link == Link.IN:
            return prominence < FAMOUS
        is_pair = not is_list and not outer.container
        is_lesser = inner.kind == "local" or prominence < min(NOTABLE, outer_prominence - 0.8)
        return is_pair and is_lesser and outer_prominence >= NOTABLE

    def _is_in_list(self, at: int) -> bool:
        """Whether the comma after this mention is one of several between peers."""
        inner, outer = self._mentions[at : at + 2]
        inner_size, outer_size = _listed_size(inner), _listed_size(outer)
        if outer.link in (Link.COMMA, Link.AND) and at + 2 < len(self._mentions):
            third = self._mentions[at + 2]
            # In "Paris, Texas, and Indiana, Pennsylvania", the third name starts a chain.
            is_free = outer.container is not third and third.container is outer.container
            third_size = _listed_size(third)
            if is_free and (third_size == outer_size or max(third_size, outer_size) < PROVINCE):
                return outer_size < PROVINCE or inner_size >= PROVINCE or _is_famous(inner)
        before = self._mentions[at - 1] if at else None
        follows_peer = before and before.link == Link.COMMA and _listed_size(before) == inner_size
        return bool(follows_peer) and inner_size == outer_size and not outer.container

    def _shares_container(self, at: int, link: Link) -> bool:
        """As in "Kiza, Bunia, Ituri" and "Kiza and Bunia in Ituri"."""
        inner, outer = self._mentions[at : at + 2]
        inner_size, prominence = _standing(inner)
        inside, meant = self._inside(inner, outer.holders), sense(inner)
        if meant in inside.entries:
            return True
        if inner_size >= max(PROVINCE, *map(size, outer.holders)) and prominence >= OBSCURE:
            return False
        if not _is_literal(inner):
            return False
        last = next(
            (one for one in self._mentions[at + 1 : at + _LONGEST_RUN] if one.link == Link.IN), None
        )
        is_stated = last is not None and last.container is outer.container
        has_place = not inside.loose and any(match not in GUESSES for match in inside.matches)
        if link == Link.AND:
            # In "Paris and Austin, Texas", Texas may be Austin's alone.
            is_country = any(size(one) >= COUNTRY for one in outer.holders)
            return is_stated and (has_place or prominence < (NOTABLE if is_country else FAMOUS))
        return has_place or bool(inner.kind) or prominence < FAMOUS


def _is_famous(mention: Mention) -> bool:
    return _standing(mention)[1] >= FAMOUS


def _bind(inner: Mention, outer: Mention, holders: tuple[Entry, ...], inside: Found) -> None:
    inner.container, inner.holders, inner.found = outer, holders, inside


def _narrow_container(mention: Mention) -> None:
    """In "Athens, Georgia", only the Georgia with an Athens in it is meant."""
    found, outer = mention.found, mention.container
    if outer is None or found.loose or all(match == Match.FUZZY for match in found.matches):
        return
    kept = [
        entry in mention.holders and any(holds(entry, one) for one in found.entries)
        for entry in outer.found.entries
    ]
    if any(kept):
        outer.found = outer.found.only(kept)
