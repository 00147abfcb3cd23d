"""What the streaming commands share: options to a job, and a job to an exit status."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

from geometo.cli.messages import counted, progress, say
from geometo.errors import OptionError
from geometo.formats.inputs import Reader, list_inputs
from geometo.formats.lines import STDIN, is_file
from geometo.formats.outputs import OWN_FORMATS, Layout, format_of
from geometo.runs.destination import is_plain_file
from geometo.runs.job import Job, Stage
from geometo.settings import ParserSettings, PlaceSettings

Options = dict[str, Any]


def run_job(
    options: Options,
    make_stage: Callable[[Job], Stage],
    tagged: bool = False,
    reader_type: type[Reader] = Reader,
) -> int:
    """Checks the options before `make_stage` loads anything heavy."""
    named = [Path(name) for name in options["inputs"]]
    inputs, passed_over = list_inputs(named, bool(options.get("input_format")))
    job = make_job(options, inputs, tagged, reader_type)
    named_files = (*options.get("gazetteers", ()), options.get("overrides"), options.get("ranker"))
    job.check([Path(name) for name in named_files if name])
    if inputs == [STDIN] and os.isatty(0) and not options["quiet"]:
        say("Reading from the keyboard; end with Ctrl-D.")
    stage = make_stage(job)
    # A bar would be torn by results on the same terminal.
    try:
        with progress(
            input_bytes(job) or None, not options["quiet"] and not job.terminal
        ) as advance:
            counts = job.run(stage, lambda rejection: say(str(rejection)), advance)
    except BrokenPipeError:
        # Python flushes standard output once more as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    if failed := counts["lookup_failed"]:
        places = (
            stage.settings.places if isinstance(stage.settings, ParserSettings) else stage.settings
        )
        geocoder = places.geocoder if isinstance(places, PlaceSettings) else None
        cause = f"{geocoder.trouble}; " if geocoder and geocoder.trouble else ""
        say(f"{counted(failed, 'lookup')} failed: {cause}`geometo resolve --geocoder` asks again")
    return closing_status(counts, job, passed_over, options["quiet"])


def make_job(
    options: Options, inputs: list[Path], tagged: bool = False, reader_type: type[Reader] = Reader
) -> Job:
    if options["errors"] == STDIN:
        raise OptionError("--errors needs a file's name")
    output = None if options["output"] in (None, "-") else Path(options["output"])
    terminal = output is None and sys.stdout.isatty()
    given = {field.name: options[field.name] for field in fields(Reader) if field.name in options}
    if tagged:
        given |= {"tagged": True, "input_format": "jsonl"}
    reader = reader_type(**given, alone=len(inputs) < 2)
    listed = options.get("keep", ())
    keep = [name.strip() for names in listed for name in names.split(",") if name.strip()]
    if output and options["output_format"] in OWN_FORMATS and format_of(output, False) != "jsonl":
        raise OptionError(f"{output}: this command writes JSONL only; end the name in .jsonl")
    layout = Layout(
        options["output_format"] or format_of(output, terminal),
        options.get("only"),
        options.get("by", "mention"),
        keep if listed else None,
        top=options.get("top") or 0,
        to_file=is_plain_file(output),
        colour=terminal and not os.environ.get("NO_COLOR"),
    )
    if options.get("candidates") and layout.format not in ("jsonl", "pretty"):
        raise OptionError("--candidates needs --format jsonl or pretty")
    rest = {name: options[name] for name in ("errors", "limit", "shard", "resume")}
    return Job(inputs, reader, layout, output, terminal=terminal, **rest)


def input_bytes(job: Job) -> int:
    return sum(path.stat().st_size for path in job.inputs if is_file(path))


def closing_status(counts: Counter[str], job: Job, passed_over: int, quiet: bool) -> int:
    if not quiet:
        say(_summary(counts, job, passed_over))
    unmet = [name for name, met in job.reader.met.items() if not met]
    for name in unmet:
        say(f"no record has a field {name!r}; check --id-field and --prefer-field")
    return int(bool(counts["rejected"] or counts["lookup_failed"] or unmet))


def _summary(counts: Counter[str], job: Job, passed_over: int) -> str:
    read = counted(counts["documents"], "document")
    if units := job.reader.units:
        read += f" (text read by {' and by '.join(units)})"
    toponyms = counted(counts["literal"] + counts["associative"], "toponym")
    parts = [f"{read}, {toponyms}: {counts['literal']:,} literal, {counts['resolved']:,} placed"]
    if job.layout.format == "records":
        parts = [counted(counts["documents"], "record")]
    other = "associative" if job.layout.only == "literal" else "literal"
    omitted = {other: counts["other_reading"], "without a place": counts["unplaced"]}
    if left_out := [f"{count:,} {why}" for why, count in omitted.items() if count]:
        parts.append(f"left out {' and '.join(left_out)}")
    if counts["rejected"]:
        parts.append(f"{counts['rejected']:,} rejected")
    if counts["finished_earlier"]:
        parts.append(f"{counted(counts['finished_earlier'], 'file')} had been finished earlier")
    if unknown := job.reader.unknown_areas:
        example = unknown.most_common(1)[0][0][:40]
        parts.append(
            f"{unknown.total():,} with a --prefer-field that is no area, such as {example!r}"
        )
    if passed_over:
        parts.append(f"passed over {counted(passed_over, 'file')} of other types")
    return "; ".join(parts)
