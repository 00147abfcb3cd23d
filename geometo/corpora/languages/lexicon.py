"""Labels the plainest toponyms of any text, by the names that WikiANN's links teach."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.languages.columns import read_wikiann
from geometo.corpora.languages.entities import Annotated
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.lang import rules
from geometo.lang.places import PlaceRules
from geometo.resolution.candidates import Finder
from geometo.text.words import Sentence, split_words

# WikiANN's places are the titles of linked pages, such as "Algarrobo (Chile)" or "List of ...".
_PLAIN_TITLE = re.compile(r"[^\W\d]+(?:[ '-][^\W\d]+){0,2}")
_LONGEST_NAME = 7
# Only a name that is linked so often is taken to have an adjective.
_WELL_KNOWN = 6
_SHORTEST_ADJECTIVE, _SHORTEST_REGULAR = 5, 7
# In these, a word without a capital is no adjective of a place unless it ends like one.
_ADJECTIVE_MARKS = {"de": "sch", "ru": "[сц]к", "uk": "ьк", "ar": "^و?ال.*ي"}


class Lexicon:
    """A language's names of places, the adjectives of those, and the words of other names."""

    def __init__(self, language: str, linked: Sequence[Annotated]) -> None:
        self._rules: PlaceRules = rules("places", language)
        self._mark = re.compile(_ADJECTIVE_MARKS.get(language, ""))
        self._language = language
        names = [(one.text[start:end], kind) for one in linked for start, end, kind in one.entities]
        places = Counter(name for name, kind in names if kind == "LOC")
        people = Counter(word for name, kind in names if kind == "PER" for word in name.split())
        self._links = places
        self._small = {word for one in linked for word in one.text.split() if word.islower()}
        self._places = {
            name
            for name, count in places.items()
            if count > 1 + 4 * people[name]
            and len(name) > 1
            and self.may_be_place(name)
            and not (name.lower() in self._small or self._has_generic(name))
        }
        in_places = {word for name in places for word in name.split()}
        in_bodies = {word for name, kind in names if kind == "ORG" for word in name.split()}
        self._other_names = (people.keys() - places.keys()) | (in_bodies - in_places)
        self._lands = {name.lower() for name, count in places.items() if count >= _WELL_KNOWN}
        self._is_adjective = lru_cache(maxsize=None)(self._read_adjective)

    def may_be_place(self, title: str) -> bool:
        """In Chinese, WikiANN takes species for places, so a rare name needs a generic word."""
        if title.islower() or not _PLAIN_TITLE.fullmatch(title):
            return False
        return self._rules.spaced or self._links[title] > 2 or self._is_generic(title[-1])

    def with_adjectives(self, document: GoldDocument) -> GoldDocument:
        """Adds the adjectives of places, which most corpora pass over."""
        if self._rules.spaced:
            _add(document, self._adjectives(Sentence(0, split_words(document.text))))
        else:
            found = self._modifiers.finditer(document.text)
            _add(document, (GoldToponym(*match.span()) for match in found))
        return document

    @cached_property
    def _modifiers(self) -> re.Pattern[str]:
        """Chinese uses a land's name as its adjective. In 国家, "country", 国 ends no name."""
        named = Finder([Gazetteer(BUILT_IN)], self._language).exact
        lands = [
            name
            for name in sorted(self._links, key=lambda name: (-len(name), name))
            if len(name) > 1
            and not name.isascii()
            and any(place.precision == "country" for place in named(name).entries[:1])
        ]
        return re.compile(rf"(?:{'|'.join(map(re.escape, lands))})(?!(?<=[国國])家)")

    def labelled(self, document: GoldDocument) -> GoldDocument:
        """Adds known places and adjectives. Other words with a capital become `unlabelled`."""
        words = Sentence(0, split_words(document.text))
        if words.words:
            _add(document, self._known_places(words))
            for start, end in words.word_spans():
                word = document.text[start:end]
                is_ordinary = word in self._other_names or (
                    start == 0 and word.lower() in self._small
                )
                if word[0].isupper() and not is_ordinary:
                    document.unlabelled.append((start, end))
        return self.with_adjectives(document)

    def _known_places(self, sentence: Sentence) -> Iterator[GoldToponym]:
        """The longest names first. One beside another capital may be part of a longer name."""
        words = sentence.words
        for first in range(len(words)):
            if words[first].islower():
                continue
            for last in range(min(first + _LONGEST_NAME, len(words)), first, -1):
                if "".join(words[first:last]).strip() in self._places:
                    beside = [*words[max(first - 1, 1) : first], *words[last : last + 1]]
                    if not any(word.istitle() or word == "-" for word in beside):
                        yield GoldToponym(*sentence.char_spans([(first, last)])[0])
                    break

    def _adjectives(self, sentence: Sentence) -> Iterator[GoldToponym]:
        words = [word.strip() for word in sentence.words]
        for at, word in enumerate(words):
            if len(word) >= _SHORTEST_ADJECTIVE and self._is_adjective(word):
                beside = words[max(at - 1, 0) : at + 2]
                of_place = any(map(self._is_generic, beside))
                kind = "literal_modifier" if of_place else "associative_modifier"
                yield GoldToponym(*sentence.char_spans([(at, at + 1)])[0], kind)

    def _read_adjective(self, word: str) -> bool:
        if self._language == "nl":
            fits = word.istitle() and word.endswith(("se", "sche", "aans", "isch"))
        else:
            fits = not word[0].isupper() and bool(self._mark.search(word))
        if not fits:
            return False
        # An irregular adjective's base form is its English demonym, the only one with a capital.
        if any(
            form.isascii() and form.istitle() and form not in word
            for form in self._rules.base_forms(word)
        ):
            return True
        lands = self._rules.homelands(word) if len(word) >= _SHORTEST_REGULAR else ()
        return any(land in self._lands for land in lands)

    def _is_generic(self, word: str) -> bool:
        generics = (
            self._rules.areas,
            self._rules.local_units,
            self._rules.towns,
            self._rules.features,
        )
        return bool(re.fullmatch("|".join(generics), word, re.IGNORECASE))

    def _has_generic(self, name: str) -> bool:
        return self._is_generic(name.split()[0])


def _add(document: GoldDocument, toponyms: Iterator[GoldToponym]) -> None:
    """Those that overlap none of the document's own."""
    taken = {at for one in document.toponyms for at in range(one.start_char, one.end_char)}
    for one in toponyms:
        if taken.isdisjoint(span := range(one.start_char, one.end_char)):
            document.toponyms.append(one)
            taken.update(span)
    document.toponyms.sort(key=lambda one: one.start_char)


@cache
def lexicon(language: str, data: Path | None) -> Lexicon:
    """That of one of the multilingual model's languages."""
    return Lexicon(language, read_wikiann(language, data))
