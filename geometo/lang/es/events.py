"""Spanish words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="enero febrero marzo abril mayo junio julio agosto septiembre setiembre octubre "
    "noviembre diciembre ene feb mar abr may jun jul ago sep sept oct nov dic",
    name_particles="de del la las los el",
    offset=r"{distance}\s*,?\s*(?:al|hacia\s+el)\s+{direction}\s+del?\s+(?:(?:(?:el"
    r"|la)\s+)?(?:ciudad|capital|localidad|pueblo|municipio|isla|puerto|costa)(?:\s+"
    r"(?-i:[a-zñáéíóú]+))?(?:\s+del?|,)?\s+)?(?:(?:el|la)\s+)?",
    numbers=tables.numbers(
        "un/uno/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, "
        "quince, veinte, treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa, "
        "cien/ciento"
    ),
    joiners="y",
    ranges="a o",
    units=tables.units(
        "km/kms/kilómetro/kilómetros/kilometros, m/metros, milla/millas, millas náuticas"
    ),
    bearings=tables.bearings(
        "norte, noreste/nordeste, este, sureste/sudeste, sur, suroeste/sudoeste, oeste, noroeste"
    ),
    decimal_comma=True,
    latitude=r"lat(?:itud)?",
    longitude=r"lon(?:g(?:itud)?)?",
    announcing=r"coordenadas|gps|posici[oó]n|epicentro|ubicaci[oó]n",
    degrees=r"grados?",
    minutes=r"minutos?",
    seconds=r"segundos?",
    hemispheres=tables.hemispheres("norte, sur, este, oeste/o"),
    cues={
        "in": "en",
        "near": "cerca afueras junto cercanías inmediaciones frente",
        "from": "desde procedente procedentes",
        "to": "a al hasta",
        "towards": "hacia rumbo",
        "between": "entre",
        "of": "de del",
        "and": "y e o",
        "the": "el la los las",
        "compass": "norte sur este oeste noreste noroeste sureste suroeste",
        "town": "ciudad pueblo aldea localidad barrio comunidad vereda colonia puerto",
        "district": "provincia departamento estado región municipio distrito comuna",
        "capital": "capital",
        "border": "frontera fronteriza fronterizo",
        "road": "carretera ruta autopista vía calle",
        "said": "dijo afirmó informó declaró anunció señaló según confirmó aseguró",
        "official": "portavoz vocero gobernador ministro ministerio presidente gobierno "
        "autoridades embajada alcalde",
        "taken": "trasladado trasladados trasladada evacuados llevado llevados",
        "hospital": "hospital clínica morgue",
        "origin": "natural originario oriundo residente vecino nacido",
        "travel": "viajaba viajaban regresaba huyeron partió salió",
        "harm": "muertos muerto murió murieron fallecidos heridos asesinado asesinados "
        "secuestrados detenidos",
        "attack": "ataque atacaron atentado enfrentamientos combates bombardeo explosión "
        "emboscada tiroteo",
        "protest": "protesta protestas manifestación manifestantes marcha bloqueo",
        "disaster": "inundaciones terremoto sismo incendio deslizamiento accidente naufragio "
        "brote casos",
        "happened": "ocurrió ocurrido produjo registró lugar",
        "earlier": "anterior pasado anteriormente también otro",
        "day": "lunes martes miércoles jueves viernes sábado domingo hoy ayer",
    },
)
