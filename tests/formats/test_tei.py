"""TEI in, and the same file out with its places marked."""

import re
from xml.etree import ElementTree

import pytest

from geometo import GeometoError, Place, Toponym
from geometo.formats.tei.marking import marked
from geometo.formats.tei.parsing import parse_edition

HEADER = "<teiHeader><fileDesc><title>From <hi>Paris</hi></title></fileDesc></teiHeader>"
ADDED = re.compile(r"<placeName ref=[^>]* cert=[^>]*>(.*?)</placeName>", re.DOTALL)
PLACE = Place("geonames:1", "", 1, 2, None, None, None, None, None, "city", None, 0.9)
POINTER = ' ref="https://sws.geonames.org/1/" cert="0.9"'


def tei(body, prolog=""):
    root = "<TEI xmlns='http://www.tei-c.org/ns/1.0' >"
    return f"{prolog}{root}{HEADER}\r\n<text><body><p>{body}</p></body></text></TEI>"


def mark(data, name):
    edition = parse_edition(data)
    start = edition.text.index(name)
    toponym = Toponym(name, start, start + len(name), 1, "literal", 1, "literal", "resolved", PLACE)
    return marked(edition, [toponym])


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (" to\r\n   New<lb/>York &amp; S&#227;o  Paulo ", "to New York & São Paulo"),
        ("Con-\n <lb break='no'/>\n stan<pb break='no'/>tinople", "Constantinople"),
        ("to <del>Rome</del> <add>Bath</add><!-- Oslo --><fw>12</fw>.", "to Bath."),
        ("(<choice>\n<sic>Lnodon</sic>\n<corr>London</corr>\n</choice>)", "(London)"),
        ("<app><lem>Bath</lem><rdg>Bade</rdg></app></p><p>Two", "Bath\n\nTwo"),
        ("<app> <rdg>Bath</rdg> <rdg>Bade</rdg> </app>", "Bath"),
        ("<choice><unclear>Bath</unclear><unclear>Both</unclear></choice>", "Bath"),
        ("<l>One</l><l>Two</l>", "One\nTwo"),
        ("of<placeName>Dorking</placeName>we (<region>Kent</region>)", "of Dorking we (Kent)"),
        ("<forename>Ann</forename><surname>Carr</surname>'s B<hi>at</hi>h", "Ann Carr's Bath"),
        ("在<placeName>北京</placeName>的", "在北京的"),
    ],
)
def test_the_reading_text(body, text):
    edition = parse_edition(tei(body).encode())
    assert (edition.text, edition.title) == (text, "From Paris")


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("Málaga", "é &amp; é  to [Málaga]."),
        ("Évora", "to [&#201;vor&#97;]."),
        ("New York", "to [New<lb/>\r\n  York], then"),
        ("Mt. Kenya", "to [M<hi>t.</hi> Kenya]."),
        ("New York", "to [<hi>New</hi> <add ><hi>York</hi></add >]."),
        ("Bath", "<hi>to [Bath] now</hi>"),
        ("Bath", "<w>to</w> [<w>Bath</w>]"),
        ("Bath", "<choice><sic>Bth</sic><corr>[Bath]</corr></choice>"),
        ("Trent", "[Tr-<lb break='no'/>ent]"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1"])
def test_only_the_tags_are_added(name, body, encoding):
    prolog = f"<?xml version='1.0' encoding='{encoding.removesuffix('-sig')}'?>"
    before = tei(body.replace("[", "").replace("]", ""), prolog)
    after = tei(body.replace("[", f"<placeName{POINTER}>").replace("]", "</placeName>"), prolog)
    assert mark(before.encode(encoding), name) == (after.encode(encoding), [])


@pytest.mark.parametrize(
    ("body", "left_out"),
    [
        ("<hi>to New</hi> York", 1),
        ("<![CDATA[to New York]]>", 1),
        ("<placeName ref='#ny'>New York</placeName>", 0),
        ("<placeName>New York Harbour</placeName>", 0),
        ("<persName>Lady New York</persName>", 0),
    ],
)
def test_other_markup_is_respected(body, left_out):
    data, toponyms = mark(tei(body).encode(), "New York")
    assert (data.decode(), len(toponyms)) == (tei(body), left_out)


def test_a_name_without_a_pointer_gains_one_and_a_prefix_is_kept():
    data, _ = mark(tei("<placeName n='1'>Bath</placeName>").encode(), "Bath")
    assert data.decode() == tei(f"<placeName{POINTER} n='1'>Bath</placeName>")
    data, _ = mark(b"<t:TEI xmlns:t='x'><t:text><t:p>Bath</t:p></t:text></t:TEI>", "Bath")
    assert ElementTree.fromstring(data).findtext(".//{x}placeName") == "Bath"


def test_plain_entities_are_read_and_kept():
    prolog = "<!DOCTYPE TEI SYSTEM 'tei.dtd' [<!ENTITY ny 'New York'>]>"
    data = tei("&ny; or S&atilde;o Paulo", prolog).encode()
    assert parse_edition(data).text == "New York or São Paulo"
    assert b">&ny;</placeName>" in mark(data, "New York")[0]
    assert b">S&atilde;o Paulo</placeName>" in mark(data, "São Paulo")[0]
    assert mark(data, "York")[0] == data


@pytest.mark.parametrize(
    ("document", "message"),
    [
        (tei("&a;", "<!DOCTYPE TEI [<!ENTITY a SYSTEM 'other.xml'>]>"), "never read"),
        (tei("&b;", "<!DOCTYPE TEI [<!ENTITY a 'x'><!ENTITY b '&a;&a;'>]>"), "other entities"),
        (tei("<hi>" * 300), "nested deeper"),
        (tei("<hi>open"), "mismatched tag"),
        (tei("", "<?xml version='1.0' encoding='shift_jis'?>"), "save it as UTF-8"),
        (tei(""), "no words"),
        ("<html/>", "not TEI"),
        ("", "not well-formed"),
    ],
    ids=range(8),
)
def test_refusals(document, message):
    with pytest.raises(GeometoError, match=message):
        parse_edition(document.encode())


def test_from_file_to_file(geometo):
    body = "Ankara denied it. We sailed to <placeName ref='#n'>Naples</placeName> and to Malta."
    source = geometo.write("letter.tei", tei(body))
    geometo("tag", source, "-o", "out.xml")
    written = (geometo.folder / "out.xml").read_bytes().decode()
    assert ADDED.findall(written) == ["Malta"]
    assert ADDED.sub(r"\1", written) == tei(body)
    own = geometo("tag", "out.xml", "--input-format", "tei", "--spans-field", "place_names")
    assert [one["place"]["country_code"] for one in own.toponyms] == ["IT", "MT"]
    assert "one TEI file" in geometo("tag", "-o", "other.xml", stdin="To Oslo.", status=2).err
