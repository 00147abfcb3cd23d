"""`geometo tag`."""

from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.settings import geocoder_trouble, model_settings, place_settings
from geometo.errors import OptionError
from geometo.formats.catalogue import JSONL
from geometo.settings import ParserSettings, PlaceSettings

if TYPE_CHECKING:
    from geometo.formats.settings import WriteSettings
    from geometo.runs.job import Job, Stage


@click.command("tag", short_help="Find, read and place the toponyms in texts and tables.")
@shared.input_format
@click.option(
    "--unit",
    type=click.Choice(["auto", "line", "paragraph", "file"]),
    default="auto",
    help="One document of plain text. auto (default) is a line, or a paragraph if hard-wrapped.",
)
@shared.reading
@click.option("--spans-field", metavar="F", help="Skip detection: F holds [start, end] pairs.")
@click.option(
    "--language",
    metavar="auto|CODE",
    help="Of the text, as es or zh [default: auto, which decides for each document].",
)
@click.option("--language-field", metavar="F", help="A field that holds each record's --language.")
@shared.models
@shared.device
@click.option(
    "--workers",
    type=click.IntRange(1, 1024),
    metavar="N",
    help="Processes [default: by the cores, GPUs and size of input].",
)
@click.option(
    "--engine",
    type=click.Choice(["local", "ray"]),
    default="local",
    help="ray: spread the files over a Ray cluster, into the folder after -o.",
)
@click.option("--no-resolve", is_flag=True, help="Give no coordinates.")
@shared.placing
@shared.asking
@shared.writing
def command(**options: Any) -> int:
    """Find the toponyms in texts, tables, pages and documents, read them, and place them.

    INPUTS are files, folders or -; with none, standard input is read.

    \b
    geometo tag letters/ -o places.geojson
    geometo tag posts.csv --text-field body --prefer Kenya -o map.html
    """
    from geometo.cli.jobs import read_settings
    from geometo.cli.streaming import run_job

    if options["engine"] == "ray":
        return _run_on_ray(options)
    return run_job(options, read_settings(options), partial(_stage, options))


def _parser_settings(options: dict[str, Any], writing: "WriteSettings") -> ParserSettings:
    model, places = model_settings(options), place_settings(options, writing.format.for_review)
    if not options["no_resolve"]:
        return ParserSettings(model, places)
    if writing.format.needs_place or writing.format.for_review:
        raise OptionError("a map needs places; drop --no-resolve, or write jsonl or csv")
    if writing.by.needs_main_place:
        raise OptionError(f"--by {writing.by.name} needs places; drop --no-resolve")
    if places != PlaceSettings() or options["prefer_field"] or options["within_field"]:
        raise OptionError("--no-resolve gives no places; drop it, or the options about places")
    return ParserSettings(model, None)


def _stage(options: dict[str, Any], job: "Job") -> "Stage":
    settings = _parser_settings(options, job.writing)
    if options["geocoder"] and (options["workers"] or 1) > 1:
        raise OptionError(
            "--geocoder asks from one process; use it in `geometo resolve` afterwards"
        )

    from geometo.cli.streaming import input_bytes
    from geometo.formats.documents import Checks
    from geometo.models.devices import choose_device
    from geometo.models.runtime import GPU_CHUNK_CHARS
    from geometo.pipeline import Geoparser, files_behind
    from geometo.runs.job import Stage
    from geometo.runs.workers import default_workers, parse_in_workers

    size = 0 if options["geocoder"] or options["limit"] else input_bytes(job)
    device = choose_device(options["device"], None if (options["workers"] or 1) > 1 else size)
    settings = settings.on_device(device)
    workers = options["workers"] or default_workers(device, size)
    # Loaded even if workers do the parsing, so that a bad setting stops the job before it starts.
    parser = Geoparser.from_settings(settings if workers == 1 else settings.on_device("cpu"))
    checks = Checks(area=parser.resolver.record_area if parser.resolver else None)
    run = partial(parse_in_workers, settings, workers) if workers > 1 else parser.parse_batches
    batch_chars = parser.batch_chars if device in ("auto", "cpu") else GPU_CHUNK_CHARS
    trouble = partial(geocoder_trouble, settings.places)
    return Stage(run, batch_chars, settings, files_behind(settings), checks, trouble=trouble)


def _run_on_ray(options: dict[str, Any]) -> int:
    from geometo.cli.closing import closing_status, summary
    from geometo.cli.flags import with_flags
    from geometo.cli.jobs import read_settings, write_settings
    from geometo.cli.messages import say
    from geometo.formats.entries import ReadNotes

    if not options["inputs"] or "-" in options["inputs"] or options["output"] in (None, "-"):
        raise OptionError("--engine ray needs files or folders to read, and a folder after -o")
    if any(options[name] for name in ("geocoder", "errors", "limit")) or options["shard"][1] > 1:
        raise OptionError("--engine ray takes no --geocoder, --errors, --limit or --shard")
    if not (find_spec("ray") and find_spec("pyarrow")):
        raise OptionError('--engine ray needs the extra: in the checkout, pip install ".[ray]"')
    reading = read_settings(options)
    writing = write_settings(options, JSONL, to_file=True)
    settings = _parser_settings(options, writing)

    from geometo.pipeline import Geoparser
    from geometo.runs.ray_engine import RayJob, run_on_ray
    from geometo.runs.storage import list_sources

    # A bad setting stops the job here, and not in every worker.
    Geoparser.from_settings(settings.on_device("cpu"))
    sources, listing = list_sources(options["inputs"], reading)
    job = RayJob(reading, settings, writing, options["output"])
    notes = ReadNotes()
    counts = run_on_ray(job, sources, options["workers"], say, notes, with_flags)
    for rejection in listing.unopened:
        say(str(rejection))
        counts["rejected"] += 1
    if not options["quiet"]:
        say(summary(counts, notes, listing, writing))
    return closing_status(counts, notes)
