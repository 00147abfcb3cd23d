"""From a model's name and a device's name to a loaded model."""

import ctypes
import hashlib
import os
import platform
import re
import sys
import tempfile
from pathlib import Path

from geometo.errors import ModelError, OptionError
from geometo.models.manifest import ADAPTER, MANIFEST, WEIGHTS, Manifest
from geometo.models.model import Model

PACKAGED = ("fast", "accurate")
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_DATA = Path(__file__).parent.parent / "data"


def load_model(name: str | Path, device: str = "auto", threads: int | None = None) -> Model:
    device = choose_device(device)
    folder = runnable_folder(name)
    manifest = Manifest.load(folder)
    if device == "cpu":
        from geometo.models.cpu_runtime import CpuRuntime

        return Model(folder, manifest, CpuRuntime(folder, threads or usable_cores()))

    from geometo.models.torch_runtime import TorchRuntime

    return Model(folder, manifest, TorchRuntime(folder, manifest, device))


def model_folder(name: str | Path) -> Path:
    """A packaged model, a folder, or a hub repository that holds such a folder's files."""
    if name in PACKAGED:
        return _DATA / name
    if Path(name).is_dir():
        return Path(name)
    # What looks like a mistyped path is not sent to the hub.
    if isinstance(name, str) and _HUB_ID.fullmatch(name) and not Path(name).parent.exists():
        from geometo.models.adapter import hub_folder

        return hub_folder(name, ["*.json", "*.safetensors", "*.onnx"])
    raise ModelError(
        f"{name}: no such model; give {', '.join(PACKAGED)}, a folder made by `geometo train`, "
        "or its id on the Hugging Face hub"
    )


def runnable_folder(name: str | Path) -> Path:
    """The model's folder; for an adapter, its merged copy in the cache, made on first use."""
    folder = model_folder(name)
    if not (folder / ADAPTER).exists():
        return folder

    import platformdirs

    from geometo.models.adapter import merge_adapter

    merged = platformdirs.user_cache_path("geometo") / "models" / model_hash(folder)
    try:
        if not merged.exists():
            merged.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=merged.parent) as scratch:
                (draft := Path(scratch, "model")).mkdir()
                merge_adapter(folder, draft)
                draft.rename(merged)
    except OSError as error:
        # Another process that started at the same time may have finished first.
        if not merged.exists():
            raise ModelError(
                f"{merged.parent}: cannot keep the merged model here ({error.strerror}); "
                "set XDG_CACHE_HOME to a writable folder"
            ) from error
    return merged


def model_hash(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in (folder / name for name in (MANIFEST, WEIGHTS, ADAPTER)):
        if path.exists():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]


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
