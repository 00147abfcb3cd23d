from types import SimpleNamespace

import numpy as np

from geometo.corpora.gold import GoldDocument
from geometo.models.loading import load_model
from geometo.training.distillation import label_doubted
from geometo.training.examples import gold_examples


def test_the_teacher_is_asked_only_where_the_base_is_in_doubt():
    fast, asked = load_model("fast", "cpu"), []

    def doubting(sentences):
        scans = fast.scan(sentences)
        for words, scan in zip(sentences, scans, strict=True):
            scan.tags[:] = [0.6, 0.4, 0] if " Kesh" in words else [1, 0, 0]
        return scans

    def noting(sentences):
        asked.extend(map("".join, sentences))
        return fast.scan(sentences)

    base, teacher = (
        SimpleNamespace(scan=scan, read=fast.read, manifest=fast.manifest)
        for scan in (doubting, noting)
    )
    texts = ["Floods hit Oslo.", "Then came Vard Kesh.", "It was all over."]
    documents = [GoldDocument("", text, [], [(0, len(text))]) for text in texts]
    examples = [one for text in documents for one in gold_examples(text, fast.manifest, [])]
    labelled = label_doubted(examples, base, teacher, 0.3)
    assert asked == [texts[1]]
    assert ["".join(one.words) for one in labelled] == texts[:2]
    np.testing.assert_allclose(np.concatenate([one.tags for one in labelled]).sum(1), 1, atol=1e-4)
