import pytest
from click.testing import CliRunner

from geometo import Geoparser
from geometo.cli.train.main_place import command
from geometo.training.events.reports import made_up_reports

TOWNS = {
    "Lyon": (45.75, 4.85),
    "Lille": (50.63, 3.06),
    "Nantes": (47.22, -1.55),
    "Nice": (43.7, 7.27),
}


def test_a_ranker_learns_what_a_table_means_by_the_place(parser, tmp_path, monkeypatch):
    rows = [
        f"A man from {home} died in {scene}.,{lat},{lon}"
        for home, (lat, lon) in TOWNS.items()
        for scene in TOWNS.keys() - {home}
    ]
    (table := tmp_path / "homes.csv").write_text("\n".join(["text,lat,lon", *rows]))
    options = [str(table), "--cache", str(tmp_path / "cache.json"), "-q", "-o"]
    CliRunner().invoke(command, [*options, str(tmp_path / "first.json")], catch_exceptions=False)
    own = Geoparser(tagger=parser.tagger, main_place_ranker=tmp_path / "first.json")
    text = "A man from Bordeaux died in Toulouse."
    assert [one.parse(text).main_place.name for one in (parser, own)] == ["Toulouse", "Bordeaux"]

    monkeypatch.setattr(Geoparser, "pipe", lambda *_: pytest.fail("the cache was not used"))
    CliRunner().invoke(command, [*options, str(tmp_path / "again.json")], catch_exceptions=False)
    assert (tmp_path / "again.json").read_bytes() == (tmp_path / "first.json").read_bytes()


def test_made_up_reports_fill_every_slot_and_span_the_world(parser):
    reports = list(made_up_reports(parser.resolver.layers, 500, seed=0))
    assert not any(set("<>{}") & set(report.text) for report in reports)
    assert len({report.country_code for report in reports}) > 100
    assert all(report.point for report in reports if report.locations)
