"""The ways that English writes Arabic names: Al Ḩawījah is also Hawijah and Hawija."""

import re
from pathlib import Path

from places.atlas import Atlas
from places.titles import ARTICLE, without_title
from places.translations import languages_of_countries

_INNER_ARTICLE = re.compile(r" a[dnrstzḑşţḍṣṭ]h? ")
_SHORTEST = 5


def add_spellings(atlas: Atlas, root: Path) -> None:
    spoken = languages_of_countries(root)
    for entry in atlas.entries("PPL", "ADM"):
        if "ar" not in spoken.get(entry.country, ()):
            continue
        name = without_title(entry.name)
        bare = ARTICLE.sub("", name)
        forms = [name] if bare == name else [name, bare, f"Al {bare}", f"El {bare}"]
        forms += [_INNER_ARTICLE.sub(" al ", form) for form in forms]
        forms += [re.sub(r"ah$", "a", form) for form in forms]
        atlas.name(entry.id, [form for form in forms if len(form) >= _SHORTEST])
