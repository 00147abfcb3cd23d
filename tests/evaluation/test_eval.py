import hashlib
import json
import math
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from geometo import GeometoError, Place
from geometo.corpora import files
from geometo.corpora.gold import GoldToponym
from geometo.corpora.gwn import read_gwn
from geometo.evaluation.metrics import calibration_error, resolution_scores

GWN_TEXT = "Moscow denied it. Floods hit Izmir and Lima. The harbour is shut."


def gwn_row(name, kind, point=None, shift=0):
    start = GWN_TEXT.index(name) + shift
    place = "<geonamesID>{}</geonamesID><latitude>{}</latitude><longitude>{}</longitude>"
    return (
        f"<toponym><extractedName>{name}</extractedName><type>{kind}</type><start>{start}</start>"
        f"{place.format(*point) if point else ''}</toponym>"
    )


def write_gwn(geometo):
    """Lima is left unlabelled, and "shut" is labelled, so that each score has a known miss."""
    rows = [
        gwn_row("Moscow", "Metonymic", (524901, 55.75, 37.62)),
        gwn_row("Izmir", "Literal", (311046, 38.41, 27.14), shift=3),
        gwn_row("harbour", "Literal_Expression"),
        gwn_row("shut", "Homonym", (1, 0.0, 0.0)),
    ]
    body = f"<text>{GWN_TEXT}</text><toponyms>{''.join(rows)}</toponyms>"
    articles = "".join(f'<article file="{number}">{body}</article>' for number in range(20))
    return geometo.write("data/geoparsing/GWN.xml", f"<articles>{articles}</articles>")


def test_eval_gwn_scores_the_held_out_fold(geometo):
    write_gwn(geometo)
    scores = json.loads(geometo("eval", "gwn", "--data", "data", "--json").out)
    assert scores["documents"] == 4
    assert [scores["detection"][name] for name in ("precision", "recall")] == [2 / 3, 2 / 3]
    assert scores["literal"] == {"precision": 0.5, "recall": 1.0, "f1": 2 / 3}
    assert scores["all_literal_baseline"]["precision"] == 1 / 3
    assert scores["resolution"]["within_161_km"] == 2 / 3
    assert scores["resolution"]["toponyms"] == 12
    table = geometo("eval", "gwn", "--data", "data").out
    assert all(part in table for part in ("81.1", "66.7", "every toponym is literal", "split:test"))


def test_folds_follow_the_file_names_sorted_as_strings(geometo):
    path = write_gwn(geometo)
    splits = {name: [d.id[4:] for d in read_gwn(path, name)] for name in ("train", "dev", "test")}
    assert splits["test"] == ["6", "7", "8", "9"]
    assert sorted(int(n) for names in splits.values() for n in names) == list(range(20))


def test_eval_scores_the_fold_that_the_model_was_kept_from(geometo, changed_model):
    write_gwn(geometo)
    changed_model("second", trained_on=["gwn-fold2"])
    scores = json.loads(geometo("eval", "gwn", "--data", "data", "--model", "second", "--json").out)
    assert (scores["corpus"], scores["documents"]) == ("gwn-fold2", 4)
    assert "resolution" not in scores
    for models in (
        ["gwn-fold1"],
        ["gwn-metonymy", "--model", "second"],
        ["gwn", "--model", "fast", "--model", "second"],
    ):
        assert "learned from" in geometo("eval", *models, "--data", "data", status=2).err


def test_eval_takes_xml_in_lgl_s_form_and_train_refits_the_ranker(geometo):
    text = "The fair opened in Springfield today."
    place = '<gaztag geonameid="4525353"><lat>39.92</lat><lon>-83.81</lon></gaztag>'
    toponym = f"<toponym><start>19</start><end>30</end>{place}</toponym>"
    article = f"<article><text>{text}</text><toponyms>{toponym}</toponyms></article>"
    geometo.write("mine.xml", f"<articles>{article}</articles>")
    before = json.loads(geometo("eval", "mine.xml", "--json").out)
    assert (before["detection"]["f1"], before["resolution"]["accuracy"]) == (1, 0)
    geometo("train", "ranker", "mine.xml", "-o", "ranker.json")
    after = geometo("eval", "mine.xml", "--json", "--ranker", "ranker.json", "--split", "all")
    assert json.loads(after.out)["resolution_from_text"]["same_id"] == 1


def test_an_unplaced_toponym_counts_as_half_the_globe():
    gold = GoldToponym(0, 1, place_id="a", lat=0, lon=0)
    one_degree = Place("b", "b", 0, 1, None, None, None, None, None, "city", None, 0.9)
    scores = resolution_scores([(gold, one_degree), (gold, None)])
    assert scores["within_161_km"] == 0.5
    assert scores["mean_error_km"] == pytest.approx((111.195 + 20_039) / 2, abs=0.01)
    expected = (math.log(112.195) + math.log(20_040)) / 2 / math.log(20_039)
    assert scores["auc"] == pytest.approx(expected, abs=1e-4)


def test_calibration_error():
    assert calibration_error([(0.75, True)] * 3 + [(0.75, False)]) == 0
    assert calibration_error([(0.95, False), (0.15, False)]) == pytest.approx(0.55)


def test_a_corpus_is_downloaded_once_and_checked(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (served := tmp_path / "served.xml").write_bytes(b"<articles/>")
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    url = f"http://127.0.0.1:{server.server_port}/served.xml"
    digest = hashlib.sha256(served.read_bytes()).hexdigest()
    monkeypatch.setattr(files, "ORIGINS", {"good.xml": (url, digest), "bad.xml": (url, "0" * 64)})
    try:
        with pytest.raises(GeometoError, match="download failed"):
            files.locate("bad.xml", None)
        first = files.locate("good.xml", None)
        served.unlink()
        assert files.locate("good.xml", None).read_bytes() == b"<articles/>"
        assert [path.name for path in first.parent.iterdir()] == ["good.xml"]
    finally:
        server.shutdown()
