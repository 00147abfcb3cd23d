"""A Word document as it reads with its changes accepted: body, tables, text boxes and notes."""

from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn

from geometo.formats.entries import Entry, ReadNotes, Source, Unreadable
from geometo.formats.extracted import extracted_records, joined
from geometo.formats.lines import LONGEST_DOCUMENT
from geometo.formats.settings import ReadSettings
from geometo.formats.whole_files import check_archive, parsing, seekable

_PARAGRAPH, _RUN = qn("w:p"), qn("w:r")
_NOTES = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
# Text that was struck out or moved away, and the copy of a text box that is kept for old programs.
_UNSEEN = (
    qn("w:del"),
    qn("w:moveFrom"),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)


def read(source: Source, settings: ReadSettings, notes: ReadNotes) -> Iterator[Entry]:
    """A record with `title` and `text`. Page headers, footers and comments are left out."""
    with parsing("a Word document"), seekable(source, notes) as file:
        check_archive(file, largest_part=LONGEST_DOCUMENT)
        document = docx.Document(file)
        links = (link for link in document.part.rels.values() if not link.is_external)
        note_trees = [parse_xml(link.target_part.blob) for link in links if link.reltype in _NOTES]
        text = joined(one for tree in (document.element, *note_trees) for one in _paragraphs(tree))
        title = document.core_properties.title or None
    if not text:
        raise Unreadable("the document has no text; if it holds scans, they need OCR")
    return extracted_records(source, settings, text, {"title": title})


def _paragraphs(tree: Any) -> Iterator[str]:
    """python-docx's own `paragraphs` would miss insertions, content controls and text boxes."""
    for unseen in list(tree.iter(*_UNSEEN)):
        unseen.clear()
    for paragraph in tree.iter(_PARAGRAPH):
        runs = paragraph.iter(_RUN)
        yield "".join(run.text for run in runs if next(run.iterancestors(_PARAGRAPH)) is paragraph)
