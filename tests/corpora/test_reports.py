import gzip
import json

from geometo import Document, Toponym
from geometo.corpora.reports import read_humanitarian
from geometo.evaluation.overlap import phrase_scores

TEXT = "Rain hit Kita, Bla and Segou Region districts. Malian aid reached the town of San."
PHRASES = {"Kita, Bla and Segou Region districts": "LOC", "Malian": "AST", "town of San": "LOC"}


def splits(folder):
    spans = [
        {"start": TEXT.index(phrase), "end": TEXT.index(phrase) + len(phrase), "label": label}
        for phrase, label in PHRASES.items()
    ]
    records = [
        {"lead_id": number, "source": f"report {number // 2}", "text": TEXT, "annotations": spans}
        for number in range(60)
    ]
    (folder / "humanitarian").mkdir()
    content = "\n".join(map(json.dumps, records)).encode()
    (folder / "humanitarian/humset-even.jsonl.gz").write_bytes(gzip.compress(content))
    return [list(read_humanitarian(folder, split)) for split in ("train", "dev", "test")]


def test_only_the_plain_names_of_a_phrase_are_taught(tmp_path):
    train, dev, test = splits(tmp_path)
    names = [(TEXT[one.start_char : one.end_char], one.reading) for one in train[0].toponyms]
    assert names == [
        ("Kita", "literal"),
        ("Bla", "literal"),
        ("Malian", "associative"),
        ("San", "literal"),
    ]
    assert (9, 45) in train[0].unlabelled
    sources = [{int(one.id.split(":")[1]) // 2 for one in part} for part in (train, dev, test)]
    assert sum(map(len, sources)) == 30


def test_a_phrase_is_found_by_any_name_in_it(tmp_path):
    gold = splits(tmp_path)[2][:1]
    found = [
        Toponym(name, TEXT.index(name), TEXT.index(name) + len(name), 1, "literal", 1, "literal")
        for name in ("Rain", "Bla", "Segou", "Malian")
    ]
    assert phrase_scores(gold, [Document(TEXT, toponyms=found)]) == {
        "literal_phrases": {"toponyms": 2, "recall": 0.5, "accuracy": 1, "precision": 0.75},
        "associative_phrases": {"toponyms": 1, "recall": 1, "accuracy": 0, "precision": 0},
    }
