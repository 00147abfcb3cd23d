import json
import pickle
import re

import pytest

from geometo import Document, Geoparser
from geometo.errors import OptionError
from geometo.formats.catalogue import PRETTY
from geometo.formats.settings import Inputs, WriteSettings
from geometo.formats.writer import make_writer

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
