"""Reads a name, and the words between two names, by one language's rules."""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from geometo.lang import rules
from geometo.lang.places import NO_WORDS, PlaceRules

Kind = Literal["area", "local", "town", "feature"]
# The precisions that each kind of generic word suggests.
PRECISIONS_OF_KIND: dict[Kind, tuple[str, ...]] = {
    "area": ("admin1", "admin2"),
    "local": ("admin2", "city"),
    "town": ("city",),
    "feature": ("region", "site"),
}
LONGEST_GAP = 60
_REACH = 30
_COMPOUND = re.compile(r"-[a-z]{3}")
_BLANK_LINE = re.compile(r"\n\s*\n")
_ABBREVIATION = re.compile(r"\.?(?:,\s*|\s+)([A-Z]{2,3}\b|[A-Z][A-Za-z.]{1,6}\.)")
_AFTER_COMMA = re.compile(r"\.?,\s*(([A-Z]\w{1,14})(?:\s[A-Z]\w{1,14})?)")


class Link(Enum):
    """How a name stands to the next, as far as the words between them say."""

    NONE = auto()
    # "Paris, Texas" or "Paris Texas": a container, or only the next item of a list.
    COMMA = auto()
    # "Kiza in Djugu", "Kiza (Djugu)".
    IN = auto()
    # "Swat district of Pakistan", but also "the Syrian city of Homs".
    OF = auto()
    AND = auto()
    NEAR = auto()
    # "Nigeria's Borno state".
    OWNS = auto()


class Split(NamedTuple):
    """A name without its generic word."""

    core: str
    kind: Kind
    generic: str


class Wording:
    """A language's rules as compiled patterns."""

    def __init__(self, words: PlaceRules) -> None:
        self.rules = words
        space, of = joiners(words)
        edge, end = (r"(?<!\w)", r"(?!\w)") if words.spaced else ("", "")
        self._kinds: dict[Kind, str] = {
            "local": words.local_units,
            "area": f"{words.areas}|{words.plural_areas}",
            "town": words.towns,
            "feature": words.features,
        }
        singular = f"{words.local_units}|{words.areas}|{words.towns}|{words.features}"
        announcing = rf"(?:({singular}){of}|({words.leading or singular}){space})"
        after_part = "-?" if words.joins_parts else NO_WORDS
        self._sources = {
            "trailing": rf"(.+?){space}({singular})",
            "leading": rf"{announcing}(.+)",
            "after": rf"{space}({singular}){end}",
            "before": rf"{edge}{announcing}$",
            "list_after": rf"{space}(?:({words.plural_areas})|{words.plural_rivers}){end}",
            "list_before": rf"{edge}(?:({words.plural_areas})|{words.plural_rivers}){of}$",
            "part": rf"(?:{words.parts})(?:{space}|{after_part})(.+)",
            "compass": words.compass,
            "direction": f"{words.parts}|{words.directions}",
            "article": rf"{edge}(?:{words.articles})(?<=\w\w\w){space}$",
            "possessive": rf"(?:{words.possessive}){end}",
            "phrase_end": words.phrase_end,
            "river": words.river,
            "province": words.provinces,
            "title": words.titles,
            "link": _link_pattern(words, f"{singular}|{words.plural_areas}"),
        }
        self.link = lru_cache(maxsize=4096)(self._link)
        self.without_generic = lru_cache(maxsize=4096)(self._without_generic)
        self.kind = lru_cache(maxsize=1024)(self._kind)
        self._pattern = cache(lambda name: re.compile(self._sources[name], re.IGNORECASE))

    def _kind(self, generic: str) -> Kind:
        kinds = self._kinds.items()
        return next((k for k, words in kinds if re.fullmatch(words, generic, re.I)), "town")

    def _without_generic(self, name: str) -> Split | None:
        """ "Kent" of "Kent County" or "County of Kent". "City Hall" has no generic word."""
        if found := self._pattern("trailing").fullmatch(name):
            return Split(found[1], self.kind(found[2]), found[2])
        if found := self._pattern("leading").fullmatch(name):
            generic = found[1] or found[2]
            return Split(found[3], self.kind(generic), generic)
        return None

    def is_other_feature(self, split: Split, name: str) -> bool:
        """Whether `name` has another generic word, as Sandy Lake has for "Sandy River"."""
        other = self.without_generic(name)
        # "Mt." is "Mount", and an island may be one of some islands.
        return other is not None and other.generic[0].lower() != split.generic[0].lower()

    def whole(self, name: str) -> str | None:
        """ "Syria" of "northern Syria"."""
        found = self._pattern("part").fullmatch(name)
        return found[1] if found else None

    def is_direction(self, name: str) -> bool:
        """Whether it is only a word such as "North", which many countries have a province of."""
        return bool(self._pattern("direction").fullmatch(name.replace(".", "").strip()))

    def is_side(self, name: str) -> bool:
        """Whether, with a generic word, it would say only which side of some place is meant."""
        return self.is_direction(name) or bool(self._pattern("compass").fullmatch(name))

    def is_vague(self, name: str) -> bool:
        """Whether it is only a direction, with or without a generic word: "Western Region"."""
        split = self.without_generic(name)
        return self.is_direction(split.core if split and split.kind == "area" else name)

    def without_possessive(self, name: str) -> str:
        """The name without a possessive ending that its span took in."""
        found = self._pattern("possessive").search(name)
        return name[: found.start()] if found and found.end() == len(name) else name

    def generic_beside(self, text: str, start: int, end: int) -> str:
        """The generic word just outside a name, in lower case, or ""."""
        found = self._beside("before", "after", text, start, end)
        return found[found.lastindex or 0].lower() if found else ""

    def kind_of_list(self, text: str, start: int, end: int) -> Kind | None:
        """What a plural says of the list between `start` and `end`. A feature is a river."""
        if found := self._beside("list_before", "list_after", text, start, end):
            return "area" if found[1] else "feature"
        return None

    def _beside(
        self, before: str, after: str, text: str, start: int, end: int
    ) -> re.Match[str] | None:
        following = self._pattern(after).match(text, end)
        return following or self._pattern(before).search(text, max(start - _REACH, 0), start)

    def is_river(self, generic: str) -> bool:
        """Whether this generic word announces a river."""
        return bool(generic and self._pattern("river").fullmatch(generic))

    def has_article(self, text: str, start: int) -> bool:
        """Whether a definite article stands before `start`."""
        return bool(self._pattern("article").search(text, max(start - 6, 0), start))

    def is_possessive(self, text: str, end: int) -> bool:
        """Whether the name that ends here owns or qualifies what follows: "a UK-based group"."""
        return bool(self._pattern("possessive").match(text, end) or _COMPOUND.match(text, end))

    def is_province_word(self, generic: str) -> bool:
        """Whether this generic word is one for a country's first-order units."""
        return bool(self._pattern("province").fullmatch(generic))

    def ends_phrase(self, text: str, end: int) -> bool:
        """Whether the name that ends here stands alone, unlike that of "the Ohio plant"."""
        return bool(self._pattern("phrase_end").match(text, end))

    def possible_qualifiers(self, text: str, end: int) -> list[tuple[int, int]]:
        """The spans after a name that could be an area which the detector passed over."""
        spans = []
        if found := _ABBREVIATION.match(text, end):
            spans.append(found.span(1))
        if found := _AFTER_COMMA.match(text, end):
            # The "La" of "La Paz" is no state.
            spans += [found.span(1), found.span(2)] if len(found[2]) > 3 else [found.span(1)]
        is_title = self._pattern("title").match
        return [
            (start, stop)
            for start, stop in spans
            if text[start:stop].isupper()
            or not ((title := is_title(text, start)) and title.end() >= stop)
        ]

    def _link(self, gap: str) -> Link:
        if len(gap) > LONGEST_GAP or _BLANK_LINE.search(gap):
            return Link.NONE
        if gap.strip(" \t\r") in ("\n", "/"):
            return Link.AND
        found = self._pattern("link").fullmatch(gap)
        return Link[found.lastgroup] if found and found.lastgroup else Link.NONE


def joiners(words: PlaceRules) -> tuple[str, str]:
    """Patterns for what lies between two words, and between a generic word and its name."""
    space = r"\s+" if words.spaced else r"\s*"
    # An elided word, as in "ville d'Alep", has no space after it.
    return space, rf"{space}(?:{words.of})(?:{space}|(?<=['’]))(?:(?:{words.articles}){space})?"


def _link_pattern(words: PlaceRules, generics: str) -> str:
    """Each group is named for the `Link` that it stands for."""
    space, _ = joiners(words)
    generic, comma = f"(?:{generics})", "[,，،]"
    adjective = rf"(?!(?:{words.prepositions})\s)(?-i:[a-z]+)(?<!ed)(?:-(?:east|west)(?:ern)?)?"
    adjectives = rf"(?:{adjective}\s+){{0,2}}"
    # What belongs to the first name, and what to the second.
    abbreviated = r"(?:\.(?=\s*[,()]|\s+(?-i:[a-z])))?"
    # A ward's number, or a doubt about the spelling.
    remark = r"(?:-\d\d?|\s?\(\?+\))?"
    tail = (
        rf"(?:{space}(?:{adjectives}{generic}|{words.facilities}))?{remark}{abbreviated}[)）]?\s*"
    )
    # Links of a chain in brackets that the detector passed over.
    missed = r"(?:[^\W\d][\w'’ -]{2,24},\s*){0,2}"
    head = (
        rf"\s*(?:(?:{words.articles})\s*)?(?:(?:{words.parts}){space})?"
        rf"(?:{adjectives}{generic},?{space}(?:(?:{words.of})\s*)?)?"
    )
    described = rf"(?:is |was )?(?:{words.articles}) (?:[\w-]+ ){{0,3}}(?:{words.towns}){space}"
    links = {
        "COMMA": rf"{comma}|$",
        "IN": rf"{comma}?\s*(?:{described})?(?:{words.within}){space}|[(（]{missed}"
        rf"|{comma}\s*{described}(?:{words.of})",
        "OF": rf"(?:{words.of})",
        "OWNS": rf"(?:{words.possessive})",
        "AND": rf"{comma}?\s*(?:{words.conjunctions}){space}|、",
        "NEAR": rf"[,(]?\s*(?:[\w.]+\s+){{0,4}}(?:{words.near})",
    }
    middle = "|".join(f"(?P<{name}>{pattern})" for name, pattern in links.items())
    return f"{tail}(?:{middle}){head}"


@cache
def wording(language: str | None) -> Wording:
    """That of a language, or of English where it has no rules of its own."""
    return Wording(rules("places", language))
