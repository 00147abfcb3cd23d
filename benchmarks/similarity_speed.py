"""`geometo similarity`, start-up included, beside a batched transformers loop once it has loaded.

    python benchmarks/similarity_speed.py --data DIR [--pairs 300]

Both read the last layer of BERT-base, for pairs of paragraphs from SCWS.
"""

import argparse
import json
import tempfile
import time
from itertools import islice
from pathlib import Path

import torch
from timing import GEOMETO, measure
from transformers import AutoModel, AutoTokenizer

from geometo.similarity.corpora.rated import read_scws

ENCODER = "google-bert/bert-base-uncased"
BATCH = 32


def parts(passage):
    words, ((first, last),) = passage
    return ["".join(some) for some in (words[:first], words[first:last], words[last:])]


def plain_loop(texts):
    """The seconds that it takes, with the texts sorted by length to spare it padding."""
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    started, vectors = time.perf_counter(), []
    texts = sorted(texts, key=lambda three: sum(map(len, three)))
    for batch in (texts[at : at + BATCH] for at in range(0, len(texts), BATCH)):
        encoded = tokenizer(list(map("".join, batch)), padding=True, return_tensors="pt")
        with torch.inference_mode():
            hidden = model(**encoded)[0]
        for number, (before, word, _) in enumerate(batch):
            chars = range(len(before), len(before + word))
            pieces = {encoded.char_to_token(number, at) for at in chars} - {None}
            vectors.append(hidden[number, list(pieces)].mean(0))
    torch.cosine_similarity(torch.stack(vectors[::2]), torch.stack(vectors[1::2]))
    return time.perf_counter() - started


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--pairs", type=int, default=300)
    options = parser.parse_args()
    pairs = [list(map(parts, two[:2])) for two in islice(read_scws(options.data), options.pairs)]
    marked = (["{}[[{}]]{}".format(*three) for three in pair] for pair in pairs)
    command = [*GEOMETO, "similarity", "-q", "--device", "cpu", "--layer", "12"]
    measure(command, b"[[Merge]] the [[adapter]] first.")
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps({"text": one, "other": other}) + "\n" for one, other in marked)
        file.flush()
        ours = len(pairs) / measure([*command, file.name]).seconds
    theirs = len(pairs) / plain_loop([three for pair in pairs for three in pair])
    print(f"Pairs a second: geometo {ours:.1f}, transformers {theirs:.1f}: {ours / theirs:.1f}x")


if __name__ == "__main__":
    main()
