from xml.etree import ElementTree

from geometo import Document

TEXT = "Floods hit Lima, <img src=x onerror=alert(1)> and Qorvanteshlu."


def test_to_dict_is_the_line_of_jsonl(geometo, parser):
    (record,) = geometo(
        "tag", geometo.write("a.jsonl", [{"id": "a", "text": TEXT, "n": 1}])
    ).records
    document = parser.parse(Document(TEXT, "a", {"n": 1}))
    assert document.to_dict() == record
    assert document.toponyms[0].place.to_dict() == record["toponyms"][0]["place"]


def test_a_notebook_shows_marks_and_places_and_text_stays_text(parser):
    shown = ElementTree.fromstring(parser.parse(TEXT)._repr_html_())
    assert "".join(shown.find("p").itertext()) == TEXT
    assert [mark.text for mark in shown.iter("mark")] == ["Lima", "Qorvanteshlu"]
    assert "Peru" in shown.findall("table/tr")[1][2].text
    assert shown.findall("p")[1].text.startswith("Main place: Lima")


def test_a_notebook_shows_only_the_start_of_a_book(parser):
    shown = parser.parse("They walked on for days and days, and came to Lima. " * 300)._repr_html_()
    assert "and 270 more" in shown
    assert shown.count("<mark") < 100
