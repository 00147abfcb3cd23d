"""A book is one work."""

from geometo import Document

PARAGRAPHS = [
    "We landed at Aberdeen and stayed a week in Dundee, for it rained all over Scotland.",
    "The inn in Newport, Shropshire, was cold.",
    "Nothing happened for days.",
    "On Monday we rode to Perth.",
    "At last we came back to Newport.",
]


def last_two(toponyms):
    return [(one["place"]["country_code"], round(one["place"]["lat"])) for one in toponyms[-2:]]


def test_paragraphs_share_their_places_in_every_way_of_running(geometo):
    geometo.write("book.txt", "\n\n".join(PARAGRAPHS))
    whole = geometo("tag", "book.txt")
    assert last_two(whole.toponyms) == [("GB", 56), ("GB", 53)]
    assert geometo("tag", "book.txt", "--shard", "0/2").records == whole.records[1::2]
    assert geometo("resolve", stdin=whole.out).out == whole.out


def test_lines_and_other_files_are_independent(geometo, parser):
    geometo.write("a.txt", "\n\n".join(PARAGRAPHS[:3]))
    geometo.write("b.txt", "\n".join(PARAGRAPHS))
    geometo.write("c.txt", "\n\n".join(PARAGRAPHS[3:]))
    perths = [one for one in geometo("tag", ".").toponyms if one["text"] == "Perth"]
    assert perths == parser.parse(PARAGRAPHS[3]).to_dict()["toponyms"] * 2


def test_pipe_takes_paragraphs(parser):
    documents = parser.pipe(Document(text, paragraph_of="tour") for text in PARAGRAPHS)
    toponyms = [one.to_dict() for document in documents for one in document.toponyms]
    assert last_two(toponyms) == [("GB", 56), ("GB", 53)]
