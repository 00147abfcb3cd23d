"""Finds the names that the user has listed, where the model has missed them or cut them short."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache

from geometo.lang.en.names import ARTICLE
from geometo.models.model import Scan
from geometo.models.spans import presence
from geometo.records import Span
from geometo.text.folding import key

# The nominal `span_score` of a name that only the list vouches for.
LISTED_SCORE = 0.5
_MOST_WORDS = 8
# A village may be called Hope or Martin. Such a word needs this much of the model's belief.
_ORDINARY_WORD_NEEDS = 0.05


class ListedNames:
    """The user's names. `keys` are folded by `text.folding.key`."""

    def __init__(self, keys: Iterable[str]) -> None:
        self._keys = sorted(set(keys))
        self._lookup = lru_cache(maxsize=1 << 16)(self._look_up)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self._lookup(name)[0]

    def missed(self, words: list[str], scan: Scan, found: list[Span]) -> list[Span]:
        """Word ranges of listed names. Each is apart from all of `found`, or holds some whole."""
        is_cased = not "".join(words).islower()
        missed: list[Span] = []
        for first, word in enumerate(words):
            if (is_cased and word.islower()) or (missed and first < missed[-1][1]):
                continue
            spans = [span for span in self._starting_at(first, words) if _adds_to(span, found)]
            if spans and _is_believable(spans[-1], scan):
                missed.append(spans[-1])
        return missed

    def _starting_at(self, first: int, words: list[str]) -> Iterator[Span]:
        if not key(words[first]) or words[first].strip().casefold() == ARTICLE:
            return
        for end in range(first + 1, min(first + _MOST_WORDS, len(words)) + 1):
            is_name, may_go_on = self._lookup("".join(words[first:end]))
            if is_name and words[end - 1][-1].isalnum():
                yield first, end
            # "St" begins no key until a second word makes it "saint".
            if not may_go_on and end > first + 2:
                return

    def _look_up(self, text: str) -> tuple[bool, bool]:
        """Whether a name is so spelt, and whether one begins so."""
        folded = key(text)
        at = bisect_left(self._keys, folded)
        following = self._keys[at] if at < len(self._keys) else ""
        return following == folded, following.startswith(folded)


def _adds_to(span: Span, found: list[Span]) -> bool:
    touched = [other for other in found if other[0] < span[1] and span[0] < other[1]]
    return span not in touched and all(span[0] <= s and e <= span[1] for s, e in touched)


def _is_believable(span: Span, scan: Scan) -> bool:
    """A word that is one piece of the model's vocabulary is an ordinary word, or a common name."""
    first, end = span
    is_ordinary = scan.pieces.starts[end] - scan.pieces.starts[first] == 1
    return not is_ordinary or presence(scan.tags, span) >= _ORDINARY_WORD_NEEDS
