"""`geometo similarity`."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.errors import OptionError
from geometo.similarity.passages import example_passage

if TYPE_CHECKING:
    from geometo.formats.writer import Writer
    from geometo.records import Document
    from geometo.runs.job import Job, Stage
    from geometo.similarity.comparison import Similarity

_TOP = 50


def _examples(context: click.Context, parameter: click.Parameter, texts: Any) -> Any:
    try:
        list(map(example_passage, texts))
    except ValueError as error:
        raise click.BadParameter(str(error)) from error
    return texts


@click.command("similarity", short_help="Compare words in context, or find toponyms by example.")
@shared.input_format
@shared.reading
@click.option(
    "--model",
    type=shared.NAME_OR_PATH,
    default="similarity",
    metavar="NAME|ID|DIR",
    help="A geometo model or any encoder. The default downloads BERT-base once.",
)
@shared.layer
@shared.device
@click.option(
    "--like",
    multiple=True,
    callback=_examples,
    metavar="TEXT",
    help='Rank tagged toponyms by how like this one they are used: "[[Peru]] won". Repeatable.',
)
@click.option(
    "--top",
    type=click.IntRange(1),
    metavar="N",
    help=f"With --like: how many to list [default: {_TOP}].",
)
@click.option("--unmasked", is_flag=True, help="With --like: let the names themselves count.")
@shared.output
@shared.recovery
def command(**options: Any) -> int:
    """Score how alike two [[marked]] words are in their context, from -1 to 1.

    A line of text marks two words. A JSONL or CSV record may also have a field `other`: mark one
    word in each, or the same two in both for the change between them. The output is JSONL.

    With --like, INPUTS are JSONL from `geometo tag`.
    """
    from geometo.cli.jobs import read_settings
    from geometo.cli.streaming import run_job
    from geometo.similarity.marked import ADDED

    if not options["like"] and (options["top"] or options["unmasked"]):
        raise OptionError("--top and --unmasked need --like")
    if options["like"]:
        reading = read_settings(options, tagged=True)
    else:
        reading = replace(read_settings(options), unit="line", added_fields=ADDED)
    return run_job(options, reading, partial(_stage, options))


def _stage(options: dict[str, Any], job: "Job") -> "Stage":
    from geometo.formats.documents import Checks
    from geometo.models.manifest import MANIFEST
    from geometo.runs.job import Stage
    from geometo.similarity.comparison import Similarity
    from geometo.similarity.marked import check_marks
    from geometo.similarity.writers import RankingWriter, RecordWriter

    similarity = Similarity(options["model"], options["layer"], options["device"])
    work, checks = partial(_compare, similarity), Checks(document=check_marks)
    writer: Writer = RecordWriter()
    if options["like"]:
        masked = not options["unmasked"]
        work = partial(_rank, similarity, similarity.example(options["like"], masked), masked)
        checks, writer = Checks(), RankingWriter(options["top"] or _TOP)
    settings = {name: options[name] for name in ("model", "layer", "like", "unmasked", "top")}

    def run(batches: Any) -> Iterator[list["Document"]]:
        return map(work, batches)

    files = [similarity.vectors.folder / MANIFEST]
    return Stage(run, similarity.batch_chars, settings, files, checks, writer)


def _compare(similarity: "Similarity", documents: list["Document"]) -> list["Document"]:
    from geometo.similarity.marked import other_text

    compared = similarity.compare_batch([(one.text, other_text(one)) for one in documents])
    for document, comparison in zip(documents, compared, strict=True):
        document.fields |= asdict(comparison)
    return documents


def _rank(
    similarity: "Similarity", example: Any, masked: bool, documents: list["Document"]
) -> list["Document"]:
    from geometo.similarity.writers import SCORE

    toponyms = (toponym for document in documents for toponym in document.toponyms)
    scores = similarity.likeness(example, documents, masked)
    for toponym, score in zip(toponyms, scores, strict=True):
        toponym.extra = {SCORE: score}
    return documents
