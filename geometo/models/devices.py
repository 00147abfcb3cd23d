"""The hardware that is at hand."""

import ctypes
import logging
import math
import os
import platform
import re
import sys
import warnings
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from geometo.errors import ModelError, OptionError

# With this much input even the fast model repays the start of torch and CUDA, about 3.6 s.
_GPU_JOB_BYTES = 2_000_000
_OWN_CGROUPS, _CGROUPS = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")


def check_device(device: str) -> None:
    """Raises unless this is the name of a device."""
    if not re.fullmatch(r"auto|cpu|mps|cuda(:\d+)?", device):
        raise OptionError(f"device {device!r} is not one of auto, cpu, cuda, cuda:N, mps")


def choose_device(device: str, input_bytes: int | None = None) -> str:
    """Settles `auto` on a GPU that works, or else on the CPU.

    For a small `input_bytes`, such as a stream's 0, it stays `auto`: see `AutoRuntime`.
    """
    check_device(device)
    if device != "auto" or (input_bytes is not None and input_bytes < _GPU_JOB_BYTES):
        return device
    return _best_device()


@cache
def _best_device() -> str:
    """torch takes seconds to import, so it is asked only if a GPU exists."""
    if _has_nvidia_card():
        gpu = "cuda"
    elif (sys.platform, platform.machine()) == ("darwin", "arm64"):
        gpu = "mps"
    else:
        return "cpu"
    if fault := device_fault(gpu):
        warn_of_cpu(fault)
        return "cpu"
    return gpu


def warn_of_cpu(cause: str) -> None:
    """Logs one line, which reaches standard error unless the program has set up logging."""
    logging.getLogger("geometo").warning("Using the CPU, not the GPU: %s.", cause)


def _has_nvidia_card() -> bool:
    try:
        driver = ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    return bool(driver.cuInit(0) == 0)


def device_fault(device: str) -> str | None:
    """Why torch cannot compute on the device, in a few words; None if it can."""
    if not find_spec("torch"):
        return "torch is not installed"

    import torch

    if device.startswith("cuda") and not torch.backends.cuda.is_built():
        return "this build of torch has no CUDA"
    try:
        # torch lists a card that is too old for it, and warns at length. Only a sum shows it.
        with warnings.catch_warnings(action="ignore"):
            torch.ones(2, device=device).sum().item()
    except (RuntimeError, AssertionError) as error:
        cause = str(error).strip().partition("\n")[0].partition(". ")[0].rstrip(".")
        return f"torch cannot drive it ({cause})"
    return None


def require_torch(purpose: str) -> None:
    """Raises where torch is absent, as it is in a light install."""
    if not find_spec("torch"):
        raise ModelError(
            f"{purpose} needs torch; install it with `pip install torch`, except on Intel Macs and "
            "Windows on Arm, for which it has no release"
        )


def usable_cores() -> int:
    """The cores that this process may run on, within its container's or job's CPU limit."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min([cores, *filter(None, map(_core_limit, _cpu_cgroups()))])


def _cpu_cgroups() -> Iterator[Path]:
    """This process's groups and those above them, any of which may hold the limit."""
    try:
        lines = _OWN_CGROUPS.read_text().splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, name = line.split(":", 2)
        group = Path(name.lstrip("/"))
        # Version 2 has one tree and names no controller.
        if not controllers:
            yield from (_CGROUPS / one for one in (group, *group.parents))
        elif "cpu" in controllers.split(","):
            yield from (_CGROUPS / "cpu" / one for one in (group, *group.parents))


def _core_limit(group: Path) -> int | None:
    files = (group / name for name in ("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"))
    try:
        quota, period = " ".join(file.read_text() for file in files if file.exists()).split()
    except (OSError, ValueError):
        return None
    # No limit is written as "max" or -1.
    return math.ceil(int(quota) / int(period)) if quota.isdigit() else None
