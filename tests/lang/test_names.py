"""Each language's rules, on spans that are given, so that no model has a say."""

import re

import pytest

from geometo import Document
from geometo.lang import MULTILINGUAL, rules
from geometo.resolution.particles import detach_particles


def parsed(parser, language, marked):
    """Names are marked as [name]."""
    text, spans = "", []
    for number, part in enumerate(re.split(r"[\[\]]", marked)):
        if number % 2:
            spans.append((len(text), len(text) + len(part)))
        text += part
    return parser.parse(Document(text, spans=spans, language=language))


def names(document):
    return [one.place and one.place.name for one in document.toponyms]


@pytest.mark.parametrize(
    ("language", "marked", "places"),
    [
        ("es", "De [Londres] a [Alemania].", ["London", "Germany"]),
        ("fr", "De l'[Allemagne] à [Alep].", ["Germany", "Aleppo"]),
        ("de", "Im Süden [Deutschlands] und in den [Niederlanden].", ["Germany", "Netherlands"]),
        ("de", "In den [Vereinigten Staaten].", ["United States"]),
        ("ru", "В [Харькове] и [Нижнем Новгороде].", ["Kharkiv", "Nizhniy Novgorod"]),
        ("ru", "Из [Египта] и [Афин].", ["Egypt", "Athens"]),
        ("uk", "У [Львові], [Києві] та [Празі].", ["Lviv", "Kyiv", "Prague"]),
        ("ar", "من [حلب] [للعراق] [وبسوريا].", ["Aleppo", "Iraq", "Syria"]),
        ("zh", "从[北京市]到[倫敦]。", ["Beijing", "London"]),
    ],
)
def test_names_are_placed_in_any_form(parser, language, marked, places):
    assert names(parsed(parser, language, marked)) == places


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "alemanas colombiano iraníes japonés"),
        ("fr", "allemandes colombienne iraniens japonais"),
        ("de", "deutschen kolumbianische iranischer Japaner"),
        ("pt", "alemãs colombiano iranianos japonesa"),
        ("it", "tedesche colombiano iraniani giapponese"),
        ("nl", "Duitse Colombiaanse Iraans Japanners"),
        ("ru", "немецких колумбийская иранского японцы"),
        ("uk", "німецьких колумбійська іранського японці"),
        ("ar", "الألمانية الكولومبي والإيرانيين ياباني"),
        ("zh", "德 哥伦比亚人 伊朗人 日本籍"),
    ],
)
def test_adjectives_lead_to_their_countries(parser, language, words):
    documents = (parsed(parser, language, f"[{word}]") for word in words.split())
    places = [document.toponyms[0].place for document in documents]
    assert [place and place.country_code for place in places] == ["DE", "CO", "IR", "JP"]


@pytest.mark.parametrize(
    ("language", "marked", "country"),
    [
        ("es", "Llovió en [Córdoba], en el estado de [Veracruz].", "MX"),
        ("fr", "Il a plu à [Tripoli], dans le nord du [Liban].", "LB"),
        ("de", "Es regnete in [Paris] im Bundesstaat [Texas].", "US"),
        ("pt", "Choveu em [Santarém], no estado do [Pará].", "BR"),
        ("it", "Ha piovuto a [Tripoli], in [Libano].", "LB"),
        ("nl", "Het regende in [Bergen] in de provincie [Noord-Holland].", "NL"),
        ("ru", "Дождь шёл в [Триполи] в [Ливане].", "LB"),
        ("uk", "Дощ ішов у [Триполі] в [Лівані].", "LB"),
        ("ar", "أمطار في [طرابلس] في [لبنان].", "LB"),
        ("zh", "[黎巴嫩][的黎波里]下雨了。", "LB"),
    ],
)
def test_a_stated_container_settles_a_name(parser, language, marked, country):
    places = [one.place for one in parsed(parser, language, marked).toponyms]
    assert [place and place.country_code for place in places] == [country, country]


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("es", "Ocurrió a 12,5 km al noreste de la ciudad de [Gao]."),
        ("fr", "C'était à 12,5 km au nord-est de la ville de [Gao]."),
        ("de", "Es geschah 12,5 Kilometer nordöstlich der Stadt [Gao]."),
        ("pt", "Foi a 12,5 km a nordeste da cidade de [Gao]."),
        ("it", "È successo 12,5 km a nord-est della città di [Gao]."),
        ("nl", "Het was 12,5 kilometer ten noordoosten van de stad [Gao]."),
        ("ru", "Это было в 12,5 км к северо-востоку от города [Гао]."),
        ("uk", "Це сталося за 12,5 км на північний схід від міста [Гао]."),
        ("ar", "وقع على بعد 12.5 كيلومترا شمال شرق مدينة [غاو]."),
    ],
)
def test_offsets(parser, language, marked):
    offset = parsed(parser, language, marked).toponyms[0].offset
    assert (offset.km, offset.bearing) == (12.5, 45)


@pytest.mark.parametrize(
    ("language", "marked"),
    [
        ("es", "[Madrid], 5 de mayo (EFE).- Llovió mucho en [Lugo] el lunes."),
        ("fr", "[DAKAR], 3 août (Reuters) - Il a beaucoup plu à [Thiès] lundi."),
        ("de", "[Kairo] (dpa) - In [Assuan] hat es stark geregnet."),
        ("ru", "[МОСКВА], 5 мая. /ТАСС/. В [Туле] прошёл сильный дождь."),
    ],
)
def test_datelines(parser, language, marked):
    assert [one.dateline for one in parsed(parser, language, marked).toponyms] == [True, False]


def test_arabic_particles_come_off_names_but_letters_do_not(parser):
    document = parsed(parser, "ar", "[بحلب] [وبالعراق] [بيروت] [لبنان] [وهران] [والزقزوقية]")
    document.spans = None
    detach_particles(document)
    texts = [document.text[one.start_char : one.end_char] for one in document.toponyms]
    assert texts == ["حلب", "العراق", "بيروت", "لبنان", "وهران", "الزقزوقية"]
    assert texts == [one.text for one in document.toponyms]


@pytest.mark.parametrize("language", MULTILINGUAL)
def test_every_english_name_in_the_rules_is_in_the_gazetteer(parser, language):
    entries = rules("places", language).everyday_names.split(",")
    english = [entry.split(":")[1].strip() for entry in entries]
    assert [name for name in english if not parser.resolver.finder.exact(name).entries] == []


def test_looser_spellings(parser):
    assert names(parsed(parser, "es", "La [UE] calla.")) == ["European Union"]
    assert names(parsed(parser, "de", "In der [Ostukraine].")) == ["Ukraine"]
    assert names(parsed(parser, "uk", "У [Кривому Розі].")) == ["Kryvyy Rih"]
    assert names(parsed(parser, "ru", "В [Паддингтоне] в [Лондоне]."))[0] == "Paddington"
