"""`geometo train ranker`."""

from pathlib import Path
from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import say
from geometo.cli.train import options as training


@click.command("ranker", short_help="Fit the place ranker, for --ranker.")
@click.argument("sources", nargs=-1)
@training.output
@click.option("--base", default="fast", metavar="NAME|DIR", help="The model that reads the gold.")
@shared.gazetteers
@shared.device
@shared.data
@shared.quiet
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit the place ranker into a file that --ranker accepts.

    SOURCES are corpus names and gold files [default: lgl gwn].
    """
    from geometo.corpora.catalogue import read_corpus
    from geometo.evaluation.scoring import parsed
    from geometo.pipeline import Geoparser
    from geometo.resolution.resolver import Resolver
    from geometo.runs.destination import refuse_overwriting
    from geometo.settings import PlaceSettings
    from geometo.training.ranker import fit_ranker

    sources = sources or ("lgl", "gwn")
    refuse_overwriting([output], [*map(Path, sources), *options["gazetteers"]])
    gold = [one for source in sources for one in read_corpus(source, "train", options["data"])]
    parser = Geoparser(options["base"], options["device"], resolve=False)
    tagged = parsed(gold, parser.parse_batch, given_spans=True)
    resolver = Resolver(PlaceSettings(options["gazetteers"]))
    fit_ranker(gold, tagged, resolver, [Path(source).name for source in sources]).save(output)
    if not options["quiet"]:
        say(f"saved {output}")
