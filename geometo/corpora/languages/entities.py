"""Turns a corpus's named entities into toponyms, by what its convention does and does not say."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.records import Reading, Span
from geometo.text.words import Sentence, split_words

# How adjectives of places end, and many other words. Most corpora pass over such adjectives.
_ADJECTIVE_ENDINGS = {
    "es": r"(?:an|eñ|in|ol)[oa]s?|és|es(?:es|as?)|enses?|í(?:es)?|án|ol",
    "it": r"(?:an|in|ol)[oaie]|es[ei]",
    "fr": r"(?:ais|ois|ien|éen|ain|and|ol|an|in|ard)(?:n?e)?s?|(?:ique|sse|lge|ec|rc|que|ite)s?",
    "de": r"(?:sch|ner|ger|zer)(?:e[mnrs]?)?|sen|ken",
    "pt": r"(?:an|eir|ic|in|ol|ss|ec|eg|ai|ri|rc)[oa]s?|ês|es(?:es|as?)|enses?|eus?|[eé]ias?|ães",
    "ru": r"(?:ск|цк)\w{2,3}|(?:ян|ан|ц)\w{1,3}",
    "uk": r"[сцз]ьк\w{1,3}|(?:ян|ан|ц)\w{1,3}",
    "no": r"ske?|(?:ann|enn|ker|ner|ser)(?:e|en|ene|ne)?",
    "ar": r"ي(?:ة|ه|ا|ين|ون|ات|ان)?",
}
_LONGEST_NAME = 6


class Entity(NamedTuple):
    """Offsets in characters, and the corpus's own label."""

    start: int
    end: int
    kind: str


class Annotated(NamedTuple):
    """A text with its entities, which may nest."""

    id: str
    text: str
    entities: list[Entity]


@dataclass(frozen=True)
class Convention:
    """What a corpus means by its kinds of entity.

    `places` gives the reading of each kind that is a toponym, or None if it is not marked.
    `others` are kinds of name that may hold a toponym, or be one that acts, with no label to say
    so. `adjectives` are kinds that are learned as toponyms but not scored.
    """

    language: str
    places: dict[str, Reading | None]
    others: tuple[str, ...] = ("ORG", "MISC")
    adjectives: tuple[str, ...] = ()
    # Whether a country that acts is labelled as one of `others`.
    actors_apart: bool = False
    # Whether places inside other names are labelled.
    nested: bool = False


def scored_documents(texts: Sequence[Annotated], convention: Convention) -> Iterator[GoldDocument]:
    """The places that the corpus labels. Where it says nothing of places, text is `unlabelled`."""
    actors = _place_names(texts, convention) if convention.actors_apart else set()
    for one in texts:
        aside = []
        for start, end, kind in one.entities:
            is_other = kind in convention.others
            if kind in convention.adjectives or (is_other and one.text[start:end] in actors):
                aside.append((start, end))
            elif is_other and not convention.nested:
                # Any part of the name may be a place, but the whole of it is none.
                aside += [(start, end - 1), (start + 1, end)]
        toponyms = _outermost(one.entities, convention.places)
        yield GoldDocument(one.id, one.text, toponyms, aside, convention.language)


def training_documents(
    texts: Sequence[Annotated], convention: Convention
) -> Iterator[GoldDocument]:
    """Every toponym that the labels imply. Words that may be one as well are `unlabelled`."""
    names = _place_names(texts, convention)
    kinds = convention.places | dict.fromkeys(convention.adjectives)
    for one in texts:
        toponyms = _outermost(one.entities, kinds)
        doubts = possible_adjectives(one.text, convention.language)
        for start, end, kind in one.entities:
            if kind not in convention.others or _overlaps(toponyms, start, end):
                continue
            if convention.actors_apart and one.text[start:end] in names:
                # No reading is taught, since the corpus gives none for its other places.
                toponyms.append(GoldToponym(start, end))
            else:
                doubts += _possible_places(Sentence(start, split_words(one.text[start:end])), names)
        toponyms.sort(key=lambda toponym: toponym.start_char)
        yield GoldDocument(one.id, one.text, toponyms, doubts, convention.language)


def possible_adjectives(text: str, language: str) -> list[Span]:
    """The words that end as the adjectives of places do."""
    endings = _ADJECTIVE_ENDINGS.get(language, "(?!)")
    return [match.span() for match in re.finditer(rf"\b\w{{2,}}?(?:{endings})\b", text)]


def _outermost(entities: list[Entity], kinds: dict[str, Reading | None]) -> list[GoldToponym]:
    toponyms: list[GoldToponym] = []
    for start, end, kind in sorted(entities, key=lambda entity: (entity.start, -entity.end)):
        if kind in kinds and not _overlaps(toponyms[-1:], start, end):
            toponyms.append(GoldToponym(start, end, reading=kinds[kind]))
    return toponyms


def _overlaps(toponyms: list[GoldToponym], start: int, end: int) -> bool:
    return any(start < one.end_char and one.start_char < end for one in toponyms)


def _place_names(texts: Sequence[Annotated], convention: Convention) -> set[str]:
    """The names that are labelled as places more than once."""
    counts = Counter(
        one.text[start:end]
        for one in texts
        for start, end, kind in one.entities
        if kind in convention.places
    )
    return {name for name, count in counts.items() if count > 1}


def _possible_places(name: Sentence, places: set[str]) -> list[Span]:
    """The known places inside another name, and its last word, as in "Université de Gand"."""
    count = len(name.words)
    ranges = [
        (first, last)
        for first in range(count)
        for last in range(first + 1, min(first + _LONGEST_NAME, count) + 1)
        if "".join(name.words[first:last]).strip() in places
    ]
    if count > 1 and name.words[-1][0].isspace():
        ranges.append((count - 1, count))
    return name.char_spans(ranges)
