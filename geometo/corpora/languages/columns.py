"""Reads the corpora that give one token a line, with IOB2 tags."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from xopen import xopen

from geometo.corpora.files import locate, members
from geometo.corpora.languages.entities import Annotated, Entity

# A token and its tag.
Tagged = tuple[str, str]

_HAN = "\u3000-\u9fff\uff00-\uffef"
# Matches across a line break put between two tokens that are typed with no space between them.
_JOINED = re.compile(rf"[(\[¿¡{_HAN}]\n|[^\W\d]['’]\n|\n[.,;:!?%)\]،؛؟{_HAN}]")
_CONTRACTED = {"de": "d", "em": "n", "por": "pel"}
_CONTRACTING = re.compile(r"[oa]s?|(?:es[st]|aquel|el)[ea]s?|is[st]o")
_CONTRACTED_A = {"o": "ao", "os": "aos", "a": "à", "as": "às"}
_WIKI_MARKUP = re.compile(r"['`*#]+|\d+px|REDIRE\w+|WEITERLEITUNG|DOORVERWIJZING|RINVIA|ПЕРЕН\w+")


def annotated(name: str, tagged: Iterable[Tagged]) -> Annotated:
    """A sentence as it would be typed."""
    text, previous = "", ""
    entities: list[Entity] = []
    for token, tag in tagged:
        if text and not _JOINED.search(f"{text[-2:]}\n{token}"):
            text += " "
        start, text = len(text), text + token
        prefix, _, kind = tag.partition("-")
        if kind and kind == previous and prefix == "I":
            start = entities.pop().start
        if kind:
            entities.append(Entity(start, len(text), kind))
        previous = kind
    return Annotated(name, text, entities)


def _sentences(lines: Iterable[str], token: int = 0, tag: int = 1) -> Iterator[list[Tagged]]:
    """`token` and `tag` are the numbers of their columns."""
    rows = (line.split() for line in lines if not line.startswith(("# ", "#\t")))
    for filled, sentence in groupby(rows, bool):
        if filled:
            yield [(row[token], row[tag]) for row in sentence if len(row) > tag]


def _lines(file: str, data: Path | None) -> list[str]:
    with xopen(locate(f"languages/{file}", data), encoding="utf-8-sig", threads=0) as lines:
        return list(lines)


def _numbered(name: str, sentences: Iterable[list[Tagged]]) -> list[Annotated]:
    return [annotated(f"{name}:{number}", one) for number, one in enumerate(sentences)]


def read_plain(file: str, data: Path | None, token: int = 0) -> list[Annotated]:
    """A file whose tags follow its tokens, which are in column `token`."""
    return _numbered(file, _sentences(_lines(file, data), token, token + 1))


def read_bosque(data: Path | None, split: str) -> list[Annotated]:
    """The treebank splits contractions ("de o"), which are joined again here ("do")."""
    file = f"uner_pt_bosque/pt_bosque-ud-{split}.iob2.gz"
    return _numbered(file, map(_contracted, _sentences(_lines(file, data), 1, 2)))


def _contracted(sentence: list[Tagged]) -> list[Tagged]:
    joined = sentence[:1]
    for token, tag in sentence[1:]:
        first, first_tag = joined[-1]
        if first.lower() in _CONTRACTED and _CONTRACTING.fullmatch(token):
            word = _CONTRACTED[first.lower()] + token
        elif first.lower() == "a" and token in _CONTRACTED_A:
            word = _CONTRACTED_A[token]
        else:
            joined.append((token, tag))
            continue
        word = word.capitalize() if first[0].isupper() else word
        joined[-1] = word, first_tag
    return joined


def read_norne(data: Path | None) -> list[Annotated]:
    """Both written standards of Norwegian. The `|` that ends a headline is dropped."""
    lines = (line for part in ("nob", "nno") for line in _lines(f"norne/{part}.tsv.gz", data))
    return _numbered("norne", _sentences(line for line in lines if not line.startswith("|")))


def read_anercorp(data: Path | None) -> list[Annotated]:
    """The file marks no sentences, so it is cut at full stops."""
    lines = _lines("anercorp/ANERCorp.txt.gz", data)
    cut = (part for line in lines for part in ([line, ""] if line.startswith(". ") else [line]))
    return _numbered("anercorp", _sentences(cut))


def read_aqmar(data: Path | None) -> list[Annotated]:
    """Arabic Wikipedia articles, with no splits."""
    files = members(locate("languages/aqmar/articles.tar.gz", data))
    return [
        one
        for name, content in files
        for one in _numbered(name, _sentences(content.decode().splitlines()))
    ]


def read_weibo(data: Path | None, split: str) -> list[Annotated]:
    """Each character is followed by its position in its word, which is dropped."""
    files = dict(members(locate("languages/weibo_ner/weiboNER_2nd_conll.tar.gz", data)))
    messages = _sentences(files[f"weiboNER_2nd_conll.{split}"].decode().splitlines())
    return _numbered(split, ([(token[0], tag) for token, tag in one] for one in messages))


def read_wikiann(language: str, data: Path | None) -> list[Annotated]:
    """Without what is left of the wiki's markup."""
    sentences = _sentences(_lines(f"wikiann/train-{language}.tsv.gz", data))
    cleaned = ([pair for pair in one if not _WIKI_MARKUP.fullmatch(pair[0])] for one in sentences)
    return _numbered(language, cleaned)


def read_hipe(language: str, data: Path | None, split: str) -> list[Annotated]:
    """Articles, as scanned. A place that is read as an organisation has the kind `loc-org`."""
    file = f"hipe2020/HIPE-2022-v2.1-hipe2020-{split}-{language}.tsv.gz"
    articles: list[Annotated] = []
    for line in _lines(file, data)[1:]:
        if line.startswith("# hipe2022:document_id"):
            articles.append(Annotated(line.split()[-1], "", []))
        elif len(row := line.split("\t")) == 10:
            name, text, entities = articles[-1]
            start, end = len(text), len(text) + len(row[0])
            prefix, _, kind = row[1].partition("-")
            if prefix == "I" and entities:
                entities[-1] = entities[-1]._replace(end=end)
            elif kind:
                entities.append(Entity(start, end, f"{kind}-org" if "org" in row[2] else kind))
            space = "" if "NoSpaceAfter" in row[9] else " "
            articles[-1] = Annotated(name, text + row[0] + space, entities)
    return articles
