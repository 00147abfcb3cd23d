"""Parses TEI with expat, which tells the byte of each event and fetches nothing."""

import codecs
import html.entities
import re
from xml.parsers import expat

from geometo.formats.entries import Unreadable
from geometo.formats.lines import LONGEST_DOCUMENT, TOO_LONG
from geometo.formats.tei.edition import Edition, Element, Run
from geometo.records import Span

#: Each of these is a paragraph of the text.
BLOCKS = {
    *("ab", "back", "body", "byline", "cell", "closer", "dateline", "div", "figure", "front"),
    *("head", "item", "label", "lg", "list", "listBibl", "note", "opener", "p", "postscript"),
    *("row", "salute", "signed", "sp", "speaker", "stage", "text", "titlePart", "trailer", "u"),
}
LINES = {"l", "addrLine"}
_BREAKS = {"lb", "pb", "cb"}
_UNREAD = {"teiHeader", "del", "surplus", "fw", "figDesc", "desc", "index", "formula"}
# Of a choice, the corrected, regular or expanded form is read.
_FIRST_FORMS = {"sic", "orig", "abbr", "am"}
_ALTERNATIVES = {"choice", "app", "rdgGrp", "subst"}
_ROOTS = {"TEI", "teiCorpus", "TEI.2"}
_WORDS = re.compile(r"[^ \t\r\n]+(?: [^ \t\r\n]+)*")
_NOT_PLAIN = re.compile(r"<|&(?!#|(?:amp|lt|gt|quot|apos);)")
_EXPAND = "expand it first, as `xmllint --noent` does"
_DEEPEST = 200


def parse_edition(data: bytes) -> Edition:
    """The reading text of the `text` elements, with white space collapsed. Raises Unreadable."""
    reading = _Reading(data)
    try:
        reading.parser.Parse(data, True)
    except expat.ExpatError as error:
        reason = f"not well-formed XML ({expat.ErrorString(error.code)}); correct it"
        raise Unreadable(reason, error.lineno) from error
    except (LookupError, ValueError) as error:
        raise Unreadable(f"its encoding cannot be read ({error}); save it as UTF-8") from error
    if not (edition := reading.edition()).text:
        raise Unreadable("this TEI file has no words in a `text` element")
    return edition


class _Reading:
    """Builds the text from expat's events."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        marks = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
        self._encoding = marks.get(data[:2], "utf-8")
        self._parts: list[str] = []
        self._length = 0
        # The white space that is owed before the next word. None joins that word to the last.
        self._gap: str | None = ""
        self._title: list[str] = []
        self._first_title: Element | None = None
        self._runs: list[Run] = []
        self._place_names: dict[Span, Element] = {}
        self._open: list[Element] = []
        self._in_cdata = False
        # Whether a name has begun or ended since the last word.
        self._at_edge_of_name = False
        self.parser = parser = expat.ParserCreate()
        parser.XmlDeclHandler = self._declaration
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.StartCdataSectionHandler = lambda: setattr(self, "_in_cdata", True)
        parser.EndCdataSectionHandler = lambda: setattr(self, "_in_cdata", False)
        parser.EntityDeclHandler = self._entity_declaration
        parser.SkippedEntityHandler = self._undeclared_entity
        parser.ExternalEntityRefHandler = self._outside_entity

    def edition(self) -> Edition:
        text, title = "".join(self._parts), " ".join("".join(self._title).split())
        return Edition(self._data, self._encoding, text, title, self._runs, self._place_names)

    def _refusal(self, reason: str) -> Unreadable:
        return Unreadable(reason, self.parser.CurrentLineNumber)

    def _declaration(self, version: str, encoding: str | None, standalone: int) -> None:
        if encoding and self._encoding == "utf-8":
            self._encoding = encoding

    def _entity_declaration(
        self, name: str, is_parameter: bool, value: str | None, *_: object
    ) -> None:
        if not is_parameter and _NOT_PLAIN.search(value or ""):
            raise self._refusal(f"the entity {name} holds markup or other entities; {_EXPAND}")

    def _undeclared_entity(self, name: str, is_parameter: bool) -> None:
        """One that an outside DTD defines. Those have the same names as HTML's."""
        if is_parameter:
            return
        if f"{name};" not in html.entities.html5:
            raise self._refusal(f"the entity {name} is defined in another file; {_EXPAND}")
        self._characters(html.entities.html5[f"{name};"])

    def _outside_entity(self, *_: object) -> int:
        raise self._refusal(f"an entity stands for another file, which is never read; {_EXPAND}")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parent = self._open[-1] if self._open else None
        self._open.append(element := Element(tag, attributes, parent, self.parser.CurrentByteIndex))
        name = element.name
        if parent is None and name not in _ROOTS:
            raise self._refusal(f"XML that begins with <{tag}> is not TEI")
        if len(self._open) > _DEEPEST:
            raise self._refusal(f"nested deeper than the limit of {_DEEPEST} levels")
        if name == "title" and not self._first_title:
            self._first_title = element
        element.unread = _is_unread(element)
        if parent:
            parent.children += 1
        if not element.unread:
            self._separate(element)

    def _end(self, tag: str) -> None:
        element = self._open.pop()
        if element.unread:
            return
        if element.name not in _BREAKS:
            self._separate(element)
        if element.chars:
            element.end_byte = self._after(">")
            inner = next(reversed(self._place_names), (-1, -1))
            if element.is_place_name and inner[0] < element.chars[0]:
                self._place_names[element.chars] = element

    def _after(self, character: str) -> int:
        """The byte after the next such character."""
        wanted = character.encode(self._encoding)
        return self._data.index(wanted, self.parser.CurrentByteIndex) + len(wanted)

    def _separate(self, element: Element) -> None:
        if element.name in BLOCKS:
            self._gap = "\n\n"
        elif element.name in LINES and self._gap != "\n\n":
            self._gap = "\n"
        elif element.name in _BREAKS and element.attributes.get("break") == "no":
            self._join_broken_word()
        elif element.name in _BREAKS:
            self._owe_space()
        elif element.is_place_name or element.is_person_name:
            self._at_edge_of_name = True

    def _owe_space(self) -> None:
        if self._gap == "":
            self._gap = " "

    def _join_broken_word(self) -> None:
        if self._gap is not None and self._parts and self._parts[-1].endswith(tuple("-\xad¬")):
            self._parts[-1] = self._parts[-1][:-1]
            self._length -= 1
        self._gap = None

    def _characters(self, chunk: str) -> None:
        parent = self._open[-1]
        if parent.unread and self._first_title in self._open:
            self._title.append(chunk)
        if parent.unread or parent.name in _ALTERNATIVES:
            return
        at = self.parser.CurrentByteIndex
        encoded = chunk.encode(self._encoding, "replace")
        is_reference = self._data.startswith("&".encode(self._encoding), at) and not self._in_cdata
        verbatim = self._data.startswith(encoded, at) and not is_reference
        done = 0
        for words in _WORDS.finditer(chunk):
            if words.start() > done:
                self._owe_space()
            if verbatim:
                start = at + len(chunk[done : words.start()].encode(self._encoding))
                at = start + len(words[0].encode(self._encoding))
                self._add(words[0], start, at, verbatim)
            else:
                self._add(words[0], at, self._after(";"), verbatim)
            done = words.end()
        if done < len(chunk):
            self._owe_space()

    def _add(self, words: str, start_byte: int, end_byte: int, verbatim: bool) -> None:
        if self._at_edge_of_name and self._parts and _are_cased(self._parts[-1][-1:] + words[0]):
            self._owe_space()
        self._at_edge_of_name = False
        gap = self._gap if self._gap and self._length else ""
        self._parts.append(gap + words)
        start = self._length + len(gap)
        self._gap, self._length = "", start + len(words)
        if self._length > LONGEST_DOCUMENT:
            raise self._refusal(TOO_LONG)
        if self._runs and self._runs[-1].start_byte == start_byte:  # More of one entity.
            self._runs[-1].end = self._length
        else:
            place = start_byte, end_byte, self._open[-1], verbatim, self._in_cdata
            self._runs.append(Run(start, self._length, *place))
        for element in self._open:
            element.chars = element.chars[0] if element.chars else start, self._length


def _are_cased(letters: str) -> bool:
    """The scripts that have letter case also have spaces, which editors forget beside a tag."""
    return all(letter.lower() != letter.upper() for letter in letters)


def _is_unread(element: Element) -> bool:
    if (parent := element.parent) is None or parent.name in _ROOTS:
        return element.name != "text"
    if parent.unread or element.name in _UNREAD:
        return True
    if parent.name == "choice":
        return element.name in _FIRST_FORMS or parent.chars is not None
    # The lemma comes first, and where there is none the first reading stands for it.
    return parent.name in ("app", "rdgGrp") and parent.children > 0
