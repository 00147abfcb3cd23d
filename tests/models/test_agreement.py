"""A doubtful name goes the way of its other uses."""

import re

from geometo.models.agreement import Sighting, believed
from geometo.records import Toponym

# On its own, a name needs a presence of about 0.73.
LINE = [1.0, -1.0]


def kept(marked):
    """`Ruko@0.6` is a sighting with that presence. Returns the presences of those that stay."""
    text, *rest = re.split(r"(\w+)@([\d.]+)", marked)
    sightings = []
    for name, presence, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        toponym = Toponym(
            name, len(text), len(text + name), float(presence), "literal", 1, "literal"
        )
        sightings.append(Sighting(toponym, float(presence)))
        text += name + after
    return [one.span_score for one in believed(text, sightings, LINE)]


def test_a_name_that_is_used_once_stands_on_its_own():
    assert kept("Ruko@0.6 and Tavi@0.8 flooded") == [0.8]


def test_a_sure_use_saves_a_doubtful_one_in_any_case():
    assert kept("RUKO@0.6 - Rain fell in Ruko@0.999 today") == [0.6, 0.999]


def test_a_name_that_is_mostly_passed_over_is_dropped():
    assert kept("Ruko said so, and Ruko left. They fired at Ruko@0.9 twice") == []


def test_a_sure_use_is_never_dropped():
    assert kept("Ruko said so. " * 20 + "He flew to Ruko@0.995 today") == [0.995]


def test_longer_words_and_distant_uses_do_not_count():
    assert kept("Rukov and deRuko met in Ruko@0.8 today") == [0.8]
    assert kept("Ruko said so." + " and so on" * 600 + " in Ruko@0.8 today") == [0.8]
