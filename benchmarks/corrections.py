"""Tag, correct, retrain: how much of a user's convention is learned, and what else is lost.

    python benchmarks/corrections.py --data DIR [--split dev] [--only NAME] [-- TRAIN OPTIONS]

Fifty local news articles are tagged and corrected by rule. `geometo train` then runs with its
defaults and no corpus at hand. Errors are counted in articles from other outlets. The kinds of
toponym that the rule does not touch are scored on GeoWebNews.
"""

import argparse
import json
import os
import random
import re
import resource
import subprocess
import tempfile
from pathlib import Path

from timing import GEOMETO

from geometo import Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.evaluation.metrics import overlap_scores
from geometo.evaluation.scoring import found_index, gold_index, is_demonym, parsed

DOCUMENTS = 50
FACILITY = re.compile(
    r"\b(Street|St|Road|Rd|Avenue|Ave|Drive|Boulevard|Lane|Highway|Route|Interstate|Center|Centre"
    r"|Hospital|School|Church|Hall|Airport|Library|Jail|Courthouse|Museum|Hotel)\b"
)


def conventions(resolver):
    """For each, whether it deletes a toponym with this name and type."""
    return {
        "adjectives": lambda name, kind: is_demonym(name, resolver),
        "facilities": lambda name, kind: bool(FACILITY.search(name)),
        "embedded": lambda name, kind: kind == "embedded_associative",
    }


def write_corrected(documents, deletes, path):
    keys = ("start_char", "end_char", "reading", "type")
    with path.open("w") as file:
        for document in documents:
            kept = [one for one in document.toponyms if not deletes(one.text, one.type)]
            toponyms = [{key: getattr(one, key) for key in keys} for one in kept]
            print(json.dumps({"text": document.text, "toponyms": toponyms}), file=file)


def tagged(parser, gold):
    return parsed(gold, parser.parse_batch, given_spans=False)


def untouched_f1(found, gold, deletes):
    """Spans with their readings, away from every gold toponym that the rule would delete."""
    gold = gold_index(gold)
    aside = {at for at, one in gold.items() if deletes(one.name, one.gold.type)}
    given = {
        (at, one.reading)
        for at, one in found.items()
        if at not in aside and (at in gold or not deletes(one.text, one.type))
    }
    wanted = {(at, one.gold.reading) for at, one in gold.items() if at not in aside}
    return 100 * overlap_scores(given, wanted)["f1"]


def train(file, model, options):
    """Returns the processor time that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    offline = {name: value for name, value in os.environ.items() if name != "GEOMETO_DATA"}
    subprocess.run([*GEOMETO, "train", file, "-o", model, *options], env=offline, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--split", choices=["dev", "test"], default="test")
    arguments.add_argument("--base", default="fast")
    arguments.add_argument("--only")
    arguments.add_argument("train_options", nargs="*")
    options = arguments.parse_args()
    base = Geoparser(options.base)
    own = tagged(
        base, random.Random(0).sample(read_corpus("lgl", "train", options.data), DOCUMENTS)
    )
    unseen, news = (read_corpus(name, options.split, options.data) for name in ("lgl", "gwn"))
    unseen_before, news_before = (found_index(tagged(base, one)) for one in (unseen, news))
    print("| deleted | corrections | errors in unseen articles | other kinds, F1 | CPU seconds |")
    for name, deletes in conventions(base.resolver).items():
        if options.only not in (None, name):
            continue
        with tempfile.TemporaryDirectory() as folder:
            file, model = Path(folder, "corrected.jsonl"), Path(folder, "model")
            write_corrected(own, deletes, file)
            seconds = train(file, model, ["--base", options.base, *options.train_options])
            mine = Geoparser(model, resolve=False)
            unseen_after, news_after = (found_index(tagged(mine, one)) for one in (unseen, news))
        corrections = sum(deletes(one.text, one.type) for one in found_index(own).values())
        errors = {at for at, one in unseen_before.items() if deletes(one.text, one.type)}
        left = [
            at for at, one in unseen_after.items() if at in errors or deletes(one.text, one.type)
        ]
        before, after = (untouched_f1(one, news, deletes) for one in (news_before, news_after))
        print(
            f"| {name} | {corrections} | {len(errors)} to {len(left)} "
            f"| {before:.1f} to {after:.1f} | {seconds:.0f} |"
        )


if __name__ == "__main__":
    main()
