"""Fits the place ranker to lessons."""

import random
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import torch

from geometo.errors import InputError
from geometo.gazetteer.areas import NEAR_KM
from geometo.gazetteer.entries import Entry
from geometo.resolution.choices import Choices
from geometo.resolution.containment import is_within
from geometo.resolution.context import Table
from geometo.resolution.ranker import Ranker, ScoringStage
from geometo.resolution.resolver import Resolver, Stretch
from geometo.resolution.setting import Setting
from geometo.training.loop import fit
from geometo.training.ranking.lessons import Lesson

_STAGES, _UNITS, _STEPS, _LEARNING_RATE = 3, 12, 500, 0.05
_LINEAR_PENALTY, _HIDDEN_PENALTY = 2e-5, 1.5e-4
_QUERIES_A_BATCH = 3000


class JudgedStretch(NamedTuple):
    """Each query's choices and weight, and for each of their rows whether it is right."""

    choices: list[Choices]
    weights: list[float]
    right: list[bool]
    setting: Setting


def judged(lessons: Iterable[Lesson], resolver: Resolver) -> list[JudgedStretch]:
    """The stretches that have something to teach, with the candidates of this resolver."""
    stretches = []
    for document, judge, weight, unlisted in lessons:
        survey = resolver.survey(document)
        for whole in survey.stretches:
            stretch = _without(unlisted, whole) if unlisted else whole
            weights, right = [], []
            for query, mentions in stretch.items():
                entries = query.found.entries
                verdicts = (judge(one.toponym, entries) for one in mentions if one.toponym)
                known = [verdict for verdict in verdicts if verdict is not None]
                rows = known[0] if known else [False] * len(entries)
                right += [*rows, not any(rows)]
                weights.append(weight * len(known) ** 0.5)
            if any(weights):
                choices = resolver.describe([*stretch])
                stretches.append(JudgedStretch(choices, weights, right, survey.setting))
    return stretches


def _without(unlisted: Mapping[int, Entry], stretch: Stretch) -> Stretch:
    kept = {}
    for query, mentions in stretch.items():
        found = query.found
        if place := unlisted.get(mentions[0].start):
            found = found.only(not is_within(NEAR_KM, place, one) for one in found.entries)
        if found.entries:
            kept[query._replace(found=found)] = mentions
    return kept


def fit_ranker(stretches: Sequence[JudgedStretch], trained_on: list[str]) -> Ranker:
    """Each stage learns from the beliefs of those before it."""
    if not stretches:
        raise InputError("no toponym here has both a gold place and a candidate to rank")
    shuffled = random.Random(0).sample(stretches, len(stretches))
    count = -(-sum(len(one.weights) for one in stretches) // _QUERIES_A_BATCH)
    batches = [_Batch(shuffled[number::count]) for number in range(count)]
    ranker = Ranker([], trained_on)
    for _ in range(_STAGES):
        ranker.stages.append(_fit_stage(batches, ranker))
    return ranker


class _Batch:
    def __init__(self, stretches: Sequence[JudgedStretch]) -> None:
        settings = [one.setting for one in stretches]
        self._table = table = Table([one.choices for one in stretches], settings)
        self._query = torch.from_numpy(np.repeat(np.arange(len(table.sizes)), table.sizes))
        self._right = torch.tensor([row for one in stretches for row in one.right])
        weights = torch.tensor([weight for one in stretches for weight in one.weights])
        self._weights = weights / weights.sum()

    def features(self, earlier: Ranker) -> torch.Tensor:
        """[rows, features] for the stage that follows those of `earlier`."""
        table = self._table
        return torch.from_numpy(
            table.with_context(earlier.beliefs(table)) if earlier.stages else table.features
        )

    def surprise(self, scores: torch.Tensor) -> torch.Tensor:
        """The mean negative log-probability of the right rows."""
        odds = scores.double().exp()
        everything, right = (
            odds.new_zeros(len(self._weights)).index_add(0, self._query, some)
            for some in (odds, odds * self._right)
        )
        return ((everything.log() - right.log()) * self._weights).sum()


class _Scorer(torch.nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.linear = torch.nn.Parameter(torch.zeros(features))
        self.hidden = torch.nn.Parameter(0.1 * torch.randn(_UNITS, features))
        self.bias = torch.nn.Parameter(torch.zeros(_UNITS))
        self.output = torch.nn.Parameter(0.1 * torch.randn(_UNITS))

    def forward(self, rows: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", enabled=False):
            products = rows @ torch.cat([self.linear[None], self.hidden]).T
            return products[:, 0] + torch.tanh(products[:, 1:] + self.bias) @ self.output

    def penalty(self) -> torch.Tensor:
        hidden = self.hidden.square().sum() + self.output.square().sum()
        return _LINEAR_PENALTY * self.linear.square().sum() + _HIDDEN_PENALTY * hidden


def _fit_stage(batches: list[_Batch], earlier: Ranker) -> ScoringStage:
    torch.manual_seed(0)
    features = [batch.features(earlier) for batch in batches]
    scorer = _Scorer(features[0].shape[1])

    def loss_of(number: int) -> torch.Tensor:
        return batches[number].surprise(scorer(features[number])) + scorer.penalty()

    order = [step % len(batches) for step in range(_STEPS)]
    with TemporaryDirectory() as scratch:
        fit(scorer, loss_of, order, _LEARNING_RATE, Path(scratch, "ranker.pt"), False)
    return ScoringStage(*(parameter.detach().numpy() for parameter in scorer.parameters()))
