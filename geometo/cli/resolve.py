"""`geometo resolve`."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import say
from geometo.cli.settings import geocoder_trouble, place_settings

if TYPE_CHECKING:
    from geometo.records import Document
    from geometo.runs.job import Job, Stage


@click.command("resolve", short_help="Place the toponyms of tagged JSONL again.")
@shared.reading
@shared.placing
@shared.asking
@shared.writing
def command(**options: Any) -> int:
    """Place the toponyms of tagged JSONL again, without running a model.

    Spans and readings stay as they are, and every place that you have not corrected is
    chosen afresh.
    """
    from geometo.cli.jobs import read_settings
    from geometo.cli.streaming import run_job

    return run_job(options, read_settings(options, tagged=True), partial(_stage, options))


def _stage(options: dict[str, Any], job: "Job") -> "Stage":
    settings = place_settings(options, job.writing.format.for_review)

    from geometo.events.locator import Locator
    from geometo.formats.documents import Checks
    from geometo.gazetteer.entries import OWN_PREFIX
    from geometo.resolution.resolver import Resolver
    from geometo.runs.job import Stage

    resolver = Resolver(settings)
    locator = Locator(resolver)
    warned = bool(options["gazetteers"] or options["quiet"])

    def resolve(documents: list["Document"]) -> list["Document"]:
        nonlocal warned
        toponyms = (toponym for document in documents for toponym in document.toponyms)
        places = (one.place for one in toponyms if one.place and not one.corrected)
        if not warned and any(place.id.startswith(OWN_PREFIX) for place in places):
            say("Your own places will be chosen afresh; to keep them, repeat --gazetteer.")
            warned = True
        return locator.locate(documents)

    return Stage(
        partial(map, resolve),
        settings=settings,
        files=settings.files,
        checks=Checks(area=resolver.record_area),
        trouble=partial(geocoder_trouble, settings),
    )
