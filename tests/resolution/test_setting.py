"""What the words around the names say of the country."""

import pytest

from geometo.resolution.setting import read_setting


def test_the_countries_with_most_local_words_are_hinted():
    setting = read_setting("The Sheriff said a felony took place downtown.", "en")
    assert (setting.hinted, setting.words) == ({"US"}, 3)


def test_a_language_with_no_list_hints_at_nothing():
    assert read_setting("El sheriff", "es").hinted == set()


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("The borough council and a Tory councillor met NHS staff in [Lancaster].", "GB"),
        ("The sheriff said the felony arraignment is in [Lancaster].", "US"),
    ],
)
def test_local_words_choose_among_namesakes(resolve, text, country):
    assert resolve(text)[0].place.country_code == country


@pytest.mark.parametrize(
    ("text", "country"),
    [
        ("[~Russia] bombed the city of [Raqqa]", "SY"),
        ("[~Britain] lost a soldier in the town of [Lashkar Gah]", "AF"),
        ("[~France] and the [~United States] sent troops to [Gao]", "ML"),
    ],
)
def test_a_foreign_actor_does_not_unplace_the_scene(resolve, text, country):
    assert resolve(text)[-1].place.country_code == country
