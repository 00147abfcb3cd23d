"""The signs that a comma parts the items of a list, and not a place from its container.

Each function asks about the link between the mention `at` an index and the next.
"""

from collections.abc import Sequence
from itertools import takewhile

from geometo.gazetteer.areas import NEAR_KM
from geometo.resolution.containment import COUNTRY, PROVINCE, TOWN, apart_km
from geometo.resolution.mentions import Mention
from geometo.resolution.senses import FAMOUS, NOTABLE, listed_size, sense, standing
from geometo.resolution.wording import Link

# The most names of one list that are looked at.
LONGEST_RUN = 8


def is_in_list(mentions: Sequence[Mention], at: int) -> bool:
    """Whether the comma after this mention is one of several between peers."""
    inner, outer = mentions[at : at + 2]
    inner_size, outer_size = listed_size(inner), listed_size(outer)
    if outer.link in (Link.COMMA, Link.AND) and at + 2 < len(mentions):
        third = mentions[at + 2]
        # In "Paris, Texas, and Indiana, Pennsylvania", the third name starts a chain.
        is_free = outer.container is not third and third.container is outer.container
        third_size = listed_size(third)
        if is_free and (third_size == outer_size or max(third_size, outer_size) < PROVINCE):
            is_famous = standing(inner)[1] >= FAMOUS
            return outer_size < PROVINCE or inner_size >= PROVINCE or is_famous
    before = mentions[at - 1] if at else None
    follows_peer = before and before.link == Link.COMMA and listed_size(before) == inner_size
    return bool(follows_peer) and inner_size == outer_size and not outer.container


def opens_list(mentions: Sequence[Mention], at: int) -> bool:
    """Whether "and" follows the next name, as in "Kisumu, Migori and Homa Bay"."""
    outer = mentions[at + 1]
    return outer.link == Link.AND and not outer.kind and standing(outer)[0] < COUNTRY


def is_in_long_list(mentions: Sequence[Mention], at: int) -> bool:
    """Whether it is among more names than an address has, none of which is a container."""
    outer = mentions[at + 1]
    if outer.container or standing(outer)[0] >= COUNTRY:
        return False
    earlier = reversed(mentions[max(at - LONGEST_RUN, 0) : at])
    before = len(list(takewhile(lambda one: one.link == Link.COMMA, earlier)))
    later = mentions[at + 1 : at + LONGEST_RUN]
    after = len(list(takewhile(lambda one: one.link == Link.COMMA, later)))
    goes_on = after < len(later) and later[after].link == Link.AND
    if goes_on and not outer.kind:
        return before + after > 0
    return after > 1


def follows_peer(mentions: Sequence[Mention], at: int) -> bool:
    """As Boston does in "Atlanta, Boston, New York": no address has two cities so far apart."""
    before = mentions[at - 1] if at else None
    return bool(before and before.link == Link.COMMA and are_peers(before, mentions[at]))


def are_peers(first: Mention, second: Mention) -> bool:
    """Whether they are two notable towns that lie far apart."""
    one, other = sense(first), sense(second)
    if not (one and other) or min(one.prominence, other.prominence) < NOTABLE:
        return False
    return listed_size(first) == listed_size(second) == TOWN and apart_km(one, other) > NEAR_KM
