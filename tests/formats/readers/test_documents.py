"""Web pages, feeds, Word documents and PDFs."""

import csv
import gzip
import json
import re
import socket
import zlib

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from geometo.formats import pdf_process
from geometo.formats.listing import list_inputs
from geometo.formats.settings import ReadSettings

from .pdfs import pdf

STORY = (
    "Heavy rain closed the roads around the city on Monday, and thousands left their homes. " * 3
)
PAGE = f"""<!DOCTYPE html><html><head><meta charset="{{}}"><title>Floods</title>
<script>var city = "Berlin";</script></head><body><nav><a href="/fr">France</a></nav>
<article><h1>Floods</h1><p>Rain in S&atilde;o
  <b>Paulo</b> and Köln.</p><p>{STORY}</p></article><footer>Made in Oslo</footer></body></html>"""


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1252", "utf-16"])
def test_a_page_gives_its_article(files, encoding):
    path = files.write("a.html", PAGE.format("iso-8859-1").encode(encoding))
    paragraphs = ["Floods", "Rain in São Paulo and Köln.", STORY.strip()]
    assert files.texts(path) == ["\n\n".join(paragraphs)]
    parts = [(one.text, one.paragraph_of) for one in files.read(path, unit="paragraph")]
    assert parts == [(text, "a.html") for text in paragraphs]


def test_a_page_that_is_empty_misdeclared_or_too_large(files):
    assert "has no text" in files.refusal(files.write("a.html", "<html><script>x()</script>"))
    misdeclared = PAGE.format("utf-8").encode("cp1252")
    assert "--encoding" in files.refusal(files.write("a.html", misdeclared))
    swelling = gzip.compress(b" " * (65 << 20), 1)
    assert "limit of 64 MB" in files.refusal(files.write("a.html.gz", swelling))


RSS = """<?xml version="1.0"?>{}<rss version="2.0"><channel><title>Berlin news</title><item>
<title>Floods</title><link>https://example.org/1</link>
<pubDate>Mon, 06 Jan 2020 10:00:00 +0100</pubDate>
<description>
&lt;p&gt;In S&amp;atilde;o Paulo&lt;/p&gt;&lt;script&gt;Oslo&lt;/script&gt;</description>
</item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><entry><title>Floods</title>
<link href="https://example.org/1"/><updated>2020-01-06T09:00:00Z</updated><summary>Short</summary>
<content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">In São Paulo</div></content>
</entry></feed>"""


@pytest.mark.parametrize(("name", "feed"), [("a.xml", RSS.format("")), ("a.atom", ATOM)])
def test_an_item_is_a_document_with_its_link_and_date(files, name, feed):
    (document,) = files.read(files.write(name, feed))
    assert document.fields == {
        "id": "https://example.org/1",
        "title": "Floods",
        "date": "2020-01-06T09:00:00Z",
        "link": "https://example.org/1",
        "text": "Floods\n\nIn São Paulo",
    }
    assert "breaks off" in files.refusal(files.write(name, feed[:-9]))


CAPTION = '<media:description type="plain">A view of Bern</media:description>'
SUMMARY = "<description>Rain in Lima</description>"


@pytest.mark.parametrize(
    ("item", "text"),
    [
        (f'{SUMMARY}<media:content url="a.jpg">{CAPTION}</media:content>', "Rain in Lima"),
        (CAPTION + SUMMARY, "Rain in Lima"),
        (f"{SUMMARY}<content:encoded></content:encoded>", "Rain in Lima"),
        (f"<media:group>{CAPTION}</media:group>", "A view of Bern"),
    ],
)
def test_neither_a_caption_nor_empty_content_hides_an_item_s_text(files, item, text):
    spaces = 'xmlns:media="http://search.yahoo.com/mrss/" '
    spaces += 'xmlns:content="http://purl.org/rss/1.0/modules/content/"'
    feed = f'<rss version="2.0" {spaces}><channel><item>{item}</item></channel></rss>'
    assert files.texts(files.write("a.rss", feed)) == [text]


def test_nothing_that_a_feed_or_a_page_names_is_fetched(files):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/"
        outside = RSS.format(f'<!DOCTYPE rss SYSTEM "{url}">')
        assert len(files.texts(files.write("a.rss", outside))[0]) > 10
        entity = RSS.format(f'<!DOCTYPE rss [<!ENTITY a SYSTEM "{url}">]>')
        assert "declares entities" in files.refusal(files.write("a.rss", entity))
        assert "not an RSS or Atom feed" in files.refusal(files.write("a.rss", url))
        head = f'<link rel="canonical" href="{url}"><base href="{url}"><script src="{url}">'
        page = PAGE.format("utf-8").replace("<script>", head)
        page = page.replace("html><html>", f'html SYSTEM "{url}"><html>', 1)
        assert STORY.strip() in files.texts(files.write("a.html", page))[0]
        files.read(files.write("a.html", url))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_word_document_reads_with_its_changes_accepted(files):
    document = docx.Document()
    paragraph = document.add_paragraph("To ")._p
    for change, kind, words in (("del", "delText", "Bern"), ("ins", "t", "Oslo")):
        run = f"<w:r><w:{kind}>{words}</w:{kind}></w:r>"
        paragraph.append(parse_xml(f"<w:{change} {nsdecls('w')}>{run}</w:{change}>"))
    for cell, words in zip(document.add_table(1, 2).rows[0].cells, ("New", "York"), strict=True):
        cell.text = words
    document.save(path := files.folder / "a.docx")
    assert files.texts(path) == ["To Oslo\n\nNew\n\nYork"]


REPORT = pdf(
    ["Floods hit Mozam-", "bique and Guinea-", "Bissau today."], [], ["It rained in Oslo."]
)


@pytest.mark.parametrize("unit", ["auto", "paragraph"])
def test_a_pdf_s_words_are_rejoined_and_each_mention_has_its_page(files, unit):
    path = files.write("a.pdf", REPORT)
    records = map(json.loads, (tagged := files.run(path, unit=unit)).read_text().splitlines())
    found = [
        (record["text"][one["start_char"] : one["end_char"]], one["page"])
        for record in records
        for one in record["toponyms"]
    ]
    assert found == [("Mozambique", 1), ("Guinea-Bissau", 1), ("Oslo", 3)]
    *_, last = csv.DictReader(files.run(tagged, "csv", tagged=True).read_text().splitlines())
    assert (last["text"], last["page"]) == ("Oslo", "3")


@pytest.mark.parametrize(
    ("limit", "value"), [("_MOST_BYTES", 100 << 20), ("_SECONDS_A_PAGE", 0.02)]
)
def test_a_pdf_that_swells_costs_no_other(files, monkeypatch, limit, value):
    packed = zlib.compress(zlib.compress(b" " * (150 << 20), 1)).hex()
    stream = f"/Length {len(packed)}/Filter[/AHx/Fl/Fl]>>\nstream\n{packed}\nendstream"
    swelling = re.sub(r"(?s)/Length.*endstream", stream, pdf(["Oslo"]))
    with monkeypatch.context() as patch:
        patch.setattr(pdf_process, limit, value)
        assert "past the limit of" in files.refusal(files.write("a.pdf", swelling))
    assert files.texts(files.write("b.pdf", pdf(["Oslo"]))) == ["Oslo"]


def test_a_pdf_with_no_text_needs_ocr(files):
    assert "needs OCR" in files.refusal(files.write("a.pdf", pdf([])))
    files.read(files.write("a.pdf", REPORT))
    assert list(files.notes.remarks) == ["a.pdf has pages with no text, which may need OCR"]


@pytest.mark.parametrize(
    ("content", "remedy"),
    [
        (PAGE, "--input-format html"),
        ("<p>Rain in Oslo</p>", "--input-format html"),
        (ATOM.encode("utf-16"), "--input-format feed"),
        ('<?xml version="1.0"?>\n<!-- A letter -->\n<TEI xmlns="">', "--input-format tei"),
        ('<?xml version="1.0"?>\n<kml>', "markup of a kind"),
        (REPORT, "--input-format pdf"),
        ('[\n  {\n    "text": "a"', "--input-format json"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0", "save it as .xlsx"),
        (b"PK\3\4\x14\0", "zip archive"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", "binary data"),
        (r"{\rtf1\ansi Oslo}", "RTF"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_plain_text_is_named(files, content, remedy):
    assert remedy in files.refusal(files.write("a.txt", content))


def test_chat_is_no_markup_and_tags_are_read_if_text_is_asked_for(files):
    assert files.texts(files.write("a.txt", "<ann> in Oslo")) == ["<ann> in Oslo"]
    assert files.texts(files.write("a.txt", "<p>Oslo</p>"), form="text") == ["<p>Oslo</p>"]


@pytest.mark.parametrize("form", ["csv", "geojson", "geojsonseq", "html", "parquet", "xlsx"])
@pytest.mark.parametrize("text", ["Rain in Oslo.", ""])
def test_no_output_is_taken_for_an_input(files, form, text):
    source = files.write("a.txt", text)
    output = files.run(source, form)
    output = output.rename(output.with_suffix(output.suffix.replace("seq", "l")))
    listing = list_inputs([files.folder], ReadSettings())
    assert [one.path for one in listing.sources if one.path.stat().st_size] == [source][: len(text)]


def test_a_folder_of_mixed_kinds_is_read_whole_in_workers(geometo):
    geometo.write("in/a.html", PAGE.format("utf-8"))
    geometo.write("in/a_files/advert.html", PAGE.format("utf-8"))
    geometo.write("in/b.pdf", REPORT[:40])
    geometo.write("in/c.pdf", REPORT)
    geometo.write("in/d.xml", ATOM)
    geometo.write("in/e.xml", "<kml/>")
    geometo.write("in/~$f.docx", b"\0")
    result = geometo("tag", "in", "--workers", 2, "--errors", "bad.jsonl", status=1)
    assert [names[0] for names in result.names] == ["São Paulo", "Mozambique", "São Paulo"]
    assert "passed over 2 files of other types" in result.err
    assert json.loads((geometo.folder / "bad.jsonl").read_text())["source"] == "in/b.pdf"
    assert geometo("tag", "--input-format", "pdf", stdin=REPORT).names == result.names[1:2]
