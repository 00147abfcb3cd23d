"""`geometo similarity` and its corpora. The default model's own tests are in test_hub_models."""

import json
import os
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers

from geometo import GeometoError, Similarity
from geometo.corpora.files import tabbed_lines
from geometo.similarity.corpora.pairs import DIFFERENT, SAME
from geometo.similarity.corpora.paraphrases import shared_word_pairs
from geometo.similarity.corpora.rated import read_cosimlex
from geometo.similarity.correlation import change_score, rating_score, spearman
from geometo.similarity.passages import Passage, marked_parts
from geometo.similarity.training.recipe import pair_recipe
from geometo.similarity.training.run import SimilarityRun

NEAR = "The [[car]] and the other [[automobile]] were parked outside."
FAR = "The [[car]] and the ripe [[banana]] were left outside."


@pytest.fixture(scope="module")
def similarity():
    return Similarity("fast", 2, "cpu")


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def test_the_three_kinds_of_record(geometo, similarity):
    records = [
        {"id": 7, "text": NEAR, "toponyms": []},
        {"text": "He drove the [[car]].", "other": "She ate a [[banana]]."},
        {"text": NEAR, "Other": FAR},
    ]
    path = geometo.write("pairs.jsonl", records)
    result = geometo("similarity", path, "--model", "fast", "--layer", 2)
    one, two, both = result.records
    assert one == records[0] | {"similarity": one["similarity"]} | dict.fromkeys(
        ("other_similarity", "change")
    )
    assert two["similarity"] < one["similarity"] == both["similarity"]
    assert both["other_similarity"] == similarity.compare(FAR).similarity < both["similarity"]
    assert both["change"] == pytest.approx(both["other_similarity"] - both["similarity"], abs=2e-3)
    assert result.err == "3 records\n"


def test_each_badly_marked_line_gets_its_own_message(geometo):
    lines = ["no marks", NEAR, "[[one]] only", "[[open and [[shut]]", "[[ ]] and [[a]]", FAR]
    result = geometo("similarity", "--model", "fast", stdin="\n".join(lines), status=1)
    assert [record["id"] for record in result.records] == ["stdin:2", "stdin:6"]
    causes = ["1: found 0", "3: found 1", "4: a mark is not closed", "5: a mark holds no word"]
    for message, cause in zip(result.err.splitlines(), causes, strict=False):
        assert message.startswith(f"stdin:{cause}")
    assert result.err.endswith("2 records; 4 rejected\n")


def test_a_field_is_never_overwritten(geometo):
    path = geometo.write("rated.csv", f'text,similarity\n"{NEAR}",9\n')
    assert "rename it" in geometo("similarity", path, "--model", "fast", status=1).err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--layer", 7], "has layers 0 to 6"),
        (["--top", 3], "need --like"),
        (["-o", "a.csv"], "JSONL only"),
    ],
)
def test_a_wrong_call(geometo, arguments, cause):
    assert cause in geometo("similarity", "--model", "fast", *arguments, status=2).err


def test_words_far_apart_in_a_long_text_are_each_read_in_their_window(similarity):
    filler = " and so it went on" * 400
    first, second = f"He drove the [[car]] home{filler}", f"{filler} she ate a [[banana]]."
    assert similarity.compare(first + second) == similarity.compare(first, second)


def test_marks_cut_words_where_a_script_has_no_spaces():
    passage = Passage.of_parts(marked_parts("我去[[银行]]取[[钱]]了 or [[ this ]] one"))
    assert [passage.words[slice(*one)] for one in passage.ranges] == [
        ("银行",),
        ("钱",),
        ("  this",),
    ]


def test_a_result_depends_on_no_neighbour(similarity):
    items = [NEAR, FAR, (NEAR, FAR), ("a [[dog]]", "the old [[hound]] slept")]
    alone = {item: next(similarity.pipe([item])) for item in items}
    shuffled = random.Random(0).choices(items, k=200)
    assert list(similarity.pipe(shuffled)) == [alone[item] for item in shuffled]
    with pytest.raises(GeometoError, match="found 1"):
        similarity.compare("[[one]]")


@pytest.mark.parametrize("layer", [0, 1, 2])
def test_a_published_encoder_gives_transformers_own_cosine(tiny_encoder, cache, layer):
    model = transformers.AutoModel.from_pretrained(tiny_encoder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_encoder)
    with torch.no_grad():
        ids = torch.tensor([tokenizer(" ab cd efg").input_ids])
        hidden = model(ids, output_hidden_states=True).hidden_states[layer][0]
    wanted = torch.cosine_similarity(hidden[1:4].mean(0), hidden[7:11].mean(0), 0).item()
    given = Similarity(tiny_encoder, layer, "cpu").compare("[[ab]] cd [[efg]]").similarity
    assert given == pytest.approx(wanted, abs=0.01)


def test_like_ranks_toponyms_by_their_use_and_not_their_name(geometo):
    text = (
        "Heavy rain fell in Brazil on Monday.\n"
        "Ghana lost 3-1 in the semi-final.\n"
        "She was born in Lyon. Peru won the match 1-0.\n"
        "Nothing here.\n"
    )
    geometo("tag", "-o", "tagged.jsonl", stdin=text)
    like = ["similarity", "tagged.jsonl", "--model", "fast", "--like", "[[Brazil]] won 2-0"]
    best = geometo(*like, "--top", 2).records
    assert {(row["doc_id"], row["text"]) for row in best} == {
        ("stdin:2", "Ghana"),
        ("stdin:3", "Peru"),
    }
    assert best[0]["similarity"] >= best[1]["similarity"]
    assert geometo(*like[:-1], "[[Norway]] won 2-0", "--top", 2).records == best
    assert geometo(*like, "--top", 2, "--unmasked").records != best
    assert "mark the name" in geometo(*like[:-1], "Brazil won", status=2).err


@pytest.mark.parametrize("head", ["cosdist", "contrast", "classif"])
def test_training_brings_together_what_is_the_same(tmp_path, tiny_encoder, cache, head):
    pairs = [("ab", "xy", True), ("cd", "uv", True), ("ab", "abs", False), ("cd", "cds", False)]
    records = [{"text": f"a [[{a}]]", "other": f"a [[{b}]]", "same": same} for a, b, same in pairs]
    (path := tmp_path / "pairs.jsonl").write_text("\n".join(map(json.dumps, records)))
    recipe = pair_recipe([str(path)], str(tiny_encoder), head, 150)
    recipe = replace(recipe, learning_rate=2e-3, batch_pieces=48)
    losses = SimilarityRun(recipe, folder := tmp_path / "model", device="cpu").train()
    assert np.mean(losses[-10:]) < np.mean(losses[:10]) / 3
    if head == "contrast":
        compare = Similarity(folder, device="cpu").compare
        scores = [compare(one["text"], one["other"]).similarity for one in records]
        assert min(scores[:2]) > max(scores[2:])


def test_pairs_from_paraphrases():
    judged = [
        ("the bank lent money", "money came from the bank", True),
        ("a river bank", "dry land", False),
    ]
    same, different = shared_word_pairs(judged, commonest=0)
    assert (same.label, different.label) == (SAME, DIFFERENT)
    for words, ((first, _),) in (*same[:2], *different[:2]):
        assert words[first] == " bank"


def test_eval_cosimlex_scores_every_layer(geometo):
    def row(first, second, *ratings):
        marked = (t.replace("[[", "<strong>").replace("]]", "</strong>") for t in (first, second))
        return "\t".join(["a", "b", *marked, *map(str, ratings)]) + "\n"

    rows = "header\n" + row(NEAR, FAR, 9, 1) + row(FAR, NEAR, 1, 9)
    geometo.write("data/similarity/cosimlex/cosimlex_dataset/cosimlex_en.csv", rows)
    command = ["eval", "cosimlex", "--data", "data", "--model", "fast", "--layer", 2]
    scores = json.loads(geometo(*command, "--json").out)
    assert scores["chosen"] == pytest.approx({"layer": 2, "change": 1, "rating": 1}, abs=1e-4)
    assert all(part in geometo(*command).out for part in ("layer 0", "layer 6", "0.765"))


def test_the_task_s_measures():
    given, wanted = np.array([1.0, 2, 2, 10]), np.array([1.0, 2, 3, 4])
    assert change_score(given, wanted) == pytest.approx(51 / (109 * 30) ** 0.5)
    assert spearman(given, wanted) == pytest.approx(0.9**0.5)
    linear = np.corrcoef(given, wanted)[0, 1]
    assert rating_score(given, wanted) == pytest.approx(2 / (1 / linear + 1 / 0.9**0.5))


@pytest.mark.skipif("GEOMETO_DATA" not in os.environ, reason="needs the task's evaluation kit")
@pytest.mark.parametrize(
    ("language", "change", "rating"),
    [
        ("en", 0.7125, 0.5731),
        ("fi", 0.6712, 0.2895),
        ("hr", 0.5873, 0.4025),
        ("sl", 0.6034, 0.5159),
    ],
)
def test_the_kit_s_predictions_get_their_known_scores(language, change, rating):
    data = Path(os.environ["GEOMETO_DATA"])
    kit = "similarity/cosimlex/evaluation_kit_final/res{0}/results_subtask{0}_{1}.tsv"
    changes, ratings = (
        np.array(tabbed_lines(kit.format(task, language), data)[1:], float).ravel()
        for task in (1, 2)
    )
    gold = np.array([context.rating for context in read_cosimlex(data, language)])
    assert change_score(changes, gold[1::2] - gold[::2]) == pytest.approx(change, abs=1e-4)
    assert rating_score(ratings, gold) == pytest.approx(rating, abs=1e-4)
