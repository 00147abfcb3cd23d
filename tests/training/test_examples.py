from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.models.manifest import Manifest
from geometo.training.examples import gold_examples


def test_unlabelled_words_teach_nothing():
    document = GoldDocument("", "Swiss firms in Bern", [GoldToponym(15, 19)], [(0, 5)])
    (example,) = gold_examples(document, Manifest("any"), ["type"])
    assert example.tags.tolist() == [[0, 0, 0], [1, 0, 0], [1, 0, 0], [0, 1, 0]]
