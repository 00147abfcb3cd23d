"""A document's names, each with what the words beside it say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import Match
from geometo.records import Toponym
from geometo.resolution.candidates import GUESSES, Finder, Found
from geometo.resolution.containment import COUNTRY, size
from geometo.resolution.translations import KNOWN_ABROAD
from geometo.resolution.wording import LONGEST_GAP, Kind, Link
from geometo.text.words import plain_name

_KNOWN_RIVER = 2.5
_SEAM = re.compile(r",\s*|\s+")
_INVERTED = re.compile(r", ((?>[A-Z][\w'’.]+(?: (?:[A-Z][\w'’.]+|of\b|the\b)){0,5}))")
_MOST_SEAMS = 6
_LONGEST_PREPOSITION = 12
_QUALIFYING = ("admin1", "country")


@dataclass(slots=True, eq=False)
class Mention:
    """A name in the text. One with no `toponym` only qualifies another, as "IN" in "Gary, IN".

    `link` is to the next mention. `found` are its candidates, inside `container` if it has one.
    """

    name: str
    start: int
    end: int
    toponym: Toponym | None
    found: Found
    kind: Kind | None = None
    link: Link = Link.NONE
    has_article: bool = False
    is_possessive: bool = False
    is_called_province: bool = False
    # Whether many countries could have a place of this name, and its chain does not say whose.
    is_vague: bool = False
    # The mention that the text puts it in, and the places which that mention may be.
    container: "Mention | None" = field(default=None, repr=False)
    holders: tuple[Entry, ...] = ()


def read_mentions(text: str, toponyms: Sequence[Toponym], finder: Finder) -> list[Mention]:
    """The mentions in the order of `toponyms`, with the qualifiers that those lack."""
    reader = _Reader(text, finder)
    mentions: list[Mention] = []
    limits = [toponym.start_char for toponym in toponyms[1:]] + [len(text)]
    for toponym, limit in zip(toponyms, limits, strict=False):
        mentions += reader.mentions_at(toponym, limit)
    for one, other in pairwise(mentions):
        if 0 <= other.start - one.end <= LONGEST_GAP:
            one.link = reader.words.link(text[one.end : other.start])
        if one.link == Link.IN and reader.is_origin(one):
            one.link = Link.NONE
        if one.link == Link.AND:
            reader.join_if_one_name(one, other)
    for items in _lists(mentions):
        if kind := reader.words.kind_of_list(text, items[0].start, items[-1].end):
            for item in items:
                item.kind = kind
                if kind == "feature":
                    reader.read_as_river(item)
    return mentions


def _lists(mentions: list[Mention]) -> Iterator[list[Mention]]:
    """Each run of the form "A, B and C"."""
    first = 0
    for at, mention in enumerate(mentions):
        if mention.link == Link.AND:
            yield mentions[first : at + 2]
        if mention.link != Link.COMMA:
            first = at + 1


class _Reader:
    def __init__(self, text: str, finder: Finder) -> None:
        self._text, self._finder = text, finder
        self.words = finder.words

    def mentions_at(self, toponym: Toponym, limit: int) -> list[Mention]:
        """The toponym, and what qualifies it inside its span or just after, up to `limit`."""
        start, end = toponym.start_char, toponym.end_char
        mentions = [self._mention(start, end, toponym)]
        if all(match == Match.FUZZY for match in mentions[0].found.matches):
            mentions = self._parts(start, end, toponym) or mentions
        while qualifier := self._untagged(mentions[-1].end, limit):
            mentions.append(qualifier)
        return mentions

    def _mention(self, start: int, end: int, toponym: Toponym | None) -> Mention:
        text, words = self._text, self.words
        name = plain_name(text[start:end])
        bare = words.without_possessive(name)
        if bare != name and not self._finder.exact(name).entries:
            name = bare
        name = self._uninverted(name, end)
        mention = Mention(name, start, end, toponym, self._finder.find(name))
        generic, split = words.generic_beside(text, start, end), words.without_generic(name)
        mention.kind = split.kind if split else words.kind(generic) if generic else None
        if mention.kind == "area":
            mention.is_called_province = words.is_province_word(split.generic if split else generic)
        mention.is_possessive = words.is_possessive(text, end)
        if toponym and toponym.type in ("literal", "mixed"):
            mention.has_article = words.has_article(text, start)
        # "The USA" is not the Usa River.
        is_bare = mention.has_article and not name.isupper() and words.ends_phrase(text, end)
        if words.is_river(generic) or is_bare:
            self.read_as_river(mention)
        return mention

    def _uninverted(self, name: str, end: int) -> str:
        """Tables list countries as "Korea, South" and "Congo, Democratic Republic of the"."""
        if inverted := _INVERTED.match(self._text, end):
            is_land = any(size(one) >= COUNTRY for one in self._finder.exact(name).entries[:2])
            whole = self._finder.exact(f"{inverted[1]} {name}").entries if is_land else ()
            if whole and whole[0].precision == "country":
                return f"{inverted[1]} {name}"
        return name

    def is_origin(self, mention: Mention) -> bool:
        """In "из Чечни в Аргентину", a well-known place is left for the next, and is not in it."""
        pattern = rf"(?<!\w)(?i:{self.words.rules.origins})\s+$"
        is_known = any(one.prominence >= KNOWN_ABROAD for one in mention.found.entries[:1])
        before = self._text[max(mention.start - _LONGEST_PREPOSITION, 0) : mention.start]
        return is_known and bool(re.search(pattern, before))

    def join_if_one_name(self, first: Mention, second: Mention) -> None:
        """Both halves of "Tyne and Wear" stand for the whole, if they were found apart."""
        name = plain_name(self._text[first.start : second.end])
        whole = self._finder.exact(name)
        if "," not in name and whole.entries and " " in self._text[first.end : second.start]:
            first.name = second.name = name
            first.found = second.found = whole
            first.link = Link.NONE

    def read_as_river(self, mention: Mention) -> None:
        """ "The Ohio" is the Ohio River, but a lesser stream takes no name from "the Bronx"."""
        for river in self.words.rules.rivers(mention.name):
            entries = self._finder.exact(river).entries
            if any(one.feature_code == "STM" and one.prominence >= _KNOWN_RIVER for one in entries):
                mention.name, mention.found = river, self._finder.find(river)

    def _parts(self, start: int, end: int, toponym: Toponym) -> list[Mention]:
        """One span may hold a place and its container: "Springfield, Ill.", "Graz Austria"."""
        for seam in list(_SEAM.finditer(self._text, start, end))[:_MOST_SEAMS]:
            outer = self._finder.exact(plain_name(self._text[seam.end() : end])).entries
            if "," in seam[0]:
                return [self._mention(start, seam.start(), toponym), *self._rest(seam.end(), end)]
            if areas := tuple(one for one in outer if one.precision in _QUALIFYING):
                inner = plain_name(self._text[start : seam.start()])
                found = self._finder.inside(inner, areas, respell=False)
                if not found.loose and any(match not in GUESSES for match in found.matches):
                    whole = self._mention(seam.end(), end, None)
                    return [self._mention(start, seam.start(), toponym), whole]
        return []

    def _rest(self, start: int, end: int) -> Iterator[Mention]:
        for part in re.compile(r"[^,\s][^,]*").finditer(self._text, start, end):
            yield self._mention(*part.span(), None)

    def _untagged(self, at: int, limit: int) -> Mention | None:
        for start, end in self.words.possible_qualifiers(self._text, at):
            if end <= limit and self._is_qualifier(self._text[start:end]):
                return self._mention(start, end, None)
        return None

    def _is_qualifier(self, name: str) -> bool:
        found = self._finder.exact(name)
        return any(
            (one.precision in _QUALIFYING and match <= Match.SHORT)
            or (match == Match.ABBREVIATION and one.precision not in ("city", "site"))
            for one, match in zip(found.entries, found.matches, strict=True)
        )
