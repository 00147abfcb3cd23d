"""`geometo train`. Each subcommand is a module of this package, with a `command`."""

import importlib

import click

from geometo.models.devices import require_torch

_SUBCOMMANDS = ("tagger", "recipe", "similarity", "ranker", "main-place")


class _Subcommands(click.Group):
    """Imports only the subcommand that is run, and supplies one that is left out."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _SUBCOMMANDS:
            return None
        module = cmd_name.replace("-", "_")
        found: click.Command = importlib.import_module(f"{__name__}.{module}").command
        return found

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args and args[0] not in (*_SUBCOMMANDS, *ctx.help_option_names):
            is_recipe = any(argument.endswith(".toml") for argument in args)
            args = ["recipe" if is_recipe else "tagger", *args]
        return super().parse_args(ctx, args)


@click.group("train", cls=_Subcommands)
def command() -> None:
    """Fit a model, or a ranker of places.

    The words `tagger` and `recipe` may be left out:

    \b
    geometo train corrected.jsonl -o my_model
    geometo train my_recipe.toml -o my_model
    """
    require_torch("training")
