"""What the page shows after corrections is what the commands give with its file."""

from playwright.sync_api import expect

from geometo.corpora.own import read_own

RECORDS = [
    {"id": "=1+1", "text": "🙂 Floods hit Paris on Monday. Rain fell in Paris, and in Lyon."},
    {"id": "'b', \"c\"", "text": "We drove from St. Louis to Springfield and on to Zorblatt."},
    {"id": 7, "text": "Moscow denied it. Snow closed the road to SAINT LOUIS and Perth."},
    {"id": 8, "text": "The boat sank at 35.5 N, 12.25 E."},
]
SHOWN = """it.mentions.map(({ source, start, now }) => [source.id, start, now.reading, now.status,
    now.place && [now.place.name, now.place.lat, now.place.lon, now.score, now.match]])"""


def given(records):
    keys = "name", "lat", "lon", "score", "match"
    return [
        [
            str(record["id"]),
            one["start_char"],
            one["reading"],
            one["place_status"],
            one["place"] and [one["place"][key] for key in keys],
        ]
        for record in records
        for one in record["toponyms"]
    ]


def fix(review, search, action, card=0, whole_name=False):
    review.search.fill(search)
    review.open("")
    review.correct(action, card, whole_name)
    if action == "Set on the map":
        review.page.click("#map")
    review.back()


def test_resolve_and_tag_give_what_the_page_showed(geometo, review):
    geometo.write("news.jsonl", RECORDS)
    geometo("tag", "news.jsonl", "-o", "map.html")
    tagged = geometo("tag", "news.jsonl").records
    geometo.write("tagged.jsonl", tagged)
    review.load()
    review.filter("reading", "Any")
    assert review.call("corpus.js", SHOWN) == given(tagged)

    fix(review, "paris", "Texas", card=1)
    fix(review, "louis", "No place", whole_name=True)
    fix(review, "zorblatt", "Set on the map")
    fix(review, "moscow", "Read as literal")
    fix(review, "lyon", "Read as associative", whole_name=True)
    fix(review, "perth", "Confirm place")
    fix(review, "35.5", "Confirm place")
    assert len(review.download()) == 7
    shown = review.call("corpus.js", SHOWN)
    assert sum(now != before for now, before in zip(shown, given(tagged), strict=True)) == 8
    for command in (["resolve", "tagged.jsonl"], ["tag", "news.jsonl"]):
        checked = geometo(*command, "--overrides", "corrections.csv").records
        assert given(checked) == shown

    taught = [
        one for gold in read_own(geometo.write("checked.jsonl", checked)) for one in gold.toponyms
    ]
    assert [(one.reading, one.lat) for one in taught] == [
        (reading, place and place[1]) for _, _, reading, _, place in shown
    ]


def test_a_mention_in_a_second_text_field(geometo, review):
    geometo.write("news.jsonl", [{"title": "Rain in Lyon", "body": "Floods hit Paris."}])
    command = ["tag", "news.jsonl", "--text-field", "title", "--text-field", "body"]
    geometo(*command, "-o", "map.html")
    review.load()
    fix(review, "paris", "No place")
    assert review.download() == [["Paris", "none", "", "", "news.jsonl:1", "11", "16", ""]]
    toponyms = geometo(*command, "--overrides", "corrections.csv").toponyms
    assert [one["place_status"] for one in toponyms] == ["resolved", "skipped"]


def test_a_download_holds_the_earlier_corrections_too(geometo, review):
    geometo.write("tagged.jsonl", geometo("tag", geometo.write("news.jsonl", RECORDS)).records)
    earlier = [
        "text,id,lat,lon,doc_id,reading",
        "Paris,,10,20,,associative",
        "Perth,none,,,,",
        "Timbuktu,,1,2,,",
        ",,,,7,associative",
    ]
    geometo.write("earlier.csv", "\n".join(earlier))
    geometo("resolve", "tagged.jsonl", "--overrides", "earlier.csv", "-o", "map.html")
    review.load()
    review.filter("reading", "Any")
    fix(review, "paris", "No place", whole_name=True)
    fix(review, "moscow", "Read as literal", whole_name=True)
    assert ["Timbuktu", "", "1", "2", "", "", "", ""] in review.download()
    again = geometo("resolve", "tagged.jsonl", "--overrides", "corrections.csv").records
    assert given(again) == review.call("corpus.js", SHOWN)

    # `export` never sees the file, but the records say which places it settled.
    geometo("export", geometo.write("checked.jsonl", again), "-o", "exported.html")
    review.load("exported.html")
    fix(review, "lyon", "No place")
    expect(review.page.locator("#download")).to_have_text("Download 1 correction")
    assert [row[:2] for row in review.download()] == [
        [name, "none"] for name in ("Paris", "Paris", "Perth", "Lyon")
    ]
