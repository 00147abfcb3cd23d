"""What the subcommands that train a network share."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from geometo.cli import options as shared
from geometo.cli.messages import say

if TYPE_CHECKING:
    from geometo.training.recipe import Recipe
    from geometo.training.run import Run

F = TypeVar("F", bound=Callable[..., Any])
R = TypeVar("R", bound="Run")

output = click.option(
    "-o", "--output", required=True, type=click.Path(path_type=Path), help="The new folder or file."
)
adapter = click.option(
    "--adapter",
    type=click.IntRange(1),
    metavar="RANK",
    help="Train and store only a low-rank adapter of the encoder, of a few megabytes.",
)
teacher = click.option(
    "--teacher",
    metavar="NAME|DIR",
    multiple=True,
    help="A model to label what the sources do not. Repeat it for an ensemble.",
)
_learning_rate = click.option(
    "--learning-rate",
    type=click.FloatRange(0, min_open=True),
    metavar="RATE",
    help="At its peak [default: see docs/training.md].",
)
_seed = click.option("--seed", type=int, help="Sets the first weights and the order of examples.")


def epochs(default: str) -> Callable[[F], F]:
    """The option, with this description of its default."""
    passes = click.FloatRange(0, min_open=True)
    described = f"Passes over the sources [default: {default}]."
    return click.option("--epochs", type=passes, metavar="N", help=described)


def running(command: F) -> F:
    """The options that `make_run` reads."""
    for option in (shared.quiet, shared.data, shared.device, _seed, _learning_rate, output):
        command = option(command)
    return command


def make_run(kind: type[R], recipe: "Recipe", options: dict[str, Any]) -> R:
    """A run of the recipe, with any --learning-rate and --seed in place of its own."""
    tuned = {name: options[name] for name in ("learning_rate", "seed") if options[name] is not None}
    return kind(
        replace(recipe, **tuned),
        options["output"],
        options["data"],
        options.get("teacher", ()),
        options["device"],
        progress=not options["quiet"] and sys.stderr.isatty(),
    )


def train(run: "Run", quiet: bool) -> None:
    """Trains, and says where the model is."""
    run.train()
    if not quiet:
        say(f"saved {run.output}")
