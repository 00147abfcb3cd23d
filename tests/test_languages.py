import json
import pickle
import re

import pytest

from geometo import Document, Geoparser
from geometo.errors import OptionError
from geometo.formats.catalogue import PRETTY
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import make_writer
from geometo.models import tagger

SPANISH = "Las inundaciones cerraron carreteras en Sevilla, Londres y Alemania"
POLISH = "Powódź zamknęła drogi w Krakowie i w całej okolicy."


def test_a_document_overrules_the_parser_which_overrules_detection(parser):
    assert parser.parse(SPANISH).detected_language == "es"
    french = pickle.loads(pickle.dumps(Geoparser(device="cpu", resolve=False, language="fr")))
    documents = french.pipe([SPANISH, Document(SPANISH, language="pt-BR")])
    assert [one.detected_language for one in documents] == ["fr", "pt"]
    with pytest.raises(OptionError, match="'xx' is no language"):
        Geoparser(language="xx")


def test_the_closing_count_names_the_languages(geometo, tmp_path):
    records = [
        {"text": SPANISH, "lang": "und"},
        {"text": "Sevilla", "lang": "es"},
        {"text": POLISH, "lang": None},
        {"text": "Floods hit Lima", "lang": ""},
    ]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    result = geometo("tag", "in.jsonl", "--language-field", "lang")
    assert [one["detected_language"] for one in result.records] == ["es", "es", "pl", "en"]
    assert "languages: 2 es, 1 en" in result.err
    assert "lacks, so expect misses: 1 pl" in result.err


def test_the_terminal_view_lines_up_wide_and_right_to_left_names(parser):
    document = parser.parse("北京 حلب Lima", spans=[(0, 2), (3, 6), (7, 11)])
    view = make_writer(WriteSettings(PRETTY), Inputs()).write(document).decode()
    names = [re.split("literal|associative", line)[0] for line in view.splitlines()[1:]]
    assert names == ["    北京  ", "    \u200eحلب\u200e   ", "    Lima  "]


def test_the_second_model_is_loaded_only_when_needed(monkeypatch):
    loaded, load_model = [], tagger.load_model
    monkeypatch.setattr(tagger, "load_model", lambda *a: loaded.append(a[0]) or load_model(*a))
    parser = Geoparser(device="cpu", resolve=False)
    parser.parse("The river rose in Lima.")
    assert loaded == [["fast"]]
    list(parser.pipe([SPANISH, POLISH]))
    parser.parse(SPANISH)
    assert loaded == [["fast"], ["multilingual"]]


def test_a_model_of_ones_own_reads_every_language(changed_model):
    own = Geoparser(changed_model("own"), "cpu", resolve=False).tagger
    assert own.for_language("es") is own


@pytest.mark.parametrize(
    ("text", "found"),
    [
        (SPANISH, {"Sevilla": "ES", "Londres": "GB", "Alemania": "DE"}),
        ("Il a beaucoup neigé à Genève et en Autriche.", {"Genève": "CH", "Autriche": "AT"}),
        ("Im Süden Deutschlands hat es stark geregnet.", {"Deutschlands": "DE"}),
        ("Choveu muito em Maputo durante a noite.", {"Maputo": "MZ"}),
        ("Il treno è arrivato a Zurigo in ritardo.", {"Zurigo": "CH"}),
        ("Het heeft gisteren hard geregend in Luik.", {"Luik": "BE"}),
        ("Вчера в Харькове шёл сильный дождь.", {"Харькове": "UA"}),
        ("Учора у Львові йшов сильний дощ.", {"Львові": "UA"}),
        ("هطلت أمطار غزيرة في دمشق وحلب أمس.", {"دمشق": "SY", "حلب": "SY"}),
        ("昨天北京下了大雨。", {"北京": "CN"}),
    ],
)
def test_each_language_is_tagged_and_placed_with_no_option(parser, text, found):
    toponyms = parser.parse(text).toponyms
    assert {text[t.start_char : t.end_char]: t.place.country_code for t in toponyms} == found
    assert {one.reading for one in toponyms} == {"literal"}


def test_a_mixed_feed_gives_the_same_in_workers_and_alone(geometo, samples, parser):
    feed = samples / "world.jsonl"
    records = geometo("tag", feed, "--workers", "2").records
    alone = [parser.parse(record["text"]).to_dict()["toponyms"] for record in records]
    assert [record["toponyms"] for record in records] == alone
