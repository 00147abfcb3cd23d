"""The adjectives of places that Spanish and Portuguese form alike."""

from collections.abc import Mapping

from geometo.lang.adjectives import Adjectives

_IRREGULAR = (
    "american/norteamerican American, argelin Algerian, austriac Austrian, belg Belgian, "
    "britanic British, centroafrican Central African, centroamerican Central America, chec Czech, "
    "congoles Congolese, corean Korean, croat Croatian, dominican Dominican, egipci Egyptian, "
    "escoces Scottish, eslovac Slovak, etiop Ethiopian, filipin Filipino, finlandes Finnish, "
    "frances French, gales Welsh, georgian Georgian, guatemaltec Guatemalan, "
    "holandes/neerlandes Dutch, hungar Hungarian, ingles English, kosovar Kosovar, "
    "latinoamerican Latin American, neozelandes New Zealander, nigerin Nigerien, otoman Ottoman, "
    "palestin Palestinian, polac Polish, portugues Portuguese, saudit Saudi, somali Somali, "
    "sovietic Soviet, suec Swedish, turc Turkish, vietnamit Vietnamese"
)
_REGULAR = {r"[oa]s?": ",a,ia", r"es(?:es|as?)?|i?enses?": ",a,o,ia"}


def iberian_adjectives(irregular: str, regular: Mapping[str, str]) -> Adjectives:
    """The shared forms, with a language's own."""
    return Adjectives(r"[oae]?s?", f"{_IRREGULAR}, {irregular}", {**regular, **_REGULAR})
