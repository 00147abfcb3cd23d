"""Names that hold the name of a place in which, or beside which, they lie."""

import pytest


@pytest.mark.parametrize(
    ("text", "host"),
    [
        ("[University of Nairobi]", "Nairobi"),
        ("[Bank of Japan]", "Japan"),
        ("[Eldoret Police]", "Eldoret"),
        ("[Tooele Valley], [Utah]", "Tooele"),
        ("[Solan-Kandaghat road], [Himachal Pradesh]", "Solan"),
        ("[Mill Rd E Enumclaw], [Washington]", "Enumclaw"),
        ("[Gravesend DA13], [England]", "Gravesend"),
    ],
)
def test_an_unknown_name_is_placed_as_a_part_of_its_host(resolve, text, host):
    place = resolve(text)[0].place
    assert (place.name, place.match) == (host, "part")


@pytest.mark.parametrize("text", ["[Leeds Road]", "[Leeds Road], [England]", "[Charles Island]"])
def test_a_road_or_an_island_is_not_the_place_that_shares_its_name(resolve, text):
    assert resolve(text)[0].place is None
