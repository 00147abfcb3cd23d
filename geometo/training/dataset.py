"""Reads a recipe's sources into examples, clear of every sentence that is used for scoring."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

from geometo.corpora.catalogue import CORPORA, read_corpus
from geometo.errors import InputError
from geometo.training.examples import Example, gold_examples
from geometo.training.recipe import Recipe, Source

_RUN = 8


class HeldOut:
    """The dev and test text of the recipe's corpora. Corpora copy sentences from each other."""

    def __init__(self, recipe: Recipe, data: Path | None) -> None:
        scored = {source.corpus for source in recipe.sources} & CORPORA.keys()
        self._runs = {
            run
            for corpus in scored
            for split in ("dev", "test")
            if CORPORA[corpus].scored
            for document in read_corpus(corpus, split, data)
            for run in _runs(document.text)
        }

    def shares_text(self, example: Example) -> bool:
        return not self._runs.isdisjoint(_runs("".join(example.words)))


def _runs(text: str) -> Iterator[str]:
    """Every eight words in a row, or all the words of a shorter text."""
    words = re.findall(r"\w+", text.lower())
    return (" ".join(words[at : at + _RUN]) for at in range(max(len(words) - _RUN, 0) + 1))


def read_source(
    source: Source, recipe: Recipe, data: Path | None, held_out: HeldOut
) -> list[Example]:
    chance = random.Random(source.corpus)
    documents = read_corpus(source.corpus, "train", data)
    chance.shuffle(documents)
    examples, words, seen = [], 0, set()
    for document in documents:
        for example in gold_examples(document, recipe.model, source.heads):
            key = ("".join(example.words).strip(), *(m.first for m in example.mentions))
            sparse = source.dense and not any(word.istitle() for word in example.words[1:])
            if key in seen or (sparse and chance.random() > 0.2) or held_out.shares_text(example):
                continue
            if not (example.mentions or recipe.model.detects):
                continue
            seen.add(key)
            example.tags *= source.detection
            examples.append(example)
            words += len(example.words)
        if source.words and words >= source.words:
            break
    if not examples:
        raise InputError(f"{source.corpus}: holds no text to train on")
    return examples
