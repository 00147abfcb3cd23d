from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.names import with_doubts


def test_a_name_that_holds_a_labelled_place_is_not_doubted():
    document = GoldDocument("", "at Hull Royal Infirmary or Elm Street", [GoldToponym(3, 7)])
    assert with_doubts(document).unlabelled == [(27, 37)]
