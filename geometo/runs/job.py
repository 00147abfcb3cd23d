"""One job: read the inputs, pass batches through a stage, and write what comes back."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from geometo.errors import OptionError
from geometo.formats.documents import Checks
from geometo.formats.entries import Idle, ReadNotes, Rejection
from geometo.formats.json_values import dumps
from geometo.formats.lines import TOO_LONG
from geometo.formats.reading import Item, read_inputs
from geometo.formats.selection import selected
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.texts import locate_toponyms
from geometo.formats.writer import WholeFileWriter, Writer, make_writer
from geometo.records import Document, document_size
from geometo.runs.checkpoint import fingerprint
from geometo.runs.destination import Targets, open_destination, refuse_overwriting
from geometo.runs.sinks import is_plain_file

_LONGEST_KEPT = 1 << 20
#: With a language's code after it, the key under which its documents are counted.
LANGUAGE_COUNT = "language:"


class Stage(NamedTuple):
    """`run` yields one batch for each that it is given, and holds none back after an empty one.

    `settings` and `files` are all that its results depend on, those of its own `writer` included.
    """

    run: Callable[[Iterable[list[Document]]], Iterator[list[Document]]] = iter
    batch_chars: int = 200_000
    settings: object = None
    files: Sequence[Path] = ()
    checks: Checks = Checks()
    #: Used in place of the format's.
    writer: Writer | None = None
    #: Says why lookups have failed, if it knows.
    trouble: Callable[[], str | None] = lambda: None


@dataclass(frozen=True)
class Job:
    """What to read, and how and where to write it."""

    inputs: Inputs
    writing: WriteSettings = field(default_factory=WriteSettings)
    targets: Targets = field(default_factory=Targets)
    resume: bool = False

    def check(self, other_inputs: Sequence[Path] = ()) -> None:
        """Raises OptionError if the job would destroy an input, or cannot do as it is told."""
        refuse_overwriting(self.targets.paths, [*self._paths, *other_inputs])
        self.inputs.check()
        if self.resume and not self._resumable:
            raise OptionError("`resume=True` needs files, not pipes, as inputs and as `output=`")
        if self.targets.terminal and self.writing.format.binary:
            raise OptionError(f"{self.writing.format.name} is not text; name a file as `output=`")

    @property
    def _paths(self) -> list[Path]:
        return [source.path for source in self.inputs.sources]

    @property
    def _resumable(self) -> bool:
        from_files = all(source.is_file for source in self.inputs.sources)
        return from_files and all(map(is_plain_file, self.targets.paths))

    def run(
        self,
        stage: Stage,
        report: Callable[[Rejection], object],
        notes: ReadNotes | None = None,
        reword: Callable[[str], str] = str,
    ) -> Counter[str]:
        """Returns the counts. If every record was rejected, an earlier output is left alone.

        `reword` is applied to the reasons in the file of errors. Raises OutputClosed if the output
        is a pipe whose reader has gone.
        """
        writer = stage.writer or make_writer(self.writing, self.inputs)
        assemble = writer.assemble if isinstance(writer, WholeFileWriter) else None
        with open_destination(
            self.targets, self.writing.format, assemble, self._fingerprint(stage), self.resume
        ) as destination:
            done = destination.checkpoint
            writer.state = done.writer
            if not done.items:
                destination.output.write(writer.start())
            rejected: deque[list[Rejection]] = deque()
            items = islice(read_inputs(self.inputs, notes, stage.checks), done.items, None)
            for documents in stage.run(_batches(items, stage.batch_chars, rejected)):
                for document in documents:
                    locate_toponyms(document)
                chosen = (selected(one, self.writing, done.counts) for one in documents)
                destination.output.write(b"".join(map(writer.write, chosen)))
                for rejection in (rejections := rejected.popleft()):
                    report(rejection)
                    if destination.errors:
                        destination.errors.write(_error_line(rejection, reword))
                done.counts.update(_language_keys(documents))
                done.counts.update(documents=len(documents), rejected=len(rejections))
                done.items += len(documents) + len(rejections)
                destination.save()
            destination.output.write(writer.finish())
            destination.commit(bool(done.counts["documents"] or not done.counts["rejected"]))
        return done.counts

    def _fingerprint(self, stage: Stage) -> str:
        if not self._resumable:
            return ""
        settings = self.inputs, self.writing, self.targets.paths, stage.settings
        return fingerprint(settings, [*self._paths, *stage.files])


def _language_keys(documents: list[Document]) -> list[str]:
    return [LANGUAGE_COUNT + one.detected_language for one in documents if one.detected_language]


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


def _error_line(rejection: Rejection, reword: Callable[[str], str]) -> bytes:
    record = rejection.record
    if record is not None:
        kept = record[:_LONGEST_KEPT] if rejection.reason == TOO_LONG else record.rstrip("\r\n")
        record = kept.encode(errors="surrogateescape").decode(errors="backslashreplace")
    return (
        dumps(rejection._replace(reason=reword(rejection.reason), record=record)._asdict()) + b"\n"
    )
