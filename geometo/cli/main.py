"""The `geometo` command."""

import gc
import os
import sys

import click

from geometo import __version__
from geometo.cli.groups import LazyGroup
from geometo.cli.messages import say
from geometo.errors import GeometoError, OptionError

_COMMANDS = ("tag", "resolve", "export", "eval", "train", "gazetteer", "similarity")


@click.group(
    cls=LazyGroup,
    package=__package__,
    names=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__)
def cli() -> None:
    """Find the places in a text, offline, and keep governments and teams off the map.

    \b
    echo "Ankara rejected the offer, while floods closed roads in Izmir." | geometo tag
    """


def main() -> None:
    """Runs the command line, and exits with its status."""
    # Nothing here multiplies large matrices in numpy, whose idle threads would only take cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    # Imports and batches make many objects and few cycles, so the collector seldom finds any.
    gc.set_threshold(100_000)
    status = _status()
    gc.freeze()  # Or Python would walk through them all again as it ends.
    sys.exit(status)


def _status() -> int:
    try:
        return int(cli.main(prog_name="geometo", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return error.exit_code
    except GeometoError as error:
        say(str(error))
        return 2 if isinstance(error, OptionError) else 1
    except OSError as error:
        say(f"{error.filename or 'geometo'}: {error.strerror or error}")
        return 1
    except click.Abort:
        # An ordinary exit would wait for the encoder's threads, which may be halfway into a book.
        sys.stderr.flush()
        os._exit(130)
