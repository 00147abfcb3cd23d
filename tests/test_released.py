"""What release 0.1.0 stored opens whole. The files in `released/` are never made again."""

import json
import shutil
from pathlib import Path

import pytest

from geometo import Geoparser

RELEASED = Path(__file__).parent / "released"


def holds(now, stored):
    """Whether `now` has all that was stored, whatever keys it has gained."""
    if isinstance(stored, dict):
        return all(key in now and holds(now[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(now) == len(stored) and all(map(holds, now, stored))
    return now == stored


def stored_records(name):
    return [json.loads(line) for line in (RELEASED / name).read_text("utf-8").splitlines()]


def test_tagged_jsonl(geometo):
    path = RELEASED / "tagged.jsonl"
    assert holds(geometo("export", path, "--text-field=body").records, stored_records(path.name))
    resolved = geometo("resolve", path, "--text-field=body").toponyms
    places = [one["place"]["name"] for one in resolved if one["place"]]
    assert places == ["Ankara", "İzmir", "Paris", "Texas"]


@pytest.mark.parametrize(
    ("name", "lat"),
    [
        ("Scarthwaite Mill", 54.08),
        ("Saint Aerwyn Bridge", 51.2),
        ("किशनपुरा", 26.9),
        ("Kishanpura Khurd", 26.9),
        ("Хутір Ясний", 49.5),
    ],
)
def test_gazetteer(parser, name, lat):
    own = Geoparser(tagger=parser.tagger, gazetteers=[RELEASED / "hamlets.gazetteer"])
    assert own.parse(f"Rain in {name}.", [(8, 8 + len(name))]).toponyms[0].place.lat == lat


def test_ranker(parser):
    own = Geoparser(tagger=parser.tagger, ranker=RELEASED / "ranker.json")
    texts = ["Snow closed the road from Perth to Dundee.", "She moved from Paris, Texas to Dallas."]
    assert [one.toponyms[0].place.admin1 for one in own.pipe(texts)] == ["Scotland", "Texas"]


def test_geocoder_cache(geometo):
    """Nothing answers at this address, so a request would fail the run."""
    (cache := geometo.folder / ".cache" / "geometo").mkdir(parents=True)
    shutil.copy(RELEASED / "geocoder-1.sqlite", cache)
    record = {"text": "Qorvanteshlu or Zzyxxorton", "spans": [[0, 12], [16, 26]]}
    asking = ["--geocoder", "photon", "--geocoder-url", "http://127.0.0.1:9"]
    hit, miss = geometo(
        "tag", geometo.write("a.jsonl", [record]), "--spans-field=spans", *asking
    ).toponyms
    assert (hit["place"]["id"], hit["place"]["lat"], miss["place_status"]) == (
        "osm:N5",
        38.5,
        "no_match",
    )


def test_model_folder():
    parser = Geoparser(RELEASED / "model", "cpu", resolve=False)
    for record in stored_records("model-output.jsonl"):
        (toponym,), (stored,) = parser.parse(record["text"]).toponyms, record["toponyms"]
        assert (toponym.text, toponym.type) == (stored["text"], stored["type"])
        assert toponym.literal_score == pytest.approx(stored["literal_score"], abs=0.01)
