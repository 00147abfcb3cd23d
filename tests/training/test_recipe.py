from pathlib import Path

import pytest

from geometo import GeometoError
from geometo.corpora.catalogue import CORPORA
from geometo.similarity.corpora.catalogue import PAIR_CORPORA
from geometo.training.recipe import load_recipe

RECIPES = Path(__file__).parents[2] / "recipes"


@pytest.mark.parametrize("path", sorted(RECIPES.glob("*.toml")), ids=lambda path: path.stem)
def test_each_recipe_loads_and_names_sources_that_exist(path):
    recipe = load_recipe(path)
    named = CORPORA if recipe.model.heads else PAIR_CORPORA
    assert recipe.sources
    for source in recipe.sources:
        assert source.corpus in named or Path(source.corpus).is_file()


def test_an_unknown_key_is_named(tmp_path):
    (path := tmp_path / "a.toml").write_text('sources = []\nrate = 1\n[model]\nencoder = "any"\n')
    with pytest.raises(GeometoError, match="'rate'"):
        load_recipe(path)
