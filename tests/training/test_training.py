import json
import random
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch
import transformers

from geometo import GeometoError, Geoparser
from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.names import with_doubts
from geometo.gazetteer.entries import Entry
from geometo.models.encoding import Row
from geometo.models.loading import load_model, runnable_folder
from geometo.models.manifest import BEGIN, INSIDE, Manifest
from geometo.models.model import SingleModel
from geometo.models.network import Network
from geometo.models.torch_runtime import TorchRuntime
from geometo.models.weights import read_tensors
from geometo.records import TYPES
from geometo.training import dataset, loop
from geometo.training.augmentation import Augmenter, mention_text
from geometo.training.distillation import label_doubted
from geometo.training.examples import gold_examples
from geometo.training.recipe import Augmentation, Recipe, Shrinking, Source, plain_recipe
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
        recipe, folder := tmp_path / "student", tmp_path, teacher="fast", device="cpu"
    ).train()
    assert readings(folder, "Floods hit Riga.") == [("Riga", "literal")]
    assert readings(folder, "Riga denied it.") == [("Riga", "associative")]
    assert "gwn" in Manifest.load(folder).trained_on
    assert "model-labelled" in (folder / "README.md").read_text()


def test_the_teacher_is_asked_only_where_the_base_is_in_doubt():
    fast, asked = load_model("fast", "cpu"), []

    def doubting(sentences):
        scans = fast.scan(sentences)
        for words, scan in zip(sentences, scans, strict=True):
            scan.tags[:] = [0.6, 0.4, 0] if " Kesh" in words else [1, 0, 0]
        return scans

    def noting(sentences):
        asked.extend(map("".join, sentences))
        return fast.scan(sentences)

    base, teacher = (SimpleNamespace(scan=scan, read=fast.read) for scan in (doubting, noting))
    texts = ["Floods hit Oslo.", "Then came Vard Kesh.", "It was all over."]
    documents = [GoldDocument("", text, [], [(0, len(text))]) for text in texts]
    examples = [one for text in documents for one in gold_examples(text, fast.manifest, [])]
    labelled = label_doubted(examples, base, teacher, 0.3)
    assert asked == [texts[1]]
    assert ["".join(one.words) for one in labelled] == texts[:2]
    np.testing.assert_allclose(np.concatenate([one.tags for one in labelled]).sum(1), 1, atol=1e-4)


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


def test_tag_correct_retrain(geometo):
    text = "The parcel was sent to Leeds."
    (record,) = geometo("tag", stdin=text).records
    assert record["toponyms"][0]["reading"] == "literal"
    record["toponyms"][0]["reading"] = "associative"
    geometo.write("corrected.jsonl", [record])
    geometo("train", "corrected.jsonl", "-o", "mine", "--epochs", 400, "--learning-rate", 2e-4)
    assert geometo("tag", "--model", "mine", stdin=text).toponyms[0]["reading"] == "associative"
    assert "learned from" in geometo("eval", "corrected.jsonl", "--model", "mine", status=2).err
    assert "not empty" in geometo("train", "corrected.jsonl", "-o", "mine", status=2).err


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_CHECKPOINT_SECONDS", 0)

    def train(name, stop=None):
        torch.manual_seed(0)
        network, seen = torch.nn.Linear(2, 1), []

        def loss_of(step):
            if step == stop:
                raise KeyboardInterrupt
            seen.append(step)
            return (network(torch.tensor([1.0, step])).float() - 3).square().sum()

        loop.fit(network, loss_of, range(10), 0.1, tmp_path / name, progress=False)
        return network.weight.tolist(), seen

    with pytest.raises(KeyboardInterrupt):
        train("broken", stop=6)
    assert train("broken") == (train("whole")[0], [6, 7, 8, 9])


def test_a_sentence_that_is_used_for_scoring_is_never_trained_on(tmp_path):
    def record(text):
        return {"sentence": text.split(), "pos": [0, 1], "label": 0}

    shared = "Oslo lies at the head of a long and narrow fjord"
    (tmp_path / "metonymy").mkdir()
    (tmp_path / "metonymy/relocar_test.json").write_text(json.dumps([record(shared)]))
    (tmp_path / "metonymy/relocar_train.json").write_text("[]")
    (own := tmp_path / "own.txt").write_text(f"Indeed, {shared.upper()} today\nBern does not\n")
    recipe = Recipe(Manifest("any"), [Source(str(own)), Source("relocar")])
    held_out = dataset.HeldOut(recipe, tmp_path)
    examples = dataset.read_source(recipe.sources[0], recipe, tmp_path, held_out)
    assert ["".join(example.words) for example in examples] == ["Bern does not"]


def test_unlabelled_words_teach_nothing():
    document = GoldDocument("", "Swiss firms in Bern", [GoldToponym(15, 19)], [(0, 5)])
    (example,) = gold_examples(document, Manifest("any"), ["type"])
    assert example.tags.tolist() == [[0, 0, 0], [1, 0, 0], [1, 0, 0], [0, 1, 0]]


def entries(*names, code="PPL"):
    return [Entry(name, name, 0, 0, feature_code=code) for name in names]


def test_a_capital_that_speaks_is_swapped_only_for_a_capital():
    document = GoldDocument("", "So Lima said no", [GoldToponym(3, 7, "metonym")])
    (example,) = gold_examples(document, Manifest("any"), ["type"])
    places = entries("Lima", *["Port Vila"] * 99, code="PPLC") + entries(*["Luton"] * 999)
    swapped = Augmenter(Augmentation(), TYPES, places, [], random.Random(0))(example, 1)
    assert "".join(swapped.words) == "So Port Vila said no"
    assert swapped.tags.argmax(1).tolist() == [0, BEGIN, INSIDE, 0, 0]


def test_a_name_that_holds_a_labelled_place_is_not_doubted():
    document = GoldDocument("", "at Hull Royal Infirmary or Elm Street", [GoldToponym(3, 7)])
    assert with_doubts(document).unlabelled == [(27, 37)]


def test_rows_without_padding_give_the_padded_result(tiny_encoder):
    network = Network(transformers.AutoModel.from_pretrained(tiny_encoder), 5).eval()
    rows = [Row([8 * id_ for id_ in range(4, 4 + n)], [0, n - 1]) for n in (3, 40, 7)]
    padded = network(rows)
    network.drop_padding()
    torch.testing.assert_close(network(rows), padded, atol=1e-5, rtol=0)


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


def test_swapped_names_keep_their_labels():
    gold = [GoldToponym(5, 9, "literal"), GoldToponym(11, 15, "metonym")]
    document = GoldDocument("", "From Lima, Peru said no", gold)
    (example,) = gold_examples(document, Manifest("any"), ["type"])
    shares = Augmentation(upper_case=1, hashtag=1)
    augment = Augmenter(
        shares, TYPES, entries("Lima", "Peru", *["Dar es Salaam"] * 99), [], random.Random(0)
    )
    swapped = augment(example, gazetteer_swap=1)
    assert "".join(swapped.words) == "FROM #DARESSALAAM, #PERU SAID NO"
    assert [mention_text(swapped, one) for one in swapped.mentions] == ["DARESSALAAM", "PERU"]
    assert swapped.tags.argmax(1).tolist() == [0, 0, BEGIN, 0, 0, BEGIN, 0, 0]
