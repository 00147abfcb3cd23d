import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin

import geometo.spacy_component  # noqa: F401

TEXTS = ["Ankara rejected the offer, while floods hit Perth.", "", "Nothing here."]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("geometo", config={"prefer": "GB", "device": "cpu"})
    return nlp


def found(doc):
    return [
        (span.text, span._.reading, span._.place.country_code) for span in doc.spans["toponyms"]
    ]


def test_spans_have_a_reading_and_a_place(nlp):
    expected = [("Ankara", "associative", "TR"), ("Perth", "literal", "GB")]
    doc = nlp(TEXTS[0])
    assert found(doc) == expected
    assert [found(doc) for doc in nlp.pipe(TEXTS)] == [expected, [], []]
    perth = doc.spans["toponyms"][1]
    assert (perth.label_, perth.kb_id_) == ("literal", perth._.place.id)
    assert (doc[1:2]._.place, doc[1:2]._.reading) == (None, None)


def test_docs_and_the_pipeline_can_be_stored(nlp, tmp_path):
    stored = DocBin(store_user_data=True, docs=[doc := nlp(TEXTS[0])]).to_bytes()
    assert found(next(DocBin().from_bytes(stored).get_docs(nlp.vocab))) == found(doc)
    nlp.to_disk(tmp_path)
    assert found(spacy.load(tmp_path)(TEXTS[0])) == found(doc)


def test_spacy_finds_the_component_without_an_import(tmp_path):
    """The entry point is put on the path, so that this holds in a bare checkout too."""
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text("utf-8"))
    target = project["project"]["entry-points"]["spacy_factories"]["geometo"]
    (info := tmp_path / "geometo-0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: geometo\nVersion: 0\n")
    (info / "entry_points.txt").write_text(f"[spacy_factories]\ngeometo = {target}\n")
    script = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r}); import spacy\n"
        "nlp = spacy.blank('en'); assert 'onnxruntime' not in sys.modules\n"
        "nlp.add_pipe('geometo'); doc = nlp('To Oslo.')\n"
        "print(doc.spans['toponyms'][0]._.place.country)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert run.stdout == "Norway\n", run.stderr
