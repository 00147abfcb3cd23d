"""The model card and the learning curve that are saved with a model."""

from pathlib import Path

import numpy as np

from geometo.corpora.catalogue import CORPORA
from geometo.corpora.pair_catalogue import PAIR_CORPORA
from geometo.models.manifest import Manifest
from geometo.training.recipe import Recipe


def write_card(
    folder: Path, recipe: Recipe, manifest: Manifest, teacher: Manifest | None, losses: list[float]
) -> None:
    sources = {Path(source.corpus).name: source for source in recipe.sources}
    rows = []
    for name in manifest.trained_on:
        source, corpus = sources.get(name), CORPORA.get(name) or PAIR_CORPORA.get(name)
        credit = corpus.credit if corpus else source.credit if source else "an earlier model's data"
        total = sum(one.passes for one in recipe.sources if Path(one.corpus).name == name)
        passes = f"{total:g}" if source else "through another model"
        rows.append(f"| `{name}` | {credit} | {corpus.licence if corpus else ''} | {passes} |")
    form = f"a rank-{recipe.adapter_rank} adapter" if recipe.adapter_rank else "int8 weights"
    lines = [
        "# Model card",
        "",
        f"A geometo model: `{manifest.encoder}`, fine-tuned by `geometo train` and stored as "
        f"{form}. {_purpose(recipe, manifest)} Score it with `geometo eval`.",
        "",
        "## Data",
        *(["", _HELD_OUT] if manifest.heads else []),
        *(["", _DISTILLED.format(teacher.encoder)] if teacher else []),
        "",
        "| corpus | source | licence | passes |",
        "|---|---|---|---|",
        *rows,
        "",
        "## Training",
        "",
        f"{len(losses):,} steps of about {recipe.batch_pieces:,} word pieces; peak learning rate "
        f"{recipe.learning_rate:g}; seed {recipe.seed}."
        + f" {recipe.adapter_share:.0%} of the adapter's change is kept."
        * (recipe.adapter_share != 1)
        + (f" It goes on from `{Path(recipe.base).name}`." if recipe.base else ""),
        "",
        "![Training loss by step](curve.svg)",
    ]
    (folder / "README.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    (folder / "curve.svg").write_text(_curve(losses), encoding="utf-8")


def _purpose(recipe: Recipe, manifest: Manifest) -> str:
    if not manifest.heads:
        return f"It gives the similarity of words in context. Training head: {recipe.head}."
    return (
        f"It {'finds English toponyms and ' * manifest.detects}reads each toponym as literal or "
        f"associative. Views: {', '.join(manifest.views)}. Heads: {', '.join(manifest.heads)}."
    )


_HELD_OUT = (
    "Dev and test splits are left out, as is any sentence that shares eight words in a row with "
    "one. The test split of `gwn` is its fifth fold, and that of `gwn-foldN` its Nth."
)
_DISTILLED = (
    "Whatever a corpus does not label itself is model-labelled, by a teacher fine-tuned from `{}`."
)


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
