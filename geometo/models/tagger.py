"""Documents in, toponyms out: detection, then a reading for each span."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice
from threading import Lock
from typing import Any, NamedTuple

from geometo.errors import InputError, ModelError
from geometo.models.agreement import Sighting, believed
from geometo.models.calibration import calibrated
from geometo.models.devices import choose_device, require_torch
from geometo.models.listed import LISTED_SCORE, ListedNames
from geometo.models.loading import load_model, model_files
from geometo.models.manifest import TYPE_HEAD
from geometo.models.model import Model, Scan
from geometo.models.spans import decode_spans, presence
from geometo.processes import Threads, pickled_as
from geometo.records import Document, Span, Toponym, check_spans, reading_of
from geometo.settings import ModelSettings
from geometo.text.batching import chunks, map_ahead
from geometo.text.language import ENGLISH, chosen_language, detect_language, language_code
from geometo.text.sentences import sentences_with, split_sentences, word_ranges
from geometo.text.words import Sentence

ScoredSpans = list[tuple[Span, float]]
Detect = Callable[[Sequence[Sentence]], list[ScoredSpans]]

_CHARS_A_WORD = 4


class _Pending(NamedTuple):
    """A sentence, with the spans given in it if the document comes with its own."""

    document: Document
    sentence: Sentence
    given: list[Span] | None
    listed: ListedNames | None = None


class _Mention(NamedTuple):
    document: Document
    scan: Scan
    words: Span
    chars: Span
    score: float
    # As a sighting's. It is 1 where the model is not the one that vouches for the span.
    presence: float = 1.0


class Tagger:
    """`head` is the convention that readings follow; see `Manifest`.

    `detect`, if given, finds the spans in place of the model.
    """

    def __init__(self, model: Model, head: str = TYPE_HEAD, detect: Detect | None = None) -> None:
        self.model = model
        self.detects = model.manifest.detects or detect is not None
        self.detect = detect
        self._head = head
        labels = model.manifest.heads[head]
        self._types = ["metonym" if label == "associative" else label for label in labels]
        self._literal = [n for n, kind in enumerate(self._types) if reading_of(kind) == "literal"]
        self._associative = [n for n in range(len(labels)) if n not in self._literal]
        self._pool = Threads(2, "geometo-tagger")
        # What `load_tagger` made it from.
        self.settings: ModelSettings | None = None
        # The language of every document that gives none; None to detect it.
        self.language: str | None = None
        # The settings of the tagger that takes over the documents that are not in English.
        self.second_settings: ModelSettings | None = None
        self._second: Tagger | None = None
        self._loading = Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        if self.settings is None:
            raise TypeError("only a tagger from `load_tagger` can be pickled")
        return pickled_as(load_tagger, self.settings, model_files(self.settings))

    def check(self, document: Document) -> None:
        """Raises if the document cannot be tagged."""
        if document.spans is None and not self.detects:
            raise ModelError(
                f"{self.model.folders[0]} only classifies; give it `spans=` or `ner_model=`"
            )
        if document.spans and (problem := check_spans(document.text, document.spans)):
            raise InputError(f"{document.id or 'document'}: {problem}")

    def tag(self, documents: Sequence[Document], listed: ListedNames | None = None) -> None:
        """Sets each document's language and toponyms. `listed` names are found more readily."""
        for document in documents:
            # Feeds write "und" and the like where they do not know, which is no code.
            given = document.language and language_code(document.language)
            document.detected_language = given or self.language or detect_language(document.text)
        shares: dict[Tagger, list[Document]] = {}
        for document in documents:
            shares.setdefault(self.for_language(document.detected_language), []).append(document)
        for tagger, share in shares.items():
            tagger._tag_documents(share, listed)

    def for_language(self, language: str | None) -> "Tagger":
        """The tagger that reads this language, which is loaded on first use."""
        if language == ENGLISH or self.second_settings is None:
            return self
        with self._loading:
            self._second = self._second or load_tagger(self.second_settings)
        return self._second

    def _tag_documents(self, documents: Sequence[Document], listed: ListedNames | None) -> None:
        """A long document goes through a part at a time."""
        sentences = (one for document in documents for one in self._sentences(document, listed))
        budget = 2 * self.model.runtime.chunk_chars // _CHARS_A_WORD
        parts = chunks(sentences, lambda pending: len(pending.sentence.words), budget)
        first = list(islice(parts, 2))
        tagged: Iterator[list[tuple[Document, Sighting]]]
        if len(first) > 1:
            tagged = map_ahead(self._pool, self._tag, chain(first, parts), 2)
        else:
            tagged = map(self._tag, first)
        sightings: dict[int, list[Sighting]] = {id(document): [] for document in documents}
        for document, sighting in chain.from_iterable(tagged):
            sightings[id(document)].append(sighting)
        line = self.model.manifest.calibration.get("span")
        for document in documents:
            own = sightings[id(document)]
            document.toponyms = (
                believed(document.text, own, line) if line else [one.toponym for one in own]
            )

    def _sentences(self, document: Document, listed: ListedNames | None) -> Iterator[_Pending]:
        self.check(document)
        text, spans, language = document.text, document.spans, document.detected_language
        if spans is None:
            sentences = split_sentences(text, (), language)
            return (_Pending(document, one, None, listed) for one in sentences)
        return (_Pending(document, *one) for one in sentences_with(text, spans, language))

    def _tag(self, sentences: list[_Pending]) -> list[tuple[Document, Sighting]]:
        scans = self._scan(sentences)
        raw = [pending.sentence for pending in sentences if pending.given is None]
        detected = iter(self.detect(raw)) if self.detect else None
        mentions = [
            mention
            for pending, scan in zip(sentences, scans, strict=True)
            for mention in _with_listed(pending, scan, self._mentions(pending, scan, detected))
        ]
        if not mentions:
            return []
        wanted = [(mention.scan, mention.words) for mention in mentions]
        read = self.model.read(wanted, quick=self._head == TYPE_HEAD)[self._head]
        return [
            (mention.document, Sighting(self._toponym(mention, probabilities), mention.presence))
            for mention, probabilities in zip(mentions, read.tolist(), strict=True)
        ]

    def _scan(self, sentences: list[_Pending]) -> list[Scan]:
        """The model may leave off early only where it alone finds the spans."""
        quick = [one.given is None and one.listed is None and not self.detect for one in sentences]
        scans = {}
        for kind in set(quick):
            words = [
                one.sentence.words for one, its in zip(sentences, quick, strict=True) if its == kind
            ]
            scans[kind] = iter(self.model.scan(words, kind))
        return [next(scans[kind]) for kind in quick]

    def _mentions(
        self, pending: _Pending, scan: Scan, detected: Iterator[ScoredSpans] | None
    ) -> Iterator[_Mention]:
        document, sentence, given, listed = pending
        if given is not None:
            for words, chars in zip(word_ranges(sentence, given), given, strict=True):
                yield _Mention(document, scan, words, chars, 1.0)
        elif found := next(detected) if detected else decode_spans(scan.tags):
            line = None if detected else self.model.manifest.calibration.get("span")
            spans = sentence.char_spans([words for words, _ in found])
            for (words, score), (start, end) in zip(found, spans, strict=True):
                name, chars = document.text[start:end], (start, end)
                is_vouched_for = detected or (listed and name in listed)
                belief = 1.0 if is_vouched_for else presence(scan.tags, words)
                if any(map(str.isalpha, name)):
                    yield _Mention(document, scan, words, chars, calibrated(score, line), belief)

    def _toponym(self, mention: _Mention, probabilities: list[float]) -> Toponym:
        literal = sum(probabilities[at] for at in self._literal)
        score = calibrated(literal, self.model.manifest.calibration.get(self._head))
        # The reading is chosen first, so that the type can never contradict it.
        among = self._literal if score >= 0.5 else self._associative
        kind = self._types[max(among, key=probabilities.__getitem__)]
        start, end = mention.chars
        text = mention.document.text[start:end]
        return Toponym(text, start, end, mention.score, reading_of(kind), score, kind)


def _with_listed(pending: _Pending, scan: Scan, found: Iterable[_Mention]) -> Iterable[_Mention]:
    """Adds the user's own names that were missed, in place of any parts of them that were not."""
    if pending.listed is None:
        return found
    mentions, sentence = list(found), pending.sentence
    missed = pending.listed.missed(sentence.words, scan, [one.words for one in mentions])
    for words, chars in zip(missed, sentence.char_spans(missed) if missed else (), strict=True):
        mentions = [one for one in mentions if not words[0] <= one.words[0] < words[1]]
        mentions.append(_Mention(pending.document, scan, words, chars, LISTED_SCORE))
    return sorted(mentions, key=lambda mention: mention.words)


def load_tagger(settings: ModelSettings) -> Tagger:
    """The tagger that these settings describe."""
    language = chosen_language(settings.language)
    detect = None
    if settings.ner_model:
        require_torch("`ner_model=`")

        from geometo.models.ner import NerDetector

        name, device = str(settings.ner_model), choose_device(settings.device)
        detect = NerDetector(name, settings.ner_labels, device, settings.threads).detect
    tagger = Tagger(load_model(settings.models, settings.device, settings.threads), detect=detect)
    tagger.settings, tagger.language = settings, language
    # The user's own models may know any language, so only the packaged English ones hand over.
    if detect is None and set(settings.models) <= {"fast", "accurate"}:
        tagger.second_settings = replace(settings, models=["multilingual"])
    return tagger
