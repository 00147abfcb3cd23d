import json

import pytest

from geometo.models.manifest import Manifest
from geometo.training.dataset import read_source
from geometo.training.held_out import HeldOut, _scored_corpora
from geometo.training.recipe import Recipe, Source

LONG = "Oslo lies at the head of a long and narrow fjord"


@pytest.mark.parametrize("others", [[], [Source("relocar")]], ids=["left out", "in the recipe"])
def test_a_sentence_that_is_used_for_scoring_is_never_trained_on(tmp_path, others):
    tested = [LONG, "Riga won again . The crowd went home happy and the lights were put out ."]
    records = [{"sentence": text.split(), "pos": [0, 1], "label": 0} for text in tested]
    (tmp_path / "metonymy").mkdir()
    (tmp_path / "metonymy/relocar_test.json").write_text(json.dumps(records))
    (tmp_path / "metonymy/relocar_train.json").write_text("[]")
    (own := tmp_path / "own.txt").write_text(
        f"Indeed, {LONG.upper()} today\nRiga won again!\nBern does not\n"
    )
    recipe = Recipe(Manifest("any"), [Source(str(own)), *others])
    held_out = HeldOut(recipe, tmp_path)
    examples = read_source(recipe.sources[0], recipe, tmp_path, held_out)
    assert ["".join(example.words) for example in examples] == ["Bern does not"]
    assert held_out.corpora == ["relocar"]


@pytest.mark.parametrize(("learned", "fold"), [("gwn-fold2", "gwn-fold2"), ("lgl", "gwn")])
def test_only_one_fold_of_geowebnews_is_held_out(learned, fold):
    held = _scored_corpora({learned})
    assert [name for name in held if name.startswith("gwn")] == [fold]
    assert {"conll", "humanitarian", "landslides"} <= set(held)
