"""The learned part of resolution: small networks that score each row of a table in turn."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import orjson

from geometo.errors import ModelError
from geometo.resolution.choices import Matrix
from geometo.resolution.context import FEATURES, Table, Vector
from geometo.resolution.features import QUERY_FEATURES

# Format 2 names its features.
FORMAT = 2
BUILT_IN_RANKER = Path(__file__).parent.parent / "data" / "ranker.json"
# Format 1 read these, in this order.
_FORMAT_1_FEATURES = """
    none none_namesakes none_top none_guessed prominence below_top is_top fame name_count
    spelt_alike capital region_prominence fuzzy_prominence seat quarter site city admin2 admin1
    country region by_name by_short_name by_abbreviation by_demonym by_alternate without_generic
    by_part by_misspelling borrowed town_fills filled_by_town in_qualifier in_qualifier_unmet
    in_remembered in_remembered_unmet in_owner in_owner_unmet around_child around_child_unmet
    beside_qualifier beside_qualifier_unmet of_kind of_kind_unmet acting_capital
    acting_capital_unmet has_people has_people_unmet takes_article takes_article_unmet
    none_building mates_country mates_admin1 mates_admin2 mates_near mates_far possible_country
    possible_admin1 possible_admin2 possible_near possible_far children named_country named_admin1
    named_admin2 share_country share_admin1 share_admin2 share_near share_far none_others
    none_share_country none_share_admin1 none_share_admin2 none_share_near none_share_far
"""


class ScoringStage(NamedTuple):
    """`linear` [features], `hidden` [units, features], `bias` and `output` [units]."""

    linear: Matrix
    hidden: Matrix
    bias: Matrix
    output: Matrix

    def scores(self, features: Matrix) -> Vector:
        """The log-odds of each row."""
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
        """The first stage has weights for as many of the features as need no context."""
        stages = [[array.round(4) for array in stage] for stage in self.stages]
        about = {"format": FORMAT, "trained_on": self.trained_on, "features": FEATURES}
        stored = orjson.dumps(about | {"stages": stages}, option=orjson.OPT_SERIALIZE_NUMPY)
        path.write_bytes(stored + b"\n")

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        """A feature that the stored ranker does not name gets no weight."""
        try:
            stored = orjson.loads(path.read_bytes())
            names = stored["features"] if stored["format"] > 1 else _FORMAT_1_FEATURES.split()
            if stored["format"] > FORMAT or not {*names} <= {*FEATURES}:
                raise ModelError(f"{path}: made by a newer release; upgrade geometo")
            stages = [
                _stage(arrays, names, FEATURES if number else QUERY_FEATURES)
                for number, arrays in enumerate(stored["stages"])
            ]
            return cls(stages, stored["trained_on"])
        except (OSError, ValueError, TypeError, LookupError) as error:
            raise ModelError(
                f"{path}: not a readable ranker; make one with `geometo train ranker`"
            ) from error


def _stage(arrays: list[Any], stored_names: Sequence[str], names: Sequence[str]) -> ScoringStage:
    linear, hidden, bias, output = (np.array(array, np.float32) for array in arrays)
    weights = np.zeros((1 + len(hidden), len(names)), np.float32)
    columns = [names.index(name) for name in stored_names[: len(linear)]]
    weights[:, columns] = np.vstack([linear, hidden])
    return ScoringStage(weights[0], weights[1:], bias, output)
