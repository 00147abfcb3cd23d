import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch

from geometo import Document, GeometoError, Geoparser
from geometo.gazetteer import layers
from geometo.models.loading import load_model, model_folder
from geometo.models.manifest import Manifest
from geometo.models.model import SingleModel
from geometo.models.tagger import Tagger
from geometo.models.torch_runtime import TorchRuntime
from geometo.runs import workers

TEXTS = [
    "Moscow denied that its troops had entered Kharkiv.",
    "Snow fell on Salt Lake City and Denver overnight, and flights to Canada were cancelled.",
    "Peru beat Chile 2-0.",
    "Nothing here.",
] * 3
DEVICES = [
    "cpu",
    pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")),
]


def on_torch(device):
    folder = model_folder("fast")
    manifest = Manifest.load(folder)
    return SingleModel(folder, manifest, TorchRuntime(folder, manifest, device))


def tagged(model):
    Tagger(model).tag(documents := [Document(text) for text in TEXTS])
    return [toponym for document in documents for toponym in document.toponyms]


@pytest.mark.parametrize("device", DEVICES)
def test_torch_agrees_with_the_cpu_graph(device):
    ours, theirs = tagged(load_model("fast", "cpu")), tagged(on_torch(device))
    assert len(ours) == 21
    assert [(t.text, t.reading) for t in ours] == [(t.text, t.reading) for t in theirs]
    scores = [[(t.span_score, t.literal_score) for t in side] for side in (ours, theirs)]
    np.testing.assert_allclose(*scores, atol=0.03)


@pytest.mark.parametrize(
    "full", [torch.OutOfMemoryError(), RuntimeError("MPS backend out of memory (MPS allocated")]
)
def test_running_out_of_memory_means_smaller_batches(full):
    model = on_torch("cpu")
    expected = [toponym.text for toponym in tagged(model)]

    def crowded(network, arguments):
        if len(arguments[0]) > limit:
            raise full

    model.runtime._network.register_forward_pre_hook(crowded)
    limit = 2
    assert [toponym.text for toponym in tagged(model)] == expected
    assert model.runtime.budget < TorchRuntime.budget
    limit = 0
    with pytest.raises(GeometoError, match="device='cpu'"):
        tagged(model)


@pytest.mark.parametrize(
    ("gigabytes", "size", "expected"),
    [([80], 10**4, 1), ([80], 10**9, 15), ([9], 10**9, 2), ([80, 9], 10**9, 4), ([2], 10**9, 1)],
)
def test_workers_for_gpus_go_by_the_input_the_cores_and_free_memory(
    monkeypatch, gigabytes, size, expected
):
    free = {f"cuda:{number}": (room << 30, 80 << 30) for number, room in enumerate(gigabytes)}
    monkeypatch.setattr(workers, "usable_cores", lambda: 16)
    monkeypatch.setattr(torch.cuda, "device_count", lambda: len(free))
    monkeypatch.setattr(torch.cuda, "mem_get_info", free.get)
    assert workers.default_workers("cuda", size) == expected


def test_workers_report_a_missing_gpu(geometo):
    result = geometo("tag", "--device", "cuda", "--workers", 2, stdin="To Oslo.", status=1)
    assert (result.out, "--device cpu" in result.err) == ("", True)


@pytest.mark.parametrize(
    ("arguments", "absent"),
    [
        (["tag", "--device", "cpu"], ["torch", "transformers", "geopy", "huggingface_hub"]),
        (["resolve"], ["torch", "onnxruntime", "tokenizers"]),
        (["export"], ["numpy"]),
        (["--help"], ["numpy", "rich", "xopen"]),
    ],
)
def test_a_command_imports_only_what_it_needs(tmp_path, arguments, absent):
    command = [sys.executable, "-X", "importtime", "-m", "geometo", *arguments]
    text = "To Oslo." * (arguments[0] == "tag")
    run = subprocess.run(command, input=text, capture_output=True, text=True, cwd=tmp_path)
    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert run.returncode == 0
    assert "click" in imported
    assert imported.isdisjoint(absent)


@pytest.mark.parametrize("name", ["geometo.json", "weights.safetensors", "tokenizer.json"])
def test_a_damaged_model_is_an_error(geometo, name):
    folder = shutil.copytree(model_folder("fast"), geometo.folder / "copy")
    (folder / name).write_bytes((folder / name).read_bytes()[:200])
    result = geometo("tag", "--model", "copy", stdin="To Oslo.", status=1)
    assert result.out == ""
    assert result.err.startswith("copy")


def test_a_model_of_a_later_format_asks_for_an_upgrade(tmp_path):
    Manifest("any", format=99).save(tmp_path)
    with pytest.raises(GeometoError, match="upgrade geometo"):
        Geoparser(tmp_path)


def test_a_missing_model_or_gazetteer_is_an_error(tmp_path, monkeypatch):
    with pytest.raises(GeometoError, match="no such model"):
        Geoparser("./models/typo")
    monkeypatch.setattr(layers, "BUILT_IN", tmp_path / "gone")
    with pytest.raises(GeometoError, match="no such gazetteer"):
        Geoparser()
