"""News articles with model-labelled scenes. The labels are packaged, but not the articles."""

import re
import zlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from geometo.corpora.catalogue import read_corpus
from geometo.corpora.events import GoldEvent

_LABELS = Path(__file__).with_name("news_scenes.tsv")
_OPENING_CHARS = 3000


def read_news_scenes(data: Path | None, split: str) -> Iterator[GoldEvent]:
    """The opening of each article. A quarter of them are dev, and there is no test split."""

    @cache
    def pieces_of(corpus: str) -> tuple[list[str], dict[int, int]]:
        pieces = [document.text for document in read_corpus(corpus, "train", data)]
        return pieces, {zlib.crc32(piece.encode()): at for at, piece in enumerate(pieces)}

    for line in _LABELS.read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        corpus, checksum, count, *names = line.split("\t")
        pieces, starts = pieces_of(corpus)
        start = starts.get(int(checksum))
        if start is not None and split in ("all", "train" if int(checksum) % 4 else "dev"):
            text = "\n".join(pieces[start : start + int(count)])[:_OPENING_CHARS]
            mentions = (re.finditer(re.escape(name), text, re.IGNORECASE) for name in names)
            spans = tuple(match.span() for some in mentions for match in some)
            yield GoldEvent(f"{corpus}:{checksum}", text, locations=spans)
