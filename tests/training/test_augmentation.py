import random

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.gazetteer.entries import Entry
from geometo.models.manifest import BEGIN, INSIDE, Manifest
from geometo.records import TYPES
from geometo.training.augmentation import Augmenter, mention_text
from geometo.training.examples import gold_examples
from geometo.training.recipe import Augmentation


def entries(*names, code="PPL"):
    return [Entry(name, name, 0, 0, feature_code=code) for name in names]


def test_a_capital_that_speaks_is_swapped_only_for_a_capital():
    document = GoldDocument("", "So Lima said no", [GoldToponym(3, 7, "metonym")])
    (example,) = gold_examples(document, Manifest("any"), ["type"])
    places = entries("Lima", *["Port Vila"] * 99, code="PPLC") + entries(*["Luton"] * 999)
    swapped = Augmenter(Augmentation(), TYPES, places, [], random.Random(0))(example, 1)
    assert "".join(swapped.words) == "So Port Vila said no"
    assert swapped.tags.argmax(1).tolist() == [0, BEGIN, INSIDE, 0, 0]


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
