import numpy as np

from geometo.models.loading import load_model


def test_the_masked_view_is_asked_only_where_the_own_view_is_in_doubt(changed_model):
    def read(sure, quick=True):
        model = load_model(changed_model(f"{sure}-{quick}", sure_reading=sure), "cpu")
        (scan,) = model.scan([["Floods", " hit", " Oslo", "."]])
        run, rows = model.runtime.run, []
        model.runtime.run = lambda some: rows.extend(some) or run(some)
        return model.read([(scan, (2, 3))], quick)["type"], len(rows)

    (full, asked), (doubted, asked_in_doubt) = read(0.6, quick=False), read(1 - 1e-9)
    own, asked_when_sure = read(0.6)
    assert (asked, asked_in_doubt, asked_when_sure) == (1, 1, 0)
    np.testing.assert_array_equal(doubted, full)
    assert own.argmax() == full.argmax()
