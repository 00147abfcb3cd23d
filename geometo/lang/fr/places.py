"""How French speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:nord|sud)[- ](?:est|ouest)|nord|sud|est|ouest"
_ADJECTIVES = Adjectives(
    inflection=r"(?:[nq]?u?e)?s?",
    irregular="afghan Afghan, allemand German, americain/etatsunien American, "
    "anglais English, argentin Argentine, autrichien Austrian, belge Belgian, "
    "bielorusse Belarusian, birman Burmese, bosniaque/bosnien Bosnian, britannique British, "
    "bulgare Bulgarian, burkinabe Burkinabe, centrafricain Central African, chinois Chinese, "
    "chypriote Cypriot, congolais Congolese, coreen Korean, croate Croatian, danois Danish, "
    "dominicain Dominican, ecossais Scottish, emirati Emirati, equatorien Ecuadorian, "
    "espagnol Spanish, europeen European, finlandais Finnish, francais French, gallois Welsh, "
    "grec Greek, guatemalteque Guatemalan, guineen Guinean, hongrois Hungarian, indien Indian, "
    "irakien Iraqi, ivoirien Ivoirian, kazakh Kazakhstani, letton Latvian, malgache Malagasy, "
    "mexicain Mexican, mozambicain Mozambican, neerlandais/hollandais Dutch, "
    "neozelandais New Zealander, nigerian Nigerian, nigerien Nigerien, nordcoreen North Korean, "
    "nordirlandais Northern Ireland, ouzbek Uzbekistani, palestinien Palestinian, "
    "peruvien Peruvian, "
    "philippin Filipino, polonais Polish, portugais Portuguese, roumain Romanian, "
    "russe Russian, salvadorien Salvadoran, saoudien Saudi, serbe Serbian, slovaque Slovak, "
    "slovene Slovenian, sudafricain South African, sudcoreen South Korean, "
    "sudsoudanais South Sudanese, suisse Swiss, tcheque Czech, togolais Togolese, "
    "turc/turque Turkish, yemenite Yemeni",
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
    articles=r"les|le|la|l['’]",
    plural_areas=r"[eé]tats|provinces|r[eé]gions|d[eé]partements|districts|territoires"
    r"|cantons",
    plural_rivers=r"fleuves|rivi[eè]res",
    prepositions=r"à|au|aux|en|de|du|dans|vers|depuis|pour|entre|sur",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="UE/Union européenne: European Union, URSS/Union soviétique: Soviet Union, "
    "Pacifique: Pacific Ocean, Atlantique: Atlantic Ocean, Méditerranée: Mediterranean Sea, "
    "Proche-Orient: Middle East, Manche: English Channel, Amazonie: Amazon rainforest, "
    "Hollande: Netherlands, Salvador: El Salvador, Émirats: United Arab Emirates, "
    "Amérique: Americas, "
    "RD Congo: Democratic Republic of the Congo",
)
