"""From a model's name and a device's name to a loaded model."""

import hashlib
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from geometo.errors import ModelError
from geometo.models.architecture import has_graph, read_config
from geometo.models.auto_runtime import AutoRuntime
from geometo.models.devices import check_device, choose_device, require_torch, usable_cores
from geometo.models.ensemble import Ensemble
from geometo.models.hub import hub_folder
from geometo.models.manifest import (
    ADAPTER,
    CONFIG,
    EXIT_GRAPH,
    GRAPH,
    MANIFEST,
    TOKENIZER,
    WEIGHTS,
    Manifest,
)
from geometo.models.model import Model, SingleModel
from geometo.models.runtime import Runtime
from geometo.processes import file_stamps
from geometo.settings import ModelSettings

Names = str | Path | Sequence[str | Path]

PACKAGED = ("fast", "accurate", "multilingual", "similarity")
_HUB_ID = re.compile(r"\w[\w.-]*/\w[\w.-]*")
_FILES = (MANIFEST, CONFIG, TOKENIZER, WEIGHTS, GRAPH, EXIT_GRAPH)
_DATA = Path(__file__).parent.parent / "data"


def load_model(names: Names, device: str = "auto", threads: int | None = None) -> Model:
    """Several names give their ensemble."""
    members: list[Model] = []
    for name in listed(names):
        if not Manifest.load(model_folder(name)).heads:
            raise ModelError(f"{name} is a similarity model; use it with `geometo similarity`")
        manifest = Manifest.load(folder := runnable_folder(name))
        runtime = load_runtime(folder, manifest, device, threads)
        members.append(SingleModel(folder, manifest, runtime))
    return members[0] if len(members) == 1 else Ensemble(members)


def listed(names: Names) -> list[str | Path]:
    """One name, or several, as a list."""
    return [names] if isinstance(names, str | Path) else list(names)


def model_files(settings: ModelSettings) -> list[Path]:
    """Files that change whenever one of the models does."""
    return [model_folder(name) / MANIFEST for name in settings.models]


def load_runtime(
    folder: Path, manifest: Manifest, device: str, threads: int | None, layers: Sequence[int] = ()
) -> Runtime:
    """It gives the head's logits, or else the vectors of `layers`."""

    def on_torch(device: str) -> Runtime:
        require_torch("this model" if device == "cpu" else f"`device='{device}'`")

        from geometo.models.torch_runtime import TorchRuntime

        return TorchRuntime(folder, manifest, device, layers, threads)

    check_device(device)
    if device not in ("auto", "cpu") or not has_graph(read_config(folder)):
        return on_torch(choose_device(device))

    from geometo.models.cpu_runtime import CpuRuntime

    cpu = CpuRuntime(folder, manifest, threads or usable_cores(), layers)
    return AutoRuntime(cpu, on_torch) if device == "auto" else cpu


def model_folder(name: str | Path) -> Path:
    """A packaged model, a folder, or a hub repository that holds such a folder's files."""
    if name in PACKAGED:
        return _DATA / name
    if Path(name).is_dir():
        return Path(name)
    # A path into a folder that exists is not sent to the hub.
    if isinstance(name, str) and _HUB_ID.fullmatch(name) and not Path(name).parent.exists():
        return hub_folder(name, [*_FILES, ADAPTER])
    raise ModelError(
        f"{name}: no such model; give fast, accurate, multilingual, a folder made by "
        "`geometo train`, or an id on the Hugging Face hub, as OWNER/NAME"
    )


def runnable_folder(name: str | Path) -> Path:
    """The model's folder; for an adapter, its merged copy in the cache, made on first use."""
    folder = model_folder(name)
    if not (folder / ADAPTER).exists():
        return _without_links(folder)

    from geometo.models.adapter import merge_adapter

    return _cached(model_hash(folder), partial(merge_adapter, folder))


def _without_links(folder: Path) -> Path:
    """ONNX Runtime refuses weights behind a symbolic link, as the hub's cache keeps them."""
    files = [folder / name for name in _FILES if (folder / name).exists()]
    if not any(file.is_symlink() for file in files if file.name in (WEIGHTS, GRAPH)):
        return folder

    def copy(target: Path) -> None:
        for file in files:
            shutil.copyfile(file, target / file.name)

    return _cached(_key(file_stamps(file.resolve() for file in files)), copy)


def encoder_folder(name: str | Path) -> Path:
    """As `runnable_folder`, but an encoder as it was published is converted on first use."""
    folder = model_folder(name)
    if (folder / MANIFEST).exists() or not (folder / CONFIG).exists():
        return runnable_folder(folder)

    def convert(target: Path) -> None:
        require_torch(f"converting {name}")

        from geometo.models.published import convert_published

        convert_published(str(name), target)

    # A hub snapshot's path holds its commit, but a user's own folder may change in place.
    own = sorted(folder.iterdir()) if Path(name).is_dir() else []
    state = [str(folder.resolve()), *((path.name, path.stat().st_mtime_ns) for path in own)]
    return _cached(_key(state), convert)


def _key(state: object) -> str:
    return hashlib.sha256(repr(state).encode()).hexdigest()[:12]


def _cached(key: str, write: Callable[[Path], None]) -> Path:
    import platformdirs

    kept = platformdirs.user_cache_path("geometo") / "models" / key
    try:
        if not kept.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=kept.parent) as scratch:
                (draft := Path(scratch, "model")).mkdir()
                write(draft)
                draft.rename(kept)
    except OSError as error:
        # Another process that started at the same time may have finished first.
        if not kept.exists():
            raise ModelError(
                f"{kept.parent}: cannot keep the model here ({error.strerror}); "
                "set XDG_CACHE_HOME to a writable folder"
            ) from error
    return kept


def model_hash(*folders: Path) -> str:
    """Twelve hexadecimal digits that change with the folders' manifests or weights."""
    digest = hashlib.sha256()
    for path in (folder / name for folder in folders for name in (MANIFEST, WEIGHTS, ADAPTER)):
        if path.exists():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]
