"""How Italian speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|sud)[- ]?(?:est|ovest)|nord|sud|est|ovest"
_ADJECTIVES = Adjectives(
    inflection=r"h?[oaie]",
    irregular="afghan/afgan Afghan, american/statunitens American, austriac Austrian, "
    "belg Belgian, bieloruss Belarusian, birman Burmese, britannic British, cec Czech, "
    "centrafrican Central African, cilen Chilean, cines Chinese, cipriot Cypriot, "
    "congoles Congolese, corean Korean, croat Croatian, danes Danish, dominican Dominican, "
    "egizian Egyptian, "
    "emiratin Emirati, etiop/etiopic Ethiopian, europe European, filippin Filipino, "
    "finlandes Finnish, frances French, galles Welsh, grec Greek, guatemaltec Guatemalan, "
    "indian Indian, ingles English, irachen Iraqi, ivorian Ivoirian, kazak Kazakhstani, "
    "marocchin Moroccan, neozelandes New Zealander, nigerin Nigerien, nordcorean North Korean, "
    "nordirlandes Northern Ireland, norveges Norwegian, olandes Dutch, "
    "pachistan/pakistan Pakistani, palestines Palestinian, peruvian Peruvian, polacc Polish, "
    "portoghes Portuguese, romen/rumen Romanian, russ Russian, saudit Saudi, scozzes Scottish, "
    "slovacc Slovak, spagnol Spanish, sudafrican South African, sudcorean South Korean, "
    "sudsudanes South Sudanese, svedes Swedish, svizzer Swiss, tedesc German, turc Turkish, "
    "ungheres Hungarian",
    regular={
        r"(?:i?an|in|ic|it|atic)h?[oaie]": ",a,o,ia,e,i",
        r"[oie]": "a,ia",
        r"es[ei]": ",a,o,ia,e,i",
    },
)

RULES = PlaceRules(
    areas=r"stato|provincia|regione|dipartimento|contea|distretto|cantone"
    r"|governatorato|prefettura|territorio|oblast|repubblica",
    local_units=r"comune|municipio|municipalità|circondario",
    towns=r"città|cittadina|paese|villaggio|località|borgo|frazione|capitale|capoluogo"
    r"|quartiere|porto",
    features=r"fiume|torrente|lago|monte|vulcano|isol[ae]|mare?|oceano|deserto|penisola",
    of=r"dell['’]|d['’]|dell[oae]|degli|dei|del|di",
    within=r"(?:situat[oa] )?(?:in|nel|nell[oae]|negli|nei)",
    conjunctions=r"ed?(?: a| in| di)?|o",
    near=rf"vicino ad?|presso|(?:pressi|periferia|{_COMPASS}) di|(?:km|chilometri) da",
    parts=rf"(?:{_COMPASS}|centro)(?: del| dell[oa]| di)?",
    articles=r"il|lo|la|gli|le|l['’]",
    plural_areas=r"stati|provinci?e|regioni|dipartimenti|distretti|contee",
    plural_rivers=r"fiumi",
    prepositions=r"a|ad|in|di|da|dal|dalla|del|della|nel|nella|verso|per|tra|fra",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="UE/Unione europea: European Union, URSS/Unione Sovietica: Soviet Union, "
    "Pacifico: Pacific Ocean, Atlantico: Atlantic Ocean, Adriatico: Adriatic Sea, "
    "Medio Oriente: Middle East, Aia: The Hague, Manica: English Channel, "
    "Amazzonia: Amazon rainforest, Emirati: United Arab Emirates",
)
