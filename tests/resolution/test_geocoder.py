"""Real geopy against a mock service on loopback."""

import json
import multiprocessing
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import pytest

from geometo import Geocoder, GeometoError, Geoparser
from geometo.cli.settings import place_settings
from geometo.gazetteer.entries import Entry
from geometo.resolution.lookup_cache import LookupCache

TEXT = "The secret convoy left Tabriz and stopped in the village of Qorvanteshlu."
FOUND = {
    "nominatim": [
        {"lat": "38.5", "lon": "45.5", "osm_type": "node", "osm_id": 5, "addresstype": "hamlet"}
        | {"name": "Qorvan", "display_name": "Qorvan", "address": {"country_code": "ir"}}
    ],
    "photon": {
        "features": [
            {
                "geometry": {"coordinates": [45.5, 38.5]},
                "properties": {"osm_type": "N", "osm_id": 5, "countrycode": "IR", "type": "city"},
            }
        ]
    },
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((time.monotonic(), self.path, self.headers["User-Agent"]))
        status, body, *headers = self.server.replies.pop(0)
        self.send_response(status)
        for header in headers:
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


@pytest.fixture
def service(geometo):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.replies = [], []
    threading.Thread(target=server.serve_forever, daemon=True).start()

    def tag(*replies, name="nominatim", status=0, text=TEXT, options=()):
        server.replies[:] = replies
        url = f"http://127.0.0.1:{server.server_port}"
        asking = ["--geocoder", name, "--geocoder-url", url, "--geocoder-agent", "my-study"]
        return geometo("tag", *asking, *options, stdin=text, status=status)

    server.tag = tag
    yield server
    server.shutdown()


@pytest.mark.parametrize("name", FOUND)
def test_only_the_unknown_name_is_sent_and_only_once(service, name):
    for replies in ([(200, FOUND[name])], []):
        place = service.tag(*replies, name=name).toponyms[1]["place"]
        assert (place["id"], place["lat"], place["country"]) == ("osm:N5", 38.5, "Iran")
        assert place["precision"] == "city"
    ((_, path, agent),) = service.requests
    assert (parse_qs(urlsplit(path).query)["q"], agent) == (["Qorvanteshlu"], "my-study")
    assert "secret" not in path


def test_geonames_is_asked_under_the_user_s_name(service, geometo):
    geometo.env["GEOMETO_GEOCODER_KEY"] = "someone"
    found = {"geonameId": 9, "name": "Qorvan", "lat": "38.5", "lng": "45.5", "fcode": "PPL"}
    found |= {"countryCode": "IR", "adminCode1": "33"}
    place = service.tag((200, {"geonames": [found]}), name="geonames").toponyms[1]["place"]
    assert (place["id"], place["country"], place["precision"]) == ("geonames:9", "Iran", "city")
    assert parse_qs(urlsplit(service.requests[0][1]).query)["username"] == ["someone"]


def test_a_name_that_lies_outside_within_is_not_sent(service):
    assert service.tag(options=["--within=US"], text="Rain in Tabriz.").toponyms[0]["place"] is None
    assert not service.requests


@pytest.mark.parametrize(
    ("option", "status"),
    [
        ("--within=IR", "resolved"),
        ("--within=West Azerbaijan", "resolved"),
        ("--within=Fars", "no_match"),
        ("--min-score=0.6", "uncertain"),
    ],
)
def test_an_answer_obeys_the_options_about_places(service, option, status):
    tagged = service.tag((200, FOUND["nominatim"]), options=[option])
    assert tagged.toponyms[1]["place_status"] == status


def test_a_true_miss_is_cached(service):
    for replies in ([(200, [])], []):
        assert service.tag(*replies).toponyms[1]["place_status"] == "no_match"
    assert len(service.requests) == 1


@pytest.mark.parametrize("reply", [(403, {}), (429, {}), (503, {}), (200, {"odd": 1})], ids=str)
def test_a_failure_is_counted_and_never_cached(service, reply):
    result = service.tag(reply, status=1)
    assert [t["place_status"] for t in result.toponyms] == ["resolved", "lookup_failed"]
    assert "1 lookup failed" in result.err
    assert service.tag((200, FOUND["nominatim"])).toponyms[1]["place_status"] == "resolved"


@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_honoured(service, status):
    result = service.tag((status, {}, ("Retry-After", "1")), (200, FOUND["nominatim"]))
    assert result.toponyms[1]["place_status"] == "resolved"
    assert service.requests[1][0] - service.requests[0][0] >= 1


@pytest.fixture
def asking(service, parser, tmp_path, monkeypatch):
    """Makes a function from a name to its place, in this process."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))

    def make(delay=None):
        geocoder = Geocoder("nominatim", f"http://127.0.0.1:{service.server_port}", delay=delay)
        own = Geoparser(tagger=parser.tagger, geocoder=geocoder)
        return lambda name: own.parse(name, [(0, len(name))]).toponyms[0].place

    return make


@pytest.mark.parametrize("lacks", [["lat"], ["lon"], ["lat", "lon"]], ids=str)
def test_a_hit_without_coordinates_is_no_place(service, asking, lacks):
    service.replies.append((200, [FOUND["nominatim"][0] | dict.fromkeys(lacks)]))
    assert asking()("Qorvanteshlu") is None
    assert len(service.requests) == 1


def test_a_point_of_0_0_that_was_cached_earlier_is_no_place(service, asking):
    cache = LookupCache(f"nominatim http://127.0.0.1:{service.server_port}")
    cache.get("Qorvanteshlu", lambda name: Entry("osm:N5", name, 0.0, 0.0, "IR", "", "", "PPL"))
    cache.get("Zzyxxorton", lambda name: Entry("geonames:5", name, 6.5, 0.0, "GH", "", "", "PPL"))
    assert (asking()("Qorvanteshlu"), asking()("Zzyxxorton").lat) == (None, 6.5)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_forked_children_share_the_cache_and_the_pace(service, asking):
    service.replies[:] = [(200, FOUND["nominatim"])] * 4
    place_of, started = asking(delay=0.3), time.monotonic()
    place_of("Qorvanteshlu")
    names = ["Zzyxxorton", "Xxaqqulvik", "Wwozzimbra"]
    fork = multiprocessing.get_context("fork")
    children = [fork.Process(target=place_of, args=[name]) for name in names]
    for child in children:
        child.start()
    for child in children:
        child.join(60)
    assert [place_of(name).lat for name in names] == [38.5] * 3
    assert len(service.requests) == 4
    assert service.requests[-1][0] - started >= 0.9


def test_geonames_free_service_gets_a_thousand_requests_an_hour(monkeypatch):
    monkeypatch.setenv("GEOMETO_GEOCODER_KEY", "someone")
    for url in (None, "http://api.geonames.org"):
        assert 3600 / Geocoder("geonames", url)._delay == 1000
    assert Geocoder("geonames", delay=0.5)._delay == 0.5


def test_a_service_that_is_down_or_says_to_wait_long_is_left_alone(service):
    text = "\n".join(TEXT.replace("Qorvan", f"Qorvan{letter * 3}") for letter in "abdez")
    assert "5 lookups failed" in service.tag(*[(503, {})] * 5, status=1, text=text).err
    assert len(service.requests) == 3
    service.tag((429, {}, ("Retry-After", "3600")), status=1, text=text)
    assert len(service.requests) == 4


def test_a_key_comes_from_the_environment(service, geometo):
    assert "GEOMETO_GEOCODER_KEY" in service.tag(name="opencage", status=2).err
    geometo.env["GEOMETO_GEOCODER_KEY"] = "sesame"
    result = service.tag((401, {}), name="opencage", status=1)
    assert "key=sesame" in service.requests[0][1]
    assert "sesame" not in result.out + result.err


def test_the_public_nominatim_server_s_policy_is_checked_before_any_request():
    options = {"geocoder": "nominatim", "shard": (0, 1), "quiet": True, "geocoder_delay": 0}
    with pytest.raises(GeometoError, match=r"`agent=`.*policies/nominatim"):
        place_settings(options)
    options["geocoder_agent"] = "my-study"
    for several in ({"workers": 2}, {"shard": (1, 4)}):
        with pytest.raises(GeometoError, match="allows one process"):
            place_settings(options | several)
    assert place_settings(options).geocoder._delay == 1
