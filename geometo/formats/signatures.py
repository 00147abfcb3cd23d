"""Tells by its first bytes what an input is, so that it is never misread as text."""

import re
from pathlib import Path

import webencodings

from geometo.formats.catalogue import (
    INPUT_FORMATS,
    XML_SUFFIX,
    InputFormat,
    input_format_of,
    plain_suffix,
)

HEAD_BYTES = 4096
# What may come before the first element of markup.
_PROLOGUE = re.compile(
    r"(?:\s|\ufeff|<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?:[^>\[]|\[.*?\])*+>)*+", re.I | re.S
)
_AS_IT_IS = "or give `input_format='text'` to read it as lines"
_OTHER_KINDS = {
    "PK\x03\x04": "a zip archive; unpack it, or for a workbook or a Word file give `input_format=`",
    "\x1f\udc8b": "compressed; decompress it, as zcat does",
    "\udcd0\udccf\x11": "an Office file of the older kind; save it as .xlsx or .docx",
    "{\\rtf": "RTF; save it as .docx or as text",
}


def suggested_format(path: Path) -> InputFormat | None:
    """The format that a file's name suggests or, for XML, its root element."""
    if plain_suffix(path) == XML_SUFFIX and path.is_file():
        return _format_of_head(head_of(path))
    return input_format_of(path)


def head_of(path: Path) -> str:
    """How a file starts, decompressed; "" if it cannot be read."""
    from xopen import xopen

    try:
        with path.open("rb") as raw, xopen(raw, "rb", threads=0) as file:
            return str(webencodings.decode(file.read(8 * HEAD_BYTES), "utf-8")[0])
    except Exception:  # Its reader will say what is wrong.
        return ""


def _format_of_head(head: str) -> InputFormat | None:
    """The format whose signature the text opens with, after any prologue of markup."""
    body = _PROLOGUE.sub("", head, count=1)
    signed = (form for form in INPUT_FORMATS.values() if form.signature)
    return next((form for form in signed if re.match(form.signature, body, re.I | re.S)), None)


def why_not_text(head: str, markup_is_text: bool = False) -> str | None:
    """The cause and the remedy, if an input that opens like this is not plain lines of text."""
    for opening, kind in _OTHER_KINDS.items():
        if head.startswith(opening):
            return f"this is {kind}"
    form = _format_of_head(head)
    if form and form.binary:
        return f"this is {form.name}, not plain text; give `input_format='{form.name}'`"
    if form and not markup_is_text:
        return f"this is {form.name} markup; give `input_format='{form.name}'`, {_AS_IT_IS}"
    if not markup_is_text and re.match(r"\s*<(?:\?xml|!DOCTYPE)", head, re.I):
        return f"this is markup of a kind that is not known; extract its text, {_AS_IT_IS}"
    if head.count("\0", 0, 200) > 1:
        return (
            "binary data, not text; give `encoding='utf-16-le'` if it is that with no "
            "byte-order mark, or decompress it if it is piped"
        )
    return None
