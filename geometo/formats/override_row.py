"""A row of an overrides file, which the resolver obeys and the HTML page carries on."""

from dataclasses import dataclass

from geometo.records import Reading, Span

NO_PLACE = "none"


@dataclass(frozen=True)
class OverrideRow:
    """One name of one row, as it was written. It applies to all that it leaves empty."""

    line: int
    text: str
    id: str
    point: tuple[float, float] | None
    doc_id: str
    start_char: int | None
    end_char: int | None
    reading: Reading | None

    @property
    def settles_place(self) -> bool:
        """Whether it gives a place, or says that there is none."""
        return bool(self.id or self.point)

    @property
    def exactness(self) -> tuple[bool, ...]:
        """Of two rows that apply to a mention, the greater wins."""
        offsets = self.start_char is not None, self.end_char is not None
        return any(offsets), bool(self.doc_id), bool(self.text), *offsets

    def applies(self, span: Span) -> bool:
        """To the offsets as they are written, given that the name and the document's id fit."""
        return self.start_char in (None, span[0]) and self.end_char in (None, span[1])
