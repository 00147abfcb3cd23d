"""The models whose encoders come from the Hugging Face hub. They download about 1.4 GB, once."""

import os

import pytest

from geometo import Geoparser, Similarity

pytestmark = pytest.mark.skipif("CI" not in os.environ, reason="set CI=true to download models")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """Only geometo's own cache is moved, once the hub's client has found its usual one."""
    import huggingface_hub.constants  # noqa: F401

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))


def readings(parser, text):
    return [(toponym.text, toponym.reading) for toponym in parser.parse(text).toponyms]


def test_accurate_alone_and_in_an_ensemble():
    text = "Ankara rejected the offer, while floods closed roads in Izmir."
    for model in ("accurate", ["accurate", "fast"]):
        parser = Geoparser(model, "cpu", resolve=False)
        assert readings(parser, text) == [("Ankara", "associative"), ("Izmir", "literal")]


def test_a_conll_tagger_in_front_reads_past_its_longest_input():
    parser = Geoparser(device="cpu", resolve=False, ner_model="dslim/bert-base-NER")
    text = "Swiss troops left Lisbon" + " and marched on" * 200 + " to Madrid. Moscow denied it."
    assert readings(parser, text) == [
        ("Lisbon", "literal"),
        ("Madrid", "literal"),
        ("Moscow", "associative"),
    ]


def test_the_default_similarity_follows_the_sense():
    compared = Similarity(device="cpu").compare(
        "The [[bank]] raised its rates, as did every other [[lender]].",
        "We fished from the muddy [[bank]] with a rod from a kind [[lender]].",
    )
    assert compared.change < -0.1
