"""`geometo train main-place`."""

from pathlib import Path
from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import say
from geometo.cli.settings import event_fields
from geometo.cli.train import options as training


@click.command("main-place", short_help="Fit the ranker of main places, for --main-place-ranker.")
@click.argument("sources", nargs=-1, type=shared.NAME_OR_PATH)
@training.output
@shared.true_points
@click.option("--base", default="fast", metavar="NAME|DIR", help="The model that tags the reports.")
@click.option(
    "--cache",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A file that keeps the tagging for the next run.",
)
@shared.gazetteers
@shared.device
@shared.data
@shared.quiet
def command(sources: tuple[str, ...], output: Path, **options: Any) -> None:
    """Fit the ranker of main places into a file that --main-place-ranker accepts.

    SOURCES are tables of reports with their true points, and any of landslides, missing-migrants,
    event-location, news-scenes and made-up [default: those five].
    """
    from geometo.events.locator import Locator
    from geometo.pipeline import Geoparser
    from geometo.resolution.resolver import Resolver
    from geometo.runs.destination import refuse_overwriting
    from geometo.settings import PlaceSettings
    from geometo.training.events.examples import example_of
    from geometo.training.events.fit import fit_scene_ranker
    from geometo.training.events.sources import NAMED_SOURCES, read_source, tagged

    sources = sources or NAMED_SOURCES
    refuse_overwriting([output], list(map(Path, (*sources, *options["gazetteers"]))))
    resolver = Resolver(PlaceSettings(options["gazetteers"]))
    reports = [
        report
        for source in sources
        for report in read_source(source, options["data"], event_fields(options), resolver.layers)
    ]
    parser = Geoparser(options["base"], options["device"], resolve=False)
    documents = tagged([event.text for event, _ in reports], parser, options["cache"])
    Locator(resolver).locate(documents)
    examples = [
        example_of(event, document, weight)
        for (event, weight), document in zip(reports, documents, strict=True)
    ]
    fit_scene_ranker(examples, [Path(source).name for source in sources]).save(output)
    if not options["quiet"]:
        say(f"saved {output}")
