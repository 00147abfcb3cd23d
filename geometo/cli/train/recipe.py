"""`geometo train recipe`."""

from pathlib import Path
from typing import Any

import click

from geometo.cli.train import options as training


@click.command("recipe", short_help="Fit a model as a recipe (.toml) describes it.")
@click.argument("file", type=click.Path(path_type=Path))
@training.teacher
@training.running
def command(file: Path, **options: Any) -> None:
    """Fit the tagger or similarity model that the recipe FILE describes. Run it again to resume."""
    from geometo.training.recipe import load_recipe

    recipe = load_recipe(file)

    from geometo.similarity.training.run import SimilarityRun
    from geometo.training.run import Run
    from geometo.training.tagger_run import TaggerRun

    kind: type[Run] = TaggerRun if recipe.model.heads else SimilarityRun
    training.train(training.make_run(kind, recipe, options), options["quiet"])
