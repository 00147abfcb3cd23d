"""Fine-tunes MultiSem's models through the `geometo` command, and prints their CoSimLex scores.

    python benchmarks/multisem.py WORK_FOLDER [--jobs N] [--only REGEX] [--tables]

GEOMETO_DATA names the folder of corpora. Run it again to resume.
"""

from experiments import row, run

BERT = "google-bert/bert-base-uncased"
MULTILINGUAL = "google-bert/bert-base-multilingual-cased"
# The last but one, which is `similarity`'s default for a published encoder.
LAYER = 11
TRAININGS = {
    name: f"similarity {arguments} --epochs 1".split()
    for name, arguments in {
        "en.wic.cosdist": "wic --head cosdist",
        "en.coinco-usim.cosdist": "coinco usim --head cosdist --pairs 1200",
        "en.mrpc.classif": "mrpc --head classif --pairs 2000",
        "en.substitution.classif": "substitution --head classif --pairs 2000",
        "fi.turku.classif": f"turku --head classif --pairs 2000 --encoder {MULTILINGUAL}",
    }.items()
}


def scores(work, model, language):
    """At `LAYER`, and at the layer that does best on the test pairs, as the paper reports."""
    report = work.score("cosimlex", [model], f"--language={language}")
    cells = []
    for measure in ("change", "rating"):
        found = [report[f"layer_{layer}"][measure] for layer in range(13)]
        cells += [f"{found[LAYER]:.3f}", f"{max(found):.3f} ({found.index(max(found))})"]
    row(model, language, *cells)


def tables(work):
    row("model", "language", "change", "best layer", "rating", "best layer")
    for model in (BERT, *work.trained("en.*")):
        scores(work, model, "en")
    for model in (MULTILINGUAL, *work.trained("fi.*")):
        scores(work, model, "fi")
    for language in ("hr", "sl"):
        scores(work, MULTILINGUAL, language)


if __name__ == "__main__":
    run(__doc__, TRAININGS, tables)
