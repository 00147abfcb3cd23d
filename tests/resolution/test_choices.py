import numpy as np

from geometo.resolution import choices
from geometo.resolution.queries import Query
from geometo.resolution.resolver import Resolver
from geometo.settings import PlaceSettings

NAMES = ["Kano", "New York", "Springfield", "Syrian", "Lake Chad", "Kano"]


def queries():
    finder = Resolver(PlaceSettings()).finder
    return [Query(name, finder.find(name)) for name in NAMES]


def test_a_name_is_described_alike_alone_and_among_others():
    for query, together in zip(
        asked := queries(), choices.Describer().describe(asked), strict=True
    ):
        (alone,) = choices.Describer().describe([query])
        assert len(alone.rows.features) == len(query.found.entries) + 1
        np.testing.assert_equal(tuple(alone.rows), tuple(together.rows))


def test_descriptions_are_kept_only_up_to_a_number_of_rows(monkeypatch):
    asked, describe = queries(), choices.Describer().describe
    first = describe(asked)[0]
    assert describe(asked)[0] is first
    monkeypatch.setattr(choices, "_MOST_ROWS_KEPT", 10)
    assert describe(asked)[0] is not first
