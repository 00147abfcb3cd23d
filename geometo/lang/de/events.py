"""German words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="januar jänner februar märz april mai juni juli august september oktober november "
    "dezember jan feb mär apr jun jul aug sep sept okt nov dez",
    name_particles="am an der im ob bei",
    offset=r"{distance}\s*,?\s*(?:weiter\s+)?{direction}\s+(?:(?:von|vom|der"
    r"|des)\s+)?(?:(?:\w+en\s+)?(?:\w*stadt|insel|gemeinde|dorfe?s|orte?s)\s+)?",
    numbers=tables.numbers(
        "ein/einen, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, "
        "fünfzehn, zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig, "
        "hundert"
    ),
    joiners="und",
    ranges="bis oder",
    units=tables.units("km/kilometer/kilometern, m/meter/metern, meile/meilen, seemeile/seemeilen"),
    bearings=tables.bearings(
        "nördlich, nordöstlich, östlich, südöstlich, südlich, südwestlich, westlich, nordwestlich"
    ),
    decimal_comma=True,
    latitude=r"lat|breite(?:ngrad)?",
    longitude=r"lon|länge(?:ngrad)?",
    announcing=r"koordinaten|gps|position|epizentrum",
    degrees=r"grad",
    minutes=r"minuten",
    seconds=r"sekunden",
    hemispheres=tables.hemispheres("nord, süd, ost/o, west"),
    cues={
        "in": "in im",
        "near": "bei nahe nähe unweit vor",
        "from": "aus",
        "to": "nach",
        "towards": "richtung",
        "between": "zwischen",
        "of": "von vom des",
        "and": "und oder",
        "the": "der die das dem den",
        "compass": "norden süden osten westen nördlich südlich östlich westlich",
        "town": "stadt dorf ort ortschaft stadtteil ortsteil kleinstadt hafenstadt",
        "district": "provinz bundesstaat region landkreis kreis bezirk gemeinde gebiet",
        "capital": "hauptstadt",
        "border": "grenze",
        "road": "straße autobahn bundesstraße",
        "said": "sagte teilte erklärte berichtete laut bestätigte angaben",
        "official": "sprecher sprecherin gouverneur minister ministerium präsident regierung "
        "behörden botschaft bürgermeister",
        "taken": "gebracht geflogen verlegt evakuiert",
        "hospital": "krankenhaus klinik klinikum",
        "origin": "stammt stammende gebürtige einwohner geboren",
        "travel": "unterwegs weg geflohen gestartet",
        "harm": "tote getötet starben gestorben verletzt verletzte entführt festgenommen",
        "attack": "angriff anschlag kämpfe gefechte luftangriff explosion überfall beschuss",
        "protest": "protest proteste demonstration demonstranten streik",
        "disaster": "hochwasser überschwemmungen erdbeben brand erdrutsch unfall unglück "
        "ausbruch fälle",
        "happened": "ereignete geschah kam",
        "earlier": "zuvor bereits vergangenen auch",
        "day": "montag dienstag mittwoch donnerstag freitag samstag sonntag heute gestern",
    },
)
