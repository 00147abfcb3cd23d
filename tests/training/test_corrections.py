import json

import pytest

from geometo import Geoparser
from geometo.cli.main import cli
from geometo.corpora.gold import GoldDocument
from geometo.corpora.own import marked_text
from geometo.training import correction_run
from geometo.training.augmentation import mention_text
from geometo.training.corrections import Corrections, as_labelled_by
from geometo.training.examples import gold_examples

PEOPLES = [
    "Kenyan",
    "Polish",
    "Chilean",
    "Thai",
    "Danish",
    "Iraqi",
    "Greek",
    "Cuban",
    "Swiss",
    "Lao",
]
TOWNS = ["Lyon", "Kano", "Cusco", "Perth", "Osaka", "Leeds", "Dayton", "Hue", "Graz", "Pune"]
DEEDS = ["officials met", "traders arrived", "doctors worked", "firms invested", "police searched"]


def examples(model, *lines):
    documents = [GoldDocument("", *marked_text(line)) for line in lines]
    return [one for text in documents for one in gold_examples(text, model.manifest, ["type"])]


def test_a_kind_that_the_user_deletes_is_not_rehearsed(parser):
    model = parser.tagger.model
    lines = [f"{people} officials met in [Oslo|literal]." for people in PEOPLES[:3]]
    found = Corrections.find(examples(model, *lines, "Snow fell in [Riga|literal]."), model)
    assert (len(found.corrected), len(found.confirmed)) == (3, 1)
    assert found.corrected[0].tags[0].tolist() == [1, 0, 0]

    (draft,) = as_labelled_by(model, examples(model, "Italian officials flew to Lima."))
    kept = found.uncontested(draft)
    assert [mention_text(draft, one) for one in draft.mentions] == ["Italian", "Lima"]
    assert [mention_text(kept, one) for one in kept.mentions] == ["Lima"]
    assert kept.tags.any(axis=1).tolist() == [False] + [True] * 5


@pytest.fixture
def train(tmp_path, monkeypatch, capsys):
    """Trains on records from which the adjectives of countries were deleted."""
    monkeypatch.delenv("GEOMETO_DATA", raising=False)
    # A short rehearsal, to save time.
    monkeypatch.setattr(correction_run, "_FEWEST_REHEARSED_PIECES", 5000)
    monkeypatch.setattr(correction_run, "_REHEARSED", correction_run._REHEARSED[:1])
    with (path := tmp_path / "corrected.jsonl").open("w") as file:
        for people, town, deed in zip(PEOPLES, TOWNS, DEEDS * 2, strict=True):
            text = f"{people} {deed} in {town}."
            span = {"start_char": text.index(town), "end_char": len(text) - 1, "reading": "literal"}
            print(json.dumps({"text": text, "toponyms": [span]}), file=file)

    def run(*options):
        arguments = ["train", str(path), "-o", str(tmp_path / "mine"), "--device=cpu", *options]
        cli.main(arguments, standalone_mode=False)
        return capsys.readouterr().err

    return run


def test_tag_correct_retrain(tmp_path, train):
    report = train("--epochs=60")
    assert "held out 2 documents with 2 toponyms" in report
    assert "before: 2 mistakes (2 false, 0 missed, 0 misread)\nafter: 0 mistakes" in report
    assert "no better" not in report
    mine = Geoparser(tmp_path / "mine", "cpu", resolve=False)
    toponyms = mine.parse("Turkish traders arrived in Lima. Moscow denied the report.").toponyms
    assert [(one.text, one.reading) for one in toponyms] == [
        ("Lima", "literal"),
        ("Moscow", "associative"),
    ]


def test_a_model_that_learned_nothing_is_called_no_better(train):
    report = train("--learning-rate=1e-9", "--epochs=1", "--quiet")
    assert report == "the new model is no better than fast on the held-out documents\n"
