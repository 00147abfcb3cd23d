"""Rewrites examples the way real text varies, keeping their labels."""

import random
import unicodedata
from collections.abc import Callable, Sequence

import numpy as np

from geometo.models.manifest import OUTSIDE, TAGS, TYPE_HEAD
from geometo.text.words import split_words
from geometo.training.examples import Example, Mention, span_tags
from geometo.training.recipe import Augmentation

_SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to"}


def mention_text(example: Example, mention: Mention) -> str:
    return "".join(example.words[mention.first : mention.last]).strip()


class Augmenter:
    """`places` are gazetteer names to swap in; `targets` the training set's own toponyms."""

    def __init__(
        self,
        shares: Augmentation,
        types: Sequence[str],
        places: Sequence[str],
        targets: Sequence[str],
        chance: random.Random,
    ) -> None:
        self._shares = shares
        self._places = places
        self._known = {place.lower() for place in places}
        self._targets = targets
        self._chance = chance
        self._swappable = np.array([kind in ("literal", "mixed") for kind in types])

    def __call__(self, example: Example, gazetteer_swap: float) -> Example:
        shares, roll = self._shares, self._chance.random
        swap_place, swap_target = roll() < gazetteer_swap, roll() < shares.target_swap
        for number in range(len(example.mentions)):
            if swap_target:
                example = _replace(example, number, self._chance.choice(self._targets))
            elif swap_place and self._is_plain_place(example, number):
                example = _replace(example, number, self._chance.choice(self._places))
            if roll() < shares.hashtag:
                example = _hashtag(example, number)
        if roll() < shares.no_accents:
            example = _respell(example, _without_accents)
        return self._recase(example)

    def _is_plain_place(self, example: Example, number: int) -> bool:
        """Only where the context says "place": an unknown name that "said" is a person's."""
        mention = example.mentions[number]
        types = mention.targets.get(TYPE_HEAD)
        return (
            types is not None
            and types[self._swappable].sum() > 0.7
            and mention_text(example, mention).lower() in self._known
        )

    def _recase(self, example: Example) -> Example:
        shares, roll = self._shares, self._chance.random()
        if (roll := roll - shares.lower_case) < 0:
            return _respell(example, str.lower)
        if (roll := roll - shares.upper_case) < 0:
            return _respell(example, str.upper)
        return _respell(example, _capitalised) if roll < shares.headline else example


def _respell(example: Example, change: Callable[[str], str]) -> Example:
    words = [change(word) or word for word in example.words]
    return Example(words, example.tags, example.mentions)


def _capitalised(word: str) -> str:
    keep = word.strip() in _SMALL_WORDS or word[0] in "'’" or not word.islower()
    return word if keep else word.title()


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _replace(example: Example, number: int, name: str) -> Example:
    mention = example.mentions[number]
    old = mention_text(example, mention)
    name = name.upper() if old.isupper() else name.lower() if old.islower() else name
    words = split_words(" " * example.words[mention.first][0].isspace() + name)
    return _splice(example, number, [], words)


def _hashtag(example: Example, number: int) -> Example:
    mention = example.mentions[number]
    first, *rest = example.words[mention.first : mention.last]
    one_word = first[0] == " " and not rest
    return _splice(example, number, [" #"], [first.strip()]) if one_word else example


def _splice(example: Example, number: int, before: list[str], name: list[str]) -> Example:
    """Puts `name` in place of a mention, with `before` as ordinary words in front of it."""
    old = example.mentions[number]
    outside = np.eye(TAGS, dtype=np.float32)[[OUTSIDE] * len(before)]
    tags = [example.tags[: old.first], outside, span_tags(len(name)), example.tags[old.last :]]
    first = old.first + len(before)
    shift = first + len(name) - old.last
    mentions = [
        Mention(m.first + shift, m.last + shift, m.targets) if m.first >= old.last else m
        for m in example.mentions
    ]
    mentions[number] = Mention(first, first + len(name), old.targets)
    words = [*example.words[: old.first], *before, *name, *example.words[old.last :]]
    return Example(words, np.concatenate(tags), mentions)
