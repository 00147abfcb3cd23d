"""The coloured view for a terminal."""

from unicodedata import bidirectional

from rich.cells import cell_len
from rich.style import Style

from geometo.formats.terminal import visible
from geometo.formats.writer import Writer
from geometo.records import Document, Place, Toponym

_STYLES = {
    "literal": Style(color="green", bold=True),
    "associative": Style(color="magenta", italic=True),
}
_DIM = Style(dim=True)
_LEFT_TO_RIGHT_MARK = "\u200e"
_NO_PLACE = {
    "no_match": "no match",
    "uncertain": "place uncertain",
    "lookup_failed": "lookup failed",
}


class PrettyWriter(Writer):
    """Each text with its toponyms marked, and a line for each below it."""

    def write(self, document: Document) -> bytes:
        parts, done = [self._styled(document.id, _DIM), "  "], 0
        for toponym in document.toponyms:
            start = max(toponym.start_char, done)
            name = document.text[start : toponym.end_char]
            parts += [
                visible(document.text[done:start]),
                self._styled(name, _STYLES[toponym.reading]),
            ]
            done = max(toponym.end_char, done)
        parts += [visible(document.text[done:]).rstrip(), "\n"]
        width = min(max((cell_len(toponym.text) for toponym in document.toponyms), default=0), 30)
        parts += [self._line(toponym, width) for toponym in document.toponyms]
        return "".join(parts).encode(errors="replace")

    def _line(self, toponym: Toponym, width: int) -> str:
        name = self._styled(_column(toponym.text, width), _STYLES[toponym.reading])
        reading: str = toponym.reading
        if toponym.type != reading:
            reading += f" ({toponym.type})"
        if toponym.dateline:
            reading = f"{toponym.reading} (dateline)"
        place = toponym.place
        where = describe(place) if place else _NO_PLACE.get(toponym.place_status, "")
        if toponym.enclosing:
            where += f", in {describe(toponym.enclosing)}"
        if offset := toponym.offset:
            where += f"  (offset {offset.km:g} km at {offset.bearing:g}°)"
        lines = [f"    {name}  {visible(f'{reading:21}  {where}')}".rstrip()]
        for other in toponym.candidates or ():
            lines.append(
                self._styled(f"{'':{width + 26}}or {describe(other)} ({other.score})", _DIM)
            )
        return "\n".join(lines) + "\n"

    def _styled(self, text: str, style: Style) -> str:
        return style.render(visible(text)) if self.settings.colour else visible(text)


def _column(text: str, width: int) -> str:
    """The text on one line, padded to so many cells. A Chinese character fills two.

    Arabic or Hebrew goes between marks that keep the columns beside it in their order.
    """
    line = " ".join(text.split())
    padding = " " * (width - cell_len(line))
    if any(bidirectional(letter) in ("R", "AL") for letter in line):
        line = f"{_LEFT_TO_RIGHT_MARK}{line}{_LEFT_TO_RIGHT_MARK}"
    return line + padding


def describe(place: Place) -> str:
    """A place on one line: its point, and its names from the smallest unit to the country."""
    north, east = "S" if place.lat < 0 else "N", "W" if place.lon < 0 else "E"
    names = dict.fromkeys(str(name) for name in (place.name, place.admin1, place.country) if name)
    return f"{abs(place.lat):.2f} {north} {abs(place.lon):.2f} {east}  {', '.join(names)}"
