"""How Portuguese speaks of places."""

from geometo.lang.iberian import iberian_adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sul|leste|oeste|nordeste|noroeste|sudeste|sudoeste"
_ADJECTIVES = iberian_adjectives(
    irregular="afega Afghan, alema German, bareinit Bahraini, bielorruss Belarusian, "
    "birmanes Burmese, butanes Bhutanese, caboverdian Cabo Verdean, canadense/canadian Canadian, "
    "carioc Rio de Janeiro, catala Catalan, cazaque Kazakhstani, chilen Chilean, chines Chinese, "
    "cingales Sri Lankan, cipriot Cypriot, comorian Comoran, "
    "costarriquenh/costarriquense Costa Rican, curd Kurdish, dinamarques Danish, "
    "espanhois/espanhol Spanish, estadunidense American, europei/europeu European, greg Greek, "
    "guianense Guyanese, guineense Bissau-Guinean, iemenit Yemeni, indian Indian, "
    "iranian Iranian, israelense/israelit Israeli, japones Japanese, lisboet Lisbon, "
    "malai Malaysian, malgaxe Malagasy, marfinense Ivoirian, marroquin Moroccan, "
    "mocambican Mozambican, nortecorean North Korean, norteirlandes Northern Ireland, "
    "noruegues Norwegian, palestinian Palestinian, paquistanes Pakistani, paulist Sao Paulo, "
    "polones Polish, quirguiz Kyrgyzstani, romen Romanian, russ Russian, santomense Sao Tomean, "
    "sudanes Sudanese, suic Swiss, sulafrican South African, sulamerican South America, "
    "sulcorean South Korean, sulsudanes South Sudanese, tadjique/tajique Tajik, tchec Czech, "
    "timorense Timorese, tunisin Tunisian, turcomen Turkmen, uzbeque Uzbekistani",
    regular={
        r"(?:i?an|eir|enh|in|atic)[oa]s?": ",a,o,ia,as,e,i",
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
    compass=_COMPASS,
    articles=r"os|as|o|a",
    plural_areas=r"estados|prov[ií]ncias|regi[oõ]es|distritos|munic[ií]pios|concelhos",
    plural_rivers=r"rios",
    leading_facilities=r"aeroporto|hospital|esta[cç][aã]o|catedral|arredores",
    prepositions=r"em|n[oa]s?|a|ao|à|de|d[oa]s?|desde|até|para|por|entre",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    countries="PT BR AO MZ CV GW ST TL",
)
