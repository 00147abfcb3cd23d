"""One self-contained page: a map of the places, and the sentences behind each dot."""

from pathlib import Path

from geometo.formats.json_values import dumps
from geometo.formats.rows.base import context
from geometo.formats.writer import Writer
from geometo.records import Document

_ASSETS = Path(__file__).parents[2] / "data" / "map"


class HtmlWriter(Writer):
    """Streams one JSON array: a place when first met, as an object; each mention, as an array."""

    def start(self) -> bytes:
        return _page()[0]

    def write(self, document: Document) -> bytes:
        numbers = self.state.setdefault("places", {})
        items: list[object] = []
        for toponym in document.toponyms:
            if (place := toponym.place) is not None:
                if place.id not in numbers:
                    numbers[place.id] = len(numbers)
                    items.append(place)
                before, after = context(document.text, toponym.start_char, toponym.end_char)
                use = toponym.reading, toponym.type
                items.append([numbers[place.id], *use, document.id, before, toponym.text, after])
        # With no "<" in the data, nothing in it can close its element or open a comment.
        return b"".join(b",\n" + dumps(item).replace(b"<", b"\\u003c") for item in items)

    def finish(self) -> bytes:
        return _page()[1]


def _page() -> list[bytes]:
    """The page before and after its data."""
    page = (_ASSETS / "page.html").read_bytes()
    for name in ("leaflet.css", "leaflet.js", "LEAFLET-LICENSE", "outline.json", "map.js"):
        page = page.replace(b"{{%b}}" % name.encode(), (_ASSETS / name).read_bytes())
    return page.split(b"{{mentions}}")
