"""`geometo train ranker`."""

from pathlib import Path
from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import say
from geometo.cli.train import options as training


@click.command("ranker", short_help="Fit the place ranker, for --ranker.")
@click.argument("sources", nargs=-1, type=shared.NAME_OR_PATH)
@training.output
@click.option("--base", default="fast", metavar="NAME|DIR", help="The model that reads the gold.")
@shared.gazetteers
@shared.device
@shared.data
@shared.quiet
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit the place ranker into a file that --ranker accepts.

    SOURCES are corpus names and gold files [default: lgl gwn]. With
    --gazetteer, the ranker learns from each text both with and without it.
    """
    from geometo.pipeline import Geoparser
    from geometo.runs.destination import refuse_overwriting
    from geometo.training.ranking.run import train_ranker

    sources = sources or ("lgl", "gwn")
    refuse_overwriting([output], [*map(Path, (*sources, *options["gazetteers"]))])
    parser = Geoparser(options["base"], options["device"], resolve=False)
    train_ranker(sources, options["data"], parser.parse_batch, options["gazetteers"]).save(output)
    if not options["quiet"]:
        say(f"saved {output}")
