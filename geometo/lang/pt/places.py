"""How Portuguese speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sul|leste|oeste|nordeste|noroeste|sudeste|sudoeste"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[oa]|e)?s?",
    irregular="afega Afghan, alema German, argelin Algerian, austriac Austrian, "
    "belg Belgian, bielorruss Belarusian, birmanes Burmese, britanic British, "
    "canadian/canadense Canadian, caboverdian Cabo Verdean, centroafrican Central African, "
    "chec/tchec Czech, chines Chinese, cipriot Cypriot, congoles Congolese, chilen Chilean, "
    "corean Korean, croat Croatian, "
    "dinamarques Danish, dominican Dominican, egipci Egyptian, escoces Scottish, "
    "eslovac Slovak, espanhol/espanhois Spanish, estadunidense/norteamerican/american American, "
    "etiop Ethiopian, europeu/europei European, filipin Filipino, finlandes Finnish, "
    "frances French, gales Welsh, greg Greek, guatemaltec Guatemalan, guineense Bissau-Guinean, "
    "holandes/neerlandes Dutch, hungar Hungarian, iemenit Yemeni, indian Indian, "
    "ingles English, iranian Iranian, israelit/israelense Israeli, japones Japanese, "
    "marfinense Ivoirian, marroquin Moroccan, mocambican Mozambican, neozelandes New Zealander, "
    "nigerin Nigerien, noruegues Norwegian, nortecorean North Korean, "
    "norteirlandes Northern Ireland, palestin/palestinian Palestinian, paquistanes Pakistani, "
    "polac/polones Polish, portugues Portuguese, russ Russian, saudit Saudi, somali Somali, "
    "sudanes Sudanese, suec Swedish, suic Swiss, sulafrican South African, "
    "sulcorean South Korean, sulsudanes South Sudanese, timorense Timorese, tunisin Tunisian, "
    "turc Turkish, vietnamit Vietnamese",
    regular={
        r"(?:i?an|eir|enh|in|atic)[oa]s?": ",a,o,ia,as,e,i",
        r"[oa]s?": ",a,ia",
        r"es(?:es|as?)?|enses?": ",a,o,ia",
    },
)

RULES = PlaceRules(
    areas=r"estado|prov[ií]ncia|regi[aã]o|departamento|condado|distrito|munic[ií]pio"
    r"|concelho|cant[aã]o|territ[oó]rio|oblast|rep[uú]blica",
    local_units=r"comuna|comarca|freguesia|posto administrativo",
    towns=r"cidade|vila|aldeia|localidade|povoa[cç][aã]o|povoado|capital|bairro"
    r"|comunidade|favela",
    features=r"rio|lago|lagoa|monte|serra|vulc[aã]o|ilhas?|mar|oceano|deserto"
    r"|pen[ií]nsula",
    of=r"de|d[oa]s?",
    within=r"(?:(?:situad|localizad)[oa] )?(?:em|n[oa]s?)",
    conjunctions=r"e(?: em| n[oa]| d[eoa])?|ou",
    near=rf"(?:perto|arredores|{_COMPASS}|km|quil[oóô]metros) d[eoa]|(?:junto"
    r"|pr[oó]xim[oa]) (?:ao?|à|d[eoa])",
    parts=rf"(?:{_COMPASS}|centro|interior) d[eoa]|grande",
    articles=r"os|as|o|a",
    plural_areas=r"estados|prov[ií]ncias|regi[oõ]es|distritos|munic[ií]pios|concelhos",
    plural_rivers=r"rios",
    prepositions=r"em|n[oa]s?|a|ao|à|de|d[oa]s?|desde|até|para|por|entre",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="UE/União Europeia: European Union, URSS/União Soviética: Soviet Union, "
    "Pacífico: Pacific Ocean, Atlântico: Atlantic Ocean, Índico: Indian Ocean, "
    "Médio Oriente: Middle East, Haia: The Hague, Emirados: United Arab Emirates, "
    "RU: United Kingdom",
)
