"""Tags many files on a Ray cluster: each file is one ordinary job, and gives one part."""

import hashlib
import json
import pickle
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from geometo.errors import GeometoError, InputError
from geometo.formats.documents import Checks
from geometo.formats.entries import ReadNotes, Rejection, Source
from geometo.formats.settings import Inputs, ReadSettings, WriteSettings
from geometo.pipeline import Geoparser, files_behind
from geometo.runs.checkpoint import fingerprint
from geometo.runs.destination import Targets
from geometo.runs.job import Job, Stage
from geometo.runs.ray_cluster import connected
from geometo.runs.storage import absolute, delivered, fetched, joined, open_location
from geometo.settings import ParserSettings

# Beside the parts. Query engines pass over names that start with an underscore.
_DONE, _ERRORS = "_done", "_errors"
_GPU_SHARE = 0.25
_MESSAGES_A_PART = 20
_ATTEMPTS = 3


@dataclass(frozen=True)
class RayJob:
    """How every file is read, parsed and written. `output` is the location of the parts' folder."""

    reading: ReadSettings
    parsing: ParserSettings
    writing: WriteSettings
    output: str


class _Part(NamedTuple):
    """One file: as the user named it, where it is, and the name of its result."""

    source: str
    location: str
    name: str
    fingerprint: str


class _Result(NamedTuple):
    counts: Counter[str]
    messages: list[str]
    notes: ReadNotes

    @classmethod
    def failed(cls, part: _Part, cause: object) -> "_Result":
        return cls(Counter(rejected=1), [f"{part.source}: {cause}"], ReadNotes())


def run_on_ray(
    job: RayJob,
    sources: Sequence[str],
    workers: int | None,
    report: Callable[[str], object],
    notes: ReadNotes,
    reword: Callable[[str], str] = str,
) -> Counter[str]:
    """Makes the parts that are not finished yet, and returns the counts of all.

    `notes` gains those of the parts that are made. `reword` is as in `Job.run`, and must pickle.
    """
    job = replace(job, output=absolute(job.output).rstrip("/"))
    counts: Counter[str] = Counter()
    pending = []
    for source in sources:
        part = _part(source, job)
        if (done := _finished(job.output, part)) is None:
            pending.append(part)
        else:
            counts.update(done, finished_earlier=1)
    if pending:
        with connected():
            for result in _results(pending, job, workers, reword):
                counts.update(result.counts)
                notes.add(result.notes)
                for message in result.messages:
                    report(message)
    if counts["finished_earlier"]:
        notes.fields_found.clear()  # Those parts may have had the fields that these lack.
    return counts


def _results(
    parts: list[_Part], job: RayJob, workers: int | None, reword: Callable[[str], str]
) -> Iterator[_Result]:
    import ray

    resources = ray.cluster_resources()
    room, gpus = resources["CPU"], 0.0
    device = job.parsing.model.device
    if device != "cpu" and resources.get("GPU"):
        room, gpus = min(room, resources["GPU"] / _GPU_SHARE), _GPU_SHARE
        device = "cuda"
    # Ray's own retries have no bound when memory runs out. With no `max_calls`, it would end a
    # GPU's process after every file.
    task = ray.remote(num_cpus=1, num_gpus=gpus, max_retries=0, max_calls=0)(_tag_part)
    setup = pickle.dumps((replace(job, parsing=job.parsing.on_device(device, threads=1)), reword))
    waiting = deque((part, 1) for part in parts)
    running: dict[Any, tuple[_Part, int]] = {}
    while waiting or running:
        while waiting and len(running) < (workers or max(int(room), 1)):
            part, attempt = waiting.popleft()
            running[task.remote(setup, part)] = part, attempt
        (finished,), _ = ray.wait(list(running))
        part, attempt = running.pop(finished)
        try:
            yield ray.get(finished)
        except ray.exceptions.RayTaskError as error:
            cause = str(error).strip().splitlines()[-1]
            raise GeometoError(f"{part.source}: {cause}; run the job again to go on") from error
        except ray.exceptions.RayError:
            if attempt < _ATTEMPTS:
                waiting.append((part, attempt + 1))
            else:
                cause = f"its worker died {attempt} times, perhaps for lack of memory; split it"
                yield _Result.failed(part, cause)


def _tag_part(setup: bytes, part: _Part) -> _Result:
    return _worker(setup).result(part)


@lru_cache(maxsize=1)
def _worker(setup: bytes) -> "_Worker":
    """Ray keeps a process for many tasks, and so it loads the model once."""
    return _Worker(*pickle.loads(setup))


class _Worker:
    def __init__(self, job: RayJob, reword: Callable[[str], str]) -> None:
        self._job, self._reword = job, reword
        parser = Geoparser.from_settings(job.parsing)
        checks = Checks(area=parser.resolver.record_area if parser.resolver else None)
        self._stage = Stage(parser.parse_batches, parser.batch_chars, checks=checks)

    def result(self, part: _Part) -> _Result:
        messages: list[str] = []
        notes = ReadNotes()

        def report(rejection: Rejection) -> None:
            if len(messages) < _MESSAGES_A_PART:
                messages.append(str(rejection))

        try:
            counts = self._run(part, report, notes)
        except (InputError, OSError) as error:
            return _Result.failed(part, error)
        return _Result(counts, messages, notes)

    def _run(
        self, part: _Part, report: Callable[[Rejection], None], notes: ReadNotes
    ) -> Counter[str]:
        with (
            fetched(part.location) as source,
            delivered(joined(self._job.output, f"{_ERRORS}/{part.name}.jsonl")) as errors,
            delivered(joined(self._job.output, part.name)) as output,
        ):
            inputs = Inputs((Source(source, part.source),), self._job.reading)
            job = Job(inputs, self._job.writing, Targets(output, errors))
            counts = job.run(self._stage, report, notes, self._reword)
            if not counts["rejected"]:
                errors.unlink()
        if counts["rejected"] and not counts["documents"]:
            # No part was written, and one that is there is from another input.
            return counts
        with delivered(joined(self._job.output, f"{_DONE}/{part.name}.json")) as marker:
            marker.write_text(json.dumps({"fingerprint": part.fingerprint, "counts": counts}))
        return counts


def _part(source: str, job: RayJob) -> _Part:
    location, output = absolute(source), job.output
    if location.startswith(joined(output, "").partition("?")[0]):
        raise InputError(f"{source} is inside {output}; write the parts somewhere else")
    system, path = open_location(location)
    info = system.get_file_info(path)
    # Files of one name may come from several folders.
    tag = hashlib.sha256(location.encode(errors="replace")).hexdigest()[:8]
    stem = PurePosixPath(path).name.partition(".")[0]
    suffix = next(iter(job.writing.format.suffixes), ".txt")
    settings = job.reading, job.parsing, job.writing, info.size, info.mtime_ns
    mark = fingerprint(settings, files_behind(job.parsing))
    return _Part(source, location, f"{stem}-{tag}{suffix}", mark)


def _finished(output: str, part: _Part) -> dict[str, int] | None:
    """The part's counts, if it was made from this input with these settings and is still there."""
    system, folder = open_location(output)
    try:
        with system.open_input_stream(f"{folder}/{_DONE}/{part.name}.json") as file:
            marker = json.loads(file.read())
    except (FileNotFoundError, ValueError):
        return None
    present = system.get_file_info(f"{folder}/{part.name}").is_file
    return marker["counts"] if present and marker["fingerprint"] == part.fingerprint else None
