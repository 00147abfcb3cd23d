import json
from dataclasses import replace

import numpy as np
import pytest

from geometo import Similarity
from geometo.similarity.training.recipe import pair_recipe
from geometo.similarity.training.run import SimilarityRun


@pytest.mark.parametrize("head", ["cosdist", "contrast", "classif"])
def test_training_brings_together_what_is_the_same(tmp_path, tiny_encoder, monkeypatch, head):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    pairs = [("ab", "xy", True), ("cd", "uv", True), ("ab", "abs", False), ("cd", "cds", False)]
    records = [{"text": f"a [[{a}]]", "other": f"a [[{b}]]", "same": same} for a, b, same in pairs]
    (path := tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, records)))
    recipe = pair_recipe([str(path)], str(tiny_encoder), head, 150)
    recipe = replace(recipe, learning_rate=2e-3, batch_pieces=48)
    losses = SimilarityRun(recipe, folder := tmp_path / "model", device="cpu").train()
    assert np.mean(losses[-10:]) < np.mean(losses[:10]) / 3
    if head == "contrast":
        compare = Similarity(folder, device="cpu").compare
        scores = [compare(one["text"], one["other"]).similarity for one in records]
        assert min(scores[:2]) > max(scores[2:])
