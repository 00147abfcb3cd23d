"""`geometo train tagger`."""

from typing import Any

import click

from geometo.cli.train import options as training
from geometo.errors import OptionError


@click.command("tagger", short_help="Fit a model that finds and reads toponyms.")
@click.argument("sources", nargs=-1, required=True)
@click.option("--base", metavar="NAME|DIR", help="A geometo model to go on from [default: fast].")
@click.option("--encoder", metavar="ID|DIR", help="Start afresh from a Hugging Face encoder.")
@click.option(
    "--variant",
    type=click.Choice(["mask", "plain", "aug", "one-step"]),
    help="With --encoder: one of the masking paper's classifiers, or its tagger with no masking.",
)
@training.adapter
@training.teacher
@training.epochs("3")
@training.running
def command(sources: tuple[str, ...], **options: Any) -> None:
    """Fit a model into a folder that --model accepts. Run it again to resume.

    SOURCES are corpus names, and JSONL files in the form that `tag` writes.
    """
    if options["encoder"] and options["base"]:
        raise OptionError("give --encoder or --base, not both")
    for name in ("variant", "adapter"):
        if options[name] and not options["encoder"]:
            raise OptionError(f"--{name} needs --encoder, such as google-bert/bert-base-uncased")

    from geometo.training.recipe import plain_recipe
    from geometo.training.tagger_run import TaggerRun

    settings = (options[name] for name in ("encoder", "base", "variant", "epochs", "adapter"))
    training.train(TaggerRun, plain_recipe(sources, *settings), options)
