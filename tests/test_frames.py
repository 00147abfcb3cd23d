import geopandas
import pandas as pd
import polars as pl
import pytest

from geometo import GeometoError

TEXTS = ["Ankara rejected the offer, while floods hit Izmir.", None, "Rain in Perth."]
COLUMNS = {"body": TEXTS, "name": ["a", "b", "c"], "area": [None, None, "GB"], "n": [1, 2, 3]}


def test_mentions_keep_the_index_and_the_other_columns(parser):
    index = pd.MultiIndex.from_tuples([("x", 1), ("y", 1), ("x", 1)], names=["kind", "day"])
    frame = pd.DataFrame(COLUMNS, index).astype({"n": "int8"})
    before = frame.copy()
    mentions = parser.parse_frame(frame, "body", prefer_field="area")
    assert mentions.index.equals(index[[0, 0, 2]])
    assert mentions[["text", "reading", "country_code", "doc_name"]].values.tolist() == [
        ["Ankara", "associative", "TR", "a"],
        ["Izmir", "literal", "TR", "a"],
        ["Perth", "literal", "GB", "c"],
    ]
    assert (mentions.n.dtype, "body" in mentions) == ("int8", False)
    assert frame.equals(before)
    points = geopandas.points_from_xy(mentions.lon, mentions.lat, crs=4326)
    assert round(geopandas.GeoDataFrame(mentions, geometry=points).geometry.y.iloc[2]) == 56


def test_a_layer_s_rows_come_back_whole_and_can_be_saved(parser, tmp_path):
    points = geopandas.points_from_xy([1, 2], [3, 4], crs=4326)
    layer = geopandas.GeoDataFrame(
        {"text": ["Floods hit Oslo.", "No."], "Country": "x"}, geometry=points
    )
    events = parser.parse_frame(layer, by="document")
    assert list(events.columns[:3]) == ["text", "doc_Country", "geometry"]
    events.to_file(tmp_path / "events.gpkg")
    assert list(geopandas.read_file(tmp_path / "events.gpkg").text) == list(layer.text)


@pytest.mark.parametrize("library", [pd, pl], ids=["pandas", "polars"])
def test_documents_come_back_with_their_main_place(parser, library):
    events = parser.parse_frame(library.DataFrame(COLUMNS), "body", by="document")
    assert list(events.columns[:5]) == ["body", "doc_name", "area", "n", "place_id"]
    assert [name for name in events["toponym"] if isinstance(name, str)] == ["Izmir", "Perth"]
    assert list(events["n"]) == [1, 2, 3]


def test_each_row_has_its_own_area(parser, caplog):
    frame = pd.DataFrame({"text": "Rain in Perth.", "area": ["GB", None, "not known"]})
    preferred = parser.parse_frame(frame, prefer_field="area")
    assert list(preferred.country_code) == ["GB", "AU", "AU"]
    assert "'not known'" in caplog.text
    assert list(parser.parse_frame(frame[:2], within_field="area").country_code) == ["GB", "AU"]
    with pytest.raises(GeometoError, match="not known"):
        parser.parse_frame(frame, within_field="area")


def test_polars_gives_the_same_with_row_numbers(parser):
    mentions = parser.parse_frame(pl.DataFrame(COLUMNS), "body", only="literal")
    expected = parser.parse_frame(pd.DataFrame(COLUMNS), "body", only="literal")
    assert mentions["row"].to_list() == list(expected.index) == [0, 2]
    assert mentions.columns == ["row", *expected.columns]
    assert mentions["lat"].to_list() == list(expected.lat)


@pytest.mark.parametrize("library", [pd, pl], ids=["pandas", "polars"])
def test_a_frame_without_toponyms_has_the_same_types(parser, library):
    full, empty = (
        parser.parse_frame(library.DataFrame({"text": [text]})) for text in ("To Oslo.", "No.")
    )
    assert (len(full), len(empty)) == (1, 0)
    assert list(full.dtypes) == list(empty.dtypes)


@pytest.mark.parametrize("library", [pd, pl], ids=["pandas", "polars"])
def test_places_are_counted(parser, library):
    places = parser.parse_frame(library.DataFrame({"text": ["To Oslo."] * 3}), by="place")
    assert (list(places["name"]), list(places["documents"])) == (["Oslo"], [3])


@pytest.mark.parametrize(
    ("frame", "options", "message"),
    [
        (pd.DataFrame(COLUMNS), {}, "no columns are named 'text' among: body, name"),
        (pd.DataFrame(COLUMNS), {"column": "n"}, "text is a int"),
        (pd.DataFrame(COLUMNS), {"column": "body", "by": "town"}, "one of mention"),
        (pl.LazyFrame(COLUMNS), {"column": "body"}, "collect a lazy frame"),
    ],
)
def test_a_mistake_is_named(parser, frame, options, message):
    with pytest.raises(GeometoError, match=message):
        parser.parse_frame(frame, **options)


def test_a_row_s_area_is_read_as_on_the_command_line(parser):
    frame = pd.DataFrame({"text": ["Floods hit Athens."], "state": ["GA"]})
    assert list(parser.parse_frame(frame, within_field="state").admin1) == ["Georgia"]
