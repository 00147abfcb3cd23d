"""This tree's speed beside another checkout's, on text that no packaged model has learned from.

    python benchmarks/versions.py OTHER_CHECKOUT --data DIR [--rounds 3] [--only WORD]

The two take turns, and the best round of each counts. The other checkout needs its built-in
gazetteer built. "Python alone" is the processor time outside ONNX Runtime, which bounds a GPU.
"""

import argparse
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from zlib import crc32

from timing import GEOMETO, word_count

HERE = Path(__file__).parent.parent
NOVEL = "historical/308-three-men-in-a-boat.txt.gz"


def read_texts(data):
    from geometo.corpora.catalogue import read_corpus

    def tested(*corpora):
        return [one.text for corpus in corpora for one in read_corpus(corpus, "test", data)]

    novel = gzip.decompress((data / NOVEL).read_bytes()).decode("utf-8-sig")
    return {"news": tested("gwn", "lgl"), "novel": [novel], "tweets": tested("idrisi")}


def command_seconds(env, path, *arguments):
    started = time.perf_counter()
    command = [*GEOMETO, *arguments, "-q", path]
    subprocess.run(command, env=env, stdout=subprocess.DEVNULL, check=True, cwd=path.parent)
    return time.perf_counter() - started


def whole_job(env, path):
    return command_seconds(env, path, "tag", "--device=cpu")


def once_tagged(*arguments):
    """Each checkout reads what it tagged itself."""

    def seconds(env, path):
        tagged = path.with_stem(f"{path.stem}-{crc32(env['PYTHONPATH'].encode())}")
        if not tagged.exists():
            command_seconds(env, path, "tag", "--device=cpu", "-o", tagged)
        return command_seconds(env, tagged, *arguments)

    return seconds


def in_process(way):
    def seconds(env, path):
        command = [sys.executable, __file__, "--inside", way, path]
        return float(subprocess.check_output(command, env=env))

    return seconds


def inside(way, path):
    """Runs in either checkout, and prints the seconds taken once the model has loaded."""
    from geometo import Geoparser

    texts = [json.loads(line)["text"] for line in Path(path).read_text().splitlines()]
    parser = Geoparser(device="cpu")
    parser.parse("Rain fell in Oslo.")
    encoding = time_the_encoder() if way == "python" else []
    clock = time.process_time if way == "python" else time.perf_counter
    started = clock()
    list(map(parser.parse, texts) if way == "parse" else parser.pipe(texts))
    print(clock() - started - sum(encoding))


def time_the_encoder():
    """Returns a list that will gain the processor time of each call to ONNX Runtime."""
    from onnxruntime import InferenceSession

    run, seconds = InferenceSession.run, []

    def timed(*arguments):
        started = time.thread_time()
        outputs = run(*arguments)
        seconds.append(time.thread_time() - started)
        return outputs

    InferenceSession.run = timed
    return seconds


JOBS = {
    "whole job, news": ("news", whole_job),
    "whole job, a novel": ("novel", whole_job),
    "`pipe`, tweets": ("tweets", in_process("pipe")),
    "`parse` in a loop, tweets": ("tweets", in_process("parse")),
    "Python alone, news": ("news", in_process("python")),
    "`resolve`, news": ("news", once_tagged("resolve")),
    "`export` as CSV, news": ("news", once_tagged("export", "--format=csv")),
    "`export` as HTML, news": ("news", once_tagged("export", "--format=html")),
}


def main():
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("other", type=Path)
    arguments.add_argument("--data", type=Path, required=True)
    arguments.add_argument("--rounds", type=int, default=3)
    arguments.add_argument("--only", default="", help="the jobs whose names have this word")
    options = arguments.parse_args()
    texts, rates = read_texts(options.data), {}
    trees = [os.environ | {"PYTHONPATH": str(tree.resolve())} for tree in (options.other, HERE)]
    print("| words a second | words | the other | this tree | ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for job, (kind, seconds) in JOBS.items():
            if options.only not in job:
                continue
            path, words = Path(folder, f"{kind}.jsonl"), word_count(texts[kind])
            path.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts[kind]))
            rounds = [[seconds(env, path) for env in trees] for _ in range(options.rounds)]
            other, this = rates[job] = [words / min(some) for some in zip(*rounds, strict=True)]
            print(f"| {job} | {words:,} | {other:,.0f} | {this:,.0f} | {this / other:.2f} |")
    piped, looped = rates.get("`pipe`, tweets"), rates.get("`parse` in a loop, tweets")
    if piped and looped:
        there, here = (fast / slow for fast, slow in zip(piped, looped, strict=True))
        print(f"\n`pipe` over `parse`: {there:.2f} there, {here:.2f} here")


if __name__ == "__main__":
    inside(*sys.argv[2:]) if sys.argv[1:2] == ["--inside"] else main()
