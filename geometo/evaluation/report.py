"""The result of an evaluation, and the signature that says what exactly was scored."""

import hashlib
from dataclasses import dataclass, fields
from pathlib import Path

import orjson

from geometo import __version__
from geometo.errors import OptionError
from geometo.evaluation.metrics import Scores
from geometo.models.loading import model_hash
from geometo.settings import ParserSettings, PlaceSettings

Report = dict[str, Scores]


@dataclass
class Evaluation:
    """`report` has the scores by row and name, and `documents` counts what was scored."""

    corpus: str
    documents: int
    signature: str
    report: Report


def whole_file(split: str | None) -> str:
    """The one split that a file of the user's has. Raises OptionError for any other."""
    if split not in (None, "all"):
        raise OptionError("a file of your own has no splits; drop `split=`")
    return "all"


def signature(corpus: str, gold: object, split: str, how: str, models: list[Path]) -> str:
    """One line that changes with the gold data, split, method, models or release."""
    digest = hashlib.sha256(orjson.dumps(gold, default=list)).hexdigest()[:12]
    return (
        f"corpus:{Path(corpus).name}@{digest}|split:{split}|{how}"
        f"|model:{model_hash(*models)}|geometo:{__version__}"
    )


def named(settings: ParserSettings) -> str:
    """The settings that a user gave besides the model and its device, as parts of a signature."""
    given = {
        field.name: value if isinstance(value, list | tuple) else [value]
        for record in (settings.model, settings.places or PlaceSettings())
        for field in fields(record)
        if (value := getattr(record, field.name)) != field.default
        and field.name not in ("models", "device")
    }
    return "".join(f"|{name}:{','.join(map(_value, values))}" for name, values in given.items())


def _value(value: object) -> str:
    if not isinstance(value, Path):
        return str(value)
    with value.open("rb") as file:
        return f"{value.name}@{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
