"""A parsed TEI file: its text, and where in the file each part of that text stands."""

from dataclasses import dataclass
from typing import NamedTuple

from geometo.records import Span

_PLACE_NAMES = {"placeName", "geogName", "settlement", "district", "region", "country", "bloc"}


@dataclass(eq=False, slots=True)
class Element:
    """`tag` has its prefix, and `name` has not. Offsets count the file's bytes."""

    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    start_byte: int
    end_byte: int = 0
    #: The part of the text that it holds, if any.
    chars: Span | None = None
    #: Whether it is, or is inside, something that is no part of the text.
    unread: bool = False
    children: int = 0

    @property
    def name(self) -> str:
        """The tag without its prefix."""
        return self.tag.rpartition(":")[2]

    @property
    def is_place_name(self) -> bool:
        """Whether the editors marked it as the name of a place."""
        if self.name in ("name", "rs"):
            return self.attributes.get("type") == "place"
        return self.name in _PLACE_NAMES

    @property
    def is_person_name(self) -> bool:
        """Whether the editors marked it as the name of a person."""
        return self.name in ("persName", "forename", "surname")

    def lineage(self) -> list["Element"]:
        """Itself, its parent, and so on up to the root."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return line


@dataclass(slots=True)
class Run:
    """Characters of the text that stand together in the file."""

    start: int
    end: int
    start_byte: int
    end_byte: int
    parent: Element
    #: False for a reference such as `&amp;`, which no tag can divide.
    verbatim: bool
    in_cdata: bool = False


class Edition(NamedTuple):
    """`data` is the file, in `encoding`. `runs` and `place_names` are in the text's order."""

    data: bytes
    encoding: str
    text: str
    title: str
    runs: list[Run]
    #: The editors' own. Of nested ones, the innermost.
    place_names: dict[Span, Element]
