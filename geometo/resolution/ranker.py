"""The learned part of resolution: small networks that score each row of a table in turn."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson

from geometo.errors import ModelError
from geometo.resolution.context import Table, Vector
from geometo.resolution.features import Matrix

# Covers the file and the meaning and order of the features.
FORMAT = 1
BUILT_IN_RANKER = Path(__file__).parent.parent / "data" / "ranker.json"


class ScoringStage(NamedTuple):
    """`linear` [features], `hidden` [units, features], `bias` and `output` [units]."""

    linear: Matrix
    hidden: Matrix
    bias: Matrix
    output: Matrix

    def scores(self, features: Matrix) -> Vector:
        # einsum, unlike a BLAS product, adds a row in the same order in any size of batch.
        units = np.tanh(np.einsum("rf,uf->ru", features, self.hidden) + self.bias)
        direct = np.einsum("rf,f->r", features, self.linear)
        return np.asarray(direct + np.einsum("ru,u->r", units, self.output), np.float64)


class Ranker(NamedTuple):
    """The first stage sees each query alone; each later one also the beliefs of the one before."""

    stages: list[ScoringStage]
    trained_on: list[str]

    def beliefs(self, table: Table, bonus: Vector | float = 0.0) -> Vector:
        """The probability of each row among its query's rows. `bonus` is added to the scores."""
        beliefs = table.softmax(self.stages[0].scores(table.features) + bonus)
        for stage in self.stages[1:]:
            beliefs = table.softmax(stage.scores(table.with_context(beliefs)) + bonus)
        return beliefs

    def save(self, path: Path) -> None:
        stages = [[array.round(4) for array in stage] for stage in self.stages]
        stored = {"format": FORMAT, "trained_on": self.trained_on, "stages": stages}
        path.write_bytes(orjson.dumps(stored, option=orjson.OPT_SERIALIZE_NUMPY) + b"\n")

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        try:
            stored = orjson.loads(path.read_bytes())
            if stored["format"] > FORMAT:
                raise ModelError(f"{path}: made by a newer release; upgrade geometo")
            stages = [
                ScoringStage(*(np.array(a, np.float32) for a in one)) for one in stored["stages"]
            ]
            return cls(stages, stored["trained_on"])
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise ModelError(
                f"{path}: not a readable ranker; make one with `geometo train ranker`"
            ) from error
