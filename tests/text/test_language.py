import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo.errors import OptionError
from geometo.text.language import chosen_language, detect_language, language_code
from geometo.text.sentences import split_sentences
from geometo.text.words import plain_name, spelling, split_words


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Las inundaciones cerraron carreteras en Sevilla, Londres y Alemania", "es"),
        ("LAS LLUVIAS DEJAN SIN LUZ A MILES DE FAMILIAS", "es"),
        ("Según el Bank of England, la inflación seguirá subiendo este año.", "es"),
        ("Des pluies ont coupé la route entre Lyon et Genève.", "fr"),
        ("Das Hochwasser hat die Straße nach Passau zerstört.", "de"),
        ("As chuvas não pararam no Recife durante a noite.", "pt"),
        ("Homens armados atacaram a vila de Macomia, na província de Cabo Delgado.", "pt"),
        ("Le piogge hanno chiuso la strada per Bologna.", "it"),
        ("De weg naar Venlo is dicht, of dat was hij gisteren.", "nl"),
        ("В Харькове прогремели взрывы.", "ru"),
        ("Харків", "uk"),
        ("حلب", "ar"),
        ("北京下了大雨", "zh"),
        ("Powódź zamknęła drogi w Krakowie i w całej okolicy.", "pl"),
        ("東京で大きな地震がありました", "ja"),
        ("Σεισμός στην Αθήνα", "el"),
        ("زلزله شدیدی امروز صبح شهر تهران را لرزاند و مردم به خیابان‌ها آمدند", "fa"),
    ],
)
def test_a_text_gets_its_language(text, language):
    assert detect_language(text) == language


@pytest.mark.parametrize(
    "text",
    [
        "",
        "12 345 !",
        "Río Grande",
        "San José, Santa Cruz, La Paz, Río de Janeiro, Buenos Aires, El Salvador",
        "Shooting near Santiago de los Caballeros",
        "The mayor of Kharkiv (Харків) said that the shelling had stopped.",
        "\ud800 broken \x00 bytes in some text",
    ],
)
def test_short_text_and_lists_of_names_count_as_english(text):
    assert detect_language(text) == "en"


def test_a_preface_does_not_decide():
    preface = "This book is for the use of anyone anywhere. " * 5
    assert detect_language(preface + "Nous sommes partis de Tours avant le jour. " * 50) == "fr"


def test_english_prose_does_not_load_the_detector():
    code = (
        "import sys; from geometo.text.language import detect_language as detect;"
        "detect('The river rose in the night.'); detect('Floods hit Lima');"
        "sys.exit('fasttext' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_language_may_be_named_as_feeds_name_it():
    names = ["es", "ES", " es-MX", "es_419", "spa", "Spanish"]
    assert {language_code(name) for name in names} == {"es"}
    assert [language_code(name) for name in ("pl", "und", "", "xx")] == ["pl", None, None, None]
    assert chosen_language("auto") is None
    with pytest.raises(OptionError, match="'xx' is no language"):
        chosen_language("xx")


@pytest.mark.parametrize(
    ("language", "sentences"),
    [
        ("zh", ["北京下雨了。", "他说：“别去上海！”", "好"]),
        ("ar", ["هل وصل إلى حلب؟", " نعم."]),
        ("ru", ["Он жил в г. Орле на ул. Мира.", " Потом уехал."]),
        ("de", ["Am 3. Mai kam sie nach Ulm bzw. Neu-Ulm zurück.", " Dann ging sie."]),
        ("es", ["Vive en la avda. Colón.", " ¿Dónde queda?"]),
    ],
)
def test_sentences_end_where_the_language_ends_them(language, sentences):
    found = split_sentences("".join(sentences), language=language)
    assert ["".join(one.words) for one in found] == sentences


def test_words_in_other_scripts():
    assert split_words("在2020年去New York了") == ["在", "2020", "年", "去", "New", " York", "了"]
    assert split_words("у Слов'янську") == ["у", " Слов'янську"]
    assert [spelling(word) for word in split_words("\u202bفي حَلَـب")] == ["في", "حلب"]


@given(st.text("北京。حَـ؟ї'a \u202b.\n"))
def test_words_are_the_text_at_their_offsets(text):
    for sentence in split_sentences(text, language="ar"):
        assert text[sentence.offset :].startswith("".join(sentence.words))


def test_html_entities_are_read_as_what_they_stand_for():
    words = split_words("&quot;S&atilde;o &amp; M&#225;laga&quot; &Aacute;vila K&#xF6;ln R&D;")
    spelt = ['"', "São", "&", "Málaga", '"', "Ávila", "Köln", "R", "&", "D", ";"]
    assert [spelling(word) for word in words] == spelt
    assert plain_name("S&atilde;o Paulo") == "São Paulo"
