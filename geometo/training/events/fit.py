"""Fits the ranker of main places: first which scene to choose, then how far to trust its point."""

import zlib
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import torch

from geometo.errors import InputError
from geometo.events.features import trust_features
from geometo.events.main_place import choose
from geometo.events.marking import rules_of
from geometo.events.ranker import SceneRanker
from geometo.events.wording import wording_of
from geometo.training.events.examples import Example

# A feature needs so many documents to get a weight, and so large a weight to be kept.
_FEWEST_DOCUMENTS, _LEAST_WEIGHT = 6, 0.01
_CHOICE_PENALTY, _TRUST_PENALTY = 3.0, 0.5
_STEPS, _FOLDS = 100, 3

_Loss = Callable[[torch.Tensor], torch.Tensor]


def fit_scene_ranker(examples: Sequence[Example], trained_on: list[str]) -> SceneRanker:
    """Raises InputError if there is nothing to learn from."""
    choice = _fit_choice(examples)
    if not choice:
        raise InputError("too few reports here have both a true scene and a place to choose")
    return SceneRanker(choice, _fit_trust(examples), trained_on)


def _fit_choice(examples: Sequence[Example]) -> dict[str, float]:
    """Makes the right answers of each document, taken together, as likely as can be."""
    examples = [one for one in examples if one.scenes and one.right is not None]
    answers, right, owners = [], [], []
    documents: Counter[str] = Counter()
    for number, example in enumerate(examples):
        documents.update({name for features in example.answers for name in features})
        answers += example.answers
        right += [not example.right, *(one in (example.right or ()) for one in example.scenes)]
        owners += [number] * len(example.answers)
    common = {name for name, count in documents.items() if count >= _FEWEST_DOCUMENTS}
    if not common:
        return {}
    owner, is_right = torch.tensor(owners), torch.tensor(right)
    weight = torch.tensor([one.weight for one in examples])

    def log_total(odds: torch.Tensor) -> torch.Tensor:
        return odds.new_zeros(len(examples)).index_add(0, owner, odds).log()

    def loss_of(scores: torch.Tensor) -> torch.Tensor:
        odds = scores.exp()
        return ((log_total(odds) - log_total(odds * is_right)) * weight).sum()

    rows = [Counter(filter(common.__contains__, features)) for features in answers]
    return _minimise(rows, loss_of, _CHOICE_PENALTY)


def _fit_trust(examples: Sequence[Example]) -> dict[str, float]:
    """Calibrates the score, which is the belief in the choice times the trust in its point.

    Each choice is made by a ranker that has not seen its text.
    """
    rows, outcomes = [], []
    for fold in range(_FOLDS):
        ranker = SceneRanker(_fit_choice([one for one in examples if _fold(one) != fold]), {}, [])
        for example in (one for one in examples if _fold(one) == fold):
            document = example.document
            choice = choose(document, wording_of(rules_of(document)), ranker)
            if choice and (chance := example.chance_of_being_near(choice.scene)) is not None:
                rows.append(trust_features(document, choice.scene))
                outcomes.append((choice.belief, chance, example.weight))
    if not rows:
        raise InputError("the score is calibrated on true points; add a source that has them")
    beliefs, near, weights = torch.tensor(outcomes, dtype=torch.float64).T

    def loss_of(scores: torch.Tensor) -> torch.Tensor:
        chances = beliefs * scores.sigmoid()
        return torch.nn.functional.binary_cross_entropy(chances, near, weights, reduction="sum")

    return _minimise(rows, loss_of, _TRUST_PENALTY)


def _fold(example: Example) -> int:
    return zlib.adler32(example.event.text.encode()) % _FOLDS


def _minimise(
    rows: Sequence[Mapping[str, float]], loss_of: _Loss, penalty: float
) -> dict[str, float]:
    """The weight of each feature. `loss_of` takes the weighted sum of each row."""
    names = sorted({name for row in rows for name in row})
    numbers = {name: number for number, name in enumerate(names)}
    columns = torch.tensor([numbers[name] for row in rows for name in row], dtype=torch.long)
    values = torch.tensor([value for row in rows for value in row.values()], dtype=torch.float64)
    row_of = torch.repeat_interleave(torch.tensor([len(row) for row in rows]))
    weights = torch.zeros(len(names), dtype=torch.float64, requires_grad=True)
    optimiser = torch.optim.LBFGS(
        [weights], max_iter=_STEPS, history_size=20, line_search_fn="strong_wolfe"
    )

    def step() -> torch.Tensor:
        optimiser.zero_grad()
        terms = weights.index_select(0, columns) * values
        scores = values.new_zeros(len(rows)).index_add(0, row_of, terms)
        loss = loss_of(scores) + penalty * weights.square().sum()
        loss.backward()
        return loss

    optimiser.step(step)
    fitted = zip(names, weights.tolist(), strict=True)
    return {name: round(weight, 3) for name, weight in fitted if abs(weight) >= _LEAST_WEIGHT}
