"""A mention as the ranker sees it."""

from collections.abc import Sequence
from typing import NamedTuple

from geometo.gazetteer.names import Match
from geometo.resolution.candidates import Found
from geometo.resolution.chains import containers
from geometo.resolution.containment import TOWN, size
from geometo.resolution.mentions import Mention
from geometo.resolution.senses import FAMOUS, listed_size, sense
from geometo.resolution.wording import Kind, Link

_USES = {
    "metonym": "agent",
    "coercion": "building",
    "demonym": "people",
    "associative_modifier": "people",
    "literal": "scene",
}
_NOTHING = Found("")


class Query(NamedTuple):
    """Equal queries in one document get one answer.

    In "Spain's Lugo, Galicia", Lugo has the `owner` Spain and the `qualifier` Galicia, and Galicia
    has the `child` Lugo. `remembered` is a container that the same name has elsewhere, `peer` an
    area beside it in a list, and `neighbour` what it is said to be near. `bound` is the size of
    the place that the text puts it in, or 0.
    """

    name: str
    found: Found
    kind: Kind | None = None
    use: str = ""
    bound: int = 0
    is_container: bool = False
    qualifier: Found = _NOTHING
    child: Found = _NOTHING
    owner: Found = _NOTHING
    remembered: Found = _NOTHING
    peer: Found = _NOTHING
    neighbour: Found = _NOTHING


def read_queries(mentions: Sequence[Mention]) -> list[Query]:
    """A query for each mention, once their chains are bound."""
    remembered = _remembered(mentions)
    children = {one.container: one for one in mentions if one.container}
    queries = []
    for at, mention in enumerate(mentions):
        before = mentions[at - 1] if at else None
        after = mentions[at + 1] if at + 1 < len(mentions) else None
        owns = before is not None and before.link in (Link.OWNS, Link.OF) and not before.container
        use = _USES.get(mention.toponym.type, "") if mention.toponym else ""
        queries.append(
            Query(
                mention.name,
                mention.found,
                None if _is_attribute(mention, after) else mention.kind,
                "with article" if mention.has_article else use,
                bound=max(TOWN, *map(size, mention.holders)) if mention.holders else 0,
                is_container=mention in children,
                qualifier=_found(mention.container),
                child=_found(children.get(mention)),
                owner=_found(before if owns else None),
                remembered=_found(remembered.get(mention)),
                peer=_peer(mention, before, after),
                neighbour=_neighbour(mention, before, after),
            )
        )
    return queries


def _is_attribute(mention: Mention, after: Mention | None) -> bool:
    """In "the Bosnian capital" and "the Texas town of Waco", the generic word is another's."""
    holds_next = after is not None and after.container is mention and mention.link == Link.OF
    return holds_next or mention.found.matches[:1] == (Match.DEMONYM,)


def _found(mention: Mention | None) -> Found:
    return mention.found if mention else _NOTHING


def _are_listed(first: Mention | None, second: Mention | None) -> bool:
    if first is None or second is None or first.container is second:
        return False
    return first.link in (Link.AND, Link.COMMA)


def _peer(mention: Mention, before: Mention | None, after: Mention | None) -> Found:
    """ "Georgia and Armenia" is a list of countries, and "Georgia and Alabama" one of states."""
    if len(mention.found.entries) > 1:
        for peer, pair in ((after, (mention, after)), (before, (before, mention))):
            is_area = peer and _are_listed(*pair) and listed_size(peer) > TOWN
            if peer and is_area and (meant := sense(peer)) and meant.own_area:
                return peer.found.only(entry is meant for entry in peer.found.entries)
    return _NOTHING


def _neighbour(mention: Mention, before: Mention | None, after: Mention | None) -> Found:
    in_one_chain = mention.container is not None and mention.link == Link.COMMA
    if after and after is not mention.container and (mention.link == Link.NEAR or in_one_chain):
        return after.found
    return before.found if before and before.link == Link.NEAR else _NOTHING


def _is_area(mention: Mention) -> bool:
    return (meant := sense(mention)) is not None and size(meant) > TOWN


def _remembered(mentions: Sequence[Mention]) -> dict[Mention, Mention]:
    """After "Paris, Texas", a bare "Paris" is most likely that one: the nearest before it.

    Unless the name is famous, it is bound to that container too.
    """
    stated = {one.found.key: one for one in reversed(mentions) if one.container}
    outer = {container for one in mentions for container in containers(one)}
    remembered = {}
    for mention in mentions if stated else ():
        if mention.container:
            stated[mention.found.key] = mention
        elif (same := stated.get(mention.found.key)) and same.container and mention not in outer:
            meant = sense(mention)
            if same.found.entries:
                remembered[mention] = same.container
            is_famous = meant is not None and meant.prominence >= FAMOUS
            is_other_kind = mention.kind not in (None, same.kind, "town")
            if not is_other_kind and not (is_famous and (same.found.entries or _is_area(mention))):
                mention.container, mention.holders = same.container, same.holders
                mention.found = same.found
    return remembered
