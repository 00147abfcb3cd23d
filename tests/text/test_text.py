from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo.text.batching import chunks, length_batches
from geometo.text.sentences import split_sentences
from geometo.text.words import spelling


def sentences(text, keep_whole=()):
    return ["".join(one.words).strip() for one in split_sentences(text, keep_whole)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It rained. We left!  Why?", ["It rained.", "We left!", "Why?"]),
        ("Mr. Li left St. Paul, Minn. On foot.", ["Mr. Li left St. Paul, Minn. On foot."]),
        ("He flew to New\nYork today", ["He flew to New\nYork today"]),
        ("A title\r\n\r\nthe body", ["A title", "the body"]),
        ("Lima\nLa Paz\nQuito", ["Lima", "La Paz", "Quito"]),
        (" \n\t", []),
    ],
)
def test_sentence_boundaries(text, expected):
    assert sentences(text) == expected


def test_a_given_span_is_never_split():
    assert sentences("We saw Westward Ho! Beach today.", [(7, 25)]) == [
        "We saw Westward Ho! Beach today."
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Man-\nchester’s", ["Manchester", "'s"]),
        ("Paris-\nbased", ["Paris", "-", "based"]),
        ("Sa\u0303o\u00a0Pau\u00adlo", ["São", "Paulo"]),
    ],
)
def test_words_are_spelt_alike_however_they_were_typed(text, words):
    assert [spelling(word) for word in next(split_sentences(text)).words] == words


@given(st.text(st.characters() | st.sampled_from(" .\n\r-Aa\u200b\u0301'")))
def test_words_cover_every_letter_once_and_in_order(text):
    spans = [span for sentence in split_sentences(text) for span in sentence.word_spans()]
    assert all(start < end for start, end in spans)
    assert all(one[1] <= other[0] for one, other in pairwise(spans))
    covered = "".join(text[start:end] for start, end in spans)
    assert list(filter(str.isalnum, covered)) == list(filter(str.isalnum, text))


def test_text_without_sentence_ends_is_cut_and_loses_nothing():
    for text in ("word " * 20_000 + "end", "x" * 100_000):
        parts = ["".join(one.words) for one in split_sentences(text)]
        assert max(map(len, parts)) <= 20_000
        assert "".join(parts).replace(" ", "") == text.replace(" ", "")


@given(st.lists(st.integers(1, 30)), st.booleans())
def test_batches_hold_each_row_once_within_the_budget(lengths, padded):
    batches = length_batches(lengths, 64, padded)
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        widths = {lengths[index] for index in batch}
        assert len(batch) * max(widths) <= 64
        assert padded or len(widths) == 1


def test_chunks_end_when_the_budget_is_full():
    assert list(chunks(["ab", "c", "defg", "h"], len, 3)) == [["ab", "c"], ["defg"], ["h"]]
