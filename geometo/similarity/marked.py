"""Reads records with [[marked]] words, for `geometo similarity`."""

from collections.abc import Callable, Iterator
from pathlib import Path

from geometo.formats.inputs import Item, Reader, find_field
from geometo.formats.json_values import whole_characters
from geometo.formats.lines import Rejection
from geometo.records import Document
from geometo.similarity.passages import marked_texts

OTHER = "other"
ADDED = ("similarity", "other_similarity", "change")


class MarkedReader(Reader):
    """Rejects each record whose marks do not make a pair."""

    def read(self, path: Path, advance: Callable[[int], object] | None = None) -> Iterator[Item]:
        plain = self.format_of(path) == "text"
        for item in super().read(path, advance):
            try:
                if plain and isinstance(item, Document):
                    marked_texts(item.text, None)
                yield item
            except ValueError as error:
                assert isinstance(item, Document)
                source, _, line = item.id.rpartition(":")
                yield Rejection(source, int(line), str(error), item.text)

    def complete(self, document: Document) -> None:
        marked_texts(document.text, other_text(document))
        for name in ADDED:
            if name in document.fields:
                raise ValueError(f"the record's `{name}` field would be overwritten; rename it")


def other_text(document: Document) -> str | None:
    other = document.fields.get(find_field(document.fields, OTHER) or OTHER)
    if not isinstance(other, str | None):
        raise ValueError(f"field {OTHER!r} is not a string")
    return whole_characters(other) if other and not other.isspace() else None
