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

_PLAIN_SETTINGS = ("encoder", "base", "variant", "epochs", "adapter")
_PAIR_SETTINGS = ("encoder", "head", "epochs", "adapter", "pairs")
_TUNING = ("learning_rate", "seed")
# The options that each kind of training takes, and what to call that kind.
_TAKES = {
    "model": (*_PLAIN_SETTINGS, *_TUNING, "teacher"),
    "recipe": (*_TUNING, "teacher"),
    "similarity": (*_PAIR_SETTINGS, *_TUNING),
    "ranker": ("base", "gazetteers"),
}
_KINDS = {
    "model": "a tagging model",
    "recipe": "a recipe, which has its own settings",
    "similarity": "`train similarity`",
    "ranker": "`train ranker`",
}


@click.command("train")
@click.argument("sources", nargs=-1, required=True)
@click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The new folder or file."
)
@click.option("--base", metavar="NAME|DIR", help="A geometo model to go on from [default: fast].")
@click.option("--encoder", metavar="ID|DIR", help="Start afresh from a Hugging Face encoder.")
@click.option(
    "--variant",
    type=click.Choice(["mask", "plain", "aug", "one-step"]),
    help="With --encoder: one of the masking paper's classifiers, or its tagger with no masking.",
)
@click.option(
    "--adapter",
    type=click.IntRange(1),
    metavar="RANK",
    help="With --encoder: train and store only a low-rank adapter, of a few megabytes.",
)
@click.option(
    "--head",
    type=click.Choice(["classif", "cosdist", "contrast"]),
    help="For similarity: what is learned from a pair [default: cosdist].",
)
@click.option(
    "--pairs",
    type=click.IntRange(1),
    metavar="N",
    help="For similarity: the most to take of a source [default: 10,000 of a named one].",
)
@click.option("--teacher", metavar="NAME|DIR", help="A model to label what the sources do not.")
@click.option(
    "--epochs",
    type=click.FloatRange(0, min_open=True),
    metavar="N",
    help="Passes over the sources [default: 3; for similarity, 2].",
)
@click.option(
    "--learning-rate",
    type=click.FloatRange(0, min_open=True),
    metavar="RATE",
    help="At its peak [default: 5e-5; for an adapter, 7e-4].",
)
@click.option("--seed", type=int, help="Sets the first weights and the order of examples.")
@shared.gazetteers
@shared.device
@shared.data
@shared.quiet
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit a model into a folder that --model accepts. Run it again to resume.

    SOURCES are one recipe (.toml), or corpus names and JSONL files in the form that `tag` writes.

    \b
    geometo train similarity SOURCES -o DIR    fits a model for `geometo similarity`
    geometo train ranker [SOURCES] -o FILE     fits the place ranker, for --ranker
    """
    _check(sources, options)
    if sources[0] == "ranker":
        _train_ranker(list(sources[1:]) or ["lgl", "gwn"], output, options)
    else:
        _train_model(_recipe(sources, options), output, options)
    if not options["quiet"]:
        say(f"saved {output}")


def _check(sources: tuple[str, ...], options: dict[str, Any]) -> None:
    kind = "recipe" if sources[0].endswith(".toml") else sources[0]
    kind = kind if kind in _TAKES else "model"
    for name in sorted({name for names in _TAKES.values() for name in names} - {*_TAKES[kind]}):
        if options[name] not in (None, ()):
            option = name.replace("_", "-").replace("gazetteers", "gazetteer")
            raise OptionError(f"--{option} does not apply to {_KINDS[kind]}; drop it")
    if kind == "recipe" and len(sources) > 1:
        raise OptionError("a recipe names its own sources; edit it instead")
    if kind == "similarity" and len(sources) == 1:
        raise OptionError("`train similarity` needs sources, such as wic or your own JSONL")
    if options["encoder"] and options["base"]:
        raise OptionError("give --encoder or --base, not both")
    for name in ("variant", "adapter"):
        if options[name] and not options["encoder"] and kind == "model":
            raise OptionError(f"--{name} needs --encoder, such as google-bert/bert-base-uncased")


def _recipe(sources: tuple[str, ...], options: dict[str, Any]) -> "Recipe":
    from geometo.training.recipe import load_recipe, pair_recipe, plain_recipe

    if sources[0].endswith(".toml"):
        recipe = load_recipe(Path(sources[0]))
    elif sources[0] == "similarity":
        recipe = pair_recipe(sources[1:], *(options[name] for name in _PAIR_SETTINGS))
    else:
        recipe = plain_recipe(sources, *(options[name] for name in _PLAIN_SETTINGS))
    for name in _TUNING:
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
    from geometo.pipeline import Geoparser
    from geometo.resolution.resolver import Resolver
    from geometo.runs.destination import refuse_overwriting
    from geometo.settings import PlaceSettings
    from geometo.training.ranker import fit_ranker

    refuse_overwriting([output], [*map(Path, sources), *options["gazetteers"]])
    gold = [one for source in sources for one in read_corpus(source, "train", options["data"])]
    parser = Geoparser(options["base"] or "fast", options["device"], resolve=False)
    tagged = parsed(gold, parser.parse_batch, given_spans=True)
    resolver = Resolver(PlaceSettings(options["gazetteers"]))
    fit_ranker(gold, tagged, resolver, [Path(source).name for source in sources]).save(output)
