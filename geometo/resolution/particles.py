"""Takes "and", "in" and "to" off a toponym, in a language that writes them as part of the word."""

from functools import cache, lru_cache

from geometo.gazetteer.store import BUILT_IN, Gazetteer
from geometo.lang import rules
from geometo.lang.text import particle_lengths
from geometo.records import Document
from geometo.text.folding import key

# How much better known than a place with the whole word for its name the shorter one must be.
_LEAD = 1.5
_UNKNOWN = -9.0


def detach_particles(document: Document) -> None:
    """Moves the start of each detected toponym past its particles.

    Only a gazetteer can tell بحلب, "in Aleppo", from بيروت. The built-in one decides, so that
    spans are the same with any other, or with none.
    """
    language = document.detected_language
    if document.spans is None and language and rules("text", language).particles:
        for toponym in document.toponyms:
            length = _particles_in(toponym.text, language)
            toponym.start_char += length
            toponym.text = toponym.text[length:]


@lru_cache(maxsize=8192)
def _particles_in(name: str, language: str) -> int:
    text_rules = rules("text", language)
    lengths = particle_lengths(name, text_rules)
    for length in lengths:
        if _prominence(name[length:], language) > _prominence(name, language) + _LEAD:
            return length
    if _prominence(name, language) == _UNKNOWN:
        # Few names begin with a particle's letter and then the article's.
        return next((n for n in lengths if name.startswith(text_rules.article, n)), 0)
    return 0


def _prominence(name: str, language: str) -> float:
    named = _gazetteer().named(key(name), language)
    return max((entry.prominence for entry, _ in named), default=_UNKNOWN)


@cache
def _gazetteer() -> Gazetteer:
    return Gazetteer(BUILT_IN)
