"""What a text's ordinary words, and its language, suggest about the countries of its places."""

from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from geometo import lang

_ENDINGS = ("", ",", ".", ".,", ")", "),")
_MOST_WORDS = 4


class Setting(NamedTuple):
    """`hinted` are the countries with the most local words in the text, and `words` is how many.

    In the `home` countries, the text's language is that of the local press.
    """

    hinted: frozenset[str] = frozenset()
    words: int = 0
    home: frozenset[str] = frozenset()


def read_setting(text: str, language: str) -> Setting:
    """A language with no `local_words.txt` hints at nothing."""
    forms, countries = _local_words(language)
    words = {forms[form] for form in forms.keys() & text.split()} if forms else ()
    votes = Counter(country for word in words for country in countries[word])
    most = max(votes.values(), default=0)
    hinted = frozenset(country for country, count in votes.items() if count == most)
    return Setting(hinted, min(most, _MOST_WORDS), _home_countries(language))


@cache
def _home_countries(language: str) -> frozenset[str]:
    return frozenset(lang.rules("places", language).countries.split())


@cache
def _local_words(language: str) -> tuple[dict[str, str], dict[str, list[str]]]:
    """The word of each form that it takes between spaces, and the countries of each word."""
    path = Path(lang.__file__).parent / language / "local_words.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    countries: defaultdict[str, list[str]] = defaultdict(list)
    for line in lines:
        if not line.startswith("#"):
            codes, _, words = line.partition(":")
            for word in words.split():
                countries[word] += codes.split()
    forms = {
        spelling + ending: word
        for word in countries
        for spelling in (word, word[0].upper() + word[1:])
        for ending in _ENDINGS
    }
    return forms, countries
