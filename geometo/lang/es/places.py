"""How Spanish speaks of places."""

from geometo.lang.iberian import iberian_adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sur|este|oeste|nor(?:d?este|oeste)|su[rd](?:este|oeste)"
_ADJECTIVES = iberian_adjectives(
    irregular="afgan Afghan, aleman German, australian Australian, azerbaiyan/azeri Azerbaijani, "
    "bielorrus Belarusian, birman Burmese, bosni Bosnian, burkines Burkinabe, burundes Burundian, "
    "canadiense Canadian, catalan Catalan, ceilandes/esrilanques Sri Lankan, chin Chinese, "
    "chipriot Cypriot, comorense Comoran, congolen Congolese, costarricense Costa Rican, "
    "danes Danish, ecuatorian Ecuadorian, emirati Emirati, espanol Spanish, "
    "estadounidense American, europe European, gazati Gaza Strip, grieg Greek, "
    "hongkones Hong Kong, indi Indian, iraqui Iraqi, israeli Israeli, kazaj Kazakhstani, "
    "kirguis Kyrgyzstani, kurd Kurdish, leton Latvian, londinense London, madrilen Madrid, "
    "malasi/malay Malaysian, malgache Malagasy, maliense Malian, marfilen Ivoirian, "
    "marroqui Moroccan, moscovit Moscow, mozambiquen Mozambican, neoyorquin New York City, "
    "nicaraguense Nicaraguan, norcorean North Korean, norirlandes Northern Ireland, "
    "pakistani/paquistani Pakistani, panamen Panamanian, puertorriquen Puerto Rican, rus Russian, "
    "saharaui Western Sahara, salvadoren Salvadoran, saudi Saudi, sudafrican South African, "
    "sudamerican/suramerican South America, suiz Swiss, surcorean South Korean, "
    "sursudanes South Sudanese, tayik Tajik, tunecin Tunisian, turcoman/turkmen Turkmen, "
    "uzbek Uzbekistani, vasc Basque, venezolan Venezuelan",
    regular={
        r"(?:i?an|en|in|ic|atic)[oa]s?": ",a,o,ia,as,i,e",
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
