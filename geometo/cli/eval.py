"""`geometo eval`."""

from typing import Any

import click

from geometo.cli import options as shared
from geometo.cli.places import place_settings


@click.command("eval")
@click.argument("corpus")
@shared.model
@shared.device
@shared.data
@click.option(
    "--split",
    type=click.Choice(["test", "dev", "train", "all"]),
    help="[default: what the model has not learned from]",
)
@shared.placing
@click.option("--json", "as_json", is_flag=True, help="Print the scores as fractions, in JSON.")
def command(**options: Any) -> None:
    """Score a model, beside the published figures.

    CORPUS is gwn, lgl, relocar, conll, semeval, semeval-org or idrisi; or your own gold file:
    XML in LGL's form, or JSONL in the form that `tag` writes.
    """
    import orjson

    from geometo.evaluation.evaluate import evaluate
    from geometo.evaluation.table import as_text
    from geometo.pipeline import Geoparser

    parser = Geoparser(options["model"], options["device"], **place_settings(options))
    scored = evaluate(parser, options["corpus"], options["split"], options["data"])
    if options["as_json"]:
        about = {"corpus": scored.corpus, "documents": scored.documents}
        click.echo(orjson.dumps(about | scored.report | {"signature": scored.signature}))
    else:
        click.echo(as_text(scored))
