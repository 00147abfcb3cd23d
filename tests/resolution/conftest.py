import re
from functools import cache

import pytest

from geometo import Document, Toponym
from geometo.resolution.resolver import Resolver
from geometo.settings import PlaceSettings


def marked_document(text, **about):
    """A text with its [literal] and [~associative] toponyms marked."""
    document = Document("", **about)
    for number, part in enumerate(re.split(r"[\[\]]", text)):
        start, name = len(document.text), part.removeprefix("~")
        document.text += name
        if number % 2:
            use = ("literal", 1, "literal") if name == part else ("associative", 0, "metonym")
            document.toponyms.append(Toponym(name, start, start + len(name), 1, *use))
    return document


@cache
def default_resolver():
    return Resolver(PlaceSettings())


@pytest.fixture
def resolve():
    """Gives the toponyms of a marked text their places, with no encoder."""

    def toponyms(text, about=None, **settings):
        resolver = Resolver(PlaceSettings(**settings)) if settings else default_resolver()
        return resolver.resolve([marked_document(text, **about or {})])[0].toponyms

    return toponyms
