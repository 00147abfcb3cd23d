"""Training examples: a sentence's words with what is known about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.models.manifest import BEGIN, INSIDE, OUTSIDE, TAGS, TYPE_HEAD, Manifest
from geometo.models.runtime import Floats
from geometo.records import READINGS
from geometo.text.sentences import split_sentences, word_ranges

# The target for a mention whose reading is known but not its type.
READING = "reading"


@dataclass(slots=True)
class Mention:
    """A range of words, with probabilities over the labels of each head that it teaches."""

    first: int
    last: int
    targets: dict[str, Floats]


@dataclass(slots=True)
class Example:
    """`tags` is [words, 3]; a row of zeros is a word whose tag is not known."""

    words: list[str]
    tags: Floats
    mentions: list[Mention]


def span_tags(length: int) -> Floats:
    """The tags of one toponym of so many words."""
    return np.eye(TAGS, dtype=np.float32)[[BEGIN] + [INSIDE] * (length - 1)]


def gold_examples(
    document: GoldDocument, manifest: Manifest, heads: Sequence[str]
) -> Iterator[Example]:
    """An example for each sentence. The document's readings teach `heads`."""
    spans = [(gold.start_char, gold.end_char) for gold in document.toponyms]
    for sentence in split_sentences(document.text, spans, document.language):
        ranges = word_ranges(sentence, spans + document.unlabelled)
        tags = np.zeros((len(sentence.words), TAGS), np.float32)
        tags[:, OUTSIDE] = 1
        for first, last in ranges[len(spans) :]:
            tags[first:last] = 0
        mentions = []
        for gold, (first, last) in zip(document.toponyms, ranges, strict=False):
            if first < last:
                tags[first:last] = span_tags(last - first)
                mentions.append(Mention(first, last, _targets(gold, manifest, heads)))
        yield Example(sentence.words, tags, mentions)


def _targets(gold: GoldToponym, manifest: Manifest, heads: Sequence[str]) -> dict[str, Floats]:
    targets = {}
    for head in heads if gold.reading else ():
        if head != TYPE_HEAD:
            targets[head] = _one_hot(READINGS, gold.reading)
        elif gold.type in manifest.heads[head]:
            targets[head] = _one_hot(manifest.heads[head], gold.type)
        else:
            targets[READING] = _one_hot(READINGS, gold.reading)
    return targets


def _one_hot(labels: Sequence[str], label: str | None) -> Floats:
    return np.array([one == label for one in labels], np.float32)
