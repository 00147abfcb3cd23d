"""What the streaming commands share: from their options to an exit status."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from geometo.cli.closing import closing_status, summary
from geometo.cli.flags import with_flags
from geometo.cli.jobs import make_job
from geometo.cli.layers import prepare, suggestion
from geometo.cli.messages import counted, progress, say, silence
from geometo.formats.entries import STDIN, ReadNotes
from geometo.formats.listing import list_inputs
from geometo.formats.settings import ReadSettings
from geometo.runs.job import Job, Stage
from geometo.runs.sinks import OutputClosed


def run_job(
    options: dict[str, Any], reading: ReadSettings, make_stage: Callable[[Job], Stage]
) -> int:
    """Returns the exit status. Checks the options before `make_stage` loads anything heavy."""
    quiet = options["quiet"]
    targets = [Path(name) for name in (options["output"], options["errors"]) if name]
    listing = list_inputs([Path(name) for name in options["inputs"]], reading, targets)
    job = make_job(options, reading, listing)
    gazetteers = options.get("gazetteers", ())
    named_files = (*gazetteers, *map(options.get, ("overrides", "ranker", "main_place_ranker")))
    job.check([Path(name) for name in named_files if name])
    if [source.path for source in listing.sources] == [STDIN] and os.isatty(0) and not quiet:
        say("Reading from the keyboard; end with Ctrl-D.")
    prepare(gazetteers, quiet)
    stage = make_stage(job)
    try:
        # A bar would be torn by results on the same terminal.
        with progress(input_bytes(job) or None, not quiet and not job.targets.terminal) as advance:
            notes = ReadNotes(advance)
            counts = job.run(stage, lambda rejection: say(str(rejection)), notes, with_flags)
    except OutputClosed:
        silence(sys.stdout)
        return 0
    if failed := counts["lookup_failed"]:
        causes = filter(None, (stage.trouble(), "`geometo resolve --geocoder` asks again"))
        say(f"{counted(failed, 'lookup')} failed: {'; '.join(causes)}")
    if not quiet:
        has_toponyms = stage.writer is None or stage.writer.writes_toponyms
        closing = summary(counts, notes, listing, job.writing if has_toponyms else None)
        say("; ".join(filter(None, (closing, suggestion(counts, gazetteers)))))
    return closing_status(counts, notes)


def input_bytes(job: Job) -> int:
    """The size of the job's files. A pipe counts as nothing."""
    return sum(source.path.stat().st_size for source in job.inputs.sources if source.is_file)
