"""What `geometo similarity` writes, as JSONL."""

from geometo.formats.json_values import dumps
from geometo.formats.rows.base import context
from geometo.formats.writer import Writer
from geometo.records import Document

SCORE = "similarity"
_KEYS = ("text", "start_char", "end_char", "reading", "type")


class RecordWriter(Writer):
    """The records' own fields, and no toponyms."""

    writes_toponyms = False

    def write(self, document: Document) -> bytes:
        return dumps(document.fields) + b"\n"


class RankingWriter(Writer):
    """The toponyms that are most like an example, best first. Each brings its score in `extra`."""

    def __init__(self, top: int) -> None:
        super().__init__()
        self._top = top

    def write(self, document: Document) -> bytes:
        rows = self.state.setdefault("rows", [])
        for toponym in document.toponyms:
            row = {SCORE: (toponym.extra or {})[SCORE], "doc_id": document.id}
            row |= {key: getattr(toponym, key) for key in _KEYS}
            before, after = context(document.text, toponym.start_char, toponym.end_char)
            rows.append(row | {"context": f"{before}{toponym.text}{after}"})
        if len(rows) > 2 * self._top:
            self._keep_best()
        return b""

    def finish(self) -> bytes:
        self._keep_best()
        return b"".join(dumps(row) + b"\n" for row in self.state["rows"])

    def _keep_best(self) -> None:
        rows = self.state.get("rows", [])
        self.state["rows"] = sorted(rows, key=lambda row: -row[SCORE])[: self._top]
