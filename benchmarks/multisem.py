"""Fine-tunes MultiSem's models through the `geometo` command, and prints their CoSimLex scores.

    python benchmarks/multisem.py WORK_FOLDER [--jobs N] [--only REGEX] [--tables]

GEOMETO_DATA names the folder of corpora. Run it again to resume. An English model's layer is the
one that does best on a quarter of SCWS.
"""

from experiments import row, run

BERT = "google-bert/bert-base-uncased"
MULTILINGUAL = "google-bert/bert-base-multilingual-cased"
# The paper's layer for multilingual BERT, as there is no other data to choose one by.
MULTILINGUAL_LAYER = 11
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


def scores(work, model, language, layer):
    found = work.score("cosimlex", [model], f"--language={language}")[f"layer_{layer}"]
    row(model, language, str(layer), f"{found['change']:.3f}", f"{found['rating']:.3f}")


def tables(work):
    row("model", "language", "layer", "change", "rating")
    for model in (BERT, *work.trained("en.*")):
        dev = work.score("scws", [model], "--split=dev")
        scores(work, model, "en", max(range(13), key=lambda n: dev[f"layer_{n}"]["spearman"]))
    for model in (MULTILINGUAL, *work.trained("fi.*")):
        scores(work, model, "fi", MULTILINGUAL_LAYER)
    for language in ("hr", "sl"):
        scores(work, MULTILINGUAL, language, MULTILINGUAL_LAYER)


if __name__ == "__main__":
    run(__doc__, TRAININGS, tables)
