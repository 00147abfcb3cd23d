"""The hardware that is at hand."""

import ctypes
import os
import platform
import re
import sys
from pathlib import Path

from geometo.errors import OptionError


def choose_device(device: str) -> str:
    """Settles `auto`. torch takes seconds to import, so it is asked only if a GPU may exist."""
    if not re.fullmatch(r"auto|cpu|mps|cuda(:\d+)?", device):
        raise OptionError(f"device {device!r} is not one of auto, cpu, cuda, cuda:N, mps")
    if device != "auto":
        return device
    if not (_has_nvidia_driver() or (sys.platform, platform.machine()) == ("darwin", "arm64")):
        return "cpu"

    import torch

    if torch.cuda.is_available():
        return "cuda"
    return "mps" if torch.backends.mps.is_available() else "cpu"


def _has_nvidia_driver() -> bool:
    try:
        driver = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    return bool(driver.cuInit(0) == 0)


def usable_cores() -> int:
    """The cores that this process may run on, within its container's CPU limit."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    try:
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text().split()
        return min(cores, -(-int(quota) // int(period)))
    except (OSError, ValueError):
        return cores
