"""How Dutch speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:noord|zuid)(?:oost|west)|noord|zuid|oost|west"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ische?|se?|e|en|ers?)?",
    irregular="afghaan/afghan Afghan, algerijn Algerian, amerikaan/amerikan American, "
    "argentijn Argentine, aziat Asian, belg Belgian, brit/britt British, "
    "canadees/canades/canadez Canadian, "
    "chileen/chilen Chilean, chinees/chines/chinez Chinese, "
    "congolees/congoles/congolez Congolese, deen/den Danish, duit/duits German, "
    "engel/engels English, europees/europes/europeaan/european European, filipijn Filipino, "
    "fin/finn Finnish, fran/frans/fransman French, griek Greek, hongaar/hongar Hungarian, "
    "ier Irish, iraan/iran Iranian, indiaas/indias/indier Indian, iraak/irakez Iraqi, "
    "israel/israeli Israeli, "
    "ivoriaan Ivoirian, kazach Kazakhstani, nederland/holland Dutch, noor Norwegian, "
    "noordier Northern Ireland, oekraien Ukrainian, palestijn Palestinian, pool Polish, "
    "portugees/portuges/portugez Portuguese, roemeen/roemen Romanian, rus/russ Russian, "
    "saoedi/saudi/saoed/saud Saudi, schot/schott Scottish, spaan/spanjaard Spanish, "
    "tsjech Czech, turk Turkish, venezolaan/venezolan Venezuelan, welsh Welsh, "
    "witruss/belarus/belaruss Belarusian, zweed Swedish, zwitser Swiss, vlaam/vlaming Flemish",
    regular={
        r"i?aanse?|i?aan|i?anen": ",a,ie,o,an",
        r"(?:it)?ische?|iers?": "ie,,e",
        r"ees|ese|ezen": ",on,a",
        r"se?|n?ers?": ",en,e",
        r"aanse?|anen": "an",
    },
)

RULES = PlaceRules(
    areas=r"deelstaat|staat|provincie|regio|departement|graafschap|district|kanton"
    r"|gouvernement|prefectuur|oblast|republiek",
    local_units=r"gemeente|deelgemeente|arrondissement",
    towns=r"(?:hoofd|haven|grens|voor)?stad|stadje|dorp|dorpje|plaats|plaatsje|gehucht"
    r"|wijk",
    features=r"rivier|meer|berg|vulkaan|eiland|eilanden|schiereiland|woestijn",
    of=r"van",
    within=r"(?:gelegen )?(?:in|op)",
    conjunctions=r"en|of",
    near=rf"bij|nabij|vlak ?bij|(?:buurt|(?:{_COMPASS})en|km|kilometer) van",
    parts=rf"(?:{_COMPASS})(?:elijk|en van)?|centraal|midden",
    articles=r"de|het",
    plural_areas=r"deelstaten|staten|provincies|regio['’]s|districten|gemeenten",
    plural_rivers=r"rivieren",
    facilities=r"centraal|airport",
    prepositions=r"in|naar|uit|van|vanuit|bij|op|te|tussen|via",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    everyday_names="Europese Unie: European Union, Sovjet-Unie: Soviet Union, "
    "Stille Oceaan/Grote Oceaan: Pacific Ocean, Atlantische Oceaan: Atlantic Ocean, "
    "Noordzee: North Sea, VAE/Emiraten: United Arab Emirates",
    joins_parts=True,
)
