import pytest

from geometo import Document
from geometo.events.marking import amend_detection
from geometo.records import Toponym


@pytest.mark.parametrize(
    ("text", "is_place"),
    [
        ("The temple burned in 356 B.C.", False),
        ("In 218 B.C. Hannibal crossed the river.", False),
        ("The wall was raised in B.C. 478, and stood long.", False),
        ("It is a vase of the fifth century B.C. from a grave.", False),
        ("In 44 B.C. Caesar was killed.", False),
        ("He died in Egypt, 30 B.C. The war was over.", False),
        ("Wind kept 3 B.C. Ferries in port.", True),
        ("Fires threaten 12 B.C. towns.", True),
        ("In B.C. 40 people were rescued.", True),
        ("In B.C. 1,200 homes lost power.", True),
        ("Write to Nanaimo, B.C. 250-555-0100.", True),
    ],
)
def test_the_mark_of_an_era_is_no_place(text, is_place):
    start = text.index("B.C.")
    found = Toponym("B.C.", start, start + 4, 0.9, "literal", 0.9, "literal")
    amend_detection(document := Document(text, toponyms=[found]))
    assert bool(document.toponyms) == is_place
