"""The Latin spellings that a foreign name in Cyrillic may stand for."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice, product

_MOST_SPELLINGS = 48
_MOST_FORMS = 8
_SHORTEST = 4
# The usual spelling first.
_LETTERS = dict(zip("абдезлмнопрстэі", "abdezlmnoprstei", strict=True)) | {
    **{"в": "v,w", "г": "g,h", "ґ": "g", "ж": "zh,j", "и": "i,y", "й": "y,i", "к": "k,c"},
    **{"у": "u,ou", "ф": "f,ph", "х": "kh,h", "ц": "ts,z", "ч": "ch", "ш": "sh", "щ": "shch"},
    **{
        "ы": "y",
        "ю": "yu,iu",
        "я": "ya,ia",
        "ё": "yo",
        "є": "ye,ie",
        "ї": "yi,i",
        "ь": "",
        "ъ": "",
    },
    **{"дж": "j,dj", "кс": "x,ks"},
}


def romaniser(
    base_forms: Callable[[str], Iterable[str]], own_letters: Mapping[str, str]
) -> Callable[[str], Iterator[str]]:
    """Spells a name and its likeliest base forms. `own_letters` differ from Russian's."""
    letters = {**_LETTERS, **own_letters}

    def romanised(name: str) -> Iterator[str]:
        if name[:1].isupper():
            for form in (name.lower(), *islice(base_forms(name), _MOST_FORMS)):
                if len(form) >= _SHORTEST and not form.isascii():
                    spellings = product(*_choices(form, letters))
                    yield from map("".join, islice(spellings, _MOST_SPELLINGS))

    return romanised


def _choices(name: str, letters: Mapping[str, str]) -> Iterator[list[str]]:
    at = 0
    while at < len(name):
        sound = name[at : at + 2] if name[at : at + 2] in letters else name[at]
        yield letters.get(sound, sound).split(",")
        at += len(sound)
