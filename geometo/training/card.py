"""The model card and the learning curve that are saved with a model."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np

from geometo.models.manifest import Manifest
from geometo.training.recipe import Recipe

_ENCODER_LICENCES = {
    "FacebookAI/roberta-base": "MIT",
    "FacebookAI/xlm-roberta-base": "MIT",
    "google-bert/bert-base-uncased": "Apache-2.0",
    "sentence-transformers/all-MiniLM-L6-v2": "Apache-2.0",
    "sentence-transformers/all-MiniLM-L12-v2": "Apache-2.0",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "Apache-2.0",
}
_HELD_OUT = (
    "This run left out every sentence of the dev and test splits of {}, and any that shares eight "
    "words in a row with them."
)
_DISTILLED = (
    "Whatever a corpus does not label itself is model-labelled: by {} fine-tuned from {}, or by "
    "any model that this one goes on from, where that was sure."
)


class Credited(Protocol):
    """A named corpus: who made it, and on what terms."""

    @property
    def credit(self) -> str: ...

    @property
    def licence(self) -> str: ...


class Summary(NamedTuple):
    """What a model is for, and paragraphs on how its data was chosen and labelled."""

    purpose: str
    data_notes: Sequence[str] = ()


def tagger_summary(
    manifest: Manifest, teachers: Sequence[Manifest], held_out: Sequence[str]
) -> Summary:
    """The summary of a model that reads toponyms. `held_out` names the corpora kept out of it."""
    finds = "finds toponyms and " if manifest.detects else ""
    purpose = (
        f"It {finds}reads each toponym as literal or associative. "
        f"Views: {', '.join(manifest.views)}. Heads: {', '.join(manifest.heads)}."
    )
    notes = []
    if held_out:
        notes.append(_HELD_OUT.format(", ".join(f"`{name}`" for name in held_out)))
    if teachers:
        who = "a teacher" if len(teachers) == 1 else f"{len(teachers)} teachers"
        encoders = dict.fromkeys(f"`{teacher.encoder}`" for teacher in teachers)
        notes.append(_DISTILLED.format(who, " and ".join(encoders)))
    return Summary(purpose, notes)


def write_card(
    folder: Path,
    recipe: Recipe,
    manifest: Manifest,
    summary: Summary,
    corpora: Mapping[str, Credited],
    losses: list[float],
) -> None:
    """Writes `README.md` and `curve.svg`. `corpora` credits the named sources."""
    form = f"a rank-{recipe.adapter_rank} adapter" if recipe.adapter_rank else "int8 weights"
    rows = [_source_row(name, recipe, corpora.get(name)) for name in manifest.trained_on]
    paragraphs = [
        "# Model card",
        f"A geometo model: `{manifest.encoder}`, fine-tuned by `geometo train` and stored as "
        f"{form}. {summary.purpose} Score it with `geometo eval`.",
        "## Licence",
        _licence(manifest.encoder),
        "## Data",
        *summary.data_notes,
        "\n".join(["| corpus | source | licence | passes |", "|---|---|---|---|", *rows]),
        "## Training",
        _schedule(recipe, len(losses)),
        "![Training loss by step](curve.svg)",
    ]
    (folder / "README.md").write_text("\n\n".join(paragraphs) + "\n", encoding="utf-8")
    (folder / "curve.svg").write_text(_curve(losses), encoding="utf-8")


def _licence(encoder: str) -> str:
    known = f"{_ENCODER_LICENCES[encoder]}, " if encoder in _ENCODER_LICENCES else ""
    return (
        f"The weights are under {known}the licence of `{encoder}`, from which they derive. "
        "The corpora below keep their own terms."
    )


def _source_row(name: str, recipe: Recipe, corpus: Credited | None) -> str:
    sources = [source for source in recipe.sources if source.name == name]
    passes = f"{sum(one.passes for one in sources):g}" if sources else "through another model"
    if corpus:
        return f"| `{name}` | {corpus.credit} | {corpus.licence} | {passes} |"
    credit = sources[0].credit if sources else "an earlier model's data"
    return f"| `{name}` | {credit} |  | {passes} |"


def _schedule(recipe: Recipe, steps: int) -> str:
    text = (
        f"{steps:,} steps of about {recipe.batch_pieces:,} word pieces; peak learning rate "
        f"{recipe.learning_rate:g}; seed {recipe.seed}."
    )
    if recipe.adapter_share != 1:
        text += f" {recipe.adapter_share:.0%} of the adapter's change is kept."
    if recipe.base_share:
        text += f" {recipe.base_share:.0%} of the base's weights is mixed back in."
    if recipe.base:
        text += f" It goes on from `{Path(recipe.base).name}`."
    return text


def _curve(losses: list[float]) -> str:
    means = [float(part.mean()) for part in np.array_split(losses, min(len(losses), 100))]
    top = max(means) or 1.0
    points = " ".join(
        f"{50 + 420 * number / len(means):.0f},{180 - 160 * mean / top:.1f}"
        for number, mean in enumerate(means)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 480 210" font-size="12">'
        '<rect width="480" height="210" fill="#fff"/>'
        '<path d="M50 20V180H470" fill="none" stroke="#888"/>'
        f'<polyline points="{points}" fill="none" stroke="#0b7a5c" stroke-width="2"/>'
        f'<text x="8" y="24">{top:.2f}</text><text x="8" y="104">loss</text>'
        f'<text x="8" y="184">0</text><text x="390" y="200">{len(losses):,} steps</text></svg>\n'
    )
