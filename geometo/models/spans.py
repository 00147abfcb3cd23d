"""From each word's tag probabilities to spans."""

from collections.abc import Iterator

from geometo.models.manifest import BEGIN, INSIDE, OUTSIDE
from geometo.models.runtime import Floats
from geometo.records import Span

# Words this surely outside end the search, so it runs over few words.
_SURELY_OUTSIDE = 0.97


def decode_spans(tags: Floats) -> list[tuple[Span, float]]:
    """The word ranges of the likeliest valid tagging of [words, 3], each with its weakest link."""
    doubtful = (tags[:, OUTSIDE] < _SURELY_OUTSIDE).nonzero()[0].tolist()
    spans = []
    for start, end in _runs(doubtful):
        run = tags[start:end].tolist()
        for first, last in _best_spans(run):
            links = [run[first][BEGIN], *(word[INSIDE] for word in run[first + 1 : last])]
            links += [1 - word[INSIDE] for word in run[last : last + 1]]
            spans.append(((start + first, start + last), min(links)))
    return spans


def presence(tags: Floats, words: Span) -> float:
    """The probability that the surest of these words is part of a toponym."""
    return 1 - float(min(tags[slice(*words), OUTSIDE].tolist()))


def _runs(indices: list[int]) -> Iterator[Span]:
    start = 0
    for at, index in enumerate(indices, 1):
        if at == len(indices) or indices[at] != index + 1:
            yield indices[start], index + 1
            start = at


def _best_spans(words: list[list[float]]) -> list[Span]:
    """Viterbi search with two states, outside and in a span: INSIDE cannot follow OUTSIDE."""
    outside, within = 1.0, 0.0
    steps = []
    for word in words:
        best = max(outside, within) or 1.0
        continued = within / best * word[INSIDE]
        steps.append((within > outside, continued > word[BEGIN]))
        outside, within = word[OUTSIDE], max(word[BEGIN], continued)
    spans, in_span, end = [], within > outside, len(words)
    for at, (span_was_best, continues) in reversed(list(enumerate(steps))):
        if in_span and continues:
            continue
        if in_span:
            spans.append((at, end))
        in_span, end = span_was_best, at
    return spans[::-1]
