"""How Dutch speaks of places."""

from geometo.lang.adjectives import Adjectives
from geometo.lang.places import PlaceRules

_COMPASS = r"(?:noord|zuid)(?:oost|west)|noord|zuid|oost|west"
_ADJECTIVES = Adjectives(
    inflection=r"(?:ische?|se?|e|en|ers?)?",
    irregular="afghaan/afghan Afghan, albanees/albanes/albanez Albanian, algerijn Algerian, "
    "amerikaan/amerikan American, argentijn Argentine, armeen Armenian, atlant Atlantic Ocean, "
    "aziat Asian, belg Belgian, bengalees/bengales Bangladeshi, botswaan Botswana, "
    "brit/britt British, bulgaar/bulgar Bulgarian, burundees/burundes Burundian, "
    "canadees/canades/canadez Canadian, catalaan Catalan, chileen/chilen Chilean, "
    "chinees/chines/chinez Chinese, congolees/congoles/congolez Congolese, deen/den Danish, "
    "duit/duits German, engel/engels English, eritrees/eritres Eritrean, "
    "europees/europes/europeaan/european European, filipijn Filipino, fin/finn Finnish, "
    "fran/frans/fransman French, georg Georgian, griek Greek, guatemalteek Guatemalan, "
    "hondurees/hondures Honduran, hongaar/hongar Hungarian, ier Irish, "
    "indiaas/indias/indier Indian, iraak/irakez Iraqi, iraan/iran Iranian, "
    "israel/israeli Israeli, ivoriaan Ivoirian, kazach Kazakhstani, koerd Kurdish, "
    "kosovaar Kosovar, malagass Malagasy, marokkaan/marokkan Moroccan, mauritaan Mauritanian, "
    "mongool Mongolian, mozambikaan Mozambican, nederland/holland Dutch, noor Norwegian, "
    "noordier Northern Ireland, oekraien Ukrainian, oezbeek Uzbekistani, omaan Omani, "
    "ottomaan Ottoman, pacif Pacific Ocean, palestijn Palestinian, pool Polish, "
    "portugees/portuges/portugez Portuguese, roemeen/roemen Romanian, rus/russ Russian, "
    "saoedi/saudi/saoed/saud Saudi, schot/schott Scottish, sierraleoon Sierra Leonean, "
    "spaan/spanjaard Spanish, surinaam/surinam Surinamese, tadzjiek Tajik, tsjech Czech, "
    "turk Turkish, turkmeen Turkmen, venezolaan/venezolan Venezuelan, vlaam/vlaming Flemish, "
    "waal Wallonia, welsh Welsh, witruss/belarus/belaruss Belarusian, zweed Swedish, zwitser Swiss",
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
    leading_facilities=r"luchthaven|vliegveld|station",
    prepositions=r"in|naar|uit|van|vanuit|bij|op|te|tussen|via",
    base_forms=_ADJECTIVES.demonyms,
    homelands=_ADJECTIVES.homelands,
    joins_parts=True,
    countries="NL BE SR CW AW",
)
