from geometo.similarity.corpora.pairs import DIFFERENT, SAME
from geometo.similarity.corpora.paraphrases import shared_word_pairs


def test_pairs_from_paraphrases():
    judged = [
        ("the bank lent money", "money came from the bank", True),
        ("a river bank", "dry land", False),
    ]
    same, different = shared_word_pairs(judged, commonest=0)
    assert (same.label, different.label) == (SAME, DIFFERENT)
    for words, ((first, _),) in (*same[:2], *different[:2]):
        assert words[first] == " bank"
