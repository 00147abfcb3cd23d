"""The gazetteers' keys that a name which none of them has may be another spelling of."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz, process
from rapidfuzz.distance import OSA

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.store import Gazetteer
from geometo.text.folding import key

# One edit turns too many short names into others.
_SHORTEST_FUZZY, _SHORTEST_FOR_TWO_EDITS = 6, 11
# Among the few places of a stated container, there is less to mistake a name for.
_SHORTEST_KINDRED, _SHORTEST_KINDRED_FOR_TWO_EDITS = 5, 8
_ALIKE = 70
# Arabic's article, which transliterations write in many ways, or leave out.
_ARTICLE = re.compile(r"^(?:[ae]l|[ae](sh|dh|th|[dnrstz])(?=[- ]\1))[- ]", re.IGNORECASE)
_SUN_LETTER = re.compile(r"sh|dh|th|[dnrstz]")


def is_alike(folded: str, entry: Entry) -> bool:
    """Whether the key is a spelling of the place's own name, and not quite another name."""
    return fuzz.ratio(folded, key(entry.name)) >= _ALIKE


def close_keys(folded: str, layers: Sequence[Gazetteer]) -> list[str]:
    """The closest keys. Misspellings mostly spare the first letters, so the index can search."""
    if len(folded) < _SHORTEST_FUZZY:
        return []
    edits = 2 if len(folded) >= _SHORTEST_FOR_TWO_EDITS else 1
    return next(_by_distance(folded, 2 + edits, edits, layers), [])


def kindred_keys(name: str, layers: Sequence[Gazetteer]) -> Iterator[list[str]]:
    """Ever less alike spellings, for a name whose container is known."""
    folded, bare = key(name), key(_ARTICLE.sub("", name))
    articles = ["", "al", "el"]
    if sun := _SUN_LETTER.match(bare):
        articles += [f"a{sun[0]}", f"e{sun[0]}"]
    yield [article + bare for article in articles if article + bare != folded]
    if len(folded) >= _SHORTEST_KINDRED:
        edits = 2 if len(folded) >= _SHORTEST_KINDRED_FOR_TWO_EDITS else 1
        yield from _by_distance(folded, 3, edits, layers)


def _by_distance(
    folded: str, prefix: int, edits: int, layers: Sequence[Gazetteer]
) -> Iterator[list[str]]:
    keys = [one for layer in layers for one in layer.keys_like(folded[:prefix], len(folded), edits)]
    close = process.extract(folded, keys, scorer=OSA.distance, score_cutoff=edits, limit=None)
    for wanted in range(1, edits + 1):
        if some := [other for other, distance, _ in close if distance == wanted]:
            yield list(dict.fromkeys(some))
