from geometo.similarity.passages import Passage, marked_parts


def test_marks_cut_words_where_a_script_has_no_spaces():
    passage = Passage.of_parts(
        marked_parts("我去[[银行]]取[[钱]]了 or [[ this ]] one, un[[like]]ly")
    )
    marked = ["".join(passage.words[slice(*one)]) for one in passage.ranges]
    assert marked == ["银行", "钱", "  this", "like"]
