"""`geometo eval`."""

from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.settings import event_fields, model_settings, place_settings
from geometo.errors import OptionError
from geometo.settings import ParserSettings, PlaceSettings

if TYPE_CHECKING:
    from geometo.evaluation.report import Evaluation

_SIMILARITY = ("cosimlex", "wic", "usim", "scws")
_MULTILINGUAL_BERT = "google-bert/bert-base-multilingual-cased"


@click.command("eval")
@click.argument("corpus", type=shared.NAME_OR_PATH)
@shared.models
@shared.device
@shared.data
@click.option(
    "--split",
    type=click.Choice(["test", "dev", "train", "all"]),
    help="The part to score [default: what the model has not learned from].",
)
@shared.placing
@shared.true_points
@shared.layer
@click.option(
    "--language",
    type=click.Choice(["en", "fi", "hr", "sl"]),
    help="Of cosimlex. Beyond English the default model is multilingual BERT.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the scores as fractions, in JSON.")
def command(**options: Any) -> None:
    """Score a model, beside the published figures.

    \b
    CORPUS is one of these, or your own gold file, as LGL's XML or as the JSONL that `tag` writes:
      geoparsing   gwn (its fifth fold), gwn-fold1 to gwn-fold4, lgl, idrisi, humanitarian
      metonymy     relocar, conll, semeval, semeval-fine, semeval-org, wimcor, gwn-metonymy
      languages    ntrex-CODE, winer, germeval, nerel and the others in docs/languages.md
      similarity   cosimlex, wic, usim, scws
      main places  landslides, missing-migrants, event-location, or a table with true points
    """
    import orjson

    from geometo.evaluation.table import as_text

    if options["language"] and options["corpus"] != "cosimlex":
        raise OptionError("--language is for cosimlex")
    scored = (_similarity if options["corpus"] in _SIMILARITY else _toponyms)(options)
    if options["as_json"]:
        about = {"corpus": scored.corpus, "documents": scored.documents}
        click.echo(orjson.dumps(about | scored.report | {"signature": scored.signature}))
    else:
        click.echo(as_text(scored))


def _toponyms(options: dict[str, Any]) -> "Evaluation":
    if options["layer"] is not None:
        raise OptionError(f"--layer is for {', '.join(_SIMILARITY)}")

    from geometo.evaluation.evaluate import evaluate
    from geometo.evaluation.events import evaluate_events, holds_events
    from geometo.evaluation.report import named
    from geometo.pipeline import Geoparser

    settings = ParserSettings(model_settings(options), place_settings(options))
    parser = Geoparser.from_settings(settings)
    corpus, split, data = options["corpus"], options["split"], options["data"]
    if holds_events(corpus, event_fields(options)):
        return evaluate_events(parser, corpus, split, data, event_fields(options), named(settings))
    return evaluate(parser, corpus, split, data, named(settings))


def _similarity(options: dict[str, Any]) -> "Evaluation":
    if (
        len(options["model"]) > 1
        or options["ner_model"]
        or place_settings(options) != PlaceSettings()
    ):
        raise OptionError(f"{options['corpus']} takes one --model, and nothing about toponyms")

    from geometo.similarity.evaluation import evaluate_similarity
    from geometo.similarity.vectors import WordVectors

    language = options["language"] or "en"
    (model,) = options["model"] or ["similarity" if language == "en" else _MULTILINGUAL_BERT]
    vectors = WordVectors(model, options["device"], options["layer"], every_layer=True)
    return evaluate_similarity(
        vectors, options["corpus"], options["split"], language, options["data"]
    )
