"""Tags many files on a Ray cluster: each file is one ordinary job, and gives one part."""

import hashlib
import json
import pickle
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath
from typing import Any

from geometo.errors import GeometoError, InputError
from geometo.formats.lines import Rejection
from geometo.pipeline import Geoparser, files_behind
from geometo.runs.checkpoint import fingerprint
from geometo.runs.job import Job, Stage
from geometo.runs.ray_cluster import connected
from geometo.runs.storage import absolute, delivered, fetched, joined, list_sources, open_location
from geometo.settings import ParserSettings

# Beside the parts. Query engines pass over names that start with an underscore.
_DONE, _ERRORS = "_done", "_errors"
_SUFFIXES = {"geojsonseq": "geojsonl", "pretty": "txt"}
_GPU_SHARE = 0.25
_MESSAGES_A_PART = 20
_ATTEMPTS = 3


def run_on_ray(
    job: Job,
    inputs: Sequence[str],
    output: str,
    settings: ParserSettings,
    workers: int | None,
    report: Callable[[str], object],
) -> Counter[str]:
    """`job` says how to read and write, `settings` how to parse. Returns all parts' counts."""
    output = absolute(output).rstrip("/")
    counts: Counter[str] = Counter()
    pending = []
    for source in dict.fromkeys(list_sources(inputs, bool(job.reader.input_format))):
        part = _part(source, output, job, settings)
        if (done := _finished(output, part)) is None:
            pending.append(part)
        else:
            counts.update(done, finished_earlier=1)
    if pending:
        with connected():
            for result in _results(pending, job, output, settings, workers):
                counts.update(result["counts"])
                for message in result["messages"]:
                    report(message)
    return counts


def _results(
    parts: list[dict[str, str]],
    job: Job,
    output: str,
    settings: ParserSettings,
    workers: int | None,
) -> Iterator[dict[str, Any]]:
    import ray

    resources = ray.cluster_resources()
    room, gpus = resources["CPU"], 0.0
    device = settings.model.device
    if device != "cpu" and resources.get("GPU"):
        room, gpus = min(room, resources["GPU"] / _GPU_SHARE), _GPU_SHARE
        device = "cuda"
    # Ray's own retries have no bound when memory runs out. With no `max_calls`, it would end a
    # GPU's process after every file.
    task = ray.remote(num_cpus=1, num_gpus=gpus, max_retries=0, max_calls=0)(_tag_part)
    setup = pickle.dumps((job, output, settings.on_device(device, threads=1)))
    waiting = deque((part, 1) for part in parts)
    running: dict[Any, tuple[dict[str, str], int]] = {}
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
            raise GeometoError(f"{part['source']}: {cause}; run the job again to go on") from error
        except ray.exceptions.RayError:
            if attempt < _ATTEMPTS:
                waiting.append((part, attempt + 1))
            else:
                cause = f"its worker died {attempt} times, perhaps for lack of memory; split it"
                yield {"counts": {"rejected": 1}, "messages": [f"{part['source']}: {cause}"]}


def _tag_part(setup: bytes, part: dict[str, str]) -> dict[str, Any]:
    return _worker(setup).result(part)


@lru_cache(maxsize=1)
def _worker(setup: bytes) -> "_Worker":
    """Ray keeps a process for many tasks, and so it loads the model once."""
    return _Worker(*pickle.loads(setup))


class _Worker:
    def __init__(self, job: Job, output: str, settings: ParserSettings) -> None:
        self._job, self._output = job, output
        self._parser = Geoparser.from_settings(settings)
        if self._parser.resolver:
            job.reader.check_area = self._parser.resolver.area

    def result(self, part: dict[str, str]) -> dict[str, Any]:
        messages: list[str] = []

        def report(rejection: Rejection) -> None:
            if len(messages) < _MESSAGES_A_PART:
                messages.append(str(rejection))

        try:
            counts = self._run(part, report)
        except (InputError, OSError) as error:
            return {"counts": {"rejected": 1}, "messages": [f"{part['source']}: {error}"]}
        return {"counts": counts, "messages": messages}

    def _run(self, part: dict[str, str], report: Callable[[Rejection], None]) -> Counter[str]:
        stage = Stage(self._parser.parse_batches, self._parser.batch_chars)
        with (
            fetched(part["location"]) as source,
            delivered(joined(self._output, f"{_ERRORS}/{part['name']}.jsonl")) as errors,
            delivered(joined(self._output, part["name"])) as output,
        ):
            reader = replace(self._job.reader, source=part["source"])
            job = replace(self._job, inputs=[source], reader=reader, output=output, errors=errors)
            counts = job.run(stage, report)
            if not counts["rejected"]:
                errors.unlink()
        if counts["rejected"] and not counts["documents"]:
            # No part was written, and one that is there is from another input.
            return counts
        with delivered(joined(self._output, f"{_DONE}/{part['name']}.json")) as marker:
            marker.write_text(json.dumps({"fingerprint": part["fingerprint"], "counts": counts}))
        return counts


def _part(source: str, output: str, job: Job, settings: ParserSettings) -> dict[str, str]:
    location = absolute(source)
    if location.startswith(joined(output, "").partition("?")[0]):
        raise InputError(f"{source} is inside {output}; write the parts somewhere else")
    system, path = open_location(location)
    info = system.get_file_info(path)
    # Files of one name may come from several folders.
    tag = hashlib.sha256(location.encode(errors="replace")).hexdigest()[:8]
    suffix = _SUFFIXES.get(job.layout.format, job.layout.format)
    return {
        "source": source,
        "location": location,
        "name": f"{PurePosixPath(path).name.partition('.')[0]}-{tag}.{suffix}",
        "fingerprint": fingerprint(
            (job, settings, info.size, info.mtime_ns), files_behind(settings)
        ),
    }


def _finished(output: str, part: dict[str, str]) -> dict[str, int] | None:
    """The part's counts, if it was made from this input with these settings and is still there."""
    system, folder = open_location(output)
    try:
        with system.open_input_stream(f"{folder}/{_DONE}/{part['name']}.json") as file:
            marker = json.loads(file.read())
    except (FileNotFoundError, ValueError):
        return None
    present = system.get_file_info(f"{folder}/{part['name']}").is_file
    return marker["counts"] if present and marker["fingerprint"] == part["fingerprint"] else None
