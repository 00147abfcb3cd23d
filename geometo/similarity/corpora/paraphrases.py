"""Pairs made from a paraphrase corpus: a word that two paraphrases share means the same in both."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

import orjson
from xopen import xopen

from geometo.corpora.files import locate, tabbed_lines
from geometo.records import Span
from geometo.similarity.corpora.pairs import DIFFERENT, SAME, Pair
from geometo.similarity.passages import Passage

_WORD = re.compile(r"\b[^\W\d_]{3,}\b")
_COMMONEST = 200
# Two sentences, and whether they are paraphrases.
_Judged = tuple[str, str, bool]


def read_mrpc(data: Path | None) -> Iterator[Pair]:
    """From the training split of the Microsoft Research Paraphrase Corpus."""
    rows = tabbed_lines("similarity/mrpc/msr_paraphrase_train.txt", data)[1:]
    return shared_word_pairs([(row[3], row[4], row[0] == "1") for row in rows])


def read_turku(data: Path | None) -> Iterator[Pair]:
    """From the Finnish Turku corpus, whose labels 3 and 4 are paraphrases."""
    judged = []
    for part in ("dev", "test"):
        path = locate(f"similarity/turku_paraphrase/data-fi/opus-pb-{part}.json.gz", data)
        with xopen(path, "rb", threads=0) as file:
            judged += [
                (r["txt1"], r["txt2"], r["label"][0] in "34") for r in orjson.loads(file.read())
            ]
    return shared_word_pairs(judged)


def shared_word_pairs(judged: list[_Judged], commonest: int = _COMMONEST) -> Iterator[Pair]:
    """Each pair of the same meaning, then its word in two sentences that are unrelated."""
    chance = random.Random(0)
    words = {text: _words(text) for *texts, _ in judged for text in map(str, texts)}
    counts = Counter(word for found in words.values() for word in found)
    common = {word for word, _ in counts.most_common(commonest)}
    holders = defaultdict(list)
    for first, _, _ in judged:
        for word in words[first]:
            holders[word].append(first)

    def pair(word: str, first: str, second: str, label: int) -> Pair:
        one, other = (Passage.of(text, [words[text][word]]) for text in (first, second))
        return Pair(one, other, label)

    for first, second, _ in filter(lambda one: one[2], judged):
        for word in words[first]:
            if word in words[second] and word not in common and len(holders[word]) > 1:
                one, other = chance.sample(holders[word], 2)
                if 2 * len(words[one].keys() & words[other].keys()) <= len(words[one]):
                    yield pair(word, first, second, SAME)
                    yield pair(word, one, other, DIFFERENT)


def _words(text: str) -> dict[str, Span]:
    """Words in lower case only, which leaves out names."""
    return {found[0]: found.span() for found in _WORD.finditer(text) if found[0].islower()}
