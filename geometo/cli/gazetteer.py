"""`geometo gazetteer build`, `search` and `info`."""

from itertools import chain
from pathlib import Path
from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.layers import prepare, report_unlocated
from geometo.cli.messages import counted, progress, say
from geometo.errors import OptionError
from geometo.formats.terminal import visible

_COLUMNS = {
    "name": "names",
    "lat": "latitudes",
    "lon": "longitudes",
    "id": "ids",
    "alternates": "other names",
    "country": "countries",
    "admin1": "provinces",
    "admin2": "districts",
    "population": "populations",
    "feature-code": "GeoNames feature codes",
}
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.group("gazetteer")
def command() -> None:
    """Make and inspect gazetteers."""


@command.command()
@click.argument("sources", nargs=-1, type=shared.FILE)
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The new gazetteer.",
)
@click.option(
    "--download",
    multiple=True,
    metavar="NAME",
    help="Fetch a GeoNames file first: GB, allCountries, admin2Codes.txt. Repeatable.",
)
@click.option("--mirror", metavar="URL", help="Where --download looks: a URL or a folder.")
@shared.together(
    *(
        click.option(
            f"--{role}-column", role.replace("-", "_"), metavar="HEADER", help=f"Holds the {what}."
        )
        for role, what in _COLUMNS.items()
    )
)
@shared.encoding
@shared.quiet
def build(
    sources: tuple[Path, ...],
    output: Path,
    download: tuple[str, ...],
    mirror: str | None,
    encoding: str,
    quiet: bool,
    **columns: Any,
) -> None:
    """Build a gazetteer from GeoNames dumps, or from your own places.

    GeoNames's tables of places, alternate names, admin codes and countries may come in any order,
    zipped or not. Your own may be CSV, GeoJSON, Linked Places or Pleiades's tables; the --*-column
    options name their columns.
    """
    import sys
    import tempfile

    from geometo.gazetteer import geonames
    from geometo.gazetteer.build import build_gazetteer
    from geometo.gazetteer.layers import is_own_table, refuse_foreign, refuse_namesakes
    from geometo.gazetteer.own_columns import Columns
    from geometo.gazetteer.own_places import OwnTables
    from geometo.gazetteer.store import Gazetteer
    from geometo.runs.destination import refuse_overwriting

    if not sources and not download:
        raise OptionError("give a file to build from, or --download")
    if is_own_table(output) or (output.exists() and not output.is_file()):
        raise OptionError(f"{output} is no name for a gazetteer; end it in .gazetteer")
    refuse_overwriting([output], sources)
    refuse_namesakes(sources)
    for path in sources:
        refuse_foreign(path)
    with tempfile.TemporaryDirectory(prefix=".download.", dir=output.parent) as scratch:
        shown = not quiet and sys.stderr.isatty()
        where = Path(scratch), mirror or geonames.usual_mirror()
        own = OwnTables(list(filter(is_own_table, sources)), Columns(**columns), encoding)
        paths = [*sources, *(geonames.download(name, *where, shown) for name in download)]
        with progress(None, shown) as advance:
            streams = (
                own.read(path)
                if path in own.paths
                else geonames.read_geonames(path, advance or int)
                for path in paths
                if path in own.paths or not is_own_table(path)
            )
            build_gazetteer(chain.from_iterable(streams), output, ", ".join(p.name for p in paths))
    if not quiet:
        about = (gazetteer := Gazetteer(output)).about()
        report_unlocated(gazetteer)
        say(f"{output}: {counted(about['places'], 'place')}, {counted(about['names'], 'name')}")


@command.command()
@click.argument("name")
@shared.gazetteers
@click.option("--within", metavar="AREA", help="A name, GB, US-TX, or west,south,east,north.")
@_json
def search(name: str, gazetteers: tuple[str | Path, ...], within: str | None, as_json: bool) -> int:
    """List every place that NAME may stand for, the most prominent first."""
    from dataclasses import asdict

    from geometo.formats.json_values import dumps, whole_characters
    from geometo.formats.writers.pretty import describe
    from geometo.resolution.resolver import Resolver
    from geometo.settings import PlaceSettings

    prepare(gazetteers, quiet=False)
    resolver = Resolver(PlaceSettings(gazetteers, within=within))
    found = resolver.finder.find(whole_characters(name))
    if resolver.within:
        found = found.only(map(resolver.within.holds, found.entries))
    for entry, match in zip(found.entries, found.matches, strict=True):
        place, how = resolver.place(entry), match.name.lower()
        if as_json:
            record = asdict(place) | {"match": how}
            del record["score"]
            click.echo(dumps(record))
        else:
            people = f"{place.population:,}" if place.population else ""
            line = f"{place.id:24} {place.precision:7} {people:>13}  {how:12}  {describe(place)}"
            click.echo(visible(line))
    if not found.entries:
        say(f"no place{f' in {within}' if within else ''} is called {name!r}")
    return int(not found.entries)


@command.command()
@click.argument("file", required=False, type=shared.GAZETTEER)
@_json
def info(file: str | Path | None, as_json: bool) -> None:
    """Describe a gazetteer; by default the built-in one."""
    from geometo.formats.json_values import dumps
    from geometo.gazetteer.layers import open_layers

    prepare(names := [file] if file else [], quiet=False)
    gazetteer = open_layers(names)[0]
    about = {"path": str(gazetteer.path), "format": gazetteer.format, **gazetteer.about()}
    lines = (visible(f"{key:18} {value}") for key, value in about.items())
    click.echo(dumps(about) if as_json else "\n".join(lines))
