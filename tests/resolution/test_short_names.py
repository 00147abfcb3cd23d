"""Places that texts call by a part of their names."""

import pytest


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("We rowed from [Henley] to [Marlow].", "Henley-on-Thames"),
        ("Shops in [Weston] and [Clevedon] were flooded.", "Weston-super-Mare"),
        ("He studied in [Halle] and [Leipzig].", "Halle (Saale)"),
    ],
)
def test_a_town_is_found_without_the_words_that_say_where_it_lies(resolve, text, name):
    assert resolve(text)[0].place.name == name


def test_a_province_in_a_list_needs_no_generic_word(resolve):
    listed = resolve("Cases rose in [Santa Cruz], [Beni] and [Tarija].")
    assert [one.place.country_code for one in listed] == ["BO"] * 3


def test_a_river_is_not_meant_without_its_article(resolve):
    text = "We left [Liverpool], had sight of [Madeira] in May, and stood on for [Cape Town]."
    assert resolve(text)[1].place.country_code == "PT"
