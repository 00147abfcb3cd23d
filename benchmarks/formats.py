"""What a format costs: `tag` from and to each, at two sizes of input.

python benchmarks/formats.py --data DIR [--words 1000000] [--to jsonl parquet xlsx gpkg]

Parquet is made from Parquet, and the others from JSONL. A record is one sentence or so, the size
at which a format's own work counts most.
"""

import argparse
import json
import resource
import tempfile
from itertools import cycle, islice
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
from timing import GEOMETO, measure

from geometo.corpora.catalogue import read_corpus

RECORD_WORDS = 30


def write_inputs(words, count, folder):
    stream = cycle(words)
    records = [
        {"id": number, "text": " ".join(islice(stream, RECORD_WORDS)), "weight": number / 8}
        for number in range(count // RECORD_WORDS)
    ]
    (folder / "in.jsonl").write_text("".join(json.dumps(one) + "\n" for one in records))
    pq.write_table(pa.Table.from_pylist(records), folder / "in.parquet")


def cpu_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--words", type=int, default=1_000_000)
    parser.add_argument("--to", nargs="+", default=["jsonl", "parquet", "xlsx", "gpkg"])
    options = parser.parse_args()
    words = [word for one in read_corpus("lgl", "all", options.data) for word in one.text.split()]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for count in (options.words // 10, options.words):
            write_inputs(words, count, folder)
            for suffix in options.to:
                source = folder / ("in.parquet" if suffix == "parquet" else "in.jsonl")
                command = [*GEOMETO, "tag", "-q", source, "--device=cpu", "--workers=1"]
                before = cpu_seconds()
                cost = measure([*command, "-o", folder / f"out.{suffix}"])
                print(
                    f"{count:>10,} words to {suffix:8} {cost.seconds:6.1f} s, "
                    f"{cpu_seconds() - before:6.1f} s of CPU, {cost.megabytes:4.0f} MB",
                    flush=True,
                )


if __name__ == "__main__":
    main()
