from types import SimpleNamespace

import numpy as np

from geometo.corpora.gold import GoldDocument
from geometo.training.examples import gold_examples
from geometo.training.labelling import Labeller
from geometo.training.recipe import Source


def test_a_resumed_run_asks_the_teacher_only_about_new_sentences(tmp_path, parser):
    model, asked = parser.tagger.model, []

    def scan(sentences):
        asked.extend(map("".join, sentences))
        return model.scan(sentences)

    def label(*texts):
        teacher = SimpleNamespace(scan=scan, read=model.read, manifest=model.manifest)
        documents = [GoldDocument("", text, [], [(0, len(text))]) for text in texts]
        examples = [one for text in documents for one in gold_examples(text, model.manifest, [])]
        return Labeller(teacher, None, tmp_path, False)(Source("any"), examples)

    (first,) = label("Floods hit Oslo.")
    new, again = label("Snow fell in Riga.", "Floods hit Oslo.")
    assert asked == ["Floods hit Oslo.", "Snow fell in Riga."]
    np.testing.assert_array_equal(first.tags, again.tags)
    assert [(one.first, one.last) for one in new.mentions + again.mentions] == [(3, 4), (2, 3)]
