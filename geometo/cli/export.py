"""`geometo export`."""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared

if TYPE_CHECKING:
    from geometo.events.locator import Locator
    from geometo.records import Document
    from geometo.runs.job import Job, Stage


@click.command("export")
@shared.reading
@shared.writing
def command(**options: Any) -> int:
    """Write tagged JSONL in another format."""
    from geometo.cli.jobs import read_settings
    from geometo.cli.streaming import run_job

    return run_job(options, read_settings(options, tagged=True), _stage)


def _stage(job: "Job") -> "Stage":
    from geometo.runs.job import Stage

    return Stage(partial(map, _with_main_places)) if job.writing.by.needs_main_place else Stage()


def _with_main_places(documents: list["Document"]) -> list["Document"]:
    """A record that was stored without a main place gets one from the places that it has."""
    from geometo.records import stored_keys

    for document in documents:
        if stored_keys(document.fields)["main_place"] not in document.fields:
            _locator().find_main_place(document)
    return documents


@cache
def _locator() -> "Locator":
    from geometo.events.locator import Locator
    from geometo.resolution.resolver import Resolver
    from geometo.settings import PlaceSettings

    return Locator(Resolver(PlaceSettings()))
