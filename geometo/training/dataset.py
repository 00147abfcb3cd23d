"""Reads a recipe's sources into examples, clear of every sentence that is used for scoring."""

import random
from pathlib import Path

from geometo.corpora.catalogue import read_corpus
from geometo.corpora.gold import GoldDocument
from geometo.errors import InputError
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.models.manifest import Manifest
from geometo.training.examples import Example, gold_examples
from geometo.training.held_out import HeldOut
from geometo.training.patterns import read_patterns
from geometo.training.recipe import Recipe, Source


def read_source(
    source: Source, recipe: Recipe, data: Path | None, held_out: HeldOut
) -> list[Example]:
    """The examples of a source's training split, or of the whole of a file."""
    if source.fills:
        places, chance = Gazetteer(BUILT_IN).sample(), random.Random(source.name)
        documents = list(read_patterns(Path(source.corpus), source.fills, places, chance))
    else:
        documents = read_corpus(source.corpus, "train", data)
    return source_examples(documents, source, recipe.model, held_out)


def source_examples(
    documents: list[GoldDocument], source: Source, manifest: Manifest, held_out: HeldOut
) -> list[Example]:
    """Each distinct sentence once, shuffled and sampled as `source` says."""
    chance, documents = random.Random(source.name), list(documents)
    chance.shuffle(documents)
    examples, words, seen = [], 0, set()
    for document in documents:
        for example in gold_examples(document, manifest, source.heads):
            key = ("".join(example.words).strip(), *(m.first for m in example.mentions))
            sparse = source.dense and not any(word.istitle() for word in example.words[1:])
            if key in seen or (sparse and chance.random() > 0.2) or held_out.shares_text(example):
                continue
            if not (example.mentions or manifest.detects):
                continue
            seen.add(key)
            if not source.detection:
                example.tags[:] = 0
            examples.append(example)
            words += len(example.words)
        if source.words and words >= source.words:
            break
    if not examples:
        raise InputError(f"{source.corpus}: holds no text to train on")
    return examples
