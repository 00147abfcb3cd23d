"""The places that a book has established, as further mentions beside a paragraph's own."""

from collections.abc import Sequence

from geometo.gazetteer.names import Match
from geometo.resolution.candidates import Finder
from geometo.resolution.chains import bind_chains
from geometo.resolution.mentions import Mention
from geometo.resolution.senses import OBSCURE
from geometo.resolution.wording import Link

_MOST = 12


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


def _mention(name: str, finder: Finder) -> Mention:
    return Mention(name, 0, 0, None, finder.exact(name))


def _is_known(mention: Mention) -> bool:
    pairs = zip(mention.found.entries, mention.found.matches, strict=True)
    return any(entry.prominence >= OBSCURE and match <= Match.KNOWN for entry, match in pairs)
