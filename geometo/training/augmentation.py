"""Rewrites examples the way real text varies, keeping their labels."""

import random
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from geometo.gazetteer.entries import Entry
from geometo.models.manifest import OUTSIDE, TAGS, TYPE_HEAD
from geometo.text.words import split_words
from geometo.training.examples import Example, Mention, span_tags
from geometo.training.recipe import Augmentation

_SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "for", "in", "of", "on", "or", "the", "to"}


def mention_text(example: Example, mention: Mention) -> str:
    """The mention as it is written."""
    return "".join(example.words[mention.first : mention.last]).strip()


class _Kind(NamedTuple):
    """Names that can stand in for each other, where a mention has one of `types`."""

    types: list[bool]
    names: list[str]
    known: set[str]

    @classmethod
    def of(cls, types: Sequence[str], wanted: Sequence[str], places: Sequence[Entry]) -> "_Kind":
        names = [place.name for place in places]
        return cls([kind in wanted for kind in types], names, {name.lower() for name in names})


class Augmenter:
    """`places` are gazetteer entries to swap in; `targets` the training set's own toponyms."""

    def __init__(
        self,
        shares: Augmentation,
        types: Sequence[str],
        places: Sequence[Entry],
        targets: Sequence[str],
        chance: random.Random,
    ) -> None:
        self._shares = shares
        self._targets = targets
        self._chance = chance
        # Only where the context fits the new name: an unknown town that "said" is a person,
        # but any capital may speak for its government.
        self._kinds = [
            _Kind.of(types, ("literal", "mixed"), places),
            _Kind.of(types, ("metonym",), [one for one in places if one.feature_code == "PPLC"]),
        ]

    def __call__(self, example: Example, gazetteer_swap: float) -> Example:
        shares, roll = self._shares, self._chance.random
        swap_place, swap_target = roll() < gazetteer_swap, roll() < shares.target_swap
        for number in range(len(example.mentions)):
            if swap_target:
                example = _replace(example, number, self._chance.choice(self._targets))
            elif swap_place and (names := self._names_like(example, number)):
                example = _replace(example, number, self._chance.choice(names))
            if roll() < shares.hashtag:
                example = _hashtag(example, number)
        if roll() < shares.no_accents:
            example = _respell(example, without_accents)
        return self._recase(example)

    def _names_like(self, example: Example, number: int) -> list[str]:
        mention = example.mentions[number]
        name, types = mention_text(example, mention).lower(), mention.targets.get(TYPE_HEAD)
        for kind in self._kinds if types is not None else ():
            if name in kind.known and np.dot(kind.types, mention.targets[TYPE_HEAD]) > 0.7:
                return kind.names
        return []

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


def without_accents(word: str) -> str:
    """As it is typed on an English keyboard."""
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _replace(example: Example, number: int, name: str) -> Example:
    mention = example.mentions[number]
    old = mention_text(example, mention)
    name = name.upper() if old.isupper() else name.lower() if old.islower() else name
    words = split_words(" " * example.words[mention.first][0].isspace() + name)
    return _splice(example, number, [], words)


def _hashtag(example: Example, number: int) -> Example:
    mention = example.mentions[number]
    words = example.words[mention.first : mention.last]
    tag = "".join(word.strip() for word in words)
    fits = words[0][0] == " " and len(words) <= 3 and tag.isalpha()
    return _splice(example, number, [" #"], [tag]) if fits else example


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
