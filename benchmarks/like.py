"""Precision at 10 of `similarity --like` on the WiMCor sample's five classes, masked and not.

    python benchmarks/like.py --data DIR [--model NAME] [--split dev]

Each name in turn is the example, and all the others are ranked.
"""

import argparse
from pathlib import Path

import numpy as np
from experiments import row

from geometo import Similarity
from geometo.corpora.catalogue import read_corpus
from geometo.similarity.comparison import toponym_passages


def precisions(vectors, kinds, names, other_names):
    cosines = vectors @ vectors.T
    cosines[names[:, None] == names if other_names else np.diag_indices(len(names))] = -2
    hits = kinds[np.argsort(-cosines)[:, :10]] == kinds[:, None]
    by_kind = [hits[kinds == kind].mean() for kind in np.unique(kinds)]
    return [f"{100 * share:.0f}" for share in (*by_kind, np.mean(by_kind))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--model", default="similarity")
    parser.add_argument("--layer", type=int)
    parser.add_argument("--split", default="test")
    options = parser.parse_args()
    gold = read_corpus("wimcor", options.split, options.data)
    passages = [passage for document in gold for passage in toponym_passages(document)]
    kinds = np.array([document.toponyms[0].type for document in gold])
    names = np.array(["".join(words[a:b]).strip() for words, ((a, b),) in passages])
    encode = Similarity(options.model, options.layer).vectors
    row("", *np.unique(kinds), "mean")
    for masked in (True, False):
        vectors, label = encode(passages, masked)[:, 0], "masked" if masked else "unmasked"
        row(label, *precisions(vectors, kinds, names, other_names=False))
        row(f"{label}, other names only", *precisions(vectors, kinds, names, other_names=True))


if __name__ == "__main__":
    main()
