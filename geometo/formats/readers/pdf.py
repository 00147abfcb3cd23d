"""The text layer of a PDF. A form feed ends each page."""

import re
from collections.abc import Iterator

from geometo.formats.entries import Entry, ReadNotes, Source, Unreadable
from geometo.formats.extracted import extracted_record, is_split
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG
from geometo.formats.pdf_process import title_and_pages
from geometo.formats.settings import ReadSettings
from geometo.formats.whole_files import lies_whole, parsing, seekable

# PDFium's mark for a hyphen at the end of a line, which it has joined to the next.
_BROKEN_WORD = re.compile(r"(?<![\w-])([\w-]*+)[\x02\ufffe]\n?(\w*)")
_HYPHENATED = re.compile(r"(?<!\w)(?=(\w++-\w+))")
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record with `title`, its first `page` and `text`; one a page if the unit is smaller."""
    with parsing("a PDF"), seekable(source, notes) as file:
        pdf = str(source.path.absolute()) if lies_whole(source) else file.read()
        title, pages = title_and_pages(pdf, LONGEST_DOCUMENT)
    if sum(map(len, pages)) > LONGEST_DOCUMENT:
        raise Unreadable(TOO_LONG)
    pages = _rejoined([page.replace("\r\n", "\n").translate(_LIGATURES) for page in pages])
    if not any(pages):
        raise Unreadable("the PDF has no text, only pictures; it needs OCR, as by ocrmypdf")
    if not all(pages):
        notes.remark(f"{source.name} has pages with no text, which may need OCR")
    for number, text in enumerate(pages if is_split(settings) else ["\n\f".join(pages)], 1):
        fields = {"title": title.strip() or None, "page": number}
        record = extracted_record(source, number, text, fields)
        yield record._replace(page=number, is_paragraph=is_split(settings))


def _rejoined(pages: list[str]) -> list[str]:
    """A word that is broken over lines keeps its hyphen only if it seems to have one anyway."""
    hyphenated = {word.lower() for page in pages for word in _HYPHENATED.findall(page)}

    def whole(broken: re.Match[str]) -> str:
        before, after = broken.groups()
        is_compound = (
            "-" in before
            or (after[:1].isupper() and not before.isupper())
            or f"{before}-{after}".lower() in hyphenated
        )
        return f"{before}-{after}" if is_compound else before + after

    return [_CONTROLS.sub(" ", _BROKEN_WORD.sub(whole, page)).strip() for page in pages]
