"""The hub's real client against a mock hub on loopback."""

import hashlib
import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import huggingface_hub
import pytest
import torch
import transformers
from safetensors.torch import load_file

from geometo import Similarity
from geometo.models.adapter import adapter_source
from geometo.models.hub import REVISIONS
from geometo.models.loading import PACKAGED, model_folder, model_hash
from geometo.models.manifest import ADAPTER, Manifest
from geometo.models.published import load_published

RELEASED = Path(__file__).parent.parent / "released" / "model"


class Hub(BaseHTTPRequestHandler):
    """Serves `server.folder` as every repository."""

    def do_GET(self):
        self.server.paths.append(self.path)
        commit = next((one for one in REVISIONS.values() if one in self.path), "f" * 40)
        files = {path.name: path.read_bytes() for path in self.server.folder.iterdir()}
        if "/resolve/" in self.path:
            body = files.get(self.path.rpartition("/")[2])
        elif "/tree/" in self.path:
            tree = [
                {"type": "file", "path": name, "size": len(data), "oid": digest(data)}
                for name, data in files.items()
            ]
            body = json.dumps(tree).encode()
        else:
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps({"id": "any", "sha": commit, "siblings": siblings}).encode()
        self.send_response(200 if body else 404)
        self.send_header("X-Repo-Commit", commit)
        self.send_header("Content-Length", len(body or b""))
        self.send_header(*(("ETag", digest(body)) if body else ("X-Error-Code", "EntryNotFound")))
        self.end_headers()
        if body and self.command == "GET":
            self.wfile.write(body)

    do_HEAD = do_GET


def digest(data):
    return hashlib.sha1(data).hexdigest()


@pytest.fixture
def hub(tmp_path, monkeypatch):
    server = ThreadingHTTPServer(("127.0.0.1", 0), Hub)
    server.paths = []
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    url, constants = f"http://127.0.0.1:{server.server_port}", huggingface_hub.constants
    template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(huggingface_hub.hf_api.api, "endpoint", url)
    monkeypatch.setattr(transformers.utils.hub, "_hf_api", None, raising=False)
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    yield server
    server.shutdown()


def test_a_model_from_the_hub_gives_similarity_as_its_folder_does(hub):
    hub.folder, text = RELEASED, "The [[car]] and the [[bus]] left."
    assert (model_folder("someone/model") / "weights.safetensors").is_symlink()
    from_hub = Similarity("someone/model", device="cpu").compare(text)
    assert from_hub == Similarity(RELEASED, device="cpu").compare(text)


def test_the_encoders_of_packaged_adapters_are_pinned(hub, tiny_encoder):
    hub.folder = tiny_encoder
    adapters = [one for one in map(model_folder, PACKAGED) if (one / ADAPTER).exists()]
    assert adapters
    for encoder in (Manifest.load(folder).encoder for folder in adapters):
        assert adapter_source(encoder).name == REVISIONS[encoder]
        load_published(encoder)
    assert [path for path in hub.paths if "/main" in path] == []


def test_a_merge_that_was_cached_earlier_is_still_found(hub, tmp_path):
    """Its folder is named after the manifest and the adapter alone."""
    adapter = shutil.copytree(RELEASED, tmp_path / "adapter")
    (adapter / "weights.safetensors").rename(adapter / ADAPTER)
    shutil.copytree(RELEASED, tmp_path / "cache/geometo/models/8263c7b293cf")
    assert Similarity(adapter, device="cpu").vectors.folder.name == model_hash(adapter)
    assert hub.paths == []


def test_no_conversion_is_requested(hub, tiny_encoder, tmp_path, monkeypatch):
    hub.folder = shutil.copytree(tiny_encoder, tmp_path / "old")
    torch.save(load_file(hub.folder / "model.safetensors"), hub.folder / "pytorch_model.bin")
    (hub.folder / "model.safetensors").unlink()
    requests = []
    monkeypatch.delenv("DISABLE_SAFETENSORS_CONVERSION", raising=False)
    monkeypatch.setattr(
        transformers.modeling_utils, "auto_conversion", lambda *a, **_: requests.append(a)
    )
    encoder, _ = load_published("someone/old")
    assert (encoder.config.num_hidden_layers, requests) == (2, [])
