"""The text layer of a PDF. A form feed ends each page."""

import re
from collections.abc import Iterator
from contextlib import closing

import pypdfium2

from geometo.formats.entries import Entry, ReadNotes, Source, Unreadable
from geometo.formats.extracted import extracted_record, is_split
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG
from geometo.formats.settings import ReadSettings
from geometo.formats.whole_files import parsing, seekable

# PDFium's mark for a hyphen at the end of a line, which it has joined to the next.
_BROKEN_WORD = re.compile(r"(?<![\w-])([\w-]*+)[\x02\ufffe]\n?(\w*)")
_HYPHENATED = re.compile(r"(?<!\w)(?=(\w++-\w+))")
_CONTROLS = re.compile("[\0-\x08\x0b-\x1f]")
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record with `title`, its first `page` and `text`; one a page if the unit is smaller."""
    with (
        parsing("a PDF"),
        seekable(source, notes) as file,
        closing(pypdfium2.PdfDocument(file)) as pdf,
    ):
        title = pdf.get_metadata_value("Title").strip() or None
        pages = _rejoined(list(_pages(pdf)))
    if not any(pages):
        raise Unreadable("the PDF has no text, only pictures; it needs OCR, as by ocrmypdf")
    if not all(pages):
        notes.remark(f"{source.name} has pages with no text, which may need OCR")
    for number, text in enumerate(pages if is_split(settings) else ["\n\f".join(pages)], 1):
        record = extracted_record(source, number, text, {"title": title, "page": number})
        yield record._replace(page=number)


def _pages(pdf: pypdfium2.PdfDocument) -> Iterator[str]:
    size = 0
    for page in pdf:
        with closing(page), closing(page.get_textpage()) as layer:
            text = layer.get_text_range()
        if (size := size + len(text)) > LONGEST_DOCUMENT:
            raise Unreadable(TOO_LONG)
        yield text.replace("\r\n", "\n").translate(_LIGATURES)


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
