"""From a name in any grammatical case to those that may be its nominative."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import islice, product

_BREAK = re.compile(r"([\s-]+)")
# Й follows only these. Folded, "Нигерй" would be a name of Nigeria.
_VOWELS = "аеёиіїоуыэєюя"
_MOST_WORDS = 4
_MOST_FORMS = 300


def nominatives(name: str, of_word: Callable[[str], list[str]]) -> Iterator[str]:
    """Any of the words may be declined, as in "Нижнем Новгороде" and "Ростове-на-Дону"."""
    words = _BREAK.split(name.lower())[::2]
    if len(words) <= _MOST_WORDS:
        choices = [dict.fromkeys([word, *of_word(word)]) for word in words]
        yield from map(" ".join, islice(product(*choices), 1, _MOST_FORMS))


def with_other_endings(word: str, endings: Mapping[str, str]) -> list[str]:
    """`endings` has those that may replace each ending, with commas between them."""
    return [
        word.removesuffix(ending) + other
        for ending, others in endings.items()
        if word.endswith(ending) and word != ending
        for other in others.split(",")
        if other != "й" or word.removesuffix(ending)[-1] in _VOWELS
    ]
