import json
import os
from pathlib import Path

import numpy as np
import pytest

from geometo.corpora.files import tabbed_lines
from geometo.similarity.corpora.rated import read_cosimlex
from geometo.similarity.correlation import change_score, rating_score, spearman

NEAR = "The [[car]] and the other [[automobile]] were parked outside."
FAR = "The [[car]] and the ripe [[banana]] were left outside."


def test_eval_cosimlex_scores_every_layer(geometo):
    def row(first, second, *ratings):
        marked = (t.replace("[[", "<strong>").replace("]]", "</strong>") for t in (first, second))
        return "\t".join(["a", "b", *marked, *map(str, ratings)]) + "\n"

    rows = "header\n" + row(NEAR, FAR, 9, 1) + row(FAR, NEAR, 1, 9)
    geometo.write("data/similarity/cosimlex/cosimlex_dataset/cosimlex_en.csv", rows)
    command = ["eval", "cosimlex", "--data", "data", "--model", "fast", "--layer", 2]
    scores = json.loads(geometo(*command, "--json").out)
    assert scores["chosen"] == pytest.approx({"layer": 2, "change": 1, "rating": 1}, abs=1e-4)
    assert all(part in geometo(*command).out for part in ("layer 0", "layer 6", "0.765"))


def test_the_task_s_measures():
    given, wanted = np.array([1.0, 2, 2, 10]), np.array([1.0, 2, 3, 4])
    assert change_score(given, wanted) == pytest.approx(51 / (109 * 30) ** 0.5)
    assert spearman(given, wanted) == pytest.approx(0.9**0.5)
    linear = np.corrcoef(given, wanted)[0, 1]
    assert rating_score(given, wanted) == pytest.approx(2 / (1 / linear + 1 / 0.9**0.5))


@pytest.mark.skipif("GEOMETO_DATA" not in os.environ, reason="needs the task's evaluation kit")
@pytest.mark.parametrize(
    ("language", "change", "rating"),
    [
        ("en", 0.7125, 0.5731),
        ("fi", 0.6712, 0.2895),
        ("hr", 0.5873, 0.4025),
        ("sl", 0.6034, 0.5159),
    ],
)
def test_the_kit_s_predictions_get_their_known_scores(language, change, rating):
    data = Path(os.environ["GEOMETO_DATA"])
    kit = "similarity/cosimlex/evaluation_kit_final/res{0}/results_subtask{0}_{1}.tsv"
    changes, ratings = (
        np.array(tabbed_lines(kit.format(task, language), data)[1:], float).ravel()
        for task in (1, 2)
    )
    gold = np.array([context.rating for context in read_cosimlex(data, language)])
    assert change_score(changes, gold[1::2] - gold[::2]) == pytest.approx(change, abs=1e-4)
    assert rating_score(ratings, gold) == pytest.approx(rating, abs=1e-4)
