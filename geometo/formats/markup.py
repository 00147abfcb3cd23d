"""HTML to a tree, and a tree to paragraphs of text."""

import codecs
import re
from contextlib import suppress
from typing import Any

import lxml.etree
import lxml.html
import webencodings

from geometo.formats.entries import Unreadable
from geometo.formats.signatures import HEAD_BYTES, why_not_text

# The elements of HTML, and of trafilatura's trees, that lie within a line.
_INLINE = {
    *("a", "abbr", "b", "bdi", "cite", "code", "del", "em", "font", "i", "ins", "mark", "q", "s"),
    *("small", "span", "strong", "sub", "sup", "time", "u", "wbr", "hi", "ref"),
    *("acronym", "bdo", "big", "data", "dfn", "img", "kbd", "nobr", "samp", "strike", "tt", "var"),
}
_UNSEEN = ("script", "style", "template", lxml.etree.Comment, lxml.etree.ProcessingInstruction)
_CHARSET = re.compile(
    rb"""<(?:meta[^>]{1,200}?charset|\?xml[^>]{1,40}encoding)\s*=\s*["']?([\w-]+)""", re.I
)
_BREAK = "\0"


def parse_page(data: bytes, encoding: str) -> Any:
    """The tree of a saved page. Raises Unreadable for other files, and for a wrong encoding."""
    if reason := why_not_text(
        webencodings.decode(data[:HEAD_BYTES], "utf-8")[0], markup_is_text=True
    ):
        raise Unreadable(reason)
    # Scrapers save a page as UTF-8 whatever it declares, and hardly anything else is valid UTF-8.
    choices = [webencodings.Encoding(encoding, codecs.lookup(encoding))]
    if declared := _CHARSET.search(data, 0, 16 * HEAD_BYTES):
        choices.append(webencodings.lookup(declared[1].decode()))
    for choice in filter(None, choices):
        with suppress(UnicodeError):
            return parse_html(webencodings.decode(data, choice, errors="strict")[0])
    raise Unreadable(f"not {encoding} text, nor what the page declares; give `encoding=`")


def parse_html(text: str) -> Any:
    """The tree of a page or of a fragment. The parser of HTML knows no entities but HTML's own."""
    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True)
    tree = lxml.etree.fromstring(text.encode(errors="replace"), parser)
    return lxml.html.Element("html") if tree is None else tree


def paragraphs_of(tree: Any) -> list[str]:
    """The visible text of each block, with its white space as a browser shows it."""
    lxml.etree.strip_elements(tree, *_UNSEEN, with_tail=False)
    pieces = []
    for event, element in lxml.etree.iterwalk(tree, ("start", "end")):
        if element.tag not in _INLINE:
            pieces.append(_BREAK)
        pieces.append((element.text if event == "start" else element.tail) or "")
    return [" ".join(block.split()) for block in "".join(pieces).split(_BREAK)]
