"""Trains and scores Li et al.'s systems through the `geometo` command, and prints their tables.

    python benchmarks/paper.py WORK_FOLDER [--jobs N] [--only REGEX] [--tables] [--encoder ID]

Set GEOMETO_DATA to read the corpora from a folder. Run it again to resume.
"""

from pathlib import Path

from experiments import row, run, spread

BERT = "--encoder google-bert/bert-base-uncased"
TAGGER = "--encoder FacebookAI/roberta-base --adapter 16"
SENTENCES = Path(__file__).parent.parent / "geometo" / "data" / "written" / "sentences.txt"
COLUMNS = ["semeval", "relocar", "conll", "gwn-metonymy", "wimcor", "semeval-org", "semeval-fine"]
FOLDS = ["gwn-fold1", "gwn-fold2", "gwn-fold3", "gwn-fold4", "gwn"]
CROSSED = ["semeval", "relocar", "conll", "wimcor"]
EPOCHS = {"conll": 1, "wimcor": 1}


def trainings():
    """Each model's name, as CORPUS.SYSTEM.SEED, and its arguments to `geometo train`."""
    runs = {}
    for corpus in COLUMNS:
        main = corpus in ("semeval", "relocar")
        for variant in ("mask", "plain", "aug") if main else ("mask", "plain"):
            epochs = 1 if variant == "aug" else EPOCHS.get(corpus, 3)
            for seed in range(3 if main and variant != "aug" else 1):
                arguments = f"{corpus} {BERT} --variant {variant} --epochs {epochs} --seed {seed}"
                runs[f"{corpus}.{variant}.{seed}"] = arguments.split()
    for fold in FOLDS:
        runs[f"{fold}.two-step.0"] = [fold, str(SENTENCES), *TAGGER.split()]
        runs[f"{fold}.one-step.0"] = [*runs[f"{fold}.two-step.0"], "--variant", "one-step"]
    return runs


def accuracy(work, corpus, systems):
    measure = "type_accuracy" if corpus == "semeval-fine" else "accuracy"
    return spread([work.score(corpus, models)["reading"][measure] for models in systems])


def tables(work):
    row("accuracy", *COLUMNS)
    for system in ("plain", "aug", "mask"):
        runs = {corpus: work.trained(f"{corpus}.{system}.*") for corpus in COLUMNS}
        row(system, *(accuracy(work, corpus, [[one] for one in runs[corpus]]) for corpus in runs))
    seeds = {corpus: work.trained(f"{corpus}.mask.*") for corpus in COLUMNS}
    row("ensemble", *(accuracy(work, c, [names] * (len(names) > 1)) for c, names in seeds.items()))
    row("across corpora", "plain", "mask")
    for source, target in ((s, t) for s in CROSSED for t in CROSSED[:2] if s != t):
        firsts = (work.trained(f"{source}.{system}.0") for system in ("plain", "mask"))
        row(f"{source} to {target}", *(accuracy(work, target, [n] * len(n)) for n in firsts))
    row("folds", "n", "detection F1", "literal precision", "recall", "F1")
    systems = {
        system: [
            work.score(fold, [name])
            for fold in FOLDS
            for name in work.trained(f"{fold}.{system}.0")
        ]
        for system in ("one-step", "two-step")
    }
    measures = [("detection", "f1"), *(("literal", m) for m in ("precision", "recall", "f1"))]
    for system, reports in systems.items():
        row(system, str(len(reports)), *(spread([r[a][b] for r in reports]) for a, b in measures))
    for name in work.trained("gwn-metonymy.mask.0"):
        literal = work.score("gwn", [name], "--ner-model=dslim/bert-base-NER")["literal"]
        row("CoNLL tagger, then mask", "1", "", *(spread([share]) for share in literal.values()))


if __name__ == "__main__":
    run(__doc__, trainings(), tables)
