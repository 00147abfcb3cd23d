"""A book is one work."""

from geometo import Document
from geometo.text.works import Works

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


def last_place(parser, *paragraphs):
    *_, last = parser.pipe(Document(text, paragraph_of="tour") for text in paragraphs)
    return last.toponyms[0].place


def background(*paragraphs):
    works = Works()
    return [works.follow(Document(text, paragraph_of="tour")) for text in paragraphs][-1].background


def test_a_dash_is_no_part_of_a_name():
    assert background("We came to Leeds--Rain again--On to Weston-super-Mare.", "") == (
        "Leeds",
        "Weston-super-Mare",
    )


def test_a_person_who_is_spoken_to_is_no_part_of_the_scene():
    talk = "I spoke to Victoria in Hobart. " + "Victoria laughed. " * 5
    assert background(talk, "") == ("Hobart",)


def test_small_towns_set_the_scene(parser):
    tour = "We slept at Bakewell, lunched at Matlock and walked from Wirksworth to Ashbourne."
    assert last_place(parser, tour, "Next day we came to Clifton.").country_code == "GB"


def test_a_lesser_namesake_far_from_the_scene_is_not_given(parser):
    tour = "We were in Nairobi, then in Mombasa, and went from Zanzibar to Mauritius."
    arrival = "At last we came to Rodriguez."
    assert parser.parse(arrival).toponyms[0].place
    assert last_place(parser, tour, arrival) is None
    assert last_place(parser, tour, "At last we came to Rodriguez, Rizal.").country_code == "PH"
