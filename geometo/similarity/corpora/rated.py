"""Pairs of words in context that people have judged: CoSimLex, WiC, Usim and SCWS."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from geometo.corpora.files import tabbed_lines
from geometo.similarity.corpora.pairs import DIFFERENT, SAME, Pair, token_passage
from geometo.similarity.passages import Passage


class Context(NamedTuple):
    """A passage with two ranges, and their rating in it."""

    passage: Passage
    rating: float


def read_cosimlex(data: Path | None, language: str) -> list[Context]:
    """The two contexts of each pair, one after the other."""
    rows = tabbed_lines(f"similarity/cosimlex/cosimlex_dataset/cosimlex_{language}.csv", data)
    return [
        Context(Passage.of_parts(re.split("</?strong>", row[2 + n])), float(row[4 + n]))
        for row in rows[1:]
        for n in range(2)
    ]


def read_wic(data: Path | None, split: str) -> Iterator[Pair]:
    """The pairs of `train`, `dev` or `test`."""
    rows, gold = (
        tabbed_lines(f"similarity/wic/{split}/{split}.{n}.txt", data) for n in ("data", "gold")
    )
    for (_, _, positions, *texts), (label,) in zip(rows, gold, strict=True):
        where = zip(texts, positions.split("-"), strict=True)
        first, second = (token_passage(text.split(), int(at)) for text, at in where)
        yield Pair(first, second, SAME if label == "T" else DIFFERENT)


def read_usim(data: Path | None) -> Iterator[Pair]:
    """Ratings run from 1 to 5."""
    rows = tabbed_lines("similarity/usim/usim_en.txt", data)
    for both in zip(rows[::2], rows[1::2], strict=True):
        first, second = (token_passage(row[0].split(), int(row[1])) for row in both)
        yield Pair(first, second, float(both[0][2]))


def read_usim_classes(data: Path | None) -> Iterator[Pair]:
    """Only the clear cases."""
    clear = (pair for pair in read_usim(data) if not 2 <= pair.label <= 4)
    return (pair._replace(label=SAME if pair.label > 4 else DIFFERENT) for pair in clear)


def read_scws(data: Path | None) -> Iterator[Pair]:
    """Ratings run from 0 to 10."""
    for row in tabbed_lines("similarity/scws/ratings.txt.gz", data):
        first, second = (Passage.of_parts(re.split("(?<= )<b> |^<b> | </b>", t)) for t in row[5:7])
        yield Pair(first, second, float(row[7]))
