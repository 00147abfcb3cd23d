"""How far a job has come, kept beside its output so that a resumed run can go on from there."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from geometo import __version__
from geometo.errors import InputError
from geometo.processes import file_stamps


@dataclass
class Checkpoint:
    """`items` documents and rejections are done, and fill `sizes` bytes of the drafts."""

    fingerprint: str
    items: int = 0
    sizes: list[int] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    writer: dict[str, Any] = field(default_factory=dict)

    def save(self, path: Path) -> None:
        """Replaces the earlier checkpoint in one step."""
        draft = path.with_name(f"{path.name}.new")
        try:
            draft.touch(0o600)
            draft.write_text(json.dumps(vars(self)), encoding="ascii")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)

    @classmethod
    def load(cls, path: Path, fingerprint: str, drafts: list[Path]) -> "Checkpoint":
        """Raises InputError if it is another job's, or its drafts are not whole."""
        again = "run without `resume=True` to start again"
        try:
            saved = cls(**json.loads(path.read_bytes()))
            if saved.fingerprint != fingerprint:
                raise InputError(f"cannot resume: the input or the settings have changed; {again}")
            for draft, size in zip(drafts, saved.sizes, strict=True):
                if draft.stat().st_size < size:
                    raise ValueError(draft)
        except (OSError, ValueError, TypeError) as error:
            raise InputError(f"cannot resume: the unfinished output is damaged; {again}") from error
        saved.counts = Counter(saved.counts)
        return saved


def fingerprint(settings: object, files: Iterable[Path]) -> str:
    """Changes with the release, the settings, and the size or modification time of a file."""
    return hashlib.sha256(ascii((__version__, settings, file_stamps(files))).encode()).hexdigest()
