"""How English speaks of places."""

import re
from collections.abc import Iterator

from geometo.lang.places import PlaceRules

_COMPASS = r"(?:north|south)[- ]?(?:east|west)|north|south|east|west"
_PLURALS = (("s", ""), ("men", "man"), ("women", "man"), ("woman", "man"))
# As in Ohioan, Ontarian, Londoner and Gazan.
_DEMONYM = re.compile(r"(.{3,}?)(?:ian|an|er|ite|ese)s?", re.IGNORECASE)
_STEM_ENDINGS = ("", "a", "ia", "o", "io", "e")
# These lands take the article, as the rivers that they are named after do.
_NOT_RIVERS = ("congo", "gambia", "yukon")


def _singulars(name: str) -> Iterator[str]:
    for ending, singular in _PLURALS:
        if name.lower().endswith(ending):
            yield name[: -len(ending)] + singular


def _homelands(word: str) -> Iterator[str]:
    if demonym := _DEMONYM.fullmatch(word):
        yield from (demonym[1] + ending for ending in _STEM_ENDINGS)


def _rivers(name: str) -> Iterator[str]:
    if name.lower() not in _NOT_RIVERS:
        yield f"{name} River"


RULES = PlaceRules(
    areas=r"(?:autonomous |administrative )?(?:state|province|region|prefecture|oblast|republic)"
    r"|prov\.?|county|counties|co\.?|parish|district|distt?\.?|governorate|department|division"
    r"|municipality|territory|canton|shire|krai|regency|emirate|voivodeship|agency",
    local_units=r"(?:rural|urban|municipal|health|tribal) (?:district|zone|area|municipality)|zone"
    r"|local(?: government(?: area)?| council)?|lgas?"
    r"|sub[- ]?(?:county|district|prefecture|division|location)"
    r"|raion|upazila|taluka?|tehsil|mandal|woreda|payam|chiefdom|commune|locality|ward|cercle"
    r"|groupement|sector|arrondissement|vdc|kabupaten|kecamatan|constituency",
    towns=r"city|town|village|township|twp\.?|borough|hamlet|capital|port|suburb|neighbou?rhood"
    r"|settlement|barrio|barangay|brgy\.?|sitio|kampung|desa",
    features=r"river|lake|mountains|mount|mt\.?|islands?|sea|ocean|desert|peninsula",
    leading=r"county|co\.?|river|lake|mount|mt\.?|barrio|barangay|brgy\.?|sitio|kampung|desa|kabupaten"
    r"|kecamatan",
    of=r"of",
    within=r"(?:(?:is |was )?(?:located|situated) |both |all )?(?:in|within|under)"
    r"|(?:on|in) the (?:outskirts|edge) of",
    conjunctions=r"and|or|&",
    near=rf"near(?:by)?|close to|outside(?: of)?|next to|(?:{_COMPASS}) of|(?:km|miles) from",
    parts=rf"(?:{_COMPASS})(?:ern)?|central|greater|upper|lower|downtown|metro|old|inner|rural"
    r"|upstate|suburban|coastal",
    directions=r"[ns] ?[ew]|cent(?:re|er)|(?:mid|far)[- ]?(?:west|east|north)ern",
    articles=r"the|an?",
    provinces=r"state|province|prov\.?|governorate|oblast|region|prefecture|krai",
    plural_areas=r"states|provinces|counties|parishes|districts|regions|governorates|oblasts"
    r"|prefectures|departments|municipalities|divisions|territories|cantons|regencies|lgas|zones",
    river=r"river",
    plural_rivers=r"rivers",
    facilities=r"(?:(?:international|regional|military|general|railway|central) )?"
    r"(?:airport|harbou?r|hospital|cathedral|castle|station)|area|outskirts|countryside"
    r"|air ?base|(?:refugee |idp )?camp|prison|market|stadium|bypass|(?:high |middle )?school",
    institutions=r"(?:state )?(?:university|college)|(?:city |county |town |borough )?council"
    r"|police(?: department)?|sheriff['’]s (?:office|department)|senate|parliament|government"
    r"|(?:central |national |reserve )?bank|chambers? of commerce|(?:supreme |high |crown )court"
    r"|stock exchange|museum|zoo",
    landforms=r"valley|hills?|canyon|gorge|(?:national |state )?(?:forest|park|monument)|springs"
    r"|beach|bay|pass|tunnel|bridge|dam|mine|cliffs?|falls|heights|peninsula|coast|point|estate",
    roads=r"road|rd|street|st|avenue|ave|boulevard|blvd|(?:national )?highway|hwy|lane|ln|drive"
    r"|dr|parkway",
    possessive=r"['’]s",
    prepositions=r"in|at|to|from|near|off|into|towards?|through|reached|left|between",
    titles=r"ms\.|mr\.|dr\.|al",
    phrase_end=r"(?!,?\s+(?:and\s+|or\s+)?(?-i:[A-Z]))(?:\s*(?:[,.;:!?)\"”]|$)|\s+(?:and|or|but|at"
    r"|in|into|on|to|by|for|from|with|near|above|below|between|before|after|as|that|this|which|is"
    r"|was|has|had)\b)",
    base_forms=_singulars,
    inflects=False,
    homelands=_homelands,
    rivers=_rivers,
    countries="US CA GB IE AU NZ IN PK BD LK NP PH MY SG ZA NG GH KE UG ZW ZM JM TT FJ PG",
)
