"""The result of an evaluation, and the signature that says what exactly was scored."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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


def named(settings: dict[str, Any]) -> str:
    """The settings that a user gave besides the model, as parts of a signature."""
    return "".join(
        f"|{name}:{','.join(map(_value, value if isinstance(value, list | tuple) else [value]))}"
        for name, value in settings.items()
        if name != "model" and value != []
    )


def _value(value: object) -> str:
    if not isinstance(value, Path):
        return str(value)
    with value.open("rb") as file:
        return f"{value.name}@{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
