"""Makes three-way pairs by lexical substitution, ranked by a masked language model."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import torch
from torch.nn.functional import cosine_similarity
from transformers import AutoModelForMaskedLM

from geometo.corpora.files import tabbed_lines
from geometo.corpora.unlabelled import read_wikipedia
from geometo.models.published import load_published
from geometo.similarity.corpora.pairs import DIFFERENT, MISFIT, SAME, Pair
from geometo.similarity.corpora.substitutes import read_uses
from geometo.similarity.passages import Passage
from geometo.text.sentences import split_sentences

RANKER = "google-bert/bert-base-uncased"
_SHARES = {SAME: 0.4, MISFIT: 0.3, DIFFERENT: 0.3}


class Substitution:
    """Only words that are one piece of the ranker's vocabulary take part."""

    def __init__(self, data: Path | None, device: torch.device) -> None:
        model, self._tokenizer = load_published(RANKER, AutoModelForMaskedLM)
        self._model = model.to(device)
        self._ids = self._tokenizer.get_vocab()
        lists = (row[0].split() for row in tabbed_lines("similarity/ppdb/ppdb-xl.txt.gz", data))
        self._paraphrases = {w: [one for one in rest if one in self._ids] for w, *rest in lists}
        self._parts = _parts_of_speech(data)
        self._by_part = defaultdict(list)
        for word, part in self._parts.items():
            self._by_part[part].append(word)
        self._data = data

    def pairs(self) -> Iterator[Pair]:
        """A sentence with a copy in which one word is replaced."""
        chance = random.Random(0)
        for document in read_wikipedia(self._data):
            words = next(split_sentences(document.text)).words
            fit = [at for at, word in enumerate(words) if at and self._replaceable(word)]
            if not fit or len(words) > 30:
                continue
            at = chance.choice(fit)
            (label,) = chance.choices(list(_SHARES), list(_SHARES.values()))
            if label == DIFFERENT:
                other: str | None = chance.choice(self._by_part[self._parts[words[at].strip()]])
            else:
                other = self._substitute(words, at, label)
            if other and other != words[at].strip():
                changed = (*words[:at], f" {other}", *words[at + 1 :])
                ranges = ((at, at + 1),)
                yield Pair(Passage(tuple(words), ranges), Passage(changed, ranges), label)

    def _replaceable(self, spaced: str) -> bool:
        word = spaced.removeprefix(" ")
        known = word != spaced and word in self._parts and word in self._ids
        return known and len(self._paraphrases.get(word, ())) >= 4

    def _substitute(self, words: list[str], at: int, label: int) -> str | None:
        """The best in context; or the first in that ranking that is no paraphrase of the last."""
        ranked = self._ranked(words, at)
        if label == SAME:
            return ranked[0]
        neighbours = pairwise(ranked)
        return next((b for a, b in neighbours if b not in self._paraphrases.get(a, ())), None)

    @torch.inference_mode()
    def _ranked(self, words: list[str], at: int) -> list[str]:
        """By (cos(s, t) + 1) (cos(s, C) + 1), where C is the model's vector for the gap."""
        target, model = words[at].strip(), self._model
        ids = self._tokenizer.encode("".join([*words[:at], " [MASK]", *words[at + 1 :]])).ids
        hidden = model.bert(torch.tensor([ids], device=model.device))[0][0]
        gap = model.cls.predictions.transform(hidden[ids.index(self._ids["[MASK]"])])
        table = model.get_input_embeddings().weight
        candidates = self._paraphrases[target]
        vectors = table[[self._ids[word] for word in candidates]]
        near, fits = (cosine_similarity(vectors, v[None]) for v in (table[self._ids[target]], gap))
        return [candidates[n] for n in ((near + 1) * (fits + 1)).argsort(descending=True).tolist()]


def _parts_of_speech(data: Path | None) -> dict[str, str]:
    """The content words that CoInCo knows as one part of speech only."""
    parts = defaultdict(set)
    for lemma, (words, ((first, last),)), _ in read_uses(data):
        parts["".join(words[first:last]).strip()].add(lemma[-1])
    return {
        w: one.pop() for w, one in parts.items() if len(one) == 1 and re.fullmatch("[a-z]{4,}", w)
    }
