"""How Italian speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|sud)[- ]?(?:est|ovest)|nord|sud|est|ovest"
_ADJECTIVES = Adjectives(
    inflection=r"h?[oaie]",
    irregular="afghan/afgan Afghan, american/statunitens American, armen Armenian, "
    "austriac Austrian, azer Azerbaijani, banglades Bangladeshi, belg Belgian, "
    "bieloruss Belarusian, birman Burmese, bosniac Bosnian, britannic British, catalan Catalan, "
    "cec Czech, centrafrican Central African, centroamerican Central America, cilen Chilean, "
    "cines Chinese, cipriot Cypriot, congoles Congolese, corean Korean, croat Croatian, "
    "curd Kurdish, danes Danish, dominican Dominican, egizian Egyptian, emiratin Emirati, "
    "etiop/etiopic Ethiopian, europe European, fiamming Flemish, filippin Filipino, "
    "finlandes Finnish, frances French, galles Welsh, georgian Georgian, giordan Jordanian, "
    "grec Greek, guatemaltec Guatemalan, honduregn Honduran, indian Indian, ingles English, "
    "irachen Iraqi, ivorian Ivoirian, kazak Kazakhstani, keniot Kenyan, kirghis Kyrgyzstani, "
    "kosovar Kosovar, laotian Laotian, latinoamerican Latin American, males Malaysian, "
    "malgasc/malgasci Malagasy, marocchin Moroccan, maurizian Mauritian, moscovit Moscow, "
    "neozelandes New Zealander, newyorkes New York City, nicaraguens Nicaraguan, "
    "nigerin Nigerien, nordamerican North America, nordcorean North Korean, "
    "nordirlandes Northern Ireland, norveges Norwegian, olandes Dutch, ottoman Ottoman, "
    "pachistan/pakistan Pakistani, palestines Palestinian, panamens Panamanian, "
    "peruvian Peruvian, polacc Polish, portoghes Portuguese, romen/rumen Romanian, russ Russian, "
    "saudit Saudi, scozzes Scottish, slovacc Slovak, sovietic Soviet, spagnol Spanish, "
    "sudafrican South African, sudamerican South America, sudcorean South Korean, "
    "sudsudanes South Sudanese, svedes Swedish, svizzer Swiss, tagik Tajik, tedesc German, "
    "turc Turkish, ungheres Hungarian, uzbec/uzbek Uzbekistani",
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
    leading_facilities=r"aeroporto|ospedale|stazione|duomo|periferia",
    prepositions=r"a|ad|in|di|da|dal|dalla|del|della|nel|nella|verso|per|tra|fra",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    origins=r"da|dal|dall[ao]",
    countries="IT CH SM VA",
)
