"""How Spanish speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"norte|sur|este|oeste|nor(?:d?este|oeste)|su[rd](?:este|oeste)"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[oa]|e)?s?",
    irregular="afgan Afghan, aleman German, argelin Algerian, australian Australian, "
    "austriac Austrian, azeri/azerbaiyan Azerbaijani, belg Belgian, bielorrus Belarusian, "
    "birman Burmese, britanic British, burkines Burkinabe, canadiense Canadian, "
    "centroafrican Central African, chec Czech, chin Chinese, chipriot Cypriot, "
    "congolen/congoles Congolese, costarricense Costa Rican, corean Korean, croat Croatian, "
    "vasc Basque, danes Danish, "
    "dominican Dominican, ecuatorian Ecuadorian, egipci Egyptian, emirati Emirati, "
    "escoces Scottish, eslovac Slovak, espanol Spanish, "
    "estadounidense/norteamerican/american American, etiop Ethiopian, europe European, "
    "filipin Filipino, finlandes Finnish, frances French, gales Welsh, grieg Greek, "
    "guatemaltec Guatemalan, holandes/neerlandes Dutch, hungar Hungarian, indi Indian, "
    "ingles English, iraqui Iraqi, israeli Israeli, kazaj Kazakhstani, leton Latvian, "
    "marfilen Ivoirian, marroqui Moroccan, mozambiquen Mozambican, neozelandes New Zealander, "
    "nicaraguense Nicaraguan, nigerin Nigerien, norcorean North Korean, "
    "norirlandes Northern Ireland, pakistani/paquistani Pakistani, palestin Palestinian, "
    "panamen Panamanian, polac Polish, portugues Portuguese, puertorriquen Puerto Rican, "
    "rus Russian, salvadoren Salvadoran, saudi/saudit Saudi, somali Somali, "
    "sudafrican South African, suec Swedish, suiz Swiss, surcorean South Korean, "
    "sursudanes South Sudanese, tunecin Tunisian, turc Turkish, uzbek Uzbekistani, "
    "venezolan Venezuelan, vietnamit Vietnamese",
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
    articles=r"el|la|los|las",
    plural_areas=r"estados|provincias|regiones|departamentos|municipios|distritos|condados",
    plural_rivers=r"r[ií]os",
    prepositions=r"en|a|al|de|del|desde|hasta|hacia|por|entre|para",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="UE/Unión Europea: European Union, URSS/Unión Soviética: Soviet Union, "
    "Pacífico: Pacific Ocean, Atlántico: Atlantic Ocean, Índico: Indian Ocean, "
    "Oriente Próximo/Medio Oriente: Middle East, Amazonia: Amazon rainforest, "
    "Golfo Pérsico: Persian Gulf, EAU/Emiratos: United Arab Emirates, RU: United Kingdom",
)
