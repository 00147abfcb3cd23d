import re

import pytest

from geometo.records import Document, Toponym


@pytest.fixture
def marked():
    """Makes a document from a text whose toponyms are in {braces}, or {name|type}."""

    def make(source):
        text, toponyms = "", []
        for number, part in enumerate(re.split(r"[{}]", source)):
            name, _, kind = part.partition("|")
            if number % 2:
                span = len(text), len(text) + len(name)
                toponyms.append(Toponym(name, *span, 1.0, "literal", 1.0, kind or "literal"))
            text += name
        return Document(text, toponyms=toponyms)

    return make
