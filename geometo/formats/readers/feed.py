"""RSS and Atom: an item is a document."""

import io
import re
import time
from collections.abc import Iterator
from typing import Any

import feedparser

from geometo.formats.entries import Damaged, Entry, ReadNotes, Source, Unreadable
from geometo.formats.extracted import extracted_record, joined, under_title
from geometo.formats.fields import ID
from geometo.formats.markup import paragraphs_of, parse_html
from geometo.formats.settings import ReadSettings
from geometo.formats.whole_files import parsing, read_bytes

_CLOSED = re.compile(rb"</(?:\w+:)?(?:rss|feed|RDF)\s*>")
_CAPTION = re.compile(rb"(</?media:)description(?:\s[^<>/]*)?")


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """Records with `title`, `date`, `link`, and a `text` of the title and the body."""
    data = read_bytes(source, notes)
    # The bytes of UTF-16 are those of ASCII with zeros between.
    plain = data.replace(b"\0", b"")
    if b"<!ENTITY" in plain:
        raise Unreadable("the feed declares entities, which may swell without limit; remove them")
    # feedparser would take a photograph's caption for the item's content.
    data = _CAPTION.sub(rb"\1caption", data)
    headers = {"content-type": f"application/xml; charset={settings.encoding}"}
    with parsing("a feed"):
        # A stream, since feedparser would take a string for an address and fetch it.
        feed = feedparser.parse(
            io.BytesIO(data),
            response_headers=None if settings.encoding == "utf-8" else headers,
            sanitize_html=False,
            resolve_relative_uris=False,
        )
    if not feed.get("version"):
        raise Unreadable("not an RSS or Atom feed; check `input_format=`")
    for number, item in enumerate(feed.entries, 1):
        title = _plain(item.get("title_detail"))
        fields = {"title": title, "date": _date(item), "link": item.get("link")}
        if name := item.get("id") or item.get("link"):
            fields[ID] = name
        yield extracted_record(source, number, under_title(title, _body(item)), fields)
    if feed.bozo and not _CLOSED.search(plain):
        raise Damaged("the feed breaks off; download it again", len(feed.entries) + 1)


def _body(item: Any) -> str:
    """The content, or else the summary, or else a caption, which is all that a video has."""
    texts = map(_plain, (*item.get("content", ()), item.get("summary_detail")))
    return next(filter(None, texts), "") or _without_tags(str(item.get("media_caption", "")))


def _without_tags(html: str) -> str:
    return joined(paragraphs_of(parse_html(html))) if html else ""


def _plain(detail: Any) -> str:
    if not detail:
        return ""
    if "html" in detail.type:
        return _without_tags(detail.value)
    return str(detail.value).strip()


def _date(item: Any) -> str | None:
    """In UTC, or as it was written if that cannot be understood."""
    for key in ("published", "updated"):
        if key in item:
            parsed = item.get(f"{key}_parsed")
            return time.strftime("%Y-%m-%dT%H:%M:%SZ", parsed) if parsed else item[key]
    return None
