"""Which of a document's toponyms are written, and the counts of those that are not."""

from collections import Counter
from dataclasses import replace

from geometo.formats.settings import WriteSettings
from geometo.records import Document, Toponym

# With a country's code, the count of the names that no gazetteer has and that seem to be there.
UNKNOWN_IN = "unknown in "


def selected(document: Document, settings: WriteSettings, counts: Counter[str]) -> Document:
    """The document with only the toponyms that are to be written. All are added to `counts`.

    The main place keeps pointing at its mention, or at None if that is left out.
    """
    kept = []
    for toponym in document.toponyms:
        counts[toponym.reading] += 1
        counts[toponym.place_status] += 1
        if reason := _why_left_out(toponym, settings):
            counts[reason] += 1
        else:
            kept.append(toponym)
    for code in _countries_of_unknown(document):
        counts[UNKNOWN_IN + code] += 1
    main, mention = document.main_place, document.main_toponym
    if main is None:
        counts["no_main_place"] += 1
    elif settings.by.unit and mention and mention.dateline and settings.leaves_out_datelines:
        counts["main_place_dateline"] += 1
        main = None
    elif settings.by.unit and getattr(main, settings.by.unit) is None:
        counts["main_place_too_coarse"] += 1
    if len(kept) == len(document.toponyms) and main is document.main_place:
        return document
    if main:
        index = next((at for at, toponym in enumerate(kept) if toponym is mention), None)
        main = replace(main, toponym=index)
    return replace(document, toponyms=kept, main_place=main)


def _countries_of_unknown(document: Document) -> list[str]:
    """For each unknown name, the country that the text puts it in, or else is mostly about."""
    literal = [one for one in document.toponyms if one.reading == "literal"]
    unknown = [one for one in literal if one.place_status in ("no_match", "uncertain")]
    if not unknown:
        return []
    named = Counter(one.place.country_code for one in document.toponyms if one.place)
    usual = next((code for code, n in named.items() if 2 * n > named.total()), None)
    codes = (one.enclosing.country_code if one.enclosing else usual for one in unknown)
    return list(filter(None, codes))


def _why_left_out(toponym: Toponym, settings: WriteSettings) -> str | None:
    if not settings.by.lists_toponyms:
        return None
    if settings.readings not in ("all", toponym.reading):
        return "other_reading"
    if settings.format.for_review:  # The page has filters of its own.
        return None
    if toponym.dateline and settings.leaves_out_datelines:
        return "dateline"
    if toponym.place is None:
        return "unplaced" if settings.format.needs_place or settings.by.unit else None
    if settings.by.unit and getattr(toponym.place, settings.by.unit) is None:
        return "too_coarse"
    return None
