"""Finds what a user corrected in a model's output, and what the model may go on believing."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from geometo.models.manifest import TYPE_HEAD, Manifest
from geometo.models.model import Model
from geometo.training.augmentation import mention_text
from geometo.training.distillation import label
from geometo.training.examples import READING, Example, Mention

# A type is taken to be under a new convention if this share of it was changed, and so many.
_TOUCHED_SHARE = 0.25
_TOUCHED_COUNT = 3


@dataclass
class Corrections:
    """A user's sentences, by whether they differ from the model's own labels.

    Where the user agrees, they carry the model's probabilities, so that only the changes teach.
    """

    manifest: Manifest
    corrected: list[Example] = field(default_factory=list)
    confirmed: list[Example] = field(default_factory=list)
    # Of the model's own toponyms: how many it gave of each type, and those that were changed.
    types: Counter[int] = field(default_factory=Counter)
    changed_types: Counter[int] = field(default_factory=Counter)
    changed_names: set[str] = field(default_factory=set)

    @classmethod
    def find(cls, examples: Sequence[Example], model: Model) -> "Corrections":
        """Compares the user's examples with what `model` makes of the same words."""
        corrections = cls(model.manifest)
        for example, draft in zip(examples, as_labelled_by(model, examples), strict=True):
            corrections._add(example, draft)
        return corrections

    def uncontested(self, draft: Example) -> Example:
        """The model's own labels for other text, less those that the user might have changed."""
        tags, mentions = draft.tags.copy(), []
        for mention in draft.mentions:
            kind = _type_of(mention)
            enough = max(_TOUCHED_COUNT, _TOUCHED_SHARE * self.types[kind])
            is_named = mention_text(draft, mention).lower() in self.changed_names
            if is_named or self.changed_types[kind] >= enough:
                tags[mention.first : mention.last] = 0
            else:
                mentions.append(mention)
        return Example(draft.words, tags, mentions)

    def _add(self, example: Example, draft: Example) -> None:
        wanted = {(mention.first, mention.last): mention for mention in example.mentions}
        agreed = {}
        for mention in draft.mentions:
            words = mention.first, mention.last
            self.types[_type_of(mention)] += 1
            if words in wanted and self._agree(wanted[words], mention):
                agreed[words] = mention
            else:
                self.changed_types[_type_of(mention)] += 1
                self.changed_names.add(mention_text(draft, mention).lower())
        same_tag = example.tags.argmax(1) == draft.tags.argmax(1)
        tags = np.where(same_tag[:, None], draft.tags, example.tags)
        merged = Example(example.words, tags, list((wanted | agreed).values()))
        unchanged = len(agreed) == len(wanted) == len(draft.mentions)
        (self.confirmed if unchanged else self.corrected).append(merged)

    def _agree(self, wanted: Mention, given: Mention) -> bool:
        if TYPE_HEAD in wanted.targets:
            return _type_of(wanted) == _type_of(given)
        if READING in wanted.targets:
            literal = np.dot(self.manifest.literal_types, given.targets[TYPE_HEAD])
            return bool((literal >= 0.5) == wanted.targets[READING][0])
        return True


def as_labelled_by(model: Model, examples: Sequence[Example]) -> list[Example]:
    """The same words, with the model's probabilities in place of any labels."""
    drafts = [Example(one.words, np.zeros_like(one.tags), []) for one in examples]
    label(drafts, model)
    return drafts


def _type_of(mention: Mention) -> int:
    return int(mention.targets[TYPE_HEAD].argmax())
