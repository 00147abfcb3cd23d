"""The places that a book has established, as further mentions beside a paragraph's own."""

from collections.abc import Sequence

from geometo.gazetteer.entries import OWN_PREFIX
from geometo.gazetteer.names import Match
from geometo.resolution.answers import Choice
from geometo.resolution.candidates import Finder
from geometo.resolution.chains import bind_chains
from geometo.resolution.containment import is_within
from geometo.resolution.mentions import Mention
from geometo.resolution.senses import NOTABLE, OBSCURE
from geometo.resolution.wording import Link

_MOST = 12
_FEWEST_FOR_A_SCENE, _SCENE_KM = 4, 1000
_SMALL_TOWN, _SHORTEST_LESSER = 3.3, 6


def background_mentions(
    phrases: Sequence[str], own: list[Mention], finder: Finder
) -> list[Mention]:
    """No tagger has seen these phrases, so only names that are plainly places' are taken."""
    mentions: list[Mention] = []
    taken = {mention.found.key for mention in own}
    for phrase in phrases:
        chain = [_mention(name, finder) for name in phrase.split(", ")]
        if len(chain) == 2 and all(one.found.entries for one in chain):
            chain[0].link = Link.COMMA
            bind_chains(chain, finder)
        first = chain[0]
        if first.container and first.found.entries:
            mentions += chain
        elif _is_known(first := _mention(first.name, finder)) and first.found.key not in taken:
            mentions.append(first)
        taken.add(first.found.key)
        if len(mentions) >= _MOST:
            break
    return mentions


def without_strays(chosen: dict[Mention, Choice]) -> dict[Mention, Choice]:
    """Once a book has a scene, a lesser town with a common name is not meant far from all of it."""
    # The background's mentions have no place in the text.
    background = [mention for mention in chosen if mention.end == 0]
    if len(background) < _FEWEST_FOR_A_SCENE:
        return chosen
    return {one: choice for one, choice in chosen.items() if not _is_stray(one, chosen)}


def _is_stray(mention: Mention, chosen: dict[Mention, Choice]) -> bool:
    entry = chosen[mention].entry
    if mention.holders or entry.prominence >= NOTABLE or entry.id.startswith(OWN_PREFIX):
        return False
    is_common = len({one.country for one in mention.found.entries}) > 1
    if not is_common or entry.precision not in ("city", "admin2") or entry.feature_code == "PPLC":
        return False
    others = (choice.entry for one, choice in chosen.items() if one.found.key != mention.found.key)
    return not any(
        other.country == entry.country or is_within(_SCENE_KM, entry, other) for other in others
    )


def _mention(name: str, finder: Finder) -> Mention:
    return Mention(name, 0, 0, None, finder.exact(name))


def _is_known(mention: Mention) -> bool:
    """A lesser town says most of where a book is, but only its own long name is evidence."""
    found = mention.found
    if found.matches[:1] == (Match.DEMONYM,):
        return False
    pairs = list(zip(found.entries, found.matches, strict=True))
    if any(entry.prominence >= OBSCURE and match <= Match.KNOWN for entry, match in pairs):
        return True
    is_town = any(entry.prominence >= _SMALL_TOWN and match == Match.NAME for entry, match in pairs)
    return is_town and len(found.key) >= _SHORTEST_LESSER
