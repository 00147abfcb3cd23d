"""Towns that texts call by the first part of their names."""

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
