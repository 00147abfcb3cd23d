"""A saved web page: its article, without navigation, comments or scripts."""

import warnings
from collections.abc import Iterator
from typing import Any

from geometo.formats.entries import Entry, ReadNotes, Source, Unreadable
from geometo.formats.extracted import extracted_records, joined, under_title
from geometo.formats.markup import paragraphs_of, parse_page
from geometo.formats.settings import ReadSettings
from geometo.formats.whole_files import parsing, read_bytes

with warnings.catch_warnings(action="ignore"):  # Of a proxy library, for downloads never made.
    import trafilatura

# A date is taken only where the page states it as such.
_DATES = {"extensive_search": False, "original_date": True}


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record with `title`, `date`, `link` and `text`. Nothing that the page names is fetched."""
    with parsing("a web page"):
        page = parse_page(read_bytes(source, notes), settings.encoding)
        about = trafilatura.extract_metadata(page, date_config=_DATES, extensive=False)
        article: Any = trafilatura.bare_extraction(page, include_comments=False)
    text = joined(paragraphs_of(article.body)) if article else ""
    if not text:
        raise Unreadable("the page has no text; if scripts fill it in, save it from a browser")
    fields = {"title": about.title, "date": about.date, "link": about.url}
    return extracted_records(source, settings, under_title(about.title, text), fields)
