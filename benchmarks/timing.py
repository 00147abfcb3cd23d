"""Wall time and peak memory of a whole process."""

import subprocess
import sys
from typing import NamedTuple

GEOMETO = [sys.executable, "-m", "geometo"]
# A child's peak memory starts at its parent's, so the parent has to be small.
_LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command, stdin=b""):
    launcher = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    run = subprocess.run(launcher, input=stdin, stdout=subprocess.PIPE, check=True)
    return Cost(*map(float, run.stdout.split()))


def word_count(texts):
    return sum(len(text.split()) for text in texts)
