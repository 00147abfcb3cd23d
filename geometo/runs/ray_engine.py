"""Tags many files on a Ray cluster: each file is one ordinary job, and gives one part."""

import hashlib
import json
import logging
import os
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from geometo.errors import GeometoError, InputError
from geometo.formats.lines import Rejection
from geometo.pipeline import Geoparser, files_behind
from geometo.runs.checkpoint import fingerprint
from geometo.runs.job import Job, Stage
from geometo.runs.storage import absolute, delivered, fetched, joined, list_sources, open_location

# Beside the parts. Query engines pass over names that start with an underscore.
_DONE, _ERRORS = "_done", "_errors"
_SUFFIXES = {"geojsonseq": "geojsonl", "pretty": "txt"}
_GPU_SHARE = 0.25
_MESSAGES_A_PART = 20


def run_on_ray(
    job: Job,
    inputs: Sequence[str],
    output: str,
    settings: dict[str, Any],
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
    for result in _results(pending, job, output, settings, workers) if pending else ():
        counts.update(result["counts"])
        for message in result["messages"]:
            report(message)
    return counts


def _results(
    parts: list[dict[str, str]],
    job: Job,
    output: str,
    settings: dict[str, Any],
    workers: int | None,
) -> Iterator[dict[str, Any]]:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    if not (address := os.environ.get("RAY_ADDRESS")):
        # A cluster of one machine has no reason to listen on the network, as Ray's would.
        os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"

    import ray

    if not ray.is_initialized():
        ray.init(
            address or "local",
            logging_level=logging.ERROR,
            log_to_driver=False,
            include_dashboard=False,
        )
    ray.data.DataContext.get_current().enable_progress_bars = False
    logging.getLogger("ray.data").setLevel(logging.ERROR)
    resources = ray.cluster_resources()
    on_gpu = settings["device"] != "cpu" and resources.get("GPU", 0) > 0
    room = min(resources["CPU"], resources["GPU"] / _GPU_SHARE) if on_gpu else resources["CPU"]
    settings = settings | {"device": "cuda" if on_gpu else settings["device"], "threads": 1}
    results = ray.data.from_items(parts, override_num_blocks=len(parts)).map_batches(
        _Worker,
        fn_constructor_args=(job, output, settings),
        batch_size=1,
        compute=ray.data.ActorPoolStrategy(
            size=min(workers or int(room), len(parts)), max_tasks_in_flight_per_actor=1
        ),
        num_cpus=1,
        num_gpus=_GPU_SHARE * on_gpu,
    )
    try:
        yield from (json.loads(row["result"]) for row in results.iter_rows())
    except ray.exceptions.RayError as error:
        cause = str(error).strip().splitlines()[-1]
        raise GeometoError(f"the Ray job failed ({cause}); run it again to go on") from error


class _Worker:
    """An actor, which loads the model once."""

    def __init__(self, job: Job, output: str, settings: dict[str, Any]) -> None:
        self._job, self._output = job, output
        self._parser = Geoparser(**settings)
        if self._parser.resolver:
            job.reader.check_area = self._parser.resolver.area

    def __call__(self, batch: dict[str, Any]) -> dict[str, list[str]]:
        parts = [
            dict(zip(batch, map(str, row), strict=True))
            for row in zip(*batch.values(), strict=True)
        ]
        return {"result": [json.dumps(self._result(part)) for part in parts]}

    def _result(self, part: dict[str, str]) -> dict[str, Any]:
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


def _part(source: str, output: str, job: Job, settings: dict[str, Any]) -> dict[str, str]:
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
