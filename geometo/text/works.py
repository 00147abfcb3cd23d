"""What the earlier paragraphs of a book have said about places, for each paragraph to bring along.

It is read from the text alone, with no model, so that a shard or a resumed run, which tags only
some of the paragraphs, gives each the same background as an unbroken run.
"""

import re
from collections import Counter
from functools import cache
from heapq import nlargest
from pathlib import Path

from geometo import lang
from geometo.records import Document

# Two hyphens are a dash.
_WORD = r"[A-ZÀ-ÞА-ЯІЇЄ](?:[\w'’]|-(?!-))+"
_NAME = rf"{_WORD}(?:\s{{1,2}}{_WORD}){{0,2}}"
_USUAL, _COMPANIONS, _MOST_NAMES = 24, 5, 4000
# What a name's weight keeps each time that a later paragraph names a place: the scene moves on.
_FADING = 0.9
_FORGOTTEN = 0.05
# People are also gone "to" and heard "from", but far less often than places are.
_PLACED_SHARE = 0.25


class Works:
    """Follows a stream of documents, and remembers only the work that the last one was part of."""

    def __init__(self) -> None:
        self._begin(None)

    def _begin(self, work: str | None) -> None:
        self._work = work
        self._weights: dict[str, float] = {}
        # How often each name has been used, and how often as a place is.
        self._uses: Counter[str] = Counter()
        self._placed_uses: Counter[str] = Counter()
        # For each name, the phrases that it was first seen among.
        self._company: dict[str, tuple[str, ...]] = {}

    def follow(self, document: Document) -> Document:
        """Sets the document's `background`, and takes note of its own names."""
        if document.paragraph_of != self._work:
            self._begin(document.paragraph_of)
        if self._work is None:
            return document
        names = [" ".join(name.split()) for name in re.findall(_NAME, document.text)]
        company = [phrase for name in names for phrase in self._company.get(name, ())]
        company = list(filter(self._is_place, company))
        usual = nlargest(_USUAL, filter(self._is_place, self._weights), self._weights.__getitem__)
        document.background = tuple(dict.fromkeys(company[:_USUAL] + usual))
        phrases = [" ".join(phrase.split()) for phrase in _phrases().findall(document.text)]
        self._note(phrases)
        self._count(names, phrases)
        return document

    def _is_place(self, phrase: str) -> bool:
        name = phrase.partition(",")[0]
        return self._placed_uses[name] >= _PLACED_SHARE * self._uses[name]

    def _count(self, names: list[str], phrases: list[str]) -> None:
        self._uses.update(names)
        self._placed_uses.update(phrase.partition(",")[0] for phrase in phrases)
        if len(self._uses) + len(self._placed_uses) > 4 * _MOST_NAMES:
            self._uses = Counter(dict(self._uses.most_common(_MOST_NAMES)))
            self._placed_uses &= self._uses

    def _note(self, phrases: list[str]) -> None:
        if not phrases:
            return
        weights = self._weights.items()
        self._weights = {one: weight * _FADING for one, weight in weights if weight > _FORGOTTEN}
        for at, phrase in enumerate(phrases[:_MOST_NAMES]):
            self._weights[phrase] = self._weights.get(phrase, 0) + 1
            name, comma, _ = phrase.partition(",")
            if comma or len(self._company.get(name, ())) < 2:
                nearby = phrases[max(at - _COMPANIONS // 2, 0) :][:_COMPANIONS]
                self._company[name] = tuple(dict.fromkeys(nearby))
        while len(self._company) > _MOST_NAMES:
            del self._company[next(iter(self._company))]


@cache
def _phrases() -> re.Pattern[str]:
    """A likely place, with the name after its comma. The text's language is not known yet."""
    languages = (
        path.parent.name for path in sorted(Path(lang.__file__).parent.glob("*/places.py"))
    )
    prepositions = "|".join(lang.rules("places", code).prepositions for code in languages)
    return re.compile(rf"\b(?i:{prepositions})\s+(?:the\s+)?({_NAME}(?:,\s+{_NAME})?)")
