"""`geometo export`."""

from typing import Any

import click

from geometo.cli import options as shared


@click.command("export")
@shared.reading
@shared.writing
def command(**options: Any) -> int:
    """Write tagged JSONL in another format."""
    from geometo.cli.jobs import read_settings
    from geometo.cli.streaming import run_job
    from geometo.runs.job import Stage

    return run_job(options, read_settings(options, tagged=True), lambda job: Stage())
