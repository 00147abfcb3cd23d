"""spaCy's places (GPE, LOC and FAC) through geometo's scorer, on LGL and IDRISI.

python benchmarks/spacy_accuracy.py --data DIR --spacy-python ENV/bin/python
"""

import argparse
import tempfile
from pathlib import Path

from experiments import row
from speed import run_peer

from geometo import Toponym
from geometo.corpora.catalogue import read_corpus
from geometo.evaluation.scoring import gold_index, location_scores
from geometo.resolution.resolver import Resolver
from geometo.settings import PlaceSettings


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--spacy-python", required=True)
    options, resolver = parser.parse_args(), Resolver(PlaceSettings())
    row("", "precision", "recall", "F1")
    for corpus in ("lgl", "idrisi"):
        gold = read_corpus(corpus, "test", options.data)
        texts = [document.text for document in gold]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "texts.jsonl")
            spans = run_peer(options.spacy_python, "en_core_web_trf", texts, path)["found"]
        found = {}
        for number, start, end in spans:
            # spaCy takes in the article and the hash sign, which neither corpus does.
            name = texts[number][start:end].removeprefix("the ").removeprefix("The ").lstrip("#")
            start = end - len(name)
            found[number, start, end] = Toponym(name, start, end, 1, "literal", 1, "literal")
        scores = location_scores(gold_index(gold), found, resolver)
        row(corpus, *(f"{100 * score:.1f}" for score in scores.values()))


if __name__ == "__main__":
    main()
