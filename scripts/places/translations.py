"""Names in the ten other languages, from GeoNames and the Unicode CLDR."""

import bz2
import gettext
import re
from pathlib import Path
from xml.etree import ElementTree

from geometo.gazetteer.entries import Entry
from geometo.gazetteer.names import language_bit
from geometo.lang import MULTILINGUAL
from places import geonames
from places.atlas import Atlas, weight
from places.titles import bare_key, likeness, without_title
from places.units import Unit

_CLDR = "usr/share/unicode/cldr/common"
_ALPHABETS = {
    "ru": re.compile(r"[А-ЯЁ][а-яёА-ЯЁ -]+"),
    "uk": re.compile(r"[А-ЩЮЯҐЄІЇ][а-щьюяґєіїА-ЩЮЯҐЄІЇ'’ʼ -]+"),
    "ar": re.compile(r"[\u0621-\u0652][\u0621-\u0652 ]+"),
    "zh": re.compile(r"[\u4e00-\u9fff][\u4e00-\u9fff·-]+"),
}
# A lesser place keeps its names only in the languages of its own country.
_SIZEABLE = 4.0


def languages_of_countries(root: Path) -> dict[str, list[str]]:
    """The first few of each country's languages."""
    countries = geonames.table(root, "countries.json").items()
    return {code: re.findall(r"\b[a-z]{2,3}\b", one["languages"])[:3] for code, one in countries}


def add_geonames(atlas: Atlas, root: Path) -> None:
    """Debian has the preferred names of cities by id, and of countries and provinces by code."""
    areas = {entry.own_area: entry.id for entry in atlas.entries("PCLI")}
    for language in ("en", *MULTILINGUAL):
        with (root / f"usr/share/locale/{language}/LC_MESSAGES/geonames.mo").open("rb") as file:
            catalogue = gettext.GNUTranslations(file)._catalog
        for code, name in catalogue.items():
            # The codes of provinces are those of another year, and so are passed over.
            place_id = areas.get(code, f"geonames:{code}")
            if place_id in atlas.places and language == "en":
                atlas.name(place_id, [name], "known")
            elif place_id in atlas.places:
                atlas.translate(place_id, name, language)


def add_cldr(atlas: Atlas, root: Path, units: dict[str, Unit]) -> None:
    """ISO gives old codes to new units, so a unit's English name has to agree as well."""
    ids = {entry.country: entry.id for entry in atlas.entries("PCLI")}
    for code, name in _cldr_names(root, "main", "en", "territory"):
        wide = [e for e in atlas.named(name) if e.precision == "region" and not e.country]
        if code.isdigit() and wide:
            ids[code] = max(wide, key=weight).id
    coded = {unit.iso_code.replace("-", "").lower(): unit for unit in units.values()}
    for code, name in _cldr_names(root, "subdivisions", "en", "subdivision"):
        if (unit := coded.get(code)) and unit.id in atlas.places and likeness(name, unit.keys):
            ids[code] = unit.id
            atlas.name(unit.id, [name, without_title(name)], "known")
    for language in MULTILINGUAL:
        for folder, tag in (("main", "territory"), ("subdivisions", "subdivision")):
            for code, name in _cldr_names(root, folder, language, tag):
                if code in ids:
                    atlas.translate(ids[code], name, language)


def _cldr_names(root: Path, folder: str, language: str, tag: str) -> list[tuple[str, str]]:
    elements = ElementTree.parse(root / _CLDR / folder / f"{language}.xml").iter(tag)
    return [(one.attrib["type"], one.text.rstrip("¹²³")) for one in elements if one.text]


def add_other_scripts(atlas: Atlas, root: Path) -> None:
    """Most of GeoNames's names come with no language, but their letters tell it well enough.

    One that is unlike the place's usual name in that language is marked with no language.
    """
    spoken = languages_of_countries(root)
    for place_id, names in atlas.other_scripts.items():
        listing = atlas.places[place_id]
        entry, marked = listing.entry, list(listing.foreign)
        for language, alphabet in _ALPHABETS.items():
            if not _is_sizeable(entry) and language not in spoken.get(entry.country, ()):
                continue
            usual = [bare_key(name) for name, bit in marked if bit == language_bit(language)]
            for name in filter(alphabet.fullmatch, names):
                is_usual = not usual or likeness(name, usual)
                atlas.translate(place_id, name, language if is_usual else "")


def _is_sizeable(entry: Entry) -> bool:
    return weight(entry) >= _SIZEABLE or entry.precision in ("country", "admin1", "region")


def write_hanzi(root: Path, path: Path) -> None:
    """Unihan's traditional characters and their simplified forms, as `text.folding` reads them."""
    simplified = {}
    with bz2.open(root / "usr/share/unicode/Unihan_Variants.txt.bz2", "rt") as file:
        for line in file:
            if line.startswith("U+") and "kSimplifiedVariant" in line:
                first, *variants = (chr(int(code, 16)) for code in re.findall(r"U\+(\w+)", line))
                others = [variant for variant in variants if variant != first]
                if others and max(first, others[0]) <= "\uffff":
                    simplified[first] = others[0]
    last_forms = (simplified.get(form, form) for form in simplified.values())
    path.write_text(f"{''.join(simplified)}\n{''.join(last_forms)}\n", encoding="utf-8")
