"""Graded similarity of words in context, and toponyms that are used as an example's is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from geometo.errors import InputError
from geometo.models.runtime import Floats
from geometo.processes import Threads
from geometo.records import Document
from geometo.similarity.passages import Passage, example_passage, marked_texts
from geometo.similarity.vectors import WordVectors
from geometo.text.batching import chunks, map_ahead
from geometo.text.sentences import sentences_with, word_ranges

Texts = tuple[str, str | None]


@dataclass(slots=True)
class Comparison:
    """Cosines, from -1 to 1. The last two are None unless the pair came in two contexts."""

    similarity: float
    other_similarity: float | None = None
    change: float | None = None


class Similarity:
    """`model` is a geometo model or any Hugging Face encoder; `layer` defaults to its own."""

    def __init__(
        self, model: str | Path = "similarity", layer: int | None = None, device: str = "auto"
    ) -> None:
        self.vectors = WordVectors(model, device, layer)
        self._pool = Threads(2, "geometo-similarity")

    @property
    def batch_chars(self) -> int:
        """The size of batch that keeps the device busy."""
        return self.vectors.runtime.chunk_chars

    def compare(self, text: str, other: str | None = None) -> Comparison:
        """Two [[marked]] words in `text`; one in each text; or the same two in both."""
        return self.compare_batch([(text, other)])[0]

    def pipe(self, items: Iterable[str | Texts]) -> Iterator[Comparison]:
        """As `compare` for each text or pair of texts, lazily, in order and quicker."""
        pairs = ((item, None) if isinstance(item, str) else item for item in items)
        batches = chunks(pairs, lambda one: len(one[0]) + len(one[1] or ""), self.batch_chars)
        for batch in map_ahead(self._pool, self.compare_batch, batches, 2):
            yield from batch

    def compare_batch(self, items: list[Texts]) -> list[Comparison]:
        """As `compare` for each item. Raises InputError if any is badly marked."""
        try:
            records = [list(map(Passage.of_parts, marked_texts(*item))) for item in items]
        except ValueError as error:
            raise InputError(str(error)) from error
        passages = [passage for record in records for passage in record]
        cosines = iter(self.vectors.cosines(passages)[:, 0].tolist() if passages else ())
        pair_counts = (sum(len(passage.ranges) for passage in record) // 2 for record in records)
        return [_comparison(*islice(cosines, count)) for count in pair_counts]

    def example(self, texts: Sequence[str], masked: bool = True) -> Floats:
        """The mean use of the [[marked]] words, as a unit vector for `likeness`."""
        try:
            passages = list(map(example_passage, texts))
        except ValueError as error:
            raise InputError(str(error)) from error
        total = self.vectors(passages, masked)[:, 0].sum(0)
        unit: Floats = total / (total @ total) ** 0.5
        return unit

    def likeness(
        self, example: Floats, documents: Sequence[Document], masked: bool = True
    ) -> list[float]:
        """For each toponym of each document in turn, how like the example its use is."""
        passages = [passage for document in documents for passage in toponym_passages(document)]
        if not passages:
            return []
        cosines = (self.vectors(passages, masked)[:, 0] * example).sum(-1)
        return [round(cosine, 3) for cosine in cosines.tolist()]


def toponym_passages(document: Document) -> list[Passage]:
    """Each toponym in its sentence, in the order of the document's list."""
    spans = [(one.start_char, one.end_char) for one in document.toponyms]
    passages = {}
    for sentence, own in sentences_with(document.text, spans):
        words = tuple(sentence.words)
        for span, found in zip(own, word_ranges(sentence, own), strict=True):
            passages[span] = Passage(words, (found,))
    return [passages[span] for span in spans]


def _comparison(first: float, second: float | None = None) -> Comparison:
    if second is None:
        return Comparison(round(first, 3))
    return Comparison(round(first, 3), round(second, 3), round(second - first, 3))
