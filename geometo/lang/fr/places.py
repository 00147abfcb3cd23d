"""How French speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|sud)[- ](?:est|ouest)|nord|sud|est|ouest"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[nq]?u?e)?s?",
    irregular="afghan Afghan, allemand German, americain/etatsunien American, anglais English, "
    "argentin Argentine, autrichien Austrian, azeri Azerbaijani, belge Belgian, "
    "bhoutanais Bhutanese, bielorusse Belarusian, birman Burmese, bosniaque/bosnien Bosnian, "
    "britannique British, bulgare Bulgarian, burkinabe Burkinabe, capverdien Cabo Verdean, "
    "catalan Catalan, centrafricain Central African, chinois Chinese, chypriote Cypriot, "
    "comorien Comoran, congolais Congolese, coreen Korean, croate Croatian, danois Danish, "
    "dominicain Dominican, ecossais Scottish, emirati Emirati, equatorien Ecuadorian, "
    "erythreen Eritrean, espagnol Spanish, europeen European, finlandais Finnish, "
    "flamand Flemish, francais French, gallois Welsh, gazaoui Gaza Strip, georgien Georgian, "
    "ghaneen Ghanaian, grec Greek, guatemalteque Guatemalan, guineen Guinean, hongrois Hungarian, "
    "indien Indian, irakien Iraqi, ivoirien Ivoirian, kazakh Kazakhstani, kirghiz Kyrgyzstani, "
    "kosovar Kosovar, kurde Kurdish, laotien Laotian, latinoamericain Latin American, "
    "letton Latvian, londonien London, malais/malaisien Malaysian, malawit Malawian, "
    "maldivien Maldivian, malgache Malagasy, mexicain Mexican, moldave Moldovan, "
    "moscovite Moscow, mozambicain Mozambican, neerlandais/hollandais Dutch, "
    "neozelandais New Zealander, newyorkais New York City, nigerian Nigerian, nigerien Nigerien, "
    "nordamericain North America, nordcoreen North Korean, nordirlandais Northern Ireland, "
    "ottoman Ottoman, ouzbek Uzbekistani, palestinien Palestinian, panameen Panamanian, "
    "peruvien Peruvian, philippin Filipino, polonais Polish, portugais Portuguese, qatari Qatari, "
    "roumain Romanian, russe Russian, sahraoui Western Sahara, salvadorien Salvadoran, "
    "saoudien Saudi, serbe Serbian, slovaque Slovak, slovene Slovenian, sovietique Soviet, "
    "sudafricain South African, sudamericain South America, sudcoreen South Korean, "
    "sudsoudanais South Sudanese, suisse Swiss, tadjik Tajik, tcheque Czech, tchetchene Chechen, "
    "togolais Togolese, turc/turque Turkish, turkmene Turkmen, yemenite Yemeni, "
    "zimbabween Zimbabwean",
    regular={
        r"(?:i?en|an)(?:n?e)?s?": ",e,ie,a,i,as",
        r"(?:ais|ois|ain)(?:es?)?": ",e,a,i,ie",
        r"(?:atiqu)?es?": "ie",
    },
)

RULES = PlaceRules(
    areas=r"[eé]tat|province|r[eé]gion|d[eé]partement|comt[eé]|district|canton"
    r"|gouvernorat|pr[eé]fecture|territoire|wilaya|oblast|r[eé]publique",
    local_units=r"commune(?: rurale)?|arrondissement|cercle|sous-pr[eé]fecture|chefferie"
    r"|groupement|secteur|zone de sant[eé]|municipalit[eé]",
    towns=r"ville|village|localit[eé]|bourg|bourgade|hameau|capitale|quartier|cit[eé]"
    r"|banlieue|port",
    features=r"fleuve|rivi[eè]re|lac|mont|massif|[iî]les?|mer|oc[eé]an|d[eé]sert"
    r"|p[eé]ninsule",
    of=r"de l['’]|d['’]|de|du|des",
    within=r"(?:situ[eé]e? )?(?:dans|en|aux?)",
    conjunctions=r"et(?: de| du| à| au| en)?|ou",
    near=rf"(?:pr[eè]s|proche|non loin|proximit[eé]|{_COMPASS}|km|kilom[eè]tres) (?:de"
    r"|du|des|d['’])",
    parts=rf"(?:{_COMPASS}|centre) (?:de la|de|du)|grand",
    compass=_COMPASS,
    articles=r"les|le|la|l['’]",
    plural_areas=r"[eé]tats|provinces|r[eé]gions|d[eé]partements|districts|territoires"
    r"|cantons",
    plural_rivers=r"fleuves|rivi[eè]res",
    leading_facilities=r"a[eé]roport|h[oô]pital|gare|cath[eé]drale",
    prepositions=r"à|au|aux|en|de|du|dans|vers|depuis|pour|entre|sur",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    origins=r"de|du|des|depuis",
    countries="FR BE CH LU MC CA HT GF GP MQ RE YT NC PF MA DZ TN MR SN ML BF NE TD GN CI TG BJ CM "
    "CF GA CG CD RW BI DJ MG KM",
)
