"""Every command and format on texts of several shapes, at one size and at ten times it.

    python benchmarks/shapes.py --data DIR [--words 10000]

A row whose larger run is slower by the word than its smaller one shows a cost that is not linear.
"""

import argparse
import csv
import json
import tempfile
import time
from itertools import cycle
from pathlib import Path

from timing import GEOMETO, measure, word_count

from geometo import Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.text.batching import chunks


def first_words(texts, count):
    return next(chunks(cycle(texts), lambda text: len(text.split()), count))


def shapes(data):
    def texts(corpus):
        return [document.text for document in read_corpus(corpus, "train", data)]

    tweets, articles, speeches = texts("idrisi"), texts("lgl"), texts("sotu")
    names = [entry.name for entry in Gazetteer(BUILT_IN).sample(2000)]
    return {
        "tweets": lambda count: first_words(tweets, count),
        "articles": lambda count: first_words(articles, count),
        "one book": lambda count: ["\n\n".join(first_words(speeches, count))],
        "place names": lambda count: first_words(names, count // 4),
    }


def write_inputs(texts, folder):
    (folder / "in.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    (folder / "in.txt").write_text("".join(" ".join(text.split()) + "\n" for text in texts))
    with (folder / "in.csv").open("w", newline="") as file:
        csv.writer(file).writerows([["id", "text"], *enumerate(texts)])


def timings(texts, folder, parser):
    write_inputs(texts, folder)
    tagged = folder / "tagged.jsonl"
    jobs = {
        f"tag {kind}": ["tag", folder / f"in.{kind}", "-o", tagged]
        for kind in ("txt", "csv", "jsonl")
    }
    jobs["resolve"] = ["resolve", tagged]
    for form in ("csv", "geojson", "geojsonseq", "html", "pretty"):
        jobs[f"export {form}"] = ["export", tagged, "--format", form]
    seconds = {name: measure([*GEOMETO, *job, "-q"]).seconds for name, job in jobs.items()}
    for name, run in (("pipe", parser.pipe), ("parse", lambda some: map(parser.parse, some))):
        started = time.perf_counter()
        list(run(texts))
        seconds[name] = time.perf_counter() - started
    return {name: word_count(texts) / took for name, took in seconds.items()}


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--words", type=int, default=10_000)
    options, parser, columns = arguments.parse_args(), Geoparser(), {}
    with tempfile.TemporaryDirectory() as folder:
        for shape, make in shapes(options.data).items():
            sizes = options.words, 10 * options.words
            columns[shape] = [timings(make(size), Path(folder), parser) for size in sizes]
    print(f"| thousand words a second | {' | '.join(columns)} |\n{'|---' * (len(columns) + 1)}|")
    for job in columns["tweets"][0]:
        cells = (
            f"{small[job] / 1000:.1f} / {large[job] / 1000:.1f}"
            for small, large in columns.values()
        )
        print(f"| {job} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
