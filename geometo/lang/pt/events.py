"""Portuguese words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro "
    "dezembro jan fev mar abr mai jun jul ago set out nov dez",
    name_particles="de do da dos das",
    offset=r"{distance}\s*,?\s*(?:ao?|para\s+o?)\s*{direction}\s+d[eoa]\s+(?:(?:cidade|capital"
    r"|localidade|vila|aldeia|município|ilha|porto)(?:\s+(?-i:[a-zçãáéíóúê]+))?(?:\s+d[eoa]"
    r"|,)?\s+)?",
    numbers=tables.numbers(
        "um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez, onze, doze, "
        "quinze, vinte, trinta, quarenta, cinquenta, sessenta, setenta, oitenta, noventa, "
        "cem/cento"
    ),
    joiners="e",
    ranges="a ou",
    units=tables.units(
        "km/kms/quilómetro/quilómetros/quilômetro/quilômetros, m/metros, milha/milhas, milhas "
        "náuticas"
    ),
    bearings=tables.bearings(
        "norte, nordeste, leste/este, sudeste/sueste, sul, sudoeste, oeste, noroeste"
    ),
    decimal_comma=True,
    latitude=r"lat(?:itude)?",
    longitude=r"lon(?:g(?:itude)?)?",
    announcing=r"coordenadas|gps|posi[cç][aã]o|epicentro|localiza[cç][aã]o",
    degrees=r"graus?",
    minutes=r"minutos?",
    seconds=r"segundos?",
    hemispheres=tables.hemispheres("norte, sul, leste/l, oeste/o"),
    cues={
        "in": "em no na nos nas",
        "near": "perto próximo próxima junto arredores largo",
        "from": "desde proveniente vindo",
        "to": "ao à até",
        "towards": "para rumo",
        "between": "entre",
        "of": "de do da dos das",
        "and": "e ou",
        "the": "o a os as",
        "compass": "norte sul leste oeste nordeste noroeste sudeste sudoeste",
        "town": "cidade vila aldeia localidade bairro comunidade povoação",
        "district": "província estado região município distrito concelho",
        "capital": "capital",
        "border": "fronteira",
        "road": "estrada rodovia rua avenida",
        "said": "disse afirmou informou declarou anunciou segundo confirmou",
        "official": "voz governador ministro ministério presidente governo autoridades "
        "embaixada prefeito",
        "taken": "levado levados transferido transferidos transportados encaminhado",
        "hospital": "hospital clínica morgue",
        "origin": "natural morador moradores residente nascido",
        "travel": "viajava seguia regressava fugiram partiu saiu",
        "harm": "mortos morto morreu morreram feridos assassinado sequestrados detidos presos",
        "attack": "ataque atacaram atentado confrontos combates explosão emboscada tiroteio",
        "protest": "protesto protestos manifestação manifestantes marcha greve",
        "disaster": "inundações cheias enchentes sismo terremoto incêndio deslizamento acidente "
        "naufrágio surto casos",
        "happened": "ocorreu aconteceu ocorrido",
        "earlier": "anterior passado anteriormente também outro",
        "day": "segunda terça quarta quinta sexta sábado domingo hoje ontem",
    },
)
