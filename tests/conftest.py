import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from geometo import Geoparser
from geometo.models.loading import model_folder

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.register_profile("fuzz", deadline=None, max_examples=5000, database=None)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent

# Tests run side by side, so torch's idle threads must not spin on the cores.
os.environ["OMP_WAIT_POLICY"] = "PASSIVE"


class Command:
    """Runs the installed command in a folder of its own, with an empty cache."""

    def __init__(self, folder):
        self.folder = folder
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("GEOMETO")}
        self.env |= {"XDG_CACHE_HOME": str(folder / ".cache"), "PYTHONSAFEPATH": "1"}
        # Only on a CPU are results equal to the byte. test_gpu.py takes this back.
        self.env["CUDA_VISIBLE_DEVICES"] = ""

    def start(self, *arguments, **options):
        command = [sys.executable, "-m", "geometo", *map(str, arguments)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=self.folder, env=self.env, **pipes | options)

    def __call__(self, *arguments, stdin="", status=0, **options):
        process = self.start(*arguments, **options)
        out, err = process.communicate(stdin.encode() if isinstance(stdin, str) else stdin, 300)
        result = Result(out.decode() if out else "", err.decode())
        assert "Traceback" not in result.err
        assert process.returncode == status, result.err
        return result

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


class Result:
    def __init__(self, out, err):
        self.out, self.err = out, err

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def names(self):
        return [[toponym["text"] for toponym in record["toponyms"]] for record in self.records]

    @property
    def toponyms(self):
        return [toponym for record in self.records for toponym in record["toponyms"]]


@pytest.fixture
def geometo(tmp_path):
    return Command(tmp_path)


@pytest.fixture
def samples(tmp_path):
    return shutil.copytree(ROOT / "sample_corpora", tmp_path / "sample_corpora")


@pytest.fixture
def changed_model(tmp_path):
    """Makes a copy of the default model with a changed manifest."""

    def copy(name, **changes):
        folder = shutil.copytree(model_folder("fast"), tmp_path / name)
        stored = json.loads((folder / "geometo.json").read_text())
        (folder / "geometo.json").write_text(json.dumps(stored | changes))
        return folder

    return copy


@pytest.fixture(scope="session")
def parser():
    return Geoparser(device="cpu")


@pytest.fixture(scope="session")
def corpus():
    """Three thousand different records, enough for several batches."""
    towns = ["Lyon", "Kano", "Cusco", "Perth", "Osaka", "Leeds", "Dayton"]
    return [
        {
            "id": n,
            "text": f"On day {n} the convoy left {towns[n % 7]}{' slowly' * (n % 5)} at dawn.",
        }
        for n in range(3000)
    ]


@pytest.fixture(scope="session", params=["bert", "roberta"])
def tiny_encoder(request, tmp_path_factory):
    """A random two-layer encoder whose pieces are single characters."""
    import string

    import tokenizers
    import torch
    import transformers

    folder = tmp_path_factory.mktemp(request.param)
    pieces = ["<s>", "<pad>", "</s>", "<unk>", *string.ascii_letters, *string.digits, *" .,"]
    model = tokenizers.models.BPE({p: n for n, p in enumerate(pieces)}, [], unk_token="<unk>")
    tokenizer = tokenizers.Tokenizer(model)
    tokenizer.post_processor = tokenizers.processors.BertProcessing(("</s>", 2), ("<s>", 0))
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer).save_pretrained(folder)
    sizes = {"hidden_size": 64, "intermediate_size": 128, "num_attention_heads": 4}
    config = transformers.AutoConfig.for_model(
        request.param, vocab_size=len(pieces), num_hidden_layers=2, pad_token_id=1, **sizes
    )
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return folder
