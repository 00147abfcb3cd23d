"""The choice of device, on fakes."""

import os
import sys

import pytest
import torch

from geometo import GeometoError, Geoparser
from geometo.models import auto_runtime, devices, torch_runtime
from geometo.training.loop import fit

TEXTS = [f"On day {number} the convoy left Lyon." for number in range(40)]


@pytest.fixture
def card(monkeypatch):
    """The driver reports a card. The list grows each time it is asked."""
    asked = []
    monkeypatch.setattr(devices, "_has_nvidia_card", lambda: asked.append(1) or True)
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: True)
    devices._best_device.cache_clear()
    yield asked
    devices._best_device.cache_clear()


@pytest.fixture
def working_card(card, monkeypatch):
    """What is sent to the card runs on torch's CPU device."""
    monkeypatch.setattr(devices, "device_fault", lambda device: None)
    monkeypatch.setattr(torch_runtime, "torch_device", lambda *_: torch.device("cpu"))


def names(parser):
    return [toponym.text for document in parser.pipe(TEXTS) for toponym in document.toponyms]


def test_a_small_job_leaves_the_card_alone(card, working_card):
    assert names(Geoparser(resolve=False)) == ["Lyon"] * 40
    assert (devices.choose_device("auto", 10_000), card) == ("auto", [])
    assert devices.choose_device("auto", 10**8) == "cuda"


def test_a_long_job_moves_to_the_card_and_a_forked_child_back(working_card, monkeypatch):
    monkeypatch.setattr(auto_runtime, "_START_SECONDS", 1e-9)
    parser = Geoparser(resolve=False)
    on_cpu = parser.batch_chars
    parser.parse(TEXTS[0])
    assert parser.batch_chars == on_cpu
    assert names(parser) == names(parser) == ["Lyon"] * 40
    assert parser.batch_chars == torch_runtime.TorchRuntime.chunk_chars
    monkeypatch.setattr(os, "getpid", lambda: 0)
    assert parser.batch_chars == on_cpu


def test_a_card_that_cannot_take_the_model_costs_no_result(working_card, monkeypatch, caplog):
    def full(*_):
        raise torch.OutOfMemoryError

    monkeypatch.setattr(auto_runtime, "_START_SECONDS", 0)
    monkeypatch.setattr(torch_runtime, "torch_device", full)
    assert names(Geoparser(resolve=False)) == ["Lyon"] * 40
    assert len(caplog.messages) == 1


@pytest.mark.parametrize("cause", ["no kernel image", "has no CUDA", "not installed"])
def test_auto_falls_back_in_one_line(card, monkeypatch, caplog, cause):
    def too_old(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available\nFor debugging consider")

    monkeypatch.setattr(torch, "ones", too_old)
    monkeypatch.setattr(torch.backends.cuda, "is_built", lambda: cause != "has no CUDA")
    if cause == "not installed":
        monkeypatch.setitem(sys.modules, "torch", None)
    assert [devices.choose_device("auto") for _ in range(2)] == ["cpu", "cpu"]
    (line,) = caplog.text.splitlines()
    assert cause in line
    with pytest.raises(GeometoError, match=cause.replace("not installed", "needs torch")):
        Geoparser(device="cuda", resolve=False)


def test_cudnn_attention_is_turned_off(monkeypatch):
    monkeypatch.setattr(torch_runtime, "device_fault", lambda device: None)
    monkeypatch.setattr(torch, "empty", lambda *_, **__: torch.ones(1))
    torch.backends.cuda.enable_cudnn_sdp(True)
    torch_runtime.torch_device("cuda:0")
    assert not torch.backends.cuda.cudnn_sdp_enabled()


def test_without_torch_the_cpu_works_and_the_rest_says_why_not(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    assert names(Geoparser(resolve=False)) == ["Lyon"] * 40
    with pytest.raises(GeometoError, match="`ner_model=` needs torch"):
        Geoparser(ner_model="any", resolve=False)


V1 = "5:memory:/x\n4:cpu,cpuacct:/docker/1f\n0::/"


@pytest.mark.parametrize(
    ("groups", "files", "cores"),
    [
        ("0::/", {"cpu.max": "250000 100000\n"}, 3),
        ("0::/", {"cpu.max": "max 100000\n"}, 64),
        ("0::/job/step", {"job/cpu.max": "400000 100000", "job/step/cpu.max": "max 100000"}, 4),
        (V1, {"cpu/cpu.cfs_quota_us": "200000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 2),
        (V1, {"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, 64),
    ],
)
def test_cores_keep_within_the_limit_of_a_cgroup(tmp_path, monkeypatch, groups, files, cores):
    for name, content in {"own": groups, **files}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    monkeypatch.setattr(devices, "_OWN_CGROUPS", tmp_path / "own")
    monkeypatch.setattr(devices, "_CGROUPS", tmp_path)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    assert devices.usable_cores() == cores


def test_training_needs_no_foreach_kernels_which_mps_lacks(tmp_path, monkeypatch):
    for name in ("_has_foreach_support", "_device_has_foreach_support"):
        monkeypatch.setattr(torch.nn.utils.clip_grad, name, lambda *_: False)
    network, batches = torch.nn.Linear(1, 1), [torch.ones(1)] * 3
    losses = fit(network, lambda one: network(one).sum(), batches, 0.1, tmp_path / "state", False)
    assert losses[-1] < losses[0]
