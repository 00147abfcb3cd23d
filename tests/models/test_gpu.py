"""What only a real card can show. The scheduling itself is tested on torch's CPU device too."""

import pytest
import torch

from geometo import Geoparser, Similarity

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")


@pytest.fixture
def geometo(geometo):
    del geometo.env["CUDA_VISIBLE_DEVICES"]
    return geometo


def places(result):
    return [(one["text"], one["reading"], one["place"]["id"]) for one in result.toponyms]


def test_workers_share_the_card_and_keep_the_order(geometo, corpus):
    source = geometo.write("in.jsonl", corpus * 12)
    on_card = geometo("tag", source, "--workers", 2)
    assert [record["id"] for record in on_card.records] == [one["id"] for one in corpus] * 12
    on_cpu = geometo("tag", geometo.write("part.jsonl", corpus), "--device", "cpu")
    assert places(on_card) == places(on_cpu) * 12


def test_a_full_card_means_smaller_batches(corpus):
    parser, texts = Geoparser(device="cuda"), [record["text"] for record in corpus]
    expected = [[t.text for t in one.toponyms] for one in parser.pipe(texts)]
    runtime = parser.tagger.model.runtime
    before = runtime.budget
    torch.cuda.empty_cache()
    allowed = torch.cuda.memory_reserved() + (60 << 20)
    torch.cuda.set_per_process_memory_fraction(allowed / torch.cuda.mem_get_info()[1])
    try:
        assert [[t.text for t in one.toponyms] for one in parser.pipe(texts)] == expected
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    assert runtime.budget < before


def test_a_model_trained_on_the_card_runs_on_a_cpu(geometo):
    geometo.write("mine.txt", "The parcel was sent to [Leeds|metonym].\n")
    geometo("train", "mine.txt", "-o", "mine", "--epochs", 400, "--learning-rate", 2e-4)
    text = "The parcel was sent to Leeds."
    (leeds,) = geometo("tag", "--model", "mine", "--device", "cpu", stdin=text).toponyms
    assert leeds["reading"] == "associative"


def test_similarity_agrees_with_the_cpu():
    text = "The [[car]] and the other [[automobile]] were parked outside."
    cpu, card = (Similarity("fast", 2, one).compare(text).similarity for one in ("cpu", "cuda"))
    assert card == pytest.approx(cpu, abs=0.02)
