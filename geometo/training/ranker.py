"""Fits the place ranker to documents whose toponyms have gold places."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.errors import InputError
from geometo.gazetteer.areas import NEAR_KM, distance_km
from geometo.gazetteer.entries import Entry
from geometo.records import Document, Toponym
from geometo.resolution.choices import Matrix
from geometo.resolution.context import Table
from geometo.resolution.ranker import Ranker, ScoringStage
from geometo.resolution.resolver import Resolver
from geometo.text.sentences import split_sentences
from geometo.training.drills import drills
from geometo.training.loop import fit

_STAGES, _UNITS, _STEPS, _LEARNING_RATE = 3, 8, 300, 0.1
_LINEAR_PENALTY, _HIDDEN_PENALTY = 1e-4, 1e-3
# Each sentence is also shown alone, so that the ranker knows what to do with a short text.
_SENTENCE_WEIGHT = 0.15
# Beside corpora of 5,000 toponyms or more; with fewer, the drills count for less in proportion.
_DRILL_WEIGHT = 0.4


def fit_ranker(
    gold: Sequence[GoldDocument], tagged: Sequence[Document], resolver: Resolver, names: list[str]
) -> Ranker:
    """`tagged` are the gold documents with a tagger's reading of each gold span."""
    stretches, wanted, weights = [], [], []
    sources = [(one, _parts(document)) for one, document in zip(gold, tagged, strict=True)]
    drill_weight = _DRILL_WEIGHT * min(sum(len(one.toponyms) for one in gold) / 5000, 1)
    sources += [(one, iter([(_as_tagged(one), drill_weight)])) for one in drills(resolver)]
    for labelled, parts in sources:
        places = {one.start_char: one for one in labelled.toponyms if one.lat is not None}
        for part, weight in parts:
            for stretch in resolver.stretches(part):
                stretches.append([resolver.describer.choices(query) for query in stretch.toponyms])
                for choices, toponyms in zip(stretches[-1], stretch.toponyms.values(), strict=True):
                    known = [places[t.start_char] for t in toponyms if t.start_char in places]
                    wanted += _right_rows(choices.found.entries, known[0] if known else None)
                    weights.append(weight * len(known) ** 0.5)
    if not any(weights):
        raise InputError("no toponym here has both a gold place and a candidate to rank")
    table, ranker = Table(stretches), Ranker([], names)
    for _ in range(_STAGES):
        features = table.with_context(ranker.beliefs(table)) if ranker.stages else table.features
        ranker.stages.append(_fit_stage(features, table, wanted, weights))
    return ranker


def _parts(document: Document) -> Iterator[tuple[Document, float]]:
    yield document, 1.0
    for sentence in split_sentences(document.text):
        start, end = sentence.offset, sentence.offset + sum(map(len, sentence.words))
        toponyms = [one for one in document.toponyms if start <= one.start_char < end]
        yield replace(document, toponyms=toponyms), _SENTENCE_WEIGHT


def _as_tagged(drill: GoldDocument) -> Document:
    spans = [(one.start_char, one.end_char) for one in drill.toponyms]
    toponyms = [Toponym(drill.text[a:b], a, b, 1.0, "literal", 1.0, "literal") for a, b in spans]
    return Document(drill.text, toponyms=toponyms)


def _right_rows(entries: Sequence[Entry], gold: GoldToponym | None) -> list[bool]:
    """The gold place itself; failing that, namesakes near it; failing that, "none"."""
    right = [False] * len(entries)
    if gold and gold.lat is not None and gold.lon is not None:
        right = [entry.id == gold.place_id for entry in entries]
        if not any(right):
            right = [distance_km(gold.lat, gold.lon, e.lat, e.lon) < _reach(e) for e in entries]
    return [*right, not any(right)]


def _reach(entry: Entry) -> float:
    """Two gazetteers may put one river or ocean at points that are far apart."""
    return 20 * NEAR_KM if entry.precision == "region" and not entry.country else NEAR_KM


class _Scorer(torch.nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.linear = torch.nn.Parameter(torch.zeros(features))
        self.hidden = torch.nn.Parameter(0.1 * torch.randn(_UNITS, features))
        self.bias = torch.nn.Parameter(torch.zeros(_UNITS))
        self.output = torch.nn.Parameter(0.1 * torch.randn(_UNITS))


def _fit_stage(
    features: Matrix, table: Table, wanted: list[bool], weights: list[float]
) -> ScoringStage:
    torch.manual_seed(0)
    scorer, rows = _Scorer(features.shape[1]), torch.from_numpy(features)
    query = torch.from_numpy(np.repeat(np.arange(len(weights)), table.sizes))
    right, weight = torch.tensor(wanted), torch.tensor(weights) / sum(weights)

    def total(values: torch.Tensor) -> torch.Tensor:
        return values.new_zeros(len(weights)).index_add(0, query, values)

    def loss_of(_: int) -> torch.Tensor:
        with torch.autocast("cpu", enabled=False):
            units = torch.tanh(rows @ scorer.hidden.T + scorer.bias)
            odds = (rows @ scorer.linear + units @ scorer.output).double().exp()
        surprise = total(odds).log() - total(odds * right).log()
        hidden = scorer.hidden.square().sum() + scorer.output.square().sum()
        penalty = _LINEAR_PENALTY * scorer.linear.square().sum() + _HIDDEN_PENALTY * hidden
        return (surprise * weight).sum() + penalty

    with TemporaryDirectory() as scratch:
        fit(scorer, loss_of, range(_STEPS), _LEARNING_RATE, Path(scratch, "ranker.pt"), False)
    return ScoringStage(*(parameter.detach().numpy() for parameter in scorer.parameters()))
