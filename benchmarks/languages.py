"""The tables of docs/languages.md: each language's scores and speed, beside spaCy's if installed.

python benchmarks/languages.py --data DIR [--only spans|parallel|speed|spacy]
"""

import argparse
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from geometo import Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.corpora.languages.catalogue import LANGUAGE_CORPORA
from geometo.corpora.languages.texts import read_ntrex
from geometo.evaluation.evaluate import evaluate
from geometo.evaluation.languages import PARALLEL, detection_scores
from geometo.lang import MULTILINGUAL
from geometo.resolution.candidates import Finder

# WikiNEuRal is labelled automatically, so it serves only where nothing better does.
SCORED = [
    *(name for name, one in LANGUAGE_CORPORA.items() if one.scored and "wikineural" not in name),
    *("wikineural-es", "wikineural-nl"),
]


def row(name, report):
    cells = [" ".join([part, *map(figure, scores.items())]) for part, scores in report.items()]
    print(name, *cells, sep=" | ", flush=True)


def figure(score):
    name, value = score
    return f"n={value}" if name == "toponyms" else f"{name}={100 * value:.1f}"


def spans(parser, data):
    for corpus in SCORED:
        row(corpus, evaluate(parser, corpus, "test", data).report)


def parallel(parser, data):
    for corpus in PARALLEL:
        row(corpus, evaluate(parser, corpus, "test", data).report)


def speed(parser, data):
    """The whole job, in characters for each second of processor time, on the same articles."""
    rates = {}
    for code in ("en", *MULTILINGUAL):
        list(parser.pipe(map("\n".join, read_ntrex(code, data, "dev"))))
        texts = list(map("\n".join, read_ntrex(code, data, "test")))
        started = time.process_time()
        list(parser.pipe(texts))
        rates[code] = sum(map(len, texts)) / (time.process_time() - started)
        print(f"{code} {rates[code]:,.0f} characters a second, {rates[code] / rates['en']:.2f}")


def spacy(parser, data):
    """The places of spaCy's small pipelines, through the same scorer."""
    for corpus in SCORED:
        gold = read_corpus(corpus, "test", data)
        code = gold[0].language
        package = f"{code}_core_{'web' if code == 'zh' else 'news'}_sm"
        if find_spec(package):
            nlp = import_module(package).load(enable=["ner"])
            found = [
                [(one.start_char, one.end_char) for one in doc.ents if one.label_ in ("LOC", "GPE")]
                for doc in nlp.pipe(document.text for document in gold)
            ]
            finder = Finder(parser.resolver.layers, code)
            row(f"{corpus} by {package}", detection_scores(gold, found, finder))


def main():
    parts = {part.__name__: part for part in (spans, parallel, speed, spacy)}
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--only", choices=parts)
    options, parser = arguments.parse_args(), Geoparser(device="cpu")
    for name in [options.only] if options.only else parts:
        parts[name](parser, options.data)


if __name__ == "__main__":
    main()
