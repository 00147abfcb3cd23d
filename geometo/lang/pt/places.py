"""How Portuguese speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sul|leste|oeste|nordeste|noroeste|sudeste|sudoeste"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[oa]|e)?s?",
    irregular="afega Afghan, alema German, argelin Algerian, austriac Austrian, "
    "bareinit Bahraini, belg Belgian, bielorruss Belarusian, birmanes Burmese, britanic British, "
    "butanes Bhutanese, caboverdian Cabo Verdean, canadian/canadense Canadian, "
    "carioc Rio de Janeiro, catala Catalan, cazaque Kazakhstani, centroafrican Central African, "
    "centroamerican Central America, chec/tchec Czech, chilen Chilean, chines Chinese, "
    "cingales Sri Lankan, cipriot Cypriot, comorian Comoran, congoles Congolese, corean Korean, "
    "costarriquenh/costarriquense Costa Rican, croat Croatian, curd Kurdish, dinamarques Danish, "
    "dominican Dominican, egipci Egyptian, escoces Scottish, eslovac Slovak, "
    "espanhol/espanhois Spanish, estadunidense/norteamerican/american American, etiop Ethiopian, "
    "europeu/europei European, filipin Filipino, finlandes Finnish, frances French, gales Welsh, "
    "georgian Georgian, greg Greek, guatemaltec Guatemalan, guianense Guyanese, "
    "guineense Bissau-Guinean, holandes/neerlandes Dutch, hungar Hungarian, iemenit Yemeni, "
    "indian Indian, ingles English, iranian Iranian, israelit/israelense Israeli, "
    "japones Japanese, kosovar Kosovar, latinoamerican Latin American, lisboet Lisbon, "
    "malai Malaysian, malgaxe Malagasy, marfinense Ivoirian, marroquin Moroccan, "
    "mocambican Mozambican, neozelandes New Zealander, nigerin Nigerien, "
    "nortecorean North Korean, norteirlandes Northern Ireland, noruegues Norwegian, "
    "otoman Ottoman, palestin/palestinian Palestinian, paquistanes Pakistani, paulist Sao Paulo, "
    "polac/polones Polish, portugues Portuguese, quirguiz Kyrgyzstani, romen Romanian, "
    "russ Russian, santomense Sao Tomean, saudit Saudi, somali Somali, sovietic Soviet, "
    "sudanes Sudanese, suec Swedish, suic Swiss, sulafrican South African, "
    "sulamerican South America, sulcorean South Korean, sulsudanes South Sudanese, "
    "tadjique/tajique Tajik, timorense Timorese, tunisin Tunisian, turc Turkish, "
    "turcomen Turkmen, uzbeque Uzbekistani, vietnamit Vietnamese",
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
