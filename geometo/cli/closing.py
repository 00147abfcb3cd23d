"""How a streaming command ends: the closing count, and the exit status."""

from collections import Counter

from geometo.cli.messages import counted, say
from geometo.formats.entries import ReadNotes
from geometo.formats.listing import Listing
from geometo.formats.settings import WriteSettings
from geometo.lang import MULTILINGUAL
from geometo.runs.job import LANGUAGE_COUNT
from geometo.text.language import ENGLISH

_MOST_REMARKS = 5


def closing_status(counts: Counter[str], notes: ReadNotes) -> int:
    """1 if anything was lost, or a field that the user named was never found; else 0."""
    missing = [name for name, found in notes.fields_found.items() if not found]
    for name in missing:
        say(f"no record has a field {name!r}; check the options that name fields")
    return 1 if counts["rejected"] or counts["lookup_failed"] or missing else 0


def summary(
    counts: Counter[str], notes: ReadNotes, listing: Listing, writing: WriteSettings | None
) -> str:
    """One line. `writing` is None for a job that writes no toponyms."""
    parts = _found(counts, notes, writing) if writing else [counted(counts["documents"], "record")]
    if counts["rejected"]:
        parts.append(f"{counts['rejected']:,} rejected")
    if counts["finished_earlier"]:
        parts.append(f"{counted(counts['finished_earlier'], 'file')} had been finished earlier")
    if unknown := notes.unknown_areas:
        example = unknown.most_common(1)[0][0][:40]
        parts.append(
            f"{unknown.total():,} with a --prefer-field that is no area, such as {example!r}"
        )
    parts += list(notes.remarks)[:_MOST_REMARKS]
    if len(notes.remarks) > _MOST_REMARKS:
        parts.append(f"{len(notes.remarks) - _MOST_REMARKS:,} more such remarks")
    if listing.other_types:
        parts.append(f"passed over {counted(listing.other_types, 'file')} of other types")
    if own := listing.own_outputs:
        parts.append(f"passed over {counted(len(own), 'earlier output')}, such as {own[0]}")
    return "; ".join(parts)


def _found(counts: Counter[str], notes: ReadNotes, writing: WriteSettings) -> list[str]:
    read = counted(counts["documents"], "document")
    if notes.units:
        read += f" (text read by {' and by '.join(notes.units)})"
    toponyms = counted(counts["literal"] + counts["associative"], "toponym")
    parts = [f"{read}, {toponyms}: {counts['literal']:,} literal, {counts['resolved']:,} placed"]
    other = "associative" if writing.readings == "literal" else "literal"
    omitted = {
        other: counts["other_reading"],
        "in datelines": counts["dateline"],
        "without a place": counts["unplaced"],
        f"too coarse for {writing.by.name}": counts["too_coarse"],
    }
    if left_out := [f"{count:,} {why}" for why, count in omitted.items() if count]:
        parts.append(f"left out {_listed(left_out)}")
    if writing.by.needs_main_place:
        parts.append(_main_places(counts, writing))
    return parts + _languages(counts)


def _languages(counts: Counter[str]) -> list[str]:
    """Nothing, if all the documents are in English."""
    documents = {
        key.removeprefix(LANGUAGE_COUNT): count
        for key, count in counts.most_common()
        if key.startswith(LANGUAGE_COUNT)
    }
    read = (ENGLISH, *MULTILINGUAL)
    known = [f"{count:,} {code}" for code, count in documents.items() if code in read]
    lacked = [f"{count:,} {code}" for code, count in documents.items() if code not in read]
    parts = []
    if documents.keys() & MULTILINGUAL:
        parts.append(f"languages: {', '.join(known)}")
    if lacked:
        parts.append(f"in languages that geometo lacks, so expect misses: {', '.join(lacked)}")
    return parts


def _main_places(counts: Counter[str], writing: WriteSettings) -> str:
    found = counted(counts["documents"] - counts["no_main_place"], "main place")
    omitted = {
        f"too coarse for {writing.by.name}": counts["main_place_too_coarse"],
        "only a dateline": counts["main_place_dateline"],
    }
    left_out = [f"{count:,} {why}" for why, count in omitted.items() if count]
    return f"{found}, of which {_listed(left_out)}" if left_out else found


def _listed(items: list[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last
