"""Lets a teacher model fill in what a corpus does not label, as probabilities."""

from copy import deepcopy

import numpy as np

from geometo.errors import OptionError
from geometo.models.manifest import TYPE_HEAD, Manifest
from geometo.models.model import Model, Scan
from geometo.models.runtime import Floats
from geometo.models.spans import decode_spans
from geometo.records import READINGS, reading_of
from geometo.training.examples import READING, Example, Mention

# How far a corpus's own span labels outweigh the teacher's.
_GOLD_WEIGHT = 0.7
_ONE_SURE_IN = 8
_ONE_SURE_TOPONYM_IN = 3


def check_teacher(teacher: Manifest, student: Manifest) -> None:
    """Raises unless the teacher finds toponyms, and gives them the student's types."""
    shared = {TYPE_HEAD} | (teacher.heads.keys() & student.heads.keys())
    if any(teacher.heads.get(head) != student.heads[head] for head in shared):
        raise OptionError("the teacher has other types than the model that it is to teach")
    if not teacher.detects:
        raise OptionError("the teacher only classifies, so it cannot label text")


def label_doubted(
    examples: list[Example], base: Model, teacher: Model, doubt: float
) -> list[Example]:
    """Spares a slow teacher the sentences that `base` is sure of, and labels those by `base`.

    A sentence is doubted if the best tag of an unlabelled word, or the likelier reading of a
    toponym, falls short of 1 by `doubt`. Sure sentences with no gold labels
    teach little, so few of them are kept. The examples are completed in place.
    """
    drafts = deepcopy(examples)
    label(drafts, base)
    is_literal = base.manifest.literal_types
    sure, doubted = [], []
    for number, (example, draft) in enumerate(zip(examples, drafts, strict=True)):
        unlabelled = example.tags.sum(axis=1) == 0
        shortfalls = (1 - draft.tags[unlabelled].max(axis=1)).tolist()
        literal = [np.dot(is_literal, mention.targets[TYPE_HEAD]) for mention in draft.mentions]
        shortfalls += [min(one, 1 - one) for one in literal]
        one_in = _ONE_SURE_TOPONYM_IN if draft.mentions else _ONE_SURE_IN
        if max(shortfalls, default=0) >= doubt:
            doubted.append(example)
        elif example.mentions or example.tags.any() or number % one_in == 0:
            example.tags, example.mentions = draft.tags, draft.mentions
            sure.append(example)
    label(doubted, teacher)
    return sure + doubted


def label(examples: list[Example], teacher: Model) -> None:
    """Completes the examples in place. Gold readings stay; gold tags are mixed with its own."""
    _complete(_scanned(examples, teacher), teacher)


def _scanned(examples: list[Example], model: Model) -> list[tuple[Example, Scan]]:
    scans = model.scan([example.words for example in examples]) if examples else []
    return list(zip(examples, scans, strict=True))


def _complete(scanned: list[tuple[Example, Scan]], teacher: Model) -> None:
    wanted = []
    for example, scan in scanned:
        known = example.tags.sum(axis=1, keepdims=True)
        example.tags = _GOLD_WEIGHT * example.tags + (1 - _GOLD_WEIGHT * known) * scan.tags
        _add_mentions(example)
        wanted += [(scan, mention) for mention in example.mentions]
    read = teacher.read([(scan, (mention.first, mention.last)) for scan, mention in wanted])
    for number, (_, mention) in enumerate(wanted):
        taught = {head: rows[number].copy() for head, rows in read.items()}
        if (reading := mention.targets.pop(READING, None)) is not None:
            types = teacher.manifest.heads[TYPE_HEAD]
            taught[TYPE_HEAD] = _given(reading, taught[TYPE_HEAD], types)
        mention.targets = taught | mention.targets


def _add_mentions(example: Example) -> None:
    gold = list(example.mentions)
    for (first, last), _ in decode_spans(example.tags):
        if not any(first < mention.last and mention.first < last for mention in gold):
            example.mentions.append(Mention(first, last, {}))
    example.mentions.sort(key=lambda mention: mention.first)


def _given(reading: Floats, probabilities: Floats, types: list[str]) -> Floats:
    """The probabilities of the types, once the reading is known."""
    allowed = reading[[READINGS.index(reading_of(kind)) for kind in types]] * (probabilities + 1e-9)
    return np.asarray(allowed / allowed.sum(), np.float32)
