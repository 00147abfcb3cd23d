import pytest

from geometo.text.folding import key


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("St. Paul", "saint paul"),
        ("N’Djaména", "Ndjamena"),
        ("الإسكندرية", "الاسكندريه"),
        ("حَلَب", "حلـب"),
        ("کابل", "كابل"),
        ("Королёв", "Королев"),
        ("Харкiв", "Харків"),
        ("Кам'янець", "Камʼянець"),
        ("臺灣", "台湾"),
        ("ग़ाज़ियाबाद", "गाजियाबाद"),
    ],
)
def test_spellings_of_one_name_share_a_key(one, other):
    assert key(one) == key(other) != ""


@pytest.mark.parametrize(
    ("one", "other"), [("पुणे", "पाणी"), ("பூரி", "பாரி"), ("ตาก", "ตีก"), ("さが", "さか")]
)
def test_vowel_signs_tell_names_apart(one, other):
    assert key(one) != key(other)
