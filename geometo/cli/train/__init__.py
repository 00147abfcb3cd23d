"""`geometo train`. Each subcommand is a module of this package, with a `command`."""

import click

from geometo.cli.groups import LazyGroup
from geometo.models.devices import require_torch

_SUBCOMMANDS = ("tagger", "recipe", "similarity", "ranker", "main-place")


class _Subcommands(LazyGroup):
    """Supplies a subcommand that is left out."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*_SUBCOMMANDS, *ctx.help_option_names):
            is_recipe = any(argument.endswith(".toml") for argument in args)
            args = ["recipe" if is_recipe else "tagger", *args]
        return super().parse_args(ctx, args)


@click.group("train", cls=_Subcommands, package=__name__, names=_SUBCOMMANDS)
def command() -> None:
    """Fit a model, or a ranker of places.

    The words `tagger` and `recipe` may be left out:

    \b
    geometo train corrected.jsonl -o my_model
    geometo train my_recipe.toml -o my_model
    """
    require_torch("training")
