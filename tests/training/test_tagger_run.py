from dataclasses import replace

import numpy as np
import pytest
import transformers

from geometo import GeometoError, Geoparser
from geometo.models.loading import load_model, runnable_folder
from geometo.models.manifest import Manifest
from geometo.models.model import SingleModel
from geometo.models.torch_runtime import TorchRuntime
from geometo.models.weights import read_tensors
from geometo.training.plain_recipe import plain_recipe
from geometo.training.recipe import Recipe, Shrinking, Source
from geometo.training.tagger_run import TaggerRun

NAMES = ["Oslo", "Lima", "Kano", "Bern", "Riga", "Suva"]


@pytest.fixture
def labelled(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    lines = [f"rain in [{name}|literal] now\nthen [{name}|metonym] said so\n" for name in NAMES]
    (path := tmp_path / "labelled.txt").write_text("".join(lines))
    return str(path)


def readings(folder, text, spans=None):
    toponyms = Geoparser(folder, "cpu", resolve=False).parse(text, spans).toponyms
    return [(toponym.text, toponym.reading) for toponym in toponyms]


@pytest.mark.parametrize("rank", [0, 8], ids=["whole", "adapter"])
def test_a_trained_folder_has_learned_and_runs_on_both_runtimes(
    tmp_path, tiny_encoder, labelled, rank
):
    manifest = Manifest(str(tiny_encoder), shapes=not rank)
    sources = [Source(labelled, passes=80)]
    recipe = Recipe(manifest, sources, learning_rate=3e-3, batch_pieces=128, adapter_rank=rank)
    TaggerRun(recipe, folder := tmp_path / "model", device="cpu").train()
    assert readings(folder, "rain in Lima now") == [("Lima", "literal")]
    assert readings(folder, "then Lima said so") == [("Lima", "associative")]
    assert "labelled.txt" in (folder / "README.md").read_text()

    folder, words = runnable_folder(folder), [["then", " Oslo", " said"], ["rain", " in", " Suva"]]
    on_torch = SingleModel(folder, manifest, TorchRuntime(folder, manifest, "cpu"))
    for ours, theirs in zip(
        load_model(folder, "cpu").scan(words), on_torch.scan(words), strict=True
    ):
        np.testing.assert_allclose(ours.logits, theirs.logits, atol=0.25)


@pytest.mark.parametrize(("variant", "epochs"), [("mask", 60), ("plain", 60), ("aug", 6)])
def test_the_paper_s_classifiers_learn_from_context(
    tmp_path, tiny_encoder, labelled, variant, epochs
):
    recipe = plain_recipe([labelled], str(tiny_encoder), None, variant, epochs)
    recipe = replace(recipe, learning_rate=2e-3, batch_pieces=128)
    TaggerRun(recipe, folder := tmp_path / "model", device="cpu").train()
    assert readings(folder, "rain in Kano now", [(8, 12)]) == [("Kano", "literal")]
    assert readings(folder, "then Kano said so", [(5, 9)]) == [("Kano", "associative")]


def test_a_student_learns_unlabelled_text_from_its_teacher(tmp_path, tiny_encoder):
    texts = [f"Floods hit {name}.\n{name} denied it." for name in ("Oslo", "Lima", "Riga")]
    (news := tmp_path / "text/wikinews/data").mkdir(parents=True)
    (news / "a.csv").write_text("title,text\n" + "".join(f',"{text}"\n' for text in texts))
    sources = [Source("wikinews", passes=120)]
    recipe = Recipe(Manifest(str(tiny_encoder)), sources, learning_rate=3e-3, batch_pieces=128)
    TaggerRun(
        recipe,
        folder := tmp_path / "student",
        tmp_path,
        teachers=["fast", "multilingual"],
        device="cpu",
    ).train()
    assert readings(folder, "Floods hit Riga.") == [("Riga", "literal")]
    assert readings(folder, "Riga denied it.") == [("Riga", "associative")]
    assert "gwn" in Manifest.load(folder).trained_on
    assert "model-labelled" in (folder / "README.md").read_text()


def test_a_shrunken_model_learns_back_what_was_cut(tmp_path, tiny_encoder, labelled):
    sources = [Source(labelled, passes=80)]
    recipe = Recipe(Manifest(str(tiny_encoder)), sources, learning_rate=3e-3, batch_pieces=128)
    TaggerRun(recipe, whole := tmp_path / "whole", device="cpu").train()
    recipe = replace(recipe, base=str(whole), shrinking=Shrinking(32, [1]))
    TaggerRun(recipe, small := tmp_path / "small", device="cpu").train()
    weights = read_tensors(small / "weights.safetensors")
    widths = [w.shape for name, w in weights.items() if name.endswith("intermediate.dense.weight")]
    assert widths == [(64, 32)]
    assert readings(small, "rain in Lima now") == [("Lima", "literal")]
    assert readings(small, "then Lima said so") == [("Lima", "associative")]
    with pytest.raises(GeometoError, match="layers 0 to 1"):
        TaggerRun(
            replace(recipe, shrinking=Shrinking(32, [2])), tmp_path / "no", device="cpu"
        ).train()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-o", "fast"], "name of a packaged model"),
        (["-o", "mine", "--variant", "mask", "--teacher", "fast"], "other types"),
    ],
)
def test_a_run_that_could_not_end_well_is_refused(
    geometo, tiny_encoder, labelled, arguments, cause
):
    assert cause in geometo("train", labelled, "--encoder", tiny_encoder, *arguments, status=2).err


def test_an_encoder_of_another_architecture_trains_and_runs(tmp_path, tiny_encoder, labelled):
    config = transformers.DistilBertConfig(
        vocab_size=80, dim=64, hidden_dim=64, n_heads=4, n_layers=1
    )
    transformers.AutoModel.from_config(config).save_pretrained(encoder := tmp_path / "encoder")
    transformers.AutoTokenizer.from_pretrained(tiny_encoder).save_pretrained(encoder)
    recipe = plain_recipe([labelled], str(encoder), None, "one-step", 120)
    recipe = replace(recipe, learning_rate=3e-3, batch_pieces=128)
    TaggerRun(recipe, folder := tmp_path / "model", device="cpu").train()
    assert readings(folder, "then Lima said so") == [("Lima", "associative")]


def test_an_adapter_goes_on_from_an_adapter(tmp_path, tiny_encoder, labelled):
    recipe = Recipe(
        Manifest(str(tiny_encoder)), [Source(labelled)], learning_rate=0.01, adapter_rank=2
    )
    TaggerRun(recipe, first := tmp_path / "first", device="cpu").train()
    TaggerRun(replace(recipe, base=str(first), learning_rate=0, seed=1), tmp_path / "next").train()
    stored = [(one / "adapter.safetensors").read_bytes() for one in (first, tmp_path / "next")]
    assert stored[0] == stored[1]
    for name, share in (("whole", 1), ("half", 0.5)):
        TaggerRun(replace(recipe, base=str(first), adapter_share=share), tmp_path / name).train()
    start, whole, half = (
        read_tensors(tmp_path / name / "adapter.safetensors") for name in ("first", "whole", "half")
    )
    for name in (name for name in start if name.startswith("encoder")):
        assert half[name] == pytest.approx((start[name] + whole[name]) / 2, abs=2e-3)
    assert any(abs(whole[name] - start[name]).max() > 0.01 for name in start if "encoder" in name)


def test_a_model_with_an_exit_leaves_off_only_where_it_finds_nothing(
    tmp_path, tiny_encoder, labelled, monkeypatch
):
    (plain := tmp_path / "plain.txt").write_text("rain in it now\nthen you said so\n")
    manifest = Manifest(str(tiny_encoder), exit_layer=1, exit_below=0.1)
    sources = [Source(labelled, passes=80), Source(str(plain), passes=80)]
    recipe = Recipe(manifest, sources, learning_rate=3e-3, batch_pieces=128)
    TaggerRun(recipe, folder := tmp_path / "model", device="cpu").train()

    # Of one length, so that they share a batch.
    model = load_model(folder, "cpu")
    sentences = [["then", " you", " said", " so"], ["rain", " in", " Lima", " now"]]
    (left, stayed), (whole, same) = model.scan(sentences, quick=True), model.scan(sentences)
    assert not left.logits[:, 1:].any()
    assert whole.logits[:, 1:].all()
    np.testing.assert_array_equal(stayed.logits, same.logits)
    np.testing.assert_array_equal(stayed.logits, model.scan(sentences[1:], quick=True)[0].logits)
    assert readings(folder, "then Lima said so") == [("Lima", "associative")]
    # A span that is given is read in full, whatever the gate says.
    assert readings(folder, "then you said so", [(5, 8)]) == [("you", "associative")]

    # The hub's cache keeps a model as links.
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (linked := tmp_path / "linked").mkdir()
    for file in folder.iterdir():
        (linked / file.name).symlink_to(file)
    assert readings(linked, "then Lima said so") == [("Lima", "associative")]


def test_a_folder_that_holds_something_else_is_not_trained_into(tmp_path, labelled):
    with pytest.raises(GeometoError, match="not empty"):
        TaggerRun(Recipe(Manifest("any"), [Source(labelled)]), tmp_path).train()


def test_a_share_of_the_base_is_mixed_back_in(tmp_path, tiny_encoder, labelled):
    recipe = Recipe(Manifest(str(tiny_encoder)), [Source(labelled)], learning_rate=0.01)
    TaggerRun(recipe, tmp_path / "base", device="cpu").train()
    for name, share in (("whole", 0), ("mixed", 0.25)):
        onward = replace(recipe, base=str(tmp_path / "base"), base_share=share, trained_context=2)
        TaggerRun(onward, tmp_path / name, device="cpu").train()
    base, whole, mixed = (
        read_tensors(tmp_path / name / "weights.safetensors")["head.bias"]
        for name in ("base", "whole", "mixed")
    )
    assert abs(whole - base).max() > 0.001
    assert mixed == pytest.approx(0.25 * base + 0.75 * whole, abs=1e-6)
    assert Manifest.load(tmp_path / "mixed").mask_context == 10
