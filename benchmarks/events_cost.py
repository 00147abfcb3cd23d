"""The share of the pipeline's processor time that goes to events, on news and on short reports.

Usage: python benchmarks/events_cost.py DATA
"""

import sys
import time
from pathlib import Path

from geometo import Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.corpora.events import read_events
from geometo.events.locator import Locator
from geometo.events.marking import amend_detection
from geometo.training.events.reports import made_up_reports


def main(data):
    parser = Geoparser(device="cpu", threads=1)
    locator = Locator(parser.resolver)
    samples = {
        "news articles": read_corpus("lgl", "test", data),
        "made-up notes": list(made_up_reports(parser.resolver.layers, 600, seed=2)),
        "landslides": read_events("landslides", "dev", data),
    }
    for name, sample in samples.items():
        start = time.process_time()
        documents = list(parser.pipe(one.text for one in sample))
        middle = time.process_time()
        for document in documents:
            amend_detection(document)
            locator.place_coordinates(document)
            locator.find_main_place(document)
        print(f"{name:15} {(time.process_time() - middle) / (middle - start):.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
