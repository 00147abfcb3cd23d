"""`geometo train similarity`."""

from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.train import options as training


@click.command("similarity", short_help="Fit a model for `geometo similarity`.")
@click.argument("sources", nargs=-1, type=shared.NAME_OR_PATH, required=True)
@click.option("--encoder", metavar="ID|DIR", help="A Hugging Face encoder [default: BERT-base].")
@click.option(
    "--head",
    type=click.Choice(["classif", "cosdist", "contrast"]),
    help="What is learned from a pair [default: cosdist].",
)
@click.option(
    "--pairs",
    type=click.IntRange(1),
    metavar="N",
    help="The most to take of a source [default: 10,000 of a named one].",
)
@training.adapter
@training.epochs("2")
@training.running
def command(sources: tuple[str, ...], **options: Any) -> None:
    """Fit a model for `geometo similarity` into a folder. Run it again to resume.

    SOURCES are corpora of pairs, such as wic, and your own JSONL.
    """
    from geometo.similarity.training.recipe import pair_recipe
    from geometo.similarity.training.run import SimilarityRun

    settings = (options[name] for name in ("encoder", "head", "epochs", "adapter", "pairs"))
    run = training.make_run(SimilarityRun, pair_recipe(sources, *settings), options)
    training.train(run, options["quiet"])
