"""geometo's whole job, start-up included, beside peers that are timed once they have loaded.

    python benchmarks/speed.py TEXTS.csv --spacy-python ENV/bin/python

TEXTS has a `text` column or field. ENV holds spaCy with en_core_web_sm and en_core_web_trf.
With --gpu, geometo and the paper's recipe share the card, and the others are left out.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import GEOMETO, measure, word_count

from geometo import Document
from geometo.formats.entries import Source
from geometo.formats.reading import read_inputs
from geometo.formats.settings import Inputs

PEERS = Path(__file__).with_name("peers.py")


def written(texts, path):
    path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    return path


def ours(texts, path, *options):
    cost = measure([*GEOMETO, "tag", "-q", written(texts, path), *options])
    return word_count(texts) / cost.seconds


def run_peer(python, peer, texts, path):
    output = subprocess.check_output([python, PEERS, peer, written(texts, path)])
    return json.loads(output.splitlines()[-1])


def theirs(python, peer, texts, path):
    return word_count(texts) / run_peer(python, peer, texts, path)["seconds"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, nargs="+")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--spacy-python")
    where.add_argument("--gpu", action="store_true")
    parser.add_argument("--every", type=int, default=1, help="time slow systems on every Nth text")
    options = parser.parse_args()
    if not options.gpu:
        os.environ["CUDA_VISIBLE_DEVICES"] = ""
    device = "--device=cuda" if options.gpu else "--device=cpu"
    items = read_inputs(Inputs(tuple(map(Source.at, options.texts))))
    texts = [item.text for item in items if isinstance(item, Document)]
    sample, spacy = texts[:: options.every], options.spacy_python
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "texts.jsonl")
        rates = {"geometo": (texts, ours(texts, path, device))}
        for name, timed in (
            (("en_core_web_sm", texts), ("en_core_web_trf", sample)) if spacy else ()
        ):
            rates[f"spaCy {name}"] = timed, theirs(spacy, name, timed, path)
        rates["the paper's recipe"] = sample, theirs(sys.executable, "paper", sample, path)
        if spacy:
            accurate = [device, "--model=accurate"]
            ours(["Merge the adapter first."], path, *accurate)
            rates["geometo --model accurate"] = sample, ours(sample, path, *accurate)
    print("| system | words | words a second | geometo is |\n|---|---|---|---|")
    for name, (timed, rate) in rates.items():
        print(
            f"| {name} | {word_count(timed):,} | {rate:,.0f} | {rates['geometo'][1] / rate:.1f}x |"
        )
    if spacy:
        cold_start(spacy)


def cold_start(spacy):
    first = median(measure([*GEOMETO, "tag", "-q"], b"Floods hit Izmir.").seconds for _ in range(5))
    load = [spacy, "-c", "import spacy; spacy.load('en_core_web_sm')"]
    loaded = median(measure(load).seconds for _ in range(3))
    print(
        f"\nFirst answer {first:.2f} s; loading en_core_web_sm {loaded:.2f} s: {first / loaded:.2f}"
    )


if __name__ == "__main__":
    main()
