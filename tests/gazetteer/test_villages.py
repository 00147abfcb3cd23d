import pickle
import threading
import zipfile
from collections import Counter
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from geometo import GeometoError, Geoparser
from geometo.cli.layers import suggestion
from geometo.gazetteer.layers import open_layers
from geometo.text.folding import key

VILLAGES = [
    (900000001, "Zzarmari", "", 11.6, 13.5, 0),
    # The built-in town under another id, with a name that the built-in one lacks.
    (900000002, "Maiduguri", "Zzerwa", 11.85, 13.15, 9_000_000),
    (900000003, "London", "", 11.0, 13.0, 0),
]


def write_dump(path):
    rows = (
        [number, name, name, others, lat, lon, "P", "PPL", "NG", "", "27", "", "", "", people]
        for number, name, others, lat, lon, people in VILLAGES
    )
    text = "".join("\t".join(map(str, [*row, "", "", "", ""])) + "\n" for row in rows)
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(f"{path.stem}.txt", text)


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    (folder := tmp_path / "mirror").mkdir()
    write_dump(folder / "NG.zip")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    monkeypatch.setenv("GEOMETO_GEONAMES_URL", str(folder))
    return folder


def test_a_country_is_downloaded_once(geometo, mirror):
    server = HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=mirror))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    geometo.env["GEOMETO_GEONAMES_URL"] = f"http://127.0.0.1:{server.server_port}"
    text = "Gunmen raided the village of Zzarmari in Borno."
    try:
        first = geometo("tag", "--gazetteer", "geonames:ng", stdin=text)
    finally:
        server.shutdown()
        server.server_close()
    assert "downloading and building" in first.err
    assert first.toponyms[0]["place"]["admin1_code"] == "NG-BO"
    again = geometo("gazetteer", "search", "Zzarmari", "--gazetteer", "geonames:NGA")
    assert again.err == ""


def test_doubles_become_the_built_in_place_and_famous_names_stay(parser, mirror):
    deep = Geoparser(tagger=parser.tagger, gazetteers="geonames:NG")
    texts = ["They flew to London.", "Fighting has reached Maiduguri."]
    ids = [[one.toponyms[0].place.id for one in each.pipe(texts)] for each in (parser, deep)]
    assert ids[0] == ids[1]
    ((town, _),) = deep.resolver.layers[0].named(key("Zzerwa"))
    assert town.id == ids[0][1]
    assert len(pickle.loads(pickle.dumps(deep.resolver)).layers) == 2


def test_all_is_one_dump(mirror):
    write_dump(mirror / "allCountries.zip")
    assert open_layers(["geonames:all"])[0].about()["places"] == len(VILLAGES)


@pytest.mark.parametrize("damage", [lambda data: data[:-30], lambda data: b"<html>Sign in</html>"])
def test_a_damaged_download_is_not_kept(mirror, tmp_path, damage):
    whole = (mirror / "NG.zip").read_bytes()
    (mirror / "NG.zip").write_bytes(damage(whole))
    with pytest.raises(GeometoError, match="damaged"):
        open_layers(["geonames:NG"])
    assert {path.name for path in tmp_path.glob(".cache/geometo/geonames/*")} <= {"lock"}
    (mirror / "NG.zip").write_bytes(whole)
    assert open_layers(["geonames:NG"])[0].named("zzarmari")


@pytest.mark.parametrize(
    ("name", "message"),
    [("geonames:", "ISO codes"), ("geonames:NG,XX", "ISO codes"), ("geonames:CD", "failed")],
)
def test_a_country_that_cannot_be_had_is_an_error(mirror, name, message):
    with pytest.raises(GeometoError, match=message):
        open_layers([name])


def test_the_closing_count_suggests_the_countries_of_unknown_villages(geometo):
    text = "".join(f"Gunmen raided Zzar{c}ari village in Borno, Nigeria.\n" for c in "bcdfghjklmnp")
    assert geometo("tag", stdin=text).err.endswith("try --gazetteer geonames:NG\n")


def test_only_countries_that_would_help_are_suggested():
    counts = Counter({"literal": 200, "unknown in NG": 40, "unknown in CD": 50, "unknown in FR": 1})
    assert suggestion(counts, ["geonames:NG"]).endswith("geonames:NG,CD")
    assert suggestion(counts, ["geonames:all"]) is None
    assert suggestion(counts + Counter(literal=10_000), []) is None
