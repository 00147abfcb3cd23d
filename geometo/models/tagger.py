"""Documents in, toponyms out: detection, then a reading for each span."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, islice
from typing import NamedTuple

from geometo.errors import InputError, ModelError
from geometo.models.calibration import calibrated
from geometo.models.manifest import TYPE_HEAD
from geometo.models.model import Model, Scan
from geometo.models.spans import decode_spans
from geometo.records import Document, Span, Toponym, check_spans, reading_of
from geometo.text.batching import chunks, map_ahead
from geometo.text.sentences import split_sentences, word_ranges
from geometo.text.words import Sentence

_CHARS_A_WORD = 4


class _Piece(NamedTuple):
    """A sentence, with the spans given in it if the document comes with its own."""

    document: Document
    sentence: Sentence
    given: list[Span] | None


class _Mention(NamedTuple):
    document: Document
    scan: Scan
    words: Span
    chars: Span
    score: float


class Tagger:
    """`head` is the convention that readings follow; see `Manifest`."""

    def __init__(self, model: Model, head: str = TYPE_HEAD) -> None:
        self.model = model
        self._head = head
        labels = model.manifest.heads[head]
        self._types = ["metonym" if label == "associative" else label for label in labels]
        self._literal = [n for n, kind in enumerate(self._types) if reading_of(kind) == "literal"]
        self._associative = [n for n in range(len(labels)) if n not in self._literal]
        self._pool = ThreadPoolExecutor(2, "geometo-tagger")

    def tag(self, documents: Sequence[Document]) -> None:
        """Sets each document's toponyms. A long document goes through a part at a time."""
        for document in documents:
            document.toponyms = []
        pieces = (piece for document in documents for piece in self._pieces(document))
        budget = 2 * self.model.runtime.chunk_chars // _CHARS_A_WORD
        parts = chunks(pieces, lambda piece: len(piece.sentence.words), budget)
        first = list(islice(parts, 2))
        tagged: Iterator[list[tuple[Document, Toponym]]]
        if len(first) > 1:
            tagged = map_ahead(self._pool, self._tag, chain(first, parts), 2)
        else:
            tagged = map(self._tag, first)
        for document, toponym in chain.from_iterable(tagged):
            document.toponyms.append(toponym)

    def _pieces(self, document: Document) -> Iterator[_Piece]:
        if document.spans is None:
            if not self.model.manifest.detects:
                raise ModelError(
                    f"{self.model.folder} only classifies; give it spans with --spans-field"
                )
            yield from (_Piece(document, one, None) for one in split_sentences(document.text))
            return
        if problem := check_spans(document.text, document.spans):
            raise InputError(f"{document.id or 'document'}: {problem}")
        spans = sorted(document.spans)
        # A span belongs to the sentence that holds its first visible character.
        starts = [end - len(document.text[start:end].lstrip()) for start, end in spans]
        done = 0
        for sentence in split_sentences(document.text, spans):
            upto = bisect_left(starts, sentence.offset + sum(map(len, sentence.words)), done)
            if upto > done:
                yield _Piece(document, sentence, spans[done:upto])
            done = upto

    def _tag(self, pieces: list[_Piece]) -> list[tuple[Document, Toponym]]:
        scans = self.model.scan([piece.sentence.words for piece in pieces])
        mentions = [m for pair in zip(pieces, scans, strict=True) for m in self._mentions(*pair)]
        read = self.model.read([(mention.scan, mention.words) for mention in mentions])[self._head]
        return [
            (mention.document, self._toponym(mention, probabilities))
            for mention, probabilities in zip(mentions, read.tolist(), strict=True)
        ]

    def _mentions(self, piece: _Piece, scan: Scan) -> Iterator[_Mention]:
        document, sentence, given = piece
        if given is not None:
            for words, chars in zip(word_ranges(sentence, given), given, strict=True):
                yield _Mention(document, scan, words, chars, 1.0)
        elif found := decode_spans(scan.tags):
            line = self.model.manifest.calibration.get("span")
            spans = sentence.char_spans([words for words, _ in found])
            for (words, score), (start, end) in zip(found, spans, strict=True):
                if any(map(str.isalpha, document.text[start:end])):
                    yield _Mention(document, scan, words, (start, end), calibrated(score, line))

    def _toponym(self, mention: _Mention, probabilities: list[float]) -> Toponym:
        literal = sum(probabilities[at] for at in self._literal)
        score = calibrated(literal, self.model.manifest.calibration.get(self._head))
        # The reading is chosen first, so that the type can never contradict it.
        among = self._literal if score >= 0.5 else self._associative
        kind = self._types[max(among, key=probabilities.__getitem__)]
        start, end = mention.chars
        text = mention.document.text[start:end]
        return Toponym(text, start, end, mention.score, reading_of(kind), score, kind)
