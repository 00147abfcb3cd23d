"""`geometo resolve`."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.places import place_settings

if TYPE_CHECKING:
    from geometo.runs.job import Job, Stage


@click.command("resolve")
@shared.reading
@shared.placing
@shared.asking
@shared.writing
def command(**options: Any) -> int:
    """Place the toponyms of tagged JSONL again, without running a model.

    Spans and readings stay as they are, and every place is chosen afresh.
    """
    from geometo.cli.streaming import run_job

    return run_job(options, partial(_stage, options), tagged=True)


def _stage(options: dict[str, Any], job: "Job") -> "Stage":
    settings = place_settings(options)

    from geometo.gazetteer.resolver import Resolver
    from geometo.gazetteer.settings import PlaceSettings, place_files
    from geometo.runs.job import Stage

    resolver = Resolver(PlaceSettings(**settings))
    job.reader.check_area = resolver.area
    return Stage(partial(map, resolver.resolve), settings=settings, files=place_files(settings))
