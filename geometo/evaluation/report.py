"""The result of an evaluation, and the signature that says what exactly was scored."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import orjson

from geometo import __version__
from geometo.evaluation.metrics import Scores
from geometo.models.loading import model_hash

Report = dict[str, Scores]


@dataclass
class Evaluation:
    corpus: str
    documents: int
    signature: str
    report: Report


def signature(corpus: str, gold: object, split: str, how: str, models: list[Path]) -> str:
    digest = hashlib.sha256(orjson.dumps(gold, default=list)).hexdigest()[:12]
    return (
        f"corpus:{Path(corpus).name}@{digest}|split:{split}|{how}"
        f"|model:{model_hash(*models)}|geometo:{__version__}"
    )
