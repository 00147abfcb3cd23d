import gzip
import json

import pytest

from geometo.corpora.events import read_events
from geometo.corpora.own_events import EventFields
from geometo.errors import InputError
from geometo.evaluation.events import evaluate_events, holds_events
from geometo.evaluation.table import as_text

TABLE = """report;Latitude;Longitude
A bus crashed in Mombasa.;-4,05;39,66
A bus crashed in Nakuru.;-0,09;36,77
A bus crashed in Lima.;-1,29;36,82
A bus crashed.;-1,29;36,82
This one has no point yet.;;
Nor has this.;NA;NA
"""


def test_a_table_of_one_s_own(parser, tmp_path):
    (path := tmp_path / "own.csv").write_text(TABLE)
    assert holds_events(str(path), EventFields())
    scored = evaluate_events(parser, str(path), None, None, EventFields("report"))
    scores = scored.report["main_place"]
    del scores["calibration_error"]
    assert scores == {
        "events": 4,
        "answered": 0.75,
        "within_25_km": 0.25,
        "within_161_km": 0.5,
        "wrong_country": 0.25,
    }
    assert "main place" in as_text(scored)


@pytest.mark.parametrize(
    ("table", "message"),
    [("text,north\nRain,1\n", "lat_field"), ("text,lat,lon\nRain,95,1\n", "own.csv:2")],
)
def test_a_table_without_true_points_is_refused(parser, tmp_path, table, message):
    (path := tmp_path / "own.csv").write_text(table)
    with pytest.raises(InputError, match=message):
        evaluate_events(parser, str(path), None, None, EventFields())


def test_tagged_jsonl_is_scored_on_its_toponyms(tmp_path):
    record = {"text": "Rain.", "lat": 1, "lon": 2}
    (path := tmp_path / "gold.jsonl").write_text(json.dumps(record))
    assert holds_events(str(path), EventFields())
    path.write_text(json.dumps(record | {"toponyms": []}))
    assert not holds_events(str(path), EventFields())


def write(folder, name, text):
    (folder / "events").mkdir(exist_ok=True)
    (folder / "events" / name).write_bytes(gzip.compress(text.encode()))


def test_odd_ids_are_test_and_rough_points_are_left_out(tmp_path):
    header = "event_id,location_description,location_accuracy,country_code,latitude,longitude\n"
    rows = (
        "1,Opuwo,5km,NA,-18,13.8\n2,Outjo,exact,,-20,16\n3,Far,50km,NA,-18,13\n5,,1km,NA,-18,13\n"
    )
    write(tmp_path, "landslides.csv.gz", header + rows)
    (tested,) = read_events("landslides", "test", tmp_path)
    assert (tested.text, tested.country_code, tested.point) == ("Opuwo", "NA", (-18, 13.8))
    learned = [
        one for split in ("train", "dev") for one in read_events("landslides", split, tmp_path)
    ]
    assert [one.text for one in learned] == ["Outjo"]


def test_no_record_of_a_gold_sentence_is_learned_from(tmp_path):
    location = [{"start": 8, "end": 12, "label": "LOCATION"}]
    records = [
        {"source": "RELABEL", "text": "Shot in Homs.", "spans": location},
        {"source": "AP", "text": "Shot in  Homs.\n", "spans": []},
        {"source": "AP", "text": "Shot in Hama.", "spans": location},
    ]
    write(tmp_path, "event_location.jsonl.gz", "\n".join(map(json.dumps, records)))
    texts = {
        split: [one.text for one in read_events("event-location", split, tmp_path)]
        for split in ("train", "dev", "test")
    }
    assert (texts["test"], texts["train"] + texts["dev"]) == (["Shot in Homs."], ["Shot in Hama."])
