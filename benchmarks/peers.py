"""Times one peer on a JSONL file of texts, after it has loaded, and prints what it found.

    python peers.py PEER FILE

It imports nothing of geometo, so that spaCy can live in an environment of its own.
"""

import json
import sys
import time


def spacy_ner(name):
    import spacy

    nlp = spacy.load(name)
    nlp.select_pipes(enable=[pipe for pipe in ("transformer", "ner") if pipe in nlp.pipe_names])
    return lambda texts: [
        (number, name.start_char, name.end_char)
        for number, document in enumerate(nlp.pipe(texts))
        for name in document.ents
        if name.label_ in ("GPE", "LOC", "FAC")
    ]


def paper_recipe():
    """Li et al.: a CoNLL tagger, then BERT-base over the sentence with each name masked."""
    import re

    import torch
    from transformers import pipeline

    device = 0 if torch.cuda.is_available() else -1
    size = 64 if device == 0 else 8
    tagger = pipeline("ner", "dslim/bert-base-NER", aggregation_strategy="first", device=device)
    # The classifier's weights do not matter to its speed.
    classifier = pipeline("text-classification", "google-bert/bert-base-uncased", device=device)

    def run(texts):
        sentences = sorted(
            (s for text in texts for s in re.split(r"(?<=[.!?])\s+", text) if s), key=len
        )
        masked = [
            f"{sentence[: name['start']]}X{sentence[name['end'] :]}"
            for sentence, names in zip(sentences, tagger(sentences, batch_size=size), strict=True)
            for name in names
            if name["entity_group"] in ("LOC", "ORG")
        ]
        return len(classifier(masked, batch_size=size, truncation=True))

    return run


def main(peer, path):
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        texts = [json.loads(line)["text"] for line in file]
    run = paper_recipe() if peer == "paper" else spacy_ner(peer)
    run(["Rain fell in Oslo."])
    started = time.perf_counter()
    found = run(texts)
    print(json.dumps({"seconds": time.perf_counter() - started, "found": found}))


if __name__ == "__main__":
    main(*sys.argv[1:])
