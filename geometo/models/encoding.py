"""Words to encoder rows: word pieces, windows and masking. Piece indices stay in this module."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer
from tokenizers.normalizers import BertNormalizer
from tokenizers.pre_tokenizers import BertPreTokenizer

from geometo.errors import ModelError
from geometo.models.manifest import Manifest
from geometo.records import Span
from geometo.text.words import spelling

# Letter case (four kinds) and whether a space comes first, which an uncased vocabulary loses.
# They reach the encoder as its token type.
SHAPES = 8


class Pieces(NamedTuple):
    """A sentence's pieces as `id * SHAPES + shape`; word i is `codes[starts[i]:starts[i + 1]]`."""

    codes: list[int]
    starts: list[int]


class Row(NamedTuple):
    """One input of the encoder, and the positions whose outputs are wanted.

    With `may_exit`, a runtime may leave off early, and answer that no word is in a toponym.
    """

    codes: list[int]
    picks: list[int]
    may_exit: bool = False


class Targets(NamedTuple):
    """Rows whose picks, taken `counts` at a time, are the pieces of one target each."""

    rows: list[Row]
    counts: list[int]

    @classmethod
    def of(cls, parts: Sequence["Targets"]) -> "Targets":
        """The parts' targets, one after another."""
        return cls([r for one in parts for r in one.rows], [n for one in parts for n in one.counts])

    def pool(self, picked: Any) -> list[Any]:
        """Each target's mean, from an array or tensor of [picks, width]."""
        bounds = pairwise(accumulate(self.counts, initial=0))
        return [
            picked[start] if end - start == 1 else picked[start:end].sum(0) / (end - start)
            for start, end in bounds
        ]

    def joined(self) -> "Targets":
        """The same targets in one row, with a separator between the rows that there were."""
        codes, picks = self.rows[0].codes[:1], []
        for row in self.rows:
            picks += [len(codes) - 1 + pick for pick in row.picks]
            codes += row.codes[1:]
        return Targets([Row(codes, picks)], self.counts)


class Batch(NamedTuple):
    """`ids`, `shapes` and `mask` are [rows, width]; `picks` index the flattened positions."""

    ids: NDArray[np.int64]
    shapes: NDArray[np.int64]
    mask: NDArray[np.bool_]
    picks: NDArray[np.int64]


def collate(rows: Sequence[Row]) -> Batch:
    """The rows as arrays, padded to the longest."""
    lengths = np.array([len(row.codes) for row in rows])
    width = int(lengths.max())
    mask = np.arange(width) < lengths[:, None]
    codes = np.zeros(mask.shape, np.int64)
    codes[mask] = _joined(row.codes for row in rows)
    row_starts = np.arange(0, mask.size, width).repeat([len(row.picks) for row in rows])
    ids, shapes = np.divmod(codes, SHAPES)
    return Batch(ids, shapes, mask, row_starts + _joined(row.picks for row in rows))


def _joined(lists: Iterable[list[int]]) -> NDArray[np.int64]:
    return np.fromiter(chain.from_iterable(lists), np.int64)


class Encoding:
    """A tokenizer with the window and mask settings of one model."""

    def __init__(self, tokenizer: Tokenizer, manifest: Manifest) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        self._tokenizer = tokenizer
        self._vocabulary, self._only_lowers = tokenizer.model, _only_lowers(tokenizer)
        self._manifest = manifest
        if len(special := tokenizer.encode("").ids) != 2:
            raise ModelError(f"{manifest.encoder}: its tokenizer does not mark both ends of a text")
        self._open, self._close = (id_ * SHAPES for id_ in special)
        self._word = lru_cache(maxsize=1 << 15)(self._encode_word)

    def pieces(self, words: Sequence[str]) -> Pieces:
        """The pieces of a sentence of at least one word. Every word has one or more."""
        encoded = [self._word(" " + words[0]), *map(self._word, words[1:])]
        starts = list(accumulate(map(len, encoded), initial=0))
        return Pieces(list(chain.from_iterable(encoded)), starts)

    def windows(self, pieces: Pieces, may_exit: bool = False) -> list[Row]:
        """Overlapping rows that pick each word's first piece once, in order, with context."""
        codes, starts = pieces
        window = self._manifest.window
        margin = window // 8
        rows, left, first = [], 0, 0
        while first < len(starts) - 1:
            right = left + window
            last = bisect_left(starts, len(codes) if right >= len(codes) else right - margin)
            picks = [start - left + 1 for start in starts[first:last]]
            rows.append(Row([self._open, *codes[left:right], self._close], picks, may_exit))
            left, first = starts[last] - margin, last
        return rows

    def view(self, view: str, pieces: Pieces, words: Span) -> Targets:
        """What the `masked` or `plain` view reads of a range of words."""
        if view == "masked":
            return Targets([self.masked(pieces, words)], [1])
        return self.marked(pieces, [words])

    def marked(self, pieces: Pieces, ranges: Sequence[Span]) -> Targets:
        """Windows centred on ranges of words. Ranges that lie close together share one."""
        codes, starts = pieces
        window = self._manifest.window
        groups: list[list[int]] = []
        counts = []
        for first, last in ranges:
            own = list(range(starts[first], starts[last])[:window])
            both = groups[-1] + own if groups else []
            if both and (len(codes) <= window or max(both) - min(both) < window * 3 // 4):
                groups[-1] = both
            else:
                groups.append(own)
            counts.append(len(own))
        rows = []
        for picks in groups:
            centred = (min(picks) + max(picks) + 1 - window) // 2
            left = max(min(centred, len(codes) - window), 0)
            shown = [self._open, *codes[left : left + window], self._close]
            rows.append(Row(shown, [pick - left + 1 for pick in picks]))
        return Targets(rows, counts)

    def masked(self, pieces: Pieces, words: Span) -> Row:
        """The context of a range of words, which the mask word replaces."""
        codes, starts = pieces
        start, end = starts[words[0]], starts[words[1]]
        reach = self._manifest.mask_context
        before = [self._open, *codes[max(start - reach, 0) : start]]
        mask = self._word(" " + self._manifest.mask_word)
        return Row([*before, *mask, *codes[end : end + reach], self._close], [len(before)])

    def _encode_word(self, word: str) -> tuple[int, ...]:
        spaced, text = word[0].isspace(), spelling(word)
        ids = self._ids(text, spaced) or self._ids("*", False)
        # SentencePiece puts a space before any text, even a comma that follows its word.
        if not spaced and len(ids) > 1 and self._tokenizer.id_to_token(ids[0]) == "▁":
            ids = ids[1:]
        shape = _shape(text, spaced) if self._manifest.shapes else 0
        return tuple([id_ * SHAPES + shape for id_ in ids])

    def _ids(self, text: str, spaced: bool) -> list[int]:
        if self._only_lowers and text.isascii() and text.isalnum():
            return [token.id for token in self._vocabulary.tokenize(text.lower())]
        encoded = self._tokenizer.encode(f" {text}" if spaced else text, add_special_tokens=False)
        return list(encoded.ids)


def _only_lowers(tokenizer: Tokenizer) -> bool:
    """Whether all that it does to a plain word before cutting it up is to make the letters small.

    Its steps for other text take three times as long as the cutting.
    """
    return (
        isinstance(tokenizer.normalizer, BertNormalizer)
        and bool(tokenizer.normalizer.lowercase)
        and isinstance(tokenizer.pre_tokenizer, BertPreTokenizer)
        and not any(one.content.isalnum() for one in tokenizer.get_added_tokens_decoder().values())
    )


def _shape(text: str, spaced: bool) -> int:
    return 2 * _letter_case(text) + (0 if spaced else 1)


def _letter_case(text: str) -> int:
    if text == text.lower():
        return 0
    if text[0].isupper() and text[1:] == text[1:].lower():
        return 1
    return 2 if text.isupper() else 3
