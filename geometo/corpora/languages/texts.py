"""Text in each language that no one has labelled in full, and news in all of them side by side."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from xopen import xopen

from geometo.corpora.files import locate, members
from geometo.corpora.gold import GoldDocument, GoldToponym
from geometo.corpora.languages import columns
from geometo.corpora.languages.entities import possible_adjectives
from geometo.corpora.languages.lexicon import lexicon
from geometo.text.words import split_words

WIKINEURAL = ("es", "fr", "de", "pt", "it", "nl", "ru")
_NTREX = {
    "en": "src.eng",
    "es": "ref.spa",
    "fr": "ref.fra",
    "de": "ref.deu",
    "pt": "ref.por",
    "it": "ref.ita",
    "nl": "ref.nld",
    "ru": "ref.rus",
    "uk": "ref.ukr",
    "ar": "ref.arb",
    "zh": "ref.zho-CN",
}
_SHORTEST_SENTENCE = 6
# Nothing tells a name that the lexicon lacks from an ordinary word, so a teacher must label these.
_WITHOUT_CAPITALS = ("ar", "zh")


def read_text(language: str, data: Path | None) -> Iterator[GoldDocument]:
    """No label is read from the corpora that are for evaluation only, and no test file."""
    lines: list[str] = []
    for path in sorted(locate("languages/raw_text", data).glob(f"{language}-*.txt.gz")):
        with xopen(path, encoding="utf-8", threads=0) as file:
            lines += (line.strip() for line in file if not line.startswith("# "))
    files = [f"wikineural/{language}-val.tsv.gz"] if language in WIKINEURAL else []
    if language == "it":
        files.append("kind/WN_train.tsv.gz")
    lines += (one.text for file in files for one in columns.read_plain(file, data))
    known = lexicon(language, data)
    for line in filter(None, lines):
        if language in _WITHOUT_CAPITALS:
            yield known.with_adjectives(GoldDocument("", line, [], [(0, len(line))], language))
        else:
            doubts = possible_adjectives(line, language)
            yield known.labelled(GoldDocument("", line, [], doubts, language))


def read_wikiann(language: str, data: Path | None) -> Iterator[GoldDocument]:
    """Sentences with links to places or people. The lexicon adds the places that have no link."""
    known = lexicon(language, data)
    for name, text, entities in columns.read_wikiann(language, data):
        if len(split_words(text)) < _SHORTEST_SENTENCE:
            continue
        document = GoldDocument(name, text, [], possible_adjectives(text, language), language)
        people = [(start, end) for start, end, kind in entities if kind == "PER"]
        for start, end, kind in entities:
            if kind == "LOC" and known.may_be_place(text[start:end]):
                document.toponyms.append(GoldToponym(start, end))
            elif kind != "PER":
                document.unlabelled.append((start, end))
        known.labelled(document)
        document.unlabelled = [
            (start, end)
            for start, end in document.unlabelled
            if not any(first <= start and end <= last for first, last in people)
        ]
        yield document


def read_ntrex(language: str, data: Path | None, split: str) -> list[list[str]]:
    """Each article's sentences, which match those of any other language one for one.

    Every fourth article is `dev`, and the others are `test`.
    """
    files = dict(members(locate("languages/ntrex/ntrex.tar.gz", data)))
    names = files["DOCUMENT_IDS.tsv"].decode().split()
    lines = files[f"NTREX-128/newstest2019-{_NTREX[language]}.txt"].decode().strip().split("\n")
    articles = groupby(zip(names, lines, strict=True), lambda pair: pair[0])
    return [
        [line.strip() for _, line in article]
        for number, (_, article) in enumerate(articles)
        if split in ("all", "test" if number % 4 else "dev")
    ]
