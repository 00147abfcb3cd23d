"""Pooling and masking, checked with a runtime whose output is the piece that it was asked about."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo.models.encoding import SHAPES, Encoding, collate
from geometo.models.loading import model_folder
from geometo.models.manifest import BEGIN, INSIDE, OUTSIDE, Manifest
from geometo.models.model import SingleModel, load_tokenizer
from geometo.models.runtime import BatchedRuntime
from geometo.models.spans import decode_spans
from geometo.text.words import split_words

FOLDER = model_folder("fast")
TOKENIZER = load_tokenizer(FOLDER)


class Echo(BatchedRuntime):
    budget, padded, chunk_chars = 100, True, 1000

    def __init__(self):
        self.rows = []

    def forward(self, batches):
        for rows in batches:
            self.rows += rows
            batch = collate(rows)
            yield np.repeat(batch.ids.ravel()[batch.picks, None], 25, 1).astype(np.float32)


def echo_model(**settings):
    return SingleModel(FOLDER, Manifest("echo", **settings), Echo())


def pieces(row):
    return " ".join(TOKENIZER.id_to_token(code // SHAPES) for code in row.codes)


@pytest.mark.parametrize("window", [16, 33, 128])
def test_every_word_of_a_long_sentence_is_read_at_its_first_piece(window):
    words = split_words(" ".join(f"{n} Thiruvananthapuram {'q7' * n}" for n in range(30)))
    model = echo_model(window=window)
    short, long = model.scan([["Oslo"], words])
    first_pieces = [TOKENIZER.encode(word).ids[1] for word in words]
    assert long.logits[:, 0].tolist() == first_pieces
    assert short.logits[:, 0].tolist() == [TOKENIZER.token_to_id("oslo")]
    assert max(len(row.codes) for row in model.runtime.rows) <= window + 2


def test_one_toponym_at_a_time_becomes_one_x_and_is_pooled_there():
    model = echo_model(mask_context=3)
    (scan,) = model.scan([split_words("We flew from Dar es Salaam to Lima last night")])
    model.runtime.rows.clear()
    model.read([(scan, (3, 6)), (scan, (7, 8))])
    assert sorted(map(pieces, model.runtime.rows)) == [
        "[CLS] ##aa ##m to x last night [SEP]",
        "[CLS] we flew from x to lima last [SEP]",
    ]
    assert {pieces(row).split()[row.picks[0]] for row in model.runtime.rows} == {"x"}


def test_the_plain_view_picks_every_piece_of_the_toponym():
    model = echo_model(views=["plain"], detects=False, window=8)
    (scan,) = model.scan([split_words("one two three four five Dar es Salaam six seven eight")])
    model.read([(scan, (5, 8))])
    (row,) = model.runtime.rows
    assert pieces(row) == "[CLS] four five dar es sal ##aa ##m six [SEP]"
    assert row.picks == [3, 4, 5, 6, 7]


def test_letter_case_reaches_an_uncased_encoder():
    model = echo_model(shapes=True)
    model.scan([split_words("us Us US")])
    assert len({*model.runtime.rows[0].codes[1:-1]}) == 3


@given(st.lists(st.tuples(*[st.floats(0.05, 1)] * 3), min_size=1, max_size=6))
def test_decoding_finds_the_likeliest_valid_tagging(weights):
    tags = np.array(weights, np.float32)
    tags /= tags.sum(axis=1, keepdims=True)

    def chance(path):
        return np.prod(tags[range(len(tags)), path].astype(float))

    paths = product((OUTSIDE, BEGIN, INSIDE), repeat=len(tags))
    valid = (p for p in paths if (OUTSIDE, INSIDE) not in zip((OUTSIDE, *p), p, strict=False))
    decoded = [OUTSIDE] * len(tags)
    for (first, last), _ in decode_spans(tags):
        decoded[first:last] = [BEGIN] + [INSIDE] * (last - first - 1)
    assert chance(decoded) == pytest.approx(max(map(chance, valid)))


@pytest.mark.parametrize("name", ["fast", "multilingual"])
def test_a_word_has_the_pieces_that_its_tokenizer_gives(name):
    tokenizer = load_tokenizer(model_folder(name))
    encoding = Encoding(tokenizer, Manifest("any"))
    for word in ["Oslo", "OUAGADOUGOU", "McMurdo", "A4", "São", "İzmir", "x" * 120]:
        ids = [code // SHAPES for code in encoding.pieces([word]).codes]
        assert ids == tokenizer.encode(word, add_special_tokens=False).ids
