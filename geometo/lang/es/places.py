"""How Spanish speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sur|este|oeste|nor(?:d?este|oeste)|su[rd](?:este|oeste)"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[oa]|e)?s?",
    irregular="afgan Afghan, aleman German, argelin Algerian, australian Australian, "
    "austriac Austrian, azeri/azerbaiyan Azerbaijani, belg Belgian, bielorrus Belarusian, "
    "birman Burmese, bosni Bosnian, britanic British, burkines Burkinabe, burundes Burundian, "
    "canadiense Canadian, catalan Catalan, centroafrican Central African, "
    "centroamerican Central America, chec Czech, chin Chinese, chipriot Cypriot, "
    "comorense Comoran, congolen/congoles Congolese, corean Korean, costarricense Costa Rican, "
    "croat Croatian, danes Danish, dominican Dominican, ecuatorian Ecuadorian, egipci Egyptian, "
    "emirati Emirati, escoces Scottish, eslovac Slovak, espanol Spanish, "
    "esrilanques/ceilandes Sri Lankan, estadounidense/norteamerican/american American, "
    "etiop Ethiopian, europe European, filipin Filipino, finlandes Finnish, frances French, "
    "gales Welsh, gazati Gaza Strip, georgian Georgian, grieg Greek, guatemaltec Guatemalan, "
    "holandes/neerlandes Dutch, hongkones Hong Kong, hungar Hungarian, indi Indian, "
    "ingles English, iraqui Iraqi, israeli Israeli, kazaj Kazakhstani, kirguis Kyrgyzstani, "
    "kosovar Kosovar, kurd Kurdish, latinoamerican Latin American, leton Latvian, "
    "londinense London, madrilen Madrid, malasi/malay Malaysian, malgache Malagasy, "
    "maliense Malian, marfilen Ivoirian, marroqui Moroccan, moscovit Moscow, "
    "mozambiquen Mozambican, neoyorquin New York City, neozelandes New Zealander, "
    "nicaraguense Nicaraguan, nigerin Nigerien, norcorean North Korean, "
    "norirlandes Northern Ireland, otoman Ottoman, pakistani/paquistani Pakistani, "
    "palestin Palestinian, panamen Panamanian, polac Polish, portugues Portuguese, "
    "puertorriquen Puerto Rican, rus Russian, saharaui Western Sahara, salvadoren Salvadoran, "
    "saudi/saudit Saudi, somali Somali, sovietic Soviet, sudafrican South African, "
    "sudamerican/suramerican South America, suec Swedish, suiz Swiss, surcorean South Korean, "
    "sursudanes South Sudanese, tayik Tajik, tunecin Tunisian, turc Turkish, "
    "turcoman/turkmen Turkmen, uzbek Uzbekistani, vasc Basque, venezolan Venezuelan, "
    "vietnamit Vietnamese",
    regular={
        r"(?:i?an|en|in|ic|atic)[oa]s?": ",a,o,ia,as,i,e",
        r"[oa]s?": ",a,ia",
        r"es(?:es|as?)?|i?enses?": ",a,o,ia",
        r"i(?:es|s)?": ",ia",
    },
)

RULES = PlaceRules(
    areas=r"estado|provincia|regi[oó]n|departamento|comunidad aut[oó]noma|condado"
    r"|distrito|municipio|cant[oó]n|gobernaci[oó]n|prefectura|territorio|[oó]blast|rep[uú]blica",
    local_units=r"comuna|comarca|parroquia|corregimiento|partido|concejo|municipalidad"
    r"|alcald[ií]a",
    towns=r"ciudad|pueblo|aldea|localidad|poblaci[oó]n|poblado|capital|barrio"
    r"|caser[ií]o|vereda|comunidad|colonia|pedan[ií]a",
    features=r"r[ií]o|lago|laguna|monte|cerro|volc[aá]n|sierra|islas?|mar|oc[eé]ano"
    r"|desierto|pen[ií]nsula",
    of=r"del?",
    within=r"(?:(?:situad|ubicad)[oa] )?en",
    conjunctions=r"y|e|o|u",
    near=rf"cerca del?|junto al?|cercan[oa] al?|(?:afueras|{_COMPASS}|km"
    r"|kil[oó]metros) del?",
    parts=rf"(?:{_COMPASS}|centro) del?|gran",
    compass=_COMPASS,
    articles=r"el|la|los|las",
    plural_areas=r"estados|provincias|regiones|departamentos|municipios|distritos|condados",
    plural_rivers=r"r[ií]os",
    leading_facilities=r"aeropuerto|hospital|estaci[oó]n|catedral|afueras",
    prepositions=r"en|a|al|de|del|desde|hasta|hacia|por|entre|para",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    countries="ES MX GT HN SV NI CR PA CU DO PR CO VE EC PE BO PY UY AR CL GQ",
)
