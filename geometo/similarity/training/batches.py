"""Reads a similarity recipe's sources into batches of pairs."""

import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from geometo.errors import InputError, OptionError
from geometo.similarity.corpora.catalogue import PAIR_CORPORA
from geometo.similarity.corpora.own import read_own_pairs
from geometo.similarity.corpora.pairs import Pair
from geometo.similarity.training.loss import PairLoss
from geometo.similarity.training.recipe import MOST_PAIRS
from geometo.similarity.training.substitution import Substitution
from geometo.text.batching import chunks
from geometo.training.mixture import mixed
from geometo.training.recipe import Recipe, Source


def pair_batches(recipe: Recipe, loss: PairLoss, data: Path | None) -> list[list[Pair]]:
    """All the run's batches, in order. `loss` measures their size."""
    if recipe.head != "classif" and any(one.corpus == "substitution" for one in recipe.sources):
        raise OptionError("substitution has three classes, so it needs `head='classif'`")
    chance, by_source = random.Random(recipe.seed), []
    for source in recipe.sources:
        pairs = _read(source, loss, data)
        if not pairs:
            raise InputError(f"{source.corpus}: holds no pair to train on")
        pairs = chance.sample(pairs, min(len(pairs), source.pairs or len(pairs)))
        by_source.append(_by_sentence(pairs) if recipe.head == "contrast" else [[p] for p in pairs])
    groups = [group for _, group in mixed(recipe.sources, by_source, chance)]
    return [[*chain(*batch)] for batch in chunks(groups, loss.pieces, recipe.batch_pieces)]


def _read(source: Source, loss: PairLoss, data: Path | None) -> list[Pair]:
    if source.corpus not in PAIR_CORPORA:
        if not Path(source.corpus).is_file():
            known = ", ".join(PAIR_CORPORA)
            raise InputError(f"{source.corpus}: no such file, and not one of {known}")
        return list(read_own_pairs(Path(source.corpus)))
    if read := PAIR_CORPORA[source.corpus].read:
        return list(read(data))
    made: Iterator[Pair] = Substitution(data, loss.network.encoder.device).pairs()
    return list(islice(made, source.pairs or MOST_PAIRS))


def _by_sentence(pairs: list[Pair]) -> list[list[Pair]]:
    """Pairs that start from one sentence stay together, so that it is encoded once."""
    groups = defaultdict(list)
    for pair in pairs:
        groups[pair.first.words].append(pair)
    return list(groups.values())
