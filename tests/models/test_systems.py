"""Ensembles, a token classifier in front, and the metonymy corpora."""

import json

import numpy as np
import pytest
import torch
import transformers

from geometo import GeometoError, Geoparser
from geometo.corpora.catalogue import read_corpus
from geometo.corpora.metonymy import WIMCOR_CLASSES
from geometo.models.loading import load_model, model_folder
from geometo.models.weights import load_weights, save_weights


def test_an_ensemble_is_the_mean_of_its_members(geometo, changed_model):
    other = changed_model("other")
    weights = load_weights(other / "weights.safetensors")
    save_weights(weights | {"head.bias": weights["head.bias"] * 40}, other / "weights.safetensors")

    def outputs(names):
        model = load_model(names, "cpu")
        (scan,) = model.scan([["Talks", " with", " Oslo"]])
        return np.append(scan.tags, model.read([(scan, (2, 3))])["type"])

    first, second = outputs("fast"), outputs(other)
    assert not np.allclose(first, second, atol=0.01)
    np.testing.assert_allclose(outputs(["fast", other]), (first + second) / 2, atol=1e-6)
    both = geometo("tag", "--model", "fast", "--model", "other", stdin="Rain fell in Oslo.")
    assert both.names == [["Oslo"]]


def test_an_ensemble_needs_the_same_types(changed_model):
    other = changed_model("other", heads={"type": ["literal", "metonym"]})
    with pytest.raises(GeometoError, match="same types"):
        Geoparser(["fast", other])


def test_a_model_of_format_1_opens(tmp_path, changed_model):
    stored = json.loads((model_folder("fast") / "geometo.json").read_text())
    stored.pop("layer", None)
    (changed_model("old") / "geometo.json").write_text(json.dumps(stored | {"format": 1}))
    assert Geoparser(tmp_path / "old").parse("To Oslo.").toponyms[0].place.name == "Oslo"


@pytest.fixture
def finds_everything(tmp_path):
    """A token classifier that calls every word an organisation."""
    vocabulary = {p: n for n, p in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"])}
    transformers.BertTokenizer(vocabulary).save_pretrained(folder := tmp_path / "ner")
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    labels = dict(enumerate(["O", "B-LOC", "B-ORG"]))
    config = transformers.BertConfig(vocab_size=5, num_hidden_layers=1, id2label=labels, **sizes)
    model = transformers.BertForTokenClassification(config)
    model.classifier.bias.data = torch.tensor([0.0, 0.0, 9.0])
    model.save_pretrained(folder)
    return folder


def test_a_token_classifier_detects_the_labels_that_are_asked_for(geometo, finds_everything):
    text = "Ford left Detroit. " + "Go " * 600
    tagged = geometo("tag", "--ner-model", finds_everything, "--ner-labels", "org", stdin=text)
    assert tagged.names == [["Ford", "left", "Detroit", *["Go"] * 600]]
    assert Geoparser(ner_model=finds_everything).parse("Ford left Detroit.").toponyms == []
    with pytest.raises(GeometoError, match="LOC, ORG"):
        Geoparser(ner_model=finds_everything, ner_labels=["PER"])


def test_no_wimcor_name_is_in_two_splits(geometo):
    for kind in WIMCOR_CLASSES:
        for part in ("train", "test"):
            lines = (f"N{n}<SEP>{kind} {part} at <ENT>N{n}<ENT> .\n" for n in range(40))
            geometo.write(f"metonymy/wimcor_sample/wiki_{kind}_{part}.txt", "".join(lines))
    splits = [read_corpus("wimcor", split, geometo.folder) for split in ("train", "dev", "test")]
    names = [{one.text[one.toponyms[0].start_char : -1] for one in split} for split in splits]
    assert sorted(name for some in names for name in some) == sorted(f"N{n}" for n in range(40))
    readings = [one.toponyms[0].reading for split in splits for one in split]
    assert (len(readings), readings.count("literal")) == (400, 80)


def test_semeval_s_fine_patterns(geometo):
    samples = [
        ('reading="metonymic" metotype="place-for-event"', "after"),
        ('reading="mixed"', "in [mdash]"),
    ]
    xml = "".join(
        f"<par>{before} <annot><location {how}> Vietnam </location></annot> , it ended</par>"
        for how, before in samples
    )
    geometo.write("metonymy/SemEval.test.xml", f"<samples>{xml}</samples>")
    event, mixed = read_corpus("semeval-fine", "test", geometo.folder)
    assert (event.toponyms[0].type, event.toponyms[0].start_char) == ("place-for-event", 6)
    assert (mixed.text, mixed.toponyms[0].reading) == ("in — Vietnam, it ended", "associative")
