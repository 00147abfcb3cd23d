"""A batch of examples as arrays: what the encoder reads, and what it should answer."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometo.models.encoding import Batch, Encoding, Targets, collate
from geometo.models.manifest import Manifest
from geometo.models.runtime import Floats
from geometo.records import READINGS
from geometo.training.examples import READING, Example


class Pooling(NamedTuple):
    """Which of a batch's picks are averaged, `counts` at a time, to read each mention."""

    picks: NDArray[np.int64]
    counts: NDArray[np.int64]


class Lesson(NamedTuple):
    """The first picks of `rows` are the words, one for each row of `tags`.

    `readings` has [mentions, labels] for each head, with zeros where the answer is not known.
    """

    rows: Batch
    tags: Floats
    views: dict[str, Pooling]
    readings: dict[str, Floats]


class Preparer:
    """Makes lessons. It needs no torch, so other processes can do it while a GPU works."""

    def __init__(self, encoding: Encoding, manifest: Manifest) -> None:
        self._encoding = encoding
        self._manifest = manifest

    def pieces(self, example: Example) -> int:
        """How many pieces the example adds to a batch, about."""
        manifest, length = self._manifest, self._encoding.pieces(example.words).starts[-1] + 2
        widths = {"masked": min(2 * manifest.mask_context + 3, length), "plain": length, "own": 0}
        taught = [mention for mention in example.mentions if mention.targets]
        read = len(taught) * sum(widths[view] for view in manifest.views)
        return length + read if manifest.scans else read

    def __call__(self, examples: Sequence[Example]) -> Lesson | None:
        """None if the examples teach nothing."""
        manifest, encoding = self._manifest, self._encoding
        encoded = [encoding.pieces(example.words) for example in examples]
        taught = [(n, m) for n, e in enumerate(examples) for m in e.mentions if m.targets]
        rows = [row for one in encoded for row in encoding.windows(one) if manifest.scans]
        starts = list(accumulate((len(example.words) for example in examples), initial=0))
        views = {}
        for view in manifest.views if taught else ():
            if view == "own":
                picks = [starts[n] + word for n, m in taught for word in range(m.first, m.last)]
                counts = [m.last - m.first for _, m in taught]
            else:
                shown = [encoding.view(view, encoded[n], (m.first, m.last)) for n, m in taught]
                added, counts = Targets.of(shown)
                before = sum(len(row.picks) for row in rows)
                picks = list(range(before, before + sum(counts)))
                rows += added
            views[view] = Pooling(np.array(picks, np.int64), np.array(counts, np.int64))
        if not rows:
            return None
        tags = np.concatenate([example.tags for example in examples])
        heads: dict[str, Sequence[str]] = {**manifest.heads, READING: READINGS}
        readings = {
            head: np.array([m.targets.get(head, [0] * len(labels)) for _, m in taught], np.float32)
            for head, labels in heads.items()
        }
        return Lesson(collate(rows), tags if manifest.detects else tags[:0], views, readings)
