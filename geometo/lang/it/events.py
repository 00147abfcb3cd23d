"""Italian words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre "
    "novembre dicembre gen feb mar apr mag giu lug ago set ott nov dic",
    name_particles="di del della dei in sul al",
    offset=r"{distance}\s*,?\s*ad?\s+{direction}\s+(?:d[ia]\s+|d[ea]l(?:la)?\s+"
    r"|d[ea]ll['’])(?:(?:città|capitale|località|villaggio|comune|isola|porto)(?:\s+"
    r"(?-i:[a-zàèéìòù]+))?(?:\s+di|,)?\s+)?",
    numbers=tables.numbers(
        "un/uno/una, due, tre, quattro, cinque, sei, sette, otto, nove, dieci/una decina di, "
        "undici, dodici, quindici, venti/una ventina di, trenta/una trentina di, quaranta, "
        "cinquanta, sessanta, settanta, ottanta, novanta, cento"
    ),
    joiners="e",
    ranges="a o",
    units=tables.units(
        "km/chilometro/chilometri, m/metri, miglio/miglia, miglia nautiche/miglia marine"
    ),
    bearings=tables.bearings("nord, nord est, est, sud est, sud, sud ovest, ovest, nord ovest"),
    decimal_comma=True,
    latitude=r"lat(?:itudine)?",
    longitude=r"lon(?:g(?:itudine)?)?",
    announcing=r"coordinate|gps|posizione|epicentro",
    degrees=r"gradi",
    minutes=r"primi|minuti",
    seconds=r"secondi",
    hemispheres=tables.hemispheres("nord, sud, est, ovest/o"),
    cues={
        "in": "a ad in nel nella nell nello negli",
        "near": "vicino pressi presso periferia largo",
        "from": "da dal dalla proveniente",
        "to": "fino",
        "towards": "verso diretto diretta diretti",
        "between": "tra fra",
        "of": "di del della dell dello",
        "and": "e ed o",
        "the": "il la lo le gli l",
        "compass": "nord sud est ovest",
        "town": "città villaggio località quartiere frazione cittadina porto",
        "district": "provincia stato regione comune distretto",
        "capital": "capitale capoluogo",
        "border": "confine frontiera",
        "road": "strada autostrada statale via",
        "said": "detto dichiarato riferito annunciato secondo confermato affermato",
        "official": "portavoce governatore ministro ministero presidente governo autorità "
        "ambasciata sindaco",
        "taken": "trasportato trasportati trasferito trasferiti ricoverato evacuati",
        "hospital": "ospedale clinica obitorio",
        "origin": "originario residente nato abitanti",
        "travel": "viaggiava tornava fuggiti partito partita partiti",
        "harm": "morti morto uccisi ucciso feriti vittime rapiti arrestati",
        "attack": "attacco attentato scontri combattimenti bombardamento raid esplosione "
        "agguato sparatoria",
        "protest": "protesta proteste manifestazione manifestanti corteo sciopero",
        "disaster": "alluvione terremoto scossa incendio frana incidente naufragio epidemia casi",
        "happened": "avvenuto avvenuta accaduto verificato",
        "earlier": "precedente scorso già anche altro",
        "day": "lunedì martedì mercoledì giovedì venerdì sabato domenica oggi ieri",
    },
)
