"""Pairs made from words that can stand for one another: CoInCo's substitutes and WordNet's."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from geometo.corpora.files import tabbed_lines
from geometo.similarity.corpora.pairs import DIFFERENT, SAME, Pair, lone_passage, token_passage
from geometo.similarity.passages import Passage

_COINCO = "similarity/coinco/melamud/coinco_all.no_problematic"
_MOST_A_LEMMA = 500


class Use(NamedTuple):
    """`lemma` ends in its part of speech, as in `end.V`. `substitutes` counts annotators."""

    lemma: str
    passage: Passage
    substitutes: Counter[str]


def read_uses(data: Path | None) -> list[Use]:
    """CoInCo's target words in their sentences, if they have any substitute."""
    substitutes = {}
    for (line,) in tabbed_lines(f"{_COINCO}.gold", data):
        name, _, listed = line.partition(" :: ")
        counted = (one.rpartition(" ") for one in listed.split(";") if one.strip())
        substitutes[name] = Counter({w: int(n) for w, _, n in counted if any(map(str.isalpha, w))})
    return [
        Use(lemma, token_passage(text.split(), int(at)), substitutes[f"{lemma} {number}"])
        for lemma, number, at, text in tabbed_lines(f"{_COINCO}.preprocessed.gz", data)
        if substitutes.get(f"{lemma} {number}")
    ]


def _by_lemma(data: Path | None) -> list[list[Use]]:
    lemmas = defaultdict(list)
    for use in read_uses(data):
        lemmas[use.lemma].append(use)
    return list(lemmas.values())


def read_coinco(data: Path | None) -> list[Pair]:
    """Uses of a lemma are the same if they share half their substitutes, and differ if one."""
    chance, classes = random.Random(0), defaultdict(list)
    for uses in _by_lemma(data):
        pairs = []
        for one, other in combinations((use for use in uses if len(use.substitutes) >= 4), 2):
            shared = len(one.substitutes.keys() & other.substitutes.keys())
            if shared <= 1 or 2 * shared >= min(len(one.substitutes), len(other.substitutes)):
                pairs.append(Pair(one.passage, other.passage, SAME if shared > 1 else DIFFERENT))
        for pair in chance.sample(pairs, min(len(pairs), _MOST_A_LEMMA)):
            classes[pair.label].append(pair)
    size = min(map(len, classes.values()))
    return [pair for pairs in classes.values() for pair in chance.sample(pairs, size)]


def read_substitutes(data: Path | None) -> Iterator[Pair]:
    """A use with each annotator's substitutes, and against those of the lemma's other senses."""
    chance = random.Random(0)
    for uses in _by_lemma(data):
        for use in uses:
            for word in use.substitutes.elements():
                yield Pair(use.passage, lone_passage(word), SAME)
            others = (one for one in uses if one.substitutes.keys().isdisjoint(use.substitutes))
            misfits = [word for one in others for word, n in one.substitutes.items() if n > 1]
            for word in chance.sample(misfits, min(len(misfits), 4)):
                yield Pair(use.passage, lone_passage(word), DIFFERENT)


def read_wordnet(data: Path | None) -> Iterator[Pair]:
    """Lone common words, with the synonyms of their first sense and against its antonyms.

    Its example sentences are left out, as WiC is made of them.
    """
    for part in ("noun", "verb", "adj"):
        synsets = {row[0]: row for row in _wordnet_rows(f"data.{part}", data)}
        index = {row[0]: row for row in _wordnet_rows(f"index.{part}", data)}
        # After the pointer symbols come the counts of all senses and of attested ones.
        senses = {
            w: row[6 + int(row[3]) :] for w, row in index.items() if row[5 + int(row[3])] != "0"
        }
        for word in filter(str.isalpha, senses):
            synset = synsets[senses[word][0]]
            opposed = [synsets[synset[at + 1]] for at, one in enumerate(synset) if one == "!"]
            related = [(synset, SAME), *((one, DIFFERENT) for one in opposed)]
            for row, label in related:
                for other in (one.lower() for one in row[4 : 4 + 2 * int(row[3], 16) : 2]):
                    if other != word and other.isalpha() and row[0] in senses.get(other, [])[:2]:
                        yield Pair(lone_passage(word), lone_passage(other), label)


def _wordnet_rows(name: str, data: Path | None) -> Iterator[list[str]]:
    lines = (row[0] for row in tabbed_lines(f"similarity/wordnet/{name}", data))
    return (line.partition(" | ")[0].split() for line in lines if not line.startswith(" "))
