"""The pool of processes."""

from types import SimpleNamespace

import pytest

from geometo.runs import workers
from geometo.settings import ModelSettings, ParserSettings


@pytest.mark.parametrize(("platform", "started"), [("win32", 61), ("linux", 1000)])
def test_very_many_workers_are_started_as_far_as_the_system_allows(monkeypatch, platform, started):
    def pool(count, *_):
        raise RuntimeError(f"{count} workers")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    monkeypatch.setattr(workers, "sys", SimpleNamespace(platform=platform))
    with pytest.raises(RuntimeError, match=f"^{started} workers"):
        next(workers.parse_in_workers(ParserSettings(ModelSettings(device="cpu")), 1000, []))
