import random

import pytest
import torch
import transformers

from geometo import GeometoError, Similarity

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
