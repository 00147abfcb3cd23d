"""Recall by continent: towns of each continent, swapped into held-out news sentences.

    python benchmarks/continents.py --data DIR [--model NAME]

DIR also holds GeoNames's `geonames/countryInfo.txt`. The towns are too small to be among those
that training swaps in, and every continent gets the same sentences.
"""

import argparse
import random
from collections import defaultdict
from pathlib import Path

from experiments import row

from geometo import Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.corpora.files import tabbed_lines
from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.text.sentences import sentences_with

CONTINENTS = {
    "AF": "Africa",
    "AS": "Asia",
    "EU": "Europe",
    "NA": "North America",
    "OC": "Oceania",
    "SA": "South America",
}


def slots(data, gazetteer):
    """What stands before and after each town that is named literally in GeoWebNews's test fold."""
    for document in read_corpus("gwn", "test", data):
        literal = [one for one in document.toponyms if one.type == "literal" and one.place_id]
        entries = gazetteer.with_ids([one.place_id for one in literal])
        towns = {entry.id for entry in entries if entry.precision == "city"}
        spans = [(one.start_char, one.end_char) for one in literal if one.place_id in towns]
        for sentence, own in sentences_with(document.text, spans):
            last = sentence.offset + sum(map(len, sentence.words))
            for start, end in own:
                yield document.text[sentence.offset : start], document.text[end:last]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--model", default="fast")
    parser.add_argument("--rounds", type=int, default=5, help="towns for each sentence")
    options, gazetteer, towns = parser.parse_args(), Gazetteer(BUILT_IN), defaultdict(list)
    countries = tabbed_lines("geonames/countryInfo.txt", options.data)
    continents = {cells[0]: cells[8] for cells in countries if not cells[0].startswith("#")}
    trained = {entry.name for entry in gazetteer.sample()}
    for entry in gazetteer.sample(1000):
        if entry.name not in trained and entry.precision == "city":
            towns[continents.get(entry.country)].append(entry.name)
    frames = list(slots(options.data, gazetteer)) * options.rounds
    geoparser = Geoparser(options.model, resolve=False)
    row("continent", "sentences", "recall")
    for code, continent in CONTINENTS.items():
        names = random.Random(0).choices(towns[code], k=len(frames))
        cases = list(zip(names, frames, strict=True))
        parsed = geoparser.pipe(name.join(frame) for name, frame in cases)
        found = [
            any((one.start_char, one.text) == (len(before), name) for one in document.toponyms)
            for (name, (before, _)), document in zip(cases, parsed, strict=True)
        ]
        row(continent, str(len(found)), f"{100 * sum(found) / len(found):.1f}")


if __name__ == "__main__":
    main()
