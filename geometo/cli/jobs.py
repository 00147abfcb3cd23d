"""From the options about reading and writing to a job."""

import os
import sys
from pathlib import Path
from typing import Any

from geometo.errors import OptionError
from geometo.formats.catalogue import (
    INPUT_FORMATS,
    JSONL,
    MENTIONS,
    OUTPUT_FORMATS,
    PRETTY,
    ROW_KINDS,
    OutputFormat,
    output_format_of,
    plain_suffix,
)
from geometo.formats.entries import STDIN
from geometo.formats.listing import Listing
from geometo.formats.override_row import OverrideRow
from geometo.formats.settings import Inputs, ReadSettings, WriteSettings
from geometo.runs.destination import Targets
from geometo.runs.job import Job
from geometo.runs.sinks import is_plain_file


def read_settings(options: dict[str, Any], tagged: bool = False) -> ReadSettings:
    """What the options `reading` say, and those others about input that the command has."""
    return ReadSettings(
        format=INPUT_FORMATS.get(options.get("input_format") or ""),
        unit=options.get("unit", ReadSettings.unit),
        text_fields=options["text_field"],
        id_field=options["id_field"],
        spans_field=options.get("spans_field"),
        prefer_field=options.get("prefer_field"),
        within_field=options.get("within_field"),
        sheet=options.get("sheet"),
        language_field=options.get("language_field"),
        encoding=options["encoding"],
        tagged=tagged,
    )


def write_settings(
    options: dict[str, Any], default: OutputFormat, to_file: bool, colour: bool = False
) -> WriteSettings:
    """What the options `writing` say, as far as the command has them."""
    form = OUTPUT_FORMATS.get(options.get("output_format") or "", default)
    if options.get("candidates") and not form.holds_candidates:
        holding = (name for name, one in OUTPUT_FORMATS.items() if one.holds_candidates)
        raise OptionError(f"--candidates needs --format {' or '.join(holding)}")
    keep = None
    if listed := options.get("keep"):
        keep = tuple(filter(None, map(str.strip, ",".join(listed).split(","))))
    by = ROW_KINDS[options.get("by", MENTIONS.name)]
    datelines = options.get("datelines", False)
    overrides = _override_rows(options.get("overrides")) if form.for_review else ()
    return WriteSettings(form, options.get("only"), by, keep, to_file, colour, datelines, overrides)


def _override_rows(path: Path | None) -> tuple[OverrideRow, ...]:
    # A pipe can be read only once, and the resolver needs it more.
    if path is None or not path.is_file():
        return ()

    from geometo.resolution.overrides import read_override_rows

    return tuple(read_override_rows(path))


def make_job(options: dict[str, Any], reading: ReadSettings, listing: Listing) -> Job:
    """The job that the options describe. A command without --format writes JSONL only."""
    if options["errors"] == STDIN:
        raise OptionError("--errors needs a file's name")
    output = None if options["output"] in (None, "-") else Path(options["output"])
    targets = Targets(output, options["errors"], output is None and sys.stdout.isatty())
    colour = targets.terminal and not os.environ.get("NO_COLOR")
    form = _default_format(options, targets)
    writing = write_settings(options, form, is_plain_file(output), colour)
    sources, unopened = tuple(listing.sources), tuple(listing.unopened)
    inputs = Inputs(sources, reading, options["limit"], options["shard"], unopened)
    return Job(inputs, writing, targets, options["resume"])


def _default_format(options: dict[str, Any], targets: Targets) -> OutputFormat:
    if "output_format" not in options:
        if targets.output and plain_suffix(targets.output) not in JSONL.suffixes:
            raise OptionError(
                f"{targets.output}: this command writes JSONL only; end the name in .jsonl"
            )
        return JSONL
    if targets.output and not options["output_format"]:
        return output_format_of(targets.output)
    return PRETTY if targets.terminal else JSONL
