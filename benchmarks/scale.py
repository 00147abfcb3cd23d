"""What must not grow with the input: the memory of `tag`, and of `gazetteer build`.

python benchmarks/scale.py tag --data DIR [--words 10000000]
python benchmarks/scale.py gazetteer GB.zip [--rows 13000000]
"""

import argparse
import json
import tempfile
import time
import zipfile
from pathlib import Path

from timing import GEOMETO, measure

from geometo.corpora.catalogue import read_corpus
from geometo.gazetteer.layers import open_layers
from geometo.resolution.candidates import Finder
from geometo.text.batching import chunks


def tag(options, folder):
    texts = [
        one.text for name in ("wikipedia", "sotu") for one in read_corpus(name, "", options.data)
    ]
    for words in (options.words // 10, options.words):
        some = next(chunks(texts, lambda text: len(text.split()), words))
        (path := folder / "in.jsonl").write_text(
            "".join(json.dumps({"text": t}) + "\n" for t in some)
        )
        cost = measure([*GEOMETO, "tag", "-q", path])
        print(f"{words:,} words: {cost.seconds:.0f} s, {cost.megabytes:.0f} MB", flush=True)


def gazetteer(options, folder):
    """Copies of a real dump. Each name is spelt anew in nine copies of ten, as the world's are."""
    with zipfile.ZipFile(options.dump) as archive:
        lines = archive.read(f"{options.dump.stem}.txt").decode().splitlines()
    rows = [line.split("\t", 4) for line in lines]
    with (source := folder / "allCountries.txt").open("w", encoding="utf-8") as file:
        for number in range(options.rows):
            copy, (_, *names, rest) = number // len(rows), rows[number % len(rows)]
            ending = chr(97 + copy % 26) + chr(97 + copy // 26) if copy % 10 else ""
            spelt = "\t".join(name and name.replace(",", f"{ending},") + ending for name in names)
            file.write(f"{20_000_000 + number}\t{spelt}\t{rest}\n")
    cost = measure(
        [*GEOMETO, "gazetteer", "build", source, "-o", built := folder / "all.gazetteer"]
    )
    print(
        f"{cost.seconds:.0f} s, {cost.megabytes:.0f} MB; {built.stat().st_size / 1e9:.1f} GB file"
    )
    finder, names = Finder(open_layers([built])), [row[1] for row in rows[::200]]
    for kind, asked in (("known", names), ("misspelt", [f"{n[:5]}q{n[5:]}" for n in names])):
        started = time.perf_counter()
        for name in asked:
            finder.find(name)
        print(f"a {kind} name: {(time.perf_counter() - started) / len(asked) * 1000:.2f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["tag", "gazetteer"])
    parser.add_argument("dump", nargs="?", type=Path)
    parser.add_argument("--data", type=Path)
    parser.add_argument("--words", type=int, default=10_000_000)
    parser.add_argument("--rows", type=int, default=13_000_000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        {"tag": tag, "gazetteer": gazetteer}[options.job](options, Path(folder))


if __name__ == "__main__":
    main()
