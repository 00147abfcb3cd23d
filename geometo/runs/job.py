"""One job: read the inputs, pass batches through a stage, and write what comes back."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from geometo.errors import OptionError
from geometo.formats.inputs import Item, Reader
from geometo.formats.json_values import dumps
from geometo.formats.lines import TOO_LONG, Idle, Rejection, is_file
from geometo.formats.outputs import Layout
from geometo.formats.writer import Writer
from geometo.records import Document, document_size
from geometo.runs.checkpoint import fingerprint
from geometo.runs.destination import is_plain_file, open_destination, refuse_overwriting

_LONGEST_KEPT = 1 << 20


class Stage(NamedTuple):
    """`run` yields one batch for each that it is given, and holds none back after an empty one.

    `settings` and `files` are all that its results depend on.
    """

    run: Callable[[Iterable[list[Document]]], Iterator[list[Document]]] = iter
    batch_chars: int = 200_000
    settings: object = None
    files: Sequence[Path] = ()


@dataclass
class Job:
    """`shard` is (I, N): every Nth record. `terminal` says that standard output is one."""

    inputs: Sequence[Path]
    reader: Reader = field(default_factory=Reader)
    layout: Layout = field(default_factory=Layout)
    output: Path | None = None
    errors: Path | None = None
    limit: int | None = None
    shard: tuple[int, int] = (0, 1)
    resume: bool = field(default=False, repr=False)
    terminal: bool = field(default=False, repr=False)

    def check(self, other_inputs: Sequence[Path] = ()) -> None:
        targets = [self.output, self.errors] if self.errors else [self.output]
        refuse_overwriting(targets, [*self.inputs, *other_inputs])
        if self.resume and not self._resumable:
            raise OptionError("--resume needs files, not pipes, as the inputs and after -o")

    @property
    def _resumable(self) -> bool:
        outputs = is_plain_file(self.output) and (not self.errors or is_plain_file(self.errors))
        return outputs and all(map(is_file, self.inputs))

    def run(
        self,
        stage: Stage,
        report: Callable[[Rejection], object],
        advance: Callable[[int], object] | None = None,
    ) -> Counter[str]:
        """Returns the counts. If every record was rejected, an earlier output is left alone."""
        files = [*self.inputs, *stage.files]
        mark = fingerprint((self, stage.settings), files) if self._resumable else ""
        writer = self.layout.writer(self.reader, self.inputs, self.limit)
        raw = self.terminal and self.layout.format != "pretty"
        with open_destination(self.output, self.errors, mark, self.resume, raw) as destination:
            done = destination.checkpoint
            writer.state = done.writer
            if not done.items:
                destination.output.write(writer.start())
            rejected: deque[list[Rejection]] = deque()
            items = islice(self._items(advance), done.items, None)
            for documents in stage.run(_batches(items, stage.batch_chars, rejected)):
                written = [self._written(one, writer, done.counts) for one in documents]
                destination.output.write(b"".join(written))
                for rejection in (rejections := rejected.popleft()):
                    report(rejection)
                    if destination.errors:
                        destination.errors.write(_error_line(rejection))
                done.counts.update(documents=len(documents), rejected=len(rejections))
                done.items += len(documents) + len(rejections)
                destination.save()
            destination.output.write(writer.finish())
            destination.commit(bool(done.counts["documents"] or not done.counts["rejected"]))
        return done.counts

    def _items(self, advance: Callable[[int], object] | None) -> Iterator[Item]:
        index, count = self.shard
        number = 0
        for path in self.inputs:
            for item in self.reader.read(path, advance):
                if isinstance(item, Idle):
                    yield item
                    continue
                number += 1
                if number % count == index % count:
                    yield item
                if number == self.limit:
                    return

    def _written(self, document: Document, writer: Writer, counts: Counter[str]) -> bytes:
        kept = []
        for toponym in document.toponyms:
            counts[toponym.reading] += 1
            counts[toponym.place_status] += 1
            if self.layout.only not in ("all", toponym.reading):
                counts["other_reading"] += 1
            elif writer.needs_place and toponym.place is None:
                counts["unplaced"] += 1
            else:
                kept.append(toponym)
        document.toponyms = kept
        return writer.write(document)


def _batches(
    items: Iterable[Item], budget: int, rejected: deque[list[Rejection]]
) -> Iterator[list[Document]]:
    """Batches of documents. The rejections that were read along with each go to `rejected`."""
    documents: list[Document] = []
    rejections: list[Rejection] = []
    size = 0
    for item in items:
        if isinstance(item, Document):
            documents.append(item)
            size += document_size(item)
        elif isinstance(item, Rejection):
            rejections.append(item)
            size += len(item.record or "") + 100
        if size >= budget or isinstance(item, Idle):
            rejected.append(rejections)
            yield documents
            documents, rejections, size = [], [], 0
        if isinstance(item, Idle):
            rejected.append([])
            yield []
    rejected.append(rejections)
    yield documents


def _error_line(rejection: Rejection) -> bytes:
    record = rejection.record
    if record is not None:
        kept = record[:_LONGEST_KEPT] if rejection.reason == TOO_LONG else record.rstrip("\r\n")
        record = kept.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return dumps(rejection._replace(record=record)._asdict()) + b"\n"
