import gzip
import io
import tarfile

import pytest

from geometo.corpora.catalogue import read_corpus
from geometo.corpora.gold import GoldDocument
from geometo.corpora.languages.columns import annotated
from geometo.corpora.languages.entities import Convention, scored_documents, training_documents
from geometo.corpora.languages.lexicon import Lexicon
from geometo.evaluation.evaluate import evaluate
from geometo.evaluation.languages import detection_scores
from geometo.resolution.candidates import Finder

SPANISH = Convention("es", {"LOC": None}, actors_apart=True)


def sentence(tokens):
    """From "word word/TAG"."""
    pairs = (token.partition("/") for token in tokens.split())
    return annotated("", [(word, tag or "O") for word, _, tag in pairs])


def marked(document):
    return [(document.text[one.start_char : one.end_char], one.type) for one in document.toponyms]


def archive(path, files):
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as tar:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            tar.addfile(member, io.BytesIO(text.encode()))


@pytest.fixture
def texts():
    return [
        sentence("En Cuba/B-LOC , y de Cuba/B-LOC ."),
        sentence("Cuba/B-ORG votó con el Banco/B-ORG de/I-ORG Chile/I-ORG y la ONU/B-ORG ."),
    ]


def test_tokens_are_joined_as_they_are_typed():
    assert sentence("Vu d' Alep/B-LOC ( Syrie ) .").text == "Vu d'Alep (Syrie)."
    assert sentence("在 北/B-LOC 京/I-LOC 。")[1:] == ("在北京。", [(1, 3, "LOC")])


def test_a_country_that_acts_is_learned_and_a_name_inside_another_is_in_doubt(texts):
    _, document = training_documents(texts, SPANISH)
    assert marked(document) == [("Cuba", None)]
    assert [document.text[start:end] for start, end in document.unlabelled] == ["Chile"]


def test_scores_follow_the_convention(parser, texts):
    gold = list(scored_documents(texts, SPANISH))
    text = gold[1].text
    spans = [(at := text.index(name), at + len(name)) for name in ("Cuba", "Chile", "ONU")]
    report = detection_scores(gold, [[(3, 7)], spans], Finder(parser.resolver.layers, "es"))
    assert (report["places"]["precision"], report["places"]["recall"]) == (0.5, 0.5)
    assert report["places_strict"]["precision"] == 0.25


def test_the_lexicon_labels_only_what_is_plain():
    linked = [sentence("de Lugo/B-LOC con Ana/B-PER")] * 2
    text = "Ana vio Lugo y Sarria con un chef alemán y Pedro Lugo."
    document = Lexicon("es", linked).labelled(GoldDocument("", text))
    assert marked(document) == [("Lugo", None), ("alemán", "associative_modifier")]
    doubted = {text[start:end] for start, end in document.unlabelled}
    assert doubted == {"Sarria", "Pedro", "Lugo"}


def test_portuguese_contractions_are_joined_again(tmp_path):
    rows = enumerate([("Vem", "O"), ("de", "O"), ("o", "O"), ("Porto", "B-LOC")])
    (folder := tmp_path / "languages/uner_pt_bosque").mkdir(parents=True)
    lines = "".join(f"{number}\t{word}\t{tag}\n" for number, (word, tag) in rows)
    (folder / "pt_bosque-ud-test.iob2.gz").write_bytes(gzip.compress(lines.encode()))
    (document,) = read_corpus("bosque", "test", tmp_path)
    assert (document.text, marked(document)) == ("Vem do Porto", [("Porto", None)])


def test_parallel_news_is_compared_sentence_by_sentence(parser, tmp_path):
    files = {
        "DOCUMENT_IDS.tsv": "a\r\na\r\n",
        "NTREX-128/newstest2019-src.eng.txt": "It rained in Lima.\r\nIt snowed in Oslo.\r\n",
        "NTREX-128/newstest2019-ref.spa.txt": "Ayer llovió en Lima.\r\nY luego nevó mucho.\r\n",
    }
    archive(tmp_path / "languages/ntrex/ntrex.tar.gz", files)
    scores = evaluate(parser, "ntrex-es", "all", tmp_path).report["parallel_all"]
    assert scores == {"toponyms": 2, "recall": 0.5, "accuracy": 1, "precision": 1}


def test_a_chinese_country_is_labelled_where_it_serves_as_an_adjective():
    lexicon = Lexicon("zh", [sentence("中/B-LOC 国/I-LOC 和 市/B-LOC 镇/I-LOC")])
    document = lexicon.with_adjectives(GoldDocument("", "发展中国家的市镇欢迎中国医生"))
    assert [(one.start_char, one.end_char) for one in document.toponyms] == [(10, 12)]


def test_norwegian_marks_a_country_that_acts(tmp_path):
    (folder := tmp_path / "languages/norne").mkdir(parents=True)
    parts = {"nob": "Norge\tB-GPE_ORG\nvant\tO\n|\tO\n\n", "nno": "I\tO\nVoss\tB-GPE_LOC\n"}
    for name, lines in parts.items():
        (folder / f"{name}.tsv.gz").write_bytes(gzip.compress(lines.encode()))
    read = [(one.text, one.toponyms[0].reading) for one in read_corpus("norne", "train", tmp_path)]
    assert read == [("Norge vant", "associative"), ("I Voss", "literal")]
