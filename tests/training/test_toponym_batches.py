import pickle

import pytest

from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.models.encoding import Encoding
from geometo.models.loading import model_folder
from geometo.models.manifest import BEGIN, INSIDE, Manifest
from geometo.models.model import load_tokenizer
from geometo.training.examples import gold_examples
from geometo.training.lessons import Preparer
from geometo.training.recipe import Augmentation, Recipe, Source
from geometo.training.toponym_batches import ToponymBatches

MANIFEST = Manifest("any", shapes=True)


@pytest.fixture(scope="module")
def prepare():
    return Preparer(Encoding(load_tokenizer(model_folder("fast")), MANIFEST), MANIFEST)


def examples(text, *toponyms):
    return list(gold_examples(GoldDocument("", text, list(toponyms)), MANIFEST, ["type"]))


def test_each_view_reads_the_picks_of_its_own_mention(prepare):
    unread = examples("Rain hit Oslo", GoldToponym(9, 13))
    read = examples("Then New York agreed", GoldToponym(5, 13, "metonym"))
    lesson = prepare(unread + read)
    own, masked = lesson.views["own"], lesson.views["masked"]
    assert lesson.tags[own.picks].argmax(1).tolist() == [BEGIN, INSIDE]
    assert (own.counts.tolist(), masked.picks.tolist()) == ([2], [7])
    assert lesson.readings["type"].argmax(1).tolist() == [MANIFEST.heads["type"].index("metonym")]


def test_a_batch_is_the_same_whichever_were_made_before_it(prepare):
    source = Source("any", passes=60)
    recipe = Recipe(MANIFEST, [source], Augmentation(0.3, 0.3, hashtag=0.5), batch_pieces=64)

    def batches():
        material = [(source, examples("Rain hit Oslo", GoldToponym(9, 13, "literal")))]
        return ToponymBatches(recipe, prepare, material, [])

    forwards, backwards = batches(), batches()
    steps = range(len(forwards))
    made = [pickle.dumps(forwards[step]) for step in steps]
    assert [pickle.dumps(backwards[step]) for step in reversed(steps)] == made[::-1]
    assert len(set(made)) > len(made) / 2
