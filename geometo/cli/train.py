"""`geometo train`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import say
from geometo.errors import OptionError

if TYPE_CHECKING:
    from geometo.training.recipe import Recipe

_RECIPE_SETTINGS = ("encoder", "base", "variant", "epochs")


@click.command("train")
@click.argument("sources", nargs=-1, required=True)
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path))
@click.option("--base", metavar="NAME|DIR", help="A geometo model to go on from [default: fast].")
@click.option("--encoder", metavar="ID|DIR", help="Start afresh from a BERT or RoBERTa encoder.")
@click.option(
    "--variant",
    type=click.Choice(["mask", "plain", "aug"]),
    help="With --encoder: train only one of the masking paper's classifiers, for given spans.",
)
@click.option("--teacher", metavar="NAME|DIR", help="A model to label what the sources do not.")
@click.option("--epochs", type=click.FloatRange(0, min_open=True), help="[default: 3]")
@click.option("--learning-rate", type=click.FloatRange(0, min_open=True), metavar="RATE")
@click.option("--seed", type=int)
@shared.gazetteers
@shared.device
@shared.data
@shared.quiet
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit a model into a folder that --model accepts. Run it again to resume.

    SOURCES are one recipe (.toml), or corpus names and JSONL files in the form that `tag` writes.
    `geometo train ranker [SOURCES] -o FILE` fits the place ranker, for --ranker.
    """
    if options["encoder"] and options["base"]:
        raise OptionError("give --encoder or --base, not both")
    if options["variant"] and not options["encoder"]:
        raise OptionError("--variant needs --encoder, such as google-bert/bert-base-uncased")
    if sources[0] == "ranker":
        _train_ranker(list(sources[1:]) or ["lgl", "gwn"], output, options)
    else:
        _train_model(_recipe(sources, options), output, options)
    if not options["quiet"]:
        say(f"saved {output}")


def _recipe(sources: tuple[str, ...], options: dict[str, Any]) -> "Recipe":
    from geometo.training.recipe import load_recipe, plain_recipe

    if not sources[0].endswith(".toml"):
        recipe = plain_recipe(sources, *(options[name] for name in _RECIPE_SETTINGS))
    elif len(sources) > 1 or any(options[name] for name in _RECIPE_SETTINGS):
        raise OptionError("a recipe names its own sources, encoder and passes; edit it instead")
    else:
        recipe = load_recipe(Path(sources[0]))
    for name in ("learning_rate", "seed"):
        if options[name] is not None:
            setattr(recipe, name, options[name])
    return recipe


def _train_model(recipe: "Recipe", output: Path, options: dict[str, Any]) -> None:
    from geometo.training.run import Run

    shown = not options["quiet"] and sys.stderr.isatty()
    Run(recipe, output, options["data"], options["teacher"], options["device"], shown).train()


def _train_ranker(sources: list[str], output: Path, options: dict[str, Any]) -> None:
    from geometo.corpora.catalogue import read_corpus
    from geometo.evaluation.scoring import parsed
    from geometo.gazetteer.resolver import PlaceSettings, Resolver
    from geometo.pipeline import Geoparser
    from geometo.runs.destination import refuse_overwriting
    from geometo.training.ranker import fit_ranker

    refuse_overwriting([output], [*map(Path, sources), *options["gazetteers"]])
    gold = [one for source in sources for one in read_corpus(source, "train", options["data"])]
    parser = Geoparser(options["base"] or "fast", options["device"], resolve=False)
    tagged = parsed(gold, parser.parse_batch, given_spans=True)
    resolver = Resolver(PlaceSettings(options["gazetteers"]))
    fit_ranker(gold, tagged, resolver, [Path(source).name for source in sources]).save(output)
