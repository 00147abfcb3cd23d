from geometo.text.tags import without_tags

PAGE = (
    '<p>Floods hit <a href="/news/London/Paris" title="In Berlin">Perth</a>, <b>Scotland</b>.'
    '</p><p>Residents of Port&nbsp;Harcourt fled.<img alt="Nairobi"/></p>'
    "<style>p {font-family: Georgia, Geneva}</style>"
)


def test_only_what_a_browser_would_show_is_tagged(parser):
    toponyms = parser.parse(PAGE).toponyms
    assert [(one.text, one.place.country_code) for one in toponyms] == [
        ("Perth", "GB"),
        ("Scotland", "GB"),
        ("Port&nbsp;Harcourt", "NG"),
    ]
    assert all(PAGE[one.start_char : one.end_char] == one.text for one in toponyms)


def test_a_given_span_may_lie_inside_a_tag(parser):
    start = PAGE.index("Nairobi")
    (toponym,) = parser.parse(PAGE, spans=[(start, start + 7)]).toponyms
    assert toponym.place.country_code == "KE"


def test_other_angle_brackets_are_text():
    text = "<ann> left <a town near Oslo> when x<b and y>3 <London>"
    assert without_tags(text) == text


def test_a_name_inside_an_address_is_no_toponym(parser):
    text = "We reached [Gao](img/Berlin.png), says https://example.org/news/Nigeria-Lagos-floods."
    assert [one.text for one in parser.parse(text).toponyms] == ["Gao"]
