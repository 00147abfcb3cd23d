"""Each language's rules, on spans that are given, so that no model has a say."""

import re

import pytest

from geometo import Document
from geometo.lang import MULTILINGUAL
from geometo.models.listed import ListedNames
from geometo.resolution.candidates import Finder
from geometo.resolution.spans import mend_spans
from geometo.resolution.translations import everyday_names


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
        ("zh", "震中位于[加奥]东北方向约12.5公里处。"),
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
        ("ar", "[القاهرة] (رويترز) - هطلت أمطار غزيرة في [أسوان] يوم الاثنين."),
        ("zh", "新华社[北京]5月3日电 [成都]3日下了大雨。"),
    ],
)
def test_datelines(parser, language, marked):
    assert [one.dateline for one in parsed(parser, language, marked).toponyms] == [True, False]


def test_a_chinese_report_gives_its_numbers_and_its_scene(parser):
    report = "新华社[北京]6月1日电 据[日本]媒体报道，[四川省][雅安市]发生地震，造成4人受伤。"
    assert parsed(parser, "zh", report).main_place.admin1 == "Sichuan"
    assert parsed(parser, "zh", "在[成都]以西二十五公里").toponyms[0].offset.km == 25
    point = parser.parse(Document("震中位于北纬30.37度，西经102度30分。", language="zh")).toponyms[
        -1
    ]
    assert (point.text, point.place.lat, point.place.lon) == (
        "北纬30.37度，西经102度30分",
        30.37,
        -102.5,
    )


@pytest.mark.parametrize(
    ("language", "marked", "texts"),
    [
        (
            "ar",
            "[بحلب] [وبالعراق] [بيروت] [لبنان] [وهران] [والزقزوقية] [بالو]",
            ["حلب", "العراق", "بيروت", "لبنان", "وهران", "الزقزوقية", "بالو"],
        ),
        ("ar", "في [فرنسا وإيطاليا] و جنوب [السودان]", ["فرنسا", "إيطاليا", "جنوب السودان"]),
        (
            "zh",
            "[中国四川省成都]和[哥伦比]亚，[中俄]关系",
            ["中国", "四川省", "成都", "哥伦比亚", "中", "俄"],
        ),
        ("zh", "[南京路]，[马里乌尔丹]", ["南京路", "马里乌尔丹"]),
        ("es", "Lluvias en [Perú\nLos] vecinos de [Buenos] Aires", ["Perú", "Buenos Aires"]),
        ("it", "A [Roma] piove, in [via Cina] no.", ["Roma", "via Cina"]),
    ],
)
def test_spans_are_mended_by_the_names_of_places(parser, language, marked, texts):
    document = parsed(parser, language, marked)
    mend_spans(document)
    assert [document.text[one.start_char : one.end_char] for one in document.toponyms] == texts
    assert [one.text for one in document.toponyms] == texts


@pytest.mark.parametrize("language", MULTILINGUAL)
def test_every_everyday_name_has_a_place(parser, language):
    finder = Finder(parser.resolver.layers, language)
    assert [name for name in everyday_names(language) if not finder.exact(name).entries] == []


@pytest.mark.parametrize(
    ("language", "marked", "country"),
    [
        ("uk", "Мер [Нью-Йорка] виступив.", "US"),
        ("uk", "У [Нью-Йорку] в [Донецькій області] обстріл.", "UA"),
        ("uk", "Посольство у [Відні].", "AT"),
        ("ru", "Семья уехала из [Чечни] в [Аргентину].", "RU"),
        ("ru", "[кубинский] посол", "CU"),
        ("ru", "На [севере Турции] снег.", "TR"),
        ("ru", "Переворот в [Нигере].", "NE"),
        ("fr", "Il pleut à La [Havane].", "CU"),
        ("ar", "أمطار في [برمنغهام] و[ليدز]", "GB"),
        ("es", "La [Casa Blanca] calla.", "US"),
        ("es", "Llueve en [Casablanca].", "MA"),
        ("es", "Cerró el [aeropuerto de Iquitos].", "PE"),
        ("es", "Un corte en el [Distrito Sur].", None),
        ("pt", "A economia [brasileira] cresce.", "BR"),
        ("it", "Il governo [georgiano] tace.", "GE"),
        ("de", "In [Münster] regnet es.", "DE"),
        ("ar", "أمطار في [تايلند]", "TH"),
        ("ar", "أمطار في [المملكة]", None),
        ("ar", "الرئيس [الأمريكي]", "US"),
        ("zh", "[俄国]的冬天", "RU"),
    ],
)
def test_the_country_that_a_reader_of_the_language_would_think_of(
    parser, language, marked, country
):
    place = parsed(parser, language, marked).toponyms[0].place
    assert (place and place.country_code) == country


def test_looser_spellings(parser):
    assert names(parsed(parser, "es", "La [UE] calla.")) == ["European Union"]
    assert names(parsed(parser, "de", "In der [Ostukraine].")) == ["Ukraine"]
    assert names(parsed(parser, "uk", "У [Кривому Розі].")) == ["Kryvyy Rih"]
    assert names(parsed(parser, "ru", "В [Паддингтоне] в [Лондоне]."))[0] == "Paddington"
    assert names(parsed(parser, "uk", "У [Пенсільванії]."))[0] == "Pennsylvania"
    assert names(parsed(parser, "ar", "في [دانفيرملين] في [اسكتلندا]"))[0] == "Dunfermline"


def test_a_foreign_name_in_a_phrase_with_no_language_is_the_famous_place(parser):
    assert names(parsed(parser, None, "[Londres]")) == ["London"]
    assert names(parsed(parser, None, "[Francia]")) == ["France"]
    assert names(parsed(parser, None, "[Londres], [Argentina]")) == ["Londres", "Argentina"]


def test_a_name_of_the_users_own_is_not_divided(parser):
    document = parsed(parser, "zh", "在[北京花园小区]")
    mend_spans(document, ListedNames(["北京花园小区"]))
    assert [one.text for one in document.toponyms] == ["北京花园小区"]
