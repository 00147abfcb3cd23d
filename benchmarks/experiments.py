"""Runs `geometo train` and `geometo eval` in a folder, once each, for the tables of results."""

import argparse
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean, stdev

from timing import GEOMETO


class Work:
    def __init__(self, folder, jobs):
        (folder / "scores").mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.env = os.environ | {"OMP_NUM_THREADS": str(max((os.cpu_count() or 1) // jobs, 1))}
        if data := os.environ.get("GEOMETO_DATA"):
            self.env["GEOMETO_DATA"] = str(Path(data).resolve())

    def geometo(self, *arguments):
        return subprocess.check_output([*GEOMETO, *arguments], cwd=self.folder, env=self.env)

    def trained(self, pattern):
        folders = sorted(self.folder.glob(pattern))
        return [one.name for one in folders if one.is_dir() and not (one / ".training").exists()]

    def train(self, name, arguments):
        if not self.trained(name):
            for earlier in self.folder.glob(f"scores/*@*{name}*"):
                earlier.unlink()
            self.geometo("train", *arguments, "-o", name)

    def score(self, corpus, models, *options):
        name = f"{corpus}{''.join(options)}@{'+'.join(Path(model).name for model in models)}"
        if not (saved := self.folder / "scores" / f"{name.replace('/', '-')}.json").exists():
            chosen = [f"--model={model}" for model in models]
            saved.write_bytes(self.geometo("eval", corpus, *chosen, *options, "--json"))
        return json.loads(saved.read_bytes())


def spread(shares):
    figure = f"{100 * fmean(shares):.1f}" if shares else ""
    return f"{figure} ± {100 * stdev(shares):.1f}" if len(shares) > 1 else figure


def row(*cells):
    print("|", " | ".join(cells), "|")


def run(description, trainings, tables):
    """`trainings` are each model's arguments by its name. `tables` prints, given a `Work`."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, default=1, help="runs side by side")
    parser.add_argument("--only", help="train the models whose names match, and print nothing")
    parser.add_argument("--tables", action="store_true", help="score what there is; train nothing")
    parser.add_argument("--encoder", help="in place of every run's own, such as a smaller one")
    options = parser.parse_args()
    if options.encoder:
        trainings = {name: [*one, "--encoder", options.encoder] for name, one in trainings.items()}
    work = Work(options.folder, options.jobs)
    names = [name for name in trainings if re.search(options.only or "", name)]
    with ThreadPoolExecutor(options.jobs) as pool:
        list(
            pool.map(
                lambda name: work.train(name, trainings[name]), [] if options.tables else names
            )
        )
    if not options.only:
        tables(work)
