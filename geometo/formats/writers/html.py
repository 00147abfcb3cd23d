"""One self-contained page, in which results are checked and corrected.

The page's data is one JSON array, which `data/map/script/corpus.js` reads. A document is an array.
A place or a spelling is an object, written before its first use and referred to by its number.
"""

from zlib import crc32

from geometo.formats.json_values import dumps
from geometo.formats.override_row import NO_PLACE, OverrideRow
from geometo.formats.provenance import provenance
from geometo.formats.rows.base import attributes, context
from geometo.formats.writer import Writer
from geometo.formats.writers.html_page import page_around_corpus
from geometo.records import Document, Place, Toponym
from geometo.text.folding import key
from geometo.text.words import plain_name

#: Every mention up to this many keeps its sentence.
SAMPLED_FROM = 50_000
#: After those, so do the first few of each spelling at each place: as many sure as doubtful.
SAMPLE_SIZE = 20
_LOW_SCORE = 0.7
_PLACE_KEYS = ["id", "name", "lat", "lon", "precision", "population"]
_PLACE_KEYS += ["country", "admin1", "admin2", "admin1_id", "admin2_id"]


class HtmlWriter(Writer):
    """Keeps every mention, placed or not, but past `SAMPLED_FROM` only some of the sentences."""

    #: The places and spellings that the document in hand is the first to use.
    _new: list[object]

    def start(self) -> bytes:
        self.state.update(places={}, spellings={}, sentences={}, mentions=0, sampled=False, crc=0)
        return page_around_corpus()[0]

    def write(self, document: Document) -> bytes:
        shows_events = not self.settings.by.lists_toponyms
        if not (document.toponyms or shows_events):
            return b""
        self._new = []
        self.state["crc"] = crc32(dumps([document.id, document.text]), self.state["crc"])
        mentions = [self._mention(toponym, document) for toponym in document.toponyms]
        event = self._event(document) if shows_events else None
        row = [document.id, *provenance(document.fields), mentions, event]
        return b"".join(_item(item) + b",\n" for item in (*self._new, row))

    def finish(self) -> bytes:
        earlier = list(map(_rule, self.settings.overrides))
        crc = crc32(dumps(earlier), self.state["crc"])
        about = {
            "by": self.settings.by.name,
            "datelines": self.settings.datelines,
            "earlierRules": earlier,
            # The browser keeps corrections under this, so it must outlast a change of places.
            "fingerprint": f"{self.state['mentions']} {crc:08x}",
            "lowScore": _LOW_SCORE,
            "sampledFrom": SAMPLED_FROM if self.state["sampled"] else None,
        }
        return _item({"about": about}) + page_around_corpus()[1]

    def _mention(self, toponym: Toponym, document: Document) -> list[object]:
        place, offset = toponym.place, toponym.offset
        spelling = self._spelling(toponym.text)
        finding = [
            toponym.reading,
            toponym.place_status,
            self._place(place),
            place and place.score,
            place and place.match,
            self._place(toponym.enclosing),
        ]
        span = toponym.start_char, toponym.end_char
        return [
            spelling,
            *document.span_in_field(toponym),
            toponym.type,
            toponym.dateline,
            offset and [offset.km, offset.bearing],
            toponym.corrected,
            finding,
            [[self._place(other), other.score] for other in toponym.candidates or ()],
            context(document.text, *span) if self._keeps_sentence(spelling, place) else None,
        ]

    def _event(self, document: Document) -> dict[str, object]:
        if (main := document.main_place) is None:
            return {"opening": context(document.text, 0, 0)[1]}
        place = self._place(main, is_event=True)
        return {"place": place, "score": main.score, "mention": main.toponym}

    def _keeps_sentence(self, spelling: int, place: Place | None) -> bool:
        self.state["mentions"] += 1
        kind = f"{spelling} {place.id} {place.score < _LOW_SCORE}" if place else str(spelling)
        kept = self.state["sentences"].get(kind, 0)
        if self.state["mentions"] > SAMPLED_FROM and kept >= SAMPLE_SIZE:
            self.state["sampled"] = True
            return False
        self.state["sentences"][kind] = kept + 1
        return True

    def _spelling(self, text: str) -> int:
        numbers: dict[str, int] = self.state["spellings"]
        if text not in numbers:
            numbers[text] = len(numbers)
            plain = plain_name(text)
            self._new.append({"spelling": {"text": plain, "name": key(plain)}})
        return numbers[text]

    def _place(self, place: Place | None, is_event: bool = False) -> int | None:
        """It is `listed` if an override can name it by its id. An event may lie away from that."""
        if place is None:
            return None
        numbers: dict[str, int] = self.state["places"]
        identity = f"{place.id} {place.lat} {place.lon}"
        if identity not in numbers:
            numbers[identity] = len(numbers)
            listed = not is_event and place.match not in ("coordinates", "geocoder")
            self._new.append(attributes(place, _PLACE_KEYS) | {"listed": listed})
        return numbers[identity]


def _rule(row: OverrideRow) -> dict[str, object]:
    """The row in the form of `script/corrections.js`."""
    at = [row.doc_id or None, row.start_char, row.end_char]
    rule: dict[str, object] = {"name": key(plain_name(row.text)), "text": row.text}
    if at != [None] * 3:
        rule["at"] = at
    if row.settles_place:
        lat, lon = row.point or (None, None)
        rule["place"] = (
            None if row.id.lower() == NO_PLACE else {"id": row.id, "lat": lat, "lon": lon}
        )
    if row.reading:
        rule["reading"] = row.reading
    return rule


def _item(value: object) -> bytes:
    # With no "<" in the data, nothing in it can close its element or open a comment.
    return dumps(value).replace(b"<", b"\\u003c")
