"""ReLocaR, CoNLL and SemEval as Li et al. distribute them: one labelled name a sentence."""

import zlib
from pathlib import Path

import orjson

from geometo.corpora.files import locate
from geometo.corpora.gold import GoldDocument, GoldToponym, join_tokens
from geometo.records import READINGS


def read_metonymy(stem: str, data: Path | None, split: str) -> list[GoldDocument]:
    """`dev` is a tenth of the published training sentences, and `train` the rest."""
    if split == "all":
        return [one for part in ("train", "dev", "test") for one in read_metonymy(stem, data, part)]
    path = locate(f"metonymy/{stem}_{'test' if split == 'test' else 'train'}.json", data)
    documents = []
    for number, record in enumerate(orjson.loads(path.read_bytes())):
        text, tokens = join_tokens(record["sentence"])
        if split == "test" or (split == "dev") == (zlib.crc32(text.encode()) % 10 == 0):
            first, last = record["pos"]
            start, end = tokens[first][0], tokens[last - 1][1]
            # The files were split at spaces, so a target may carry its comma or bracket.
            start = end - len(text[start:end].lstrip("(\"'"))
            end = start + len(text[start:end].rstrip(",;:)\"'").removesuffix("'s"))
            target = GoldToponym(start, end, reading=READINGS[record["label"]])
            documents.append(GoldDocument(f"{stem}:{number}", text, [target], [(0, len(text))]))
    return documents
