"""Shards and resuming, for each format that holds many records."""

import json
import pickle
from dataclasses import replace

import pandas as pd
import pytest

from geometo.formats.entries import Source
from geometo.formats.settings import Inputs, ReadSettings
from geometo.runs.destination import Targets
from geometo.runs.job import Job, Stage

from .pdfs import pdf

TEXTS = [f"It rained on day {number} of the voyage." for number in range(6)]
TABLE = pd.DataFrame({"note": TEXTS, "day": pd.Timestamp("1851-03-04")})
ITEMS = "".join(f"<item><title>{text}</title></item>" for text in TEXTS)
WRITERS = {
    "a.parquet": TABLE.to_parquet,
    "a.xlsx": TABLE.to_excel,
    "a.json": lambda path: TABLE.to_json(path, orient="records", date_format="iso"),
    "a.rss": lambda path: path.write_text(f"<rss><channel>{ITEMS}</channel></rss>"),
    "a.html": lambda path: path.write_text("<article><p>" + "</p><p>".join(TEXTS)),
    "a.pdf": lambda path: path.write_text(pdf(*([text] for text in TEXTS))),
}


def as_in_a_worker(batches):
    return (pickle.loads(pickle.dumps(batch)) for batch in batches)


def interrupted(batches):
    yield next(batches)
    raise KeyboardInterrupt


@pytest.mark.parametrize("name", WRITERS)
def test_shards_and_a_resumed_run_give_the_same_records(tmp_path, name):
    WRITERS[name](path := tmp_path / name)
    inputs, output = Inputs((Source.at(path),), ReadSettings(unit="paragraph")), tmp_path / "out"
    job = Job(inputs, targets=Targets(output))

    def lines(job, run=as_in_a_worker):
        job.run(Stage(run, batch_chars=1), pytest.fail)
        return output.read_text().splitlines()

    whole = lines(job)
    assert [one.get("note") or one["text"] for one in map(json.loads, whole)] == TEXTS
    assert lines(replace(job, inputs=replace(inputs, shard=(2, 2)))) == whole[1::2]
    with pytest.raises(KeyboardInterrupt):
        lines(job, interrupted)
    assert (tmp_path / ".out.partial").read_text().splitlines() == whole[:1]
    assert lines(replace(job, resume=True)) == whole
