"""`geometo train tagger`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from geometo.cli import options as shared
from geometo.cli.messages import counted, say
from geometo.cli.train import options as training
from geometo.errors import OptionError

if TYPE_CHECKING:
    from geometo.training.correction_run import Trial
    from geometo.training.recipe import Recipe


@click.command("tagger", short_help="Fit a model that finds and reads toponyms.")
@click.argument("sources", nargs=-1, type=shared.NAME_OR_PATH, required=True)
@click.option("--base", metavar="NAME|DIR", help="A geometo model to go on from [default: fast].")
@click.option("--encoder", metavar="ID|DIR", help="Start afresh from a Hugging Face encoder.")
@click.option(
    "--variant",
    type=click.Choice(["mask", "plain", "aug", "one-step"]),
    help="With --encoder: one of the masking paper's classifiers, or its tagger with no masking.",
)
@training.adapter
@training.teacher
@click.option(
    "--hold-out",
    type=click.FloatRange(0, 0.5),
    metavar="SHARE",
    help="Of your corrected documents, to score the model on and not learn from [default: 0.2].",
)
@training.epochs("3; for corrections, as many as they need")
@training.running
def command(sources: tuple[str, ...], **options: Any) -> None:
    """Fit a model into a folder that --model accepts. Run it again to resume.

    SOURCES are corpus names, and JSONL files that `tag` wrote and you have corrected.
    """
    if options["encoder"] and options["base"]:
        raise OptionError("give --encoder or --base, not both")
    for name in ("variant", "adapter"):
        if options[name] and not options["encoder"]:
            raise OptionError(f"--{name} needs --encoder, such as google-bert/bert-base-uncased")

    from geometo.corpora.catalogue import CORPORA

    has_files = any(source not in CORPORA for source in sources)
    corrects = has_files and not (options["encoder"] or options["teacher"])
    if options["hold_out"] is not None and not corrects:
        raise OptionError("--hold-out is for your own files, with no --encoder or --teacher")

    from geometo.training.plain_recipe import plain_recipe
    from geometo.training.tagger_run import TaggerRun

    settings = (options[name] for name in ("encoder", "base", "variant", "epochs", "adapter"))
    recipe = plain_recipe(sources, *settings)
    if corrects:
        _correct(recipe, options)
    else:
        training.train(training.make_run(TaggerRun, recipe, options), options["quiet"])


def _correct(recipe: "Recipe", options: dict[str, Any]) -> None:
    from geometo.training.correction_run import CorrectionRun
    from geometo.training.recipe import CORRECTION_RATE

    run = training.make_run(CorrectionRun, replace(recipe, learning_rate=CORRECTION_RATE), options)
    run = replace(run, passes=options["epochs"])
    if options["hold_out"] is not None:
        run = replace(run, hold_out=options["hold_out"])
    training.train(run, options["quiet"])
    trial = run.trial()
    if not options["quiet"]:
        for line in _report(trial):
            say(line)
    if trial and sum(trial.after) >= sum(trial.before):
        say(f"the new model is no better than {recipe.base} on the held-out documents")


def _report(trial: "Trial | None") -> list[str]:
    if trial is None:
        return ["no document was held out, so the new model has not been scored"]
    held = f"{counted(trial.documents, 'document')} with {counted(trial.toponyms, 'toponym')}"
    lines = [f"held out {held}"]
    for when, mistakes in (("before", trial.before), ("after", trial.after)):
        kinds = ", ".join(f"{count:,} {kind}" for kind, count in mistakes._asdict().items())
        lines.append(f"{when}: {counted(sum(mistakes), 'mistake')} ({kinds})")
    return lines
