"""The user's own pairs."""

from collections.abc import Iterator
from pathlib import Path

from geometo.corpora.own import parsed_lines
from geometo.formats.json_values import parse_record
from geometo.similarity.corpora.pairs import DIFFERENT, SAME, Pair
from geometo.similarity.passages import Passage, marked_parts


def read_own_pairs(path: Path) -> Iterator[Pair]:
    """JSONL with a [[marked]] word in each of `text` and `other`, and `same` true or false."""
    return (pair for _, pair in parsed_lines(path, _pair))


def _pair(line: str) -> Pair:
    record = parse_record(line)
    first, second = (Passage.of_parts(marked_parts(record[key])) for key in ("text", "other"))
    if (len(first.ranges), len(second.ranges)) != (1, 1) or record["same"] not in (True, False):
        raise ValueError("mark one [[word]] in `text` and one in `other`; `same` is true or false")
    return Pair(first, second, SAME if record["same"] else DIFFERENT)
