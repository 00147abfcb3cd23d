"""Options that several commands share."""

import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from geometo.formats.catalogue import (
    INPUT_FORMATS,
    MENTIONS,
    ONLY_CHOICES,
    OUTPUT_FORMATS,
    ROW_KINDS,
)
from geometo.settings import is_geonames

Decorator = Callable[[Any], Any]
_LITERAL_FORMATS = ", ".join(name for name, one in OUTPUT_FORMATS.items() if one.only == "literal")
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
# Any string, for which a shell offers the names of files.
NAME_OR_PATH = click.Path(readable=False)


class _Gazetteer(click.Path):
    """A file, or a name such as geonames:NG."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if is_geonames(value) else super().convert(value, param, ctx)


GAZETTEER = _Gazetteer(exists=True, dir_okay=False, path_type=Path)


def together(*options: Decorator) -> Decorator:
    """Several options as one decorator, in this order."""

    def decorate(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _encoding(context: click.Context, parameter: click.Parameter, name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError as error:
        raise click.BadParameter(f"{name!r} is not a text encoding; try cp1252") from error
    return name


def _shard(context: click.Context, parameter: click.Parameter, text: str) -> tuple[int, int]:
    index, _, count = text.partition("/")
    if not (index.isdecimal() and count.isdecimal() and 0 < int(count) >= int(index)):
        raise click.BadParameter(f"{text!r} is not I/N, such as 3/8")
    return int(index), int(count)


quiet = click.option("-q", "--quiet", is_flag=True, help="Print errors only.")
encoding = click.option(
    "--encoding",
    default="utf-8",
    callback=_encoding,
    metavar="NAME",
    help="The encoding of the inputs [default: utf-8].",
)
data = click.option(
    "--data",
    type=FOLDER,
    envvar="GEOMETO_DATA",
    help="A folder of corpora [default: $GEOMETO_DATA, or else download them].",
)
device = click.option(
    "--device", default="auto", metavar="NAME", help="auto (default), cpu, cuda, cuda:N or mps."
)
models = together(
    click.option(
        "--model",
        type=NAME_OR_PATH,
        multiple=True,
        metavar="NAME|DIR",
        help="fast (default), accurate, multilingual, a trained folder, or its hub id. "
        "Repeat for an ensemble.",
    ),
    click.option(
        "--ner-model", metavar="ID|DIR", help="Detect with this Hugging Face token classifier."
    ),
    click.option(
        "--ner-labels", metavar="A,B", help="Its entity types to keep [default: those of places]."
    ),
)
layer = click.option(
    "--layer",
    type=click.IntRange(0),
    metavar="N",
    help="For similarity: the encoder's layer to read [default: the model's own].",
)
input_format = together(
    click.option(
        "--input-format",
        type=click.Choice(list(INPUT_FORMATS)),
        help="How to read INPUTS [default: by the file's name; text for standard input].",
    ),
    click.option(
        "--sheet", metavar="NAME", help="The sheet to read [default: the first with text]."
    ),
)
output = click.option(
    "-o",
    "--output",
    type=NAME_OR_PATH,
    metavar="FILE",
    help="Where to write [default: standard output].",
)
gazetteers = click.option(
    "--gazetteer",
    "gazetteers",
    type=GAZETTEER,
    metavar="FILE|geonames:CC",
    multiple=True,
    help="More places: geonames:NG,CD or geonames:all to download their villages, or your own "
    "CSV, GeoJSON or built file. Repeatable.",
)

true_points = together(
    click.option("--text-field", metavar="F", help="Of your table of events [default: text]."),
    click.option("--lat-field", metavar="F", help="Its true latitude [default: lat or latitude]."),
    click.option("--lon-field", metavar="F", help="Its longitude [default: lon or longitude]."),
    encoding,
)

reading = together(
    click.argument("inputs", nargs=-1, type=NAME_OR_PATH),
    click.option(
        "--text-field",
        multiple=True,
        metavar="F",
        help="Holds the text: a name, or a path such as a.b. Repeatable "
        "[default: text, or a table's one column of prose].",
    ),
    click.option("--id-field", default="id", metavar="F", help="Names a record [default: id]."),
    encoding,
    click.option("--limit", type=click.IntRange(1), metavar="N", help="Stop after N records."),
    click.option(
        "--shard",
        default="0/1",
        callback=_shard,
        metavar="I/N",
        help="Take every Nth record, from the Ith. I may run from 0 or from 1.",
    ),
)

placing = together(
    gazetteers,
    click.option(
        "--prefer",
        metavar="AREA",
        help="Favour an area: Africa, Kenya, GB, US-TX, or west,south,east,north.",
    ),
    click.option("--within", metavar="AREA", help="Give no place outside this area."),
    click.option(
        "--min-score",
        type=click.FloatRange(0, 1),
        metavar="P",
        help="Leave a less likely place `uncertain` [default: 0.2].",
    ),
    click.option("--overrides", type=FILE, help="A CSV of corrections, as the map downloads it."),
    click.option("--ranker", type=FILE, help="A file from `geometo train ranker`."),
    click.option("--main-place-ranker", type=FILE, help="A file from `geometo train main-place`."),
)

asking = together(
    click.option("--prefer-field", metavar="F", help="A field that holds each record's --prefer."),
    click.option("--within-field", metavar="F", help="A field that holds each record's --within."),
    click.option("--candidates", type=click.IntRange(0), metavar="N", help="List N runners-up."),
    click.option(
        "--geocoder",
        metavar="NAME",
        help="Send names that no gazetteer has to this geopy service, such as photon.",
    ),
    click.option("--geocoder-url", metavar="URL", help="The address of your own server."),
    click.option("--geocoder-agent", metavar="TEXT", help="Identifies you to the service."),
    click.option(
        "--geocoder-delay",
        type=click.FloatRange(0, 3600),
        metavar="SECONDS",
        help="Between requests [default: 1; 3.6 for GeoNames; 0 with --geocoder-url].",
    ),
)

recovery = together(
    click.option(
        "--errors",
        type=click.Path(dir_okay=False, path_type=Path),
        help="Keep each rejected record here, with its reason.",
    ),
    click.option("--resume", is_flag=True, help="Go on with a run to -o that was cut short."),
    quiet,
)

writing = together(
    output,
    click.option(
        "--format",
        "output_format",
        type=click.Choice(list(OUTPUT_FORMATS)),
        help="What to write [default: by the name after -o; else pretty on a terminal, or jsonl].",
    ),
    click.option(
        "--only",
        type=click.Choice(ONLY_CHOICES),
        help=f"The toponyms to write [default: literal for {_LITERAL_FORMATS}; else all].",
    ),
    click.option(
        "--by",
        type=click.Choice(list(ROW_KINDS)),
        default=MENTIONS.name,
        help="What one row or feature is [default: mention].",
    ),
    click.option("--datelines", is_flag=True, help="Keep datelines in maps and counts."),
    click.option(
        "--keep",
        multiple=True,
        metavar="F,G",
        help="The input fields for a table or layer to hold.",
    ),
    recovery,
)
