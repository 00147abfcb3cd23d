"""The text that is used for scoring, which no model may learn from."""

import re
from collections.abc import Iterator
from pathlib import Path

from geometo.corpora.catalogue import CORPORA, FOLDS, read_corpus
from geometo.errors import InputError
from geometo.text.sentences import split_sentences
from geometo.training.examples import Example
from geometo.training.recipe import Recipe

_RUN = 8
_WORD = re.compile(r"\w+")


class HeldOut:
    """The dev and test splits of the recipe's corpora, and of all others in the data folder.

    Corpora copy sentences from each other, so those that the recipe leaves out count too.
    `corpora` names the ones that were read.
    """

    def __init__(self, recipe: Recipe, data: Path | None) -> None:
        self.corpora: list[str] = []
        self._keys: set[int] = set()
        learned = {source.corpus for source in recipe.sources}
        for corpus in _scored_corpora(learned):
            if corpus in learned:
                self._add(corpus, data)
            elif data is not None:
                try:
                    self._add(corpus, data)
                except InputError:  # The folder does not hold it.
                    continue

    def shares_text(self, example: Example) -> bool:
        """Whether it has eight words in a row of a held-out text, or is one of its sentences."""
        return not self._keys.isdisjoint(_keys("".join(example.words)))

    def _add(self, corpus: str, data: Path | None) -> None:
        for split in ("dev", "test"):
            for document in read_corpus(corpus, split, data):
                self._keys.update(_keys(document.text))
                for sentence in split_sentences(document.text):
                    self._keys.update(_keys("".join(sentence.words)))
        self.corpora.append(corpus)


def _scored_corpora(learned: set[str]) -> list[str]:
    """Of GeoWebNews's folds, which cover it all, only the one that this model is tested on."""
    folds = {*FOLDS, "gwn-metonymy"}
    other_folds = folds - (folds & learned or {"gwn"})
    return [name for name, corpus in CORPORA.items() if corpus.held_out and name not in other_folds]


def _keys(text: str) -> Iterator[int]:
    """A hash of every eight words in a row, or of all the words of a shorter text."""
    words = _WORD.findall(text.lower())
    return (hash(tuple(words[at : at + _RUN])) for at in range(max(len(words) - _RUN, 0) + 1))
