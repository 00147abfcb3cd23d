"""What the text states binds: in "Kiza (Djugu, Ituri)", Kiza is in Djugu, or has no place.

Commas also separate peers, as in "Paris, London, Rome". The gazetteer tells the two apart: by
whether the first name has a place inside the second, and by what kinds of place they are.
"""

from collections.abc import Iterator

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.resolution import lists
from geometo.resolution.candidates import GUESSES, Finder, Found
from geometo.resolution.containment import (
    COUNTRY,
    DISTRICT,
    PROVINCE,
    TOWN,
    holds,
    size,
)
from geometo.resolution.mentions import Mention
from geometo.resolution.senses import (
    FAMOUS,
    NOTABLE,
    OBSCURE,
    is_adjective,
    is_literal,
    listed_size,
    possible_holders,
    sense,
    standing,
)
from geometo.resolution.wording import Link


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
    borne_out = {one.container for one in mentions if one.found.entries}
    for mention in mentions:
        # "Northern" is a province only where its chain says whose.
        if not (mention.holders or mention in borne_out) and finder.words.is_vague(mention.name):
            mention.is_vague = True
            if not mention.kind:
                mention.found = mention.found.only(())


def containers(mention: Mention) -> Iterator[Mention]:
    """The mentions that the text puts it in, the smallest first."""
    while mention.container:
        yield (mention := mention.container)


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
        if is_adjective(inner) or is_adjective(outer):
            return
        if link in (Link.COMMA, Link.IN) and (holders := possible_holders(outer)):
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
        holders = tuple(one for one in possible_holders(outer) if one.own_area or not owned)
        if holders and outer.container is not inner:
            inside = self._inside(inner, holders)
            is_larger = standing(inner)[0] < standing(outer)[0] > TOWN
            if inside.entries or (is_larger and sense(outer) in holders):
                _bind(inner, outer, holders, inside)

    def _inside(self, mention: Mention, holders: tuple[Entry, ...]) -> Found:
        return self._finder.inside(mention.name, holders)

    def _direction(self, first: Mention, second: Mention) -> Link:
        """Settles `OF`, which may point either way, as may the link in "Ohio capital Columbus"."""
        if first.link == Link.COMMA and first.kind == "town" and first.found.entries:
            area, town = first.found.entries[0], sense(second)
            if town and size(area) >= PROVINCE and holds(area, town) and area.prominence >= FAMOUS:
                is_apposition = sense(first) is area or town.prominence >= OBSCURE
                return Link.NONE if is_apposition else first.link
        if first.link != Link.OF:
            return first.link
        if not (first.kind or second.kind):
            return Link.NONE
        owns = is_adjective(first) or standing(first)[0] > standing(second)[0]
        if owns or not self._inside(first, possible_holders(second)).entries:
            is_inside = self._inside(second, possible_holders(first)).entries
            if is_inside or is_adjective(first) or standing(first)[0] >= COUNTRY:
                return Link.OWNS
        return Link.IN

    def _is_chain(self, at: int, link: Link, inside: Found) -> bool:
        inner, outer = self._mentions[at : at + 2]
        (inner_size, prominence), (outer_size, _) = map(standing, (inner, outer))
        mentions, meant, is_comma = self._mentions, sense(inner), link == Link.COMMA
        is_list = is_comma and lists.is_in_list(mentions, at)
        if meant and meant == sense(outer) and not (inner.kind or outer.kind):
            # "Mumbai (Bombay)" names one place twice, and "New York, New York" two places.
            return inner.found.key == outer.found.key and bool(inside.entries)
        is_direction = self._finder.words.is_vague(outer.name) and not outer.holders
        if is_direction and prominence >= NOTABLE and meant not in inside.entries:
            return False
        if meant in inside.entries:
            if inside.loose and is_comma:
                goes_on = lists.opens_list(mentions, at) or lists.is_in_long_list(mentions, at)
                return not (is_list or goes_on)
            return not (is_list and outer_size == TOWN)
        if inner_size >= COUNTRY and outer_size >= COUNTRY:
            # There is a Mexico in the Philippines, but "Georgia, USA" is a state.
            return not is_list and any(size(one) == PROVINCE for one in inside.entries)
        if is_comma and lists.follows_peer(mentions, at) and not _has_known_place(inside):
            return False
        # Some Chinese town has "Michigan" among its other names.
        is_large = inner_size >= PROVINCE and prominence >= FAMOUS
        unfit = (Match.FUZZY, Match.ALTERNATE, Match.FOREIGN) if is_large else (Match.FUZZY,)
        if not inside.loose and any(match not in unfit for match in inside.matches):
            are_towns = outer_size == TOWN and is_comma and not outer.container
            return prominence < NOTABLE or not (is_list or are_towns)
        return not is_direction and self._binds_namesake(at, link, is_list)

    def _binds_namesake(self, at: int, link: Link, is_list: bool) -> bool:
        """Whether it is a chain though the name would then not be that of its usual place."""
        inner, outer = self._mentions[at : at + 2]
        (inner_size, prominence), (outer_size, outer_prominence) = map(standing, (inner, outer))
        mentions, meant, is_comma = self._mentions, sense(inner), link == Link.COMMA
        is_too_large = inner_size >= max(PROVINCE, outer_size) and prominence >= NOTABLE
        if is_too_large and not (inner.kind == "town" or outer.container):
            return False
        if _cannot_be_in(inner, outer) or (is_comma and lists.is_in_long_list(mentions, at)):
            return False
        if not is_literal(inner) or (is_comma and not is_literal(outer)):
            return False
        homes = {one.country for one in possible_holders(outer)}
        is_at_home = meant is not None and meant.country in homes
        is_known = prominence >= (NOTABLE if is_at_home else FAMOUS)
        are_cities = is_known and listed_size(outer) == TOWN
        if is_comma and (outer.is_possessive or are_cities):
            return False
        if self._outweighs_next(at):
            return False
        if is_comma and lists.opens_list(mentions, at) and _has_place_in(inner, homes):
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
        is_neighbour = is_at_home and not inner.kind
        return is_pair and is_lesser and not is_neighbour and outer_prominence >= NOTABLE

    def _outweighs_next(self, at: int) -> bool:
        """In "Banaue, Ifugao, CAR", two links agree, and the last must mean something else.

        A country's own name never gives way.
        """
        inner, outer = self._mentions[at : at + 2]
        if outer.container or (standing(outer)[0] >= COUNTRY and not outer.name.isupper()):
            return False
        units = tuple(one for one in possible_holders(inner) if one.own_area)
        if inner.kind == "area" and len({one.country for one in units}) == 1:
            return len({one.country for one in possible_holders(outer)}) > 1 or _is_guess(
                outer.found
            )
        before = self._mentions[at - 1] if at else None
        if not (units and before and before.link in (Link.COMMA, Link.IN)):
            return False
        inside = self._inside(before, units)
        return not inside.loose and not _is_guess(inside)

    def _shares_container(self, at: int, link: Link) -> bool:
        """As in "Kiza, Bunia, Ituri" and "Kiza and Bunia in Ituri"."""
        inner, outer = self._mentions[at : at + 2]
        inner_size, prominence = standing(inner)
        inside, meant = self._inside(inner, outer.holders), sense(inner)
        if meant in inside.entries:
            return True
        if inner_size >= max(PROVINCE, *map(size, outer.holders)) and prominence >= OBSCURE:
            return False
        if not is_literal(inner):
            return False
        if link == Link.COMMA and lists.are_peers(inner, outer) and not _has_known_place(inside):
            return False
        last = next(
            (one for one in self._mentions[at + 1 : at + lists.LONGEST_RUN] if one.link == Link.IN),
            None,
        )
        is_stated = last is not None and last.container is outer.container
        has_place = not inside.loose and not _is_guess(inside)
        if link == Link.AND:
            # In "Paris and Austin, Texas", Texas may be Austin's alone.
            is_country = any(size(one) >= COUNTRY for one in outer.holders)
            return is_stated and (has_place or prominence < (NOTABLE if is_country else FAMOUS))
        return has_place or bool(inner.kind) or prominence < FAMOUS


def _cannot_be_in(inner: Mention, outer: Mention) -> bool:
    """Whether the name's usual place is too well known to be taken for an unlisted namesake."""
    meant, holder = sense(inner), sense(outer)
    if not (meant and holder) or meant.prominence < NOTABLE or inner.kind == "town":
        return False
    if size(meant) >= COUNTRY or (meant.precision == "region" and meant.prominence >= FAMOUS):
        return True
    # A region has no borders to be outside of.
    is_unfit = holder.precision == "region" or size(holder) < size(meant) == PROVINCE
    return is_unfit and meant.country == holder.country


def _has_known_place(found: Found) -> bool:
    return not found.loose and any(one.prominence >= OBSCURE for one in found.entries[:1])


def _has_place_in(mention: Mention, countries: set[str]) -> bool:
    pairs = zip(mention.found.entries, mention.found.matches, strict=True)
    return any(entry.country in countries and match <= Match.KNOWN for entry, match in pairs)


def _is_guess(found: Found) -> bool:
    return all(match in GUESSES for match in found.matches)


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
