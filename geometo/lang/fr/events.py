"""French words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="janvier février mars avril mai juin juillet août septembre octobre novembre "
    "décembre janv févr fév avr juil sept oct nov déc",
    name_particles="de du des la le les sur en",
    offset=r"{distance}\s*,?\s*(?:environ\s+)?(?:au\s+|à\s+l['’]){direction}\s+(?:de\s+|du\s+"
    r"|d['’])(?:(?:la\s+|l['’])?(?:ville|capitale|localité|village|commune|île|port)(?:\s+"
    r"(?-i:[a-zéèç]{4,}))?(?:\s+de\s+|\s+d['’]|,?\s+))?",
    numbers=tables.numbers(
        "un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix/une dizaine de, onze, "
        "douze, quinze/une quinzaine de, vingt/une vingtaine de, trente/une trentaine de, "
        "quarante/une quarantaine de, cinquante/une cinquantaine de, soixante/une soixantaine "
        "de, septante, quatre vingt/quatre vingts, nonante, cent/cents/une centaine de"
    ),
    joiners="et",
    ranges="à ou",
    units=tables.units(
        "km/kms/kilomètre/kilomètres, m/mètres, miles, milles/milles nautiques/milles marins"
    ),
    bearings=tables.bearings("nord, nord est, est, sud est, sud, sud ouest, ouest, nord ouest"),
    decimal_comma=True,
    latitude=r"lat(?:itude)?",
    longitude=r"lon(?:g(?:itude)?)?",
    announcing=r"coordonn[eé]es|gps|position|[eé]picentre",
    degrees=r"degr[eé]s?",
    minutes=r"minutes?",
    seconds=r"secondes?",
    hemispheres=tables.hemispheres("nord, sud, est, ouest/o"),
    cues={
        "in": "à au aux en dans",
        "near": "près proximité environs périphérie abords large",
        "from": "depuis provenance",
        "to": "jusqu",
        "towards": "vers destination",
        "between": "entre",
        "of": "de du des d",
        "and": "et ou",
        "the": "le la les l",
        "compass": "nord sud ouest",
        "town": "ville village localité quartier camp port hameau",
        "district": "province département état région commune district territoire cercle "
        "préfecture",
        "capital": "capitale",
        "border": "frontière frontalière frontalier",
        "road": "route autoroute axe rue",
        "said": "déclaré indiqué affirmé annoncé selon précisé confirmé dit",
        "official": "parole gouverneur ministre ministère président gouvernement autorités "
        "ambassade maire préfet",
        "taken": "transféré transférés évacués évacué transportés transporté",
        "hospital": "hôpital clinique morgue",
        "origin": "originaire natif habitant habitants né",
        "travel": "rendait revenait fui parti partis quitté",
        "harm": "morts mort tués tué blessés blessé enlevés arrêtés noyés",
        "attack": "attaque attaqué attentat affrontements combats frappes explosion embuscade "
        "fusillade",
        "protest": "manifestation manifestations manifestants manifesté marche grève",
        "disaster": "inondations séisme incendie glissement accident naufrage épidémie cas",
        "happened": "survenu survenue produit produite lieu",
        "earlier": "précédent dernier auparavant déjà également",
        "day": "lundi mardi mercredi jeudi vendredi samedi dimanche hier",
    },
)
