"""What the commands say about `--gazetteer`: downloads, skipped rows, and when to use it."""

import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from geometo.cli.messages import counted, progress, say
from geometo.formats.selection import UNKNOWN_IN
from geometo.settings import is_geonames

if TYPE_CHECKING:
    from geometo.gazetteer.store import Gazetteer

# Villages are worth suggesting when a few countries have most of the unknown names.
_MOST_COUNTRIES = 4
_FEWEST_NAMES, _FEWEST_A_COUNTRY = 10, 3
_LEAST_SHARE_OF_LITERAL, _LEAST_SHARE_OF_UNKNOWN = 0.05, 0.5


def prepare(names: Sequence[str | Path], quiet: bool) -> None:
    """Fetches and reads the gazetteers now, once, where there is a terminal to tell."""
    if not names:
        return

    from geometo.gazetteer.layers import is_own_table, open_layers

    for name in filter(is_geonames, names):
        _fetch(str(name), quiet)
    for layer in open_layers(names):
        if is_own_table(layer.path) and not quiet:
            report_unlocated(layer)


def _fetch(name: str, quiet: bool) -> None:
    from geometo.gazetteer import villages

    path = villages.cached_path(name)
    if path.is_file():
        return
    if not quiet:
        say(f"{name}: downloading and building, once; it will be kept in {path.parent}")
    with progress(None, not quiet) as advance:
        villages.fetch(name, not quiet and sys.stderr.isatty(), advance or int)


def report_unlocated(gazetteer: "Gazetteer") -> None:
    """Says how many rows of the user's table were skipped, if any."""
    from geometo.gazetteer.store import UNLOCATED

    if count := gazetteer.about().get(UNLOCATED):
        say(f"{gazetteer.path}: skipped {counted(count, 'row')} with no point")


def suggestion(counts: Counter[str], names: Sequence[str | Path]) -> str | None:
    """The option that would place more of a run's names. `names` are the gazetteers it had."""
    unknown = Counter(
        {key.removeprefix(UNKNOWN_IN): n for key, n in counts.items() if key.startswith(UNKNOWN_IN)}
    )
    if unknown.total() < _FEWEST_NAMES:
        return None

    from geometo.gazetteer.villages import WORLD, dumps_named

    had = [dump for name in filter(is_geonames, names) for dump in dumps_named(str(name))]
    most = unknown.most_common(_MOST_COUNTRIES)
    wanted = {code: n for code, n in most if n >= _FEWEST_A_COUNTRY and code not in had}
    count = sum(wanted.values())
    shares = _LEAST_SHARE_OF_LITERAL * counts["literal"], _LEAST_SHARE_OF_UNKNOWN * unknown.total()
    if WORLD in had or count < max(_FEWEST_NAMES, *shares):
        return None
    option = f"--gazetteer geonames:{','.join([*had, *wanted])}"
    return f"{count:,} unknown names seem to be in {', '.join(wanted)}: try {option}"
