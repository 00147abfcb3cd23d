"""Dutch words for datelines, offsets, coordinates and the scene of an event."""

from geometo.lang import tables
from geometo.lang.events import EventRules

RULES = EventRules(
    months="januari februari maart april mei juni juli augustus september oktober november "
    "december jan feb mrt apr jun jul aug sep sept okt nov dec",
    name_particles="aan de den op van",
    offset=r"{distance}\s*,?\s*ten\s+{direction}\s+van\s+(?:(?:de|het)\s+(?:\w+e\s+)?(?:\w*stad"
    r"|dorp|plaats|eiland),?\s+)?",
    numbers=tables.numbers(
        "een/één, twee, drie, vier, vijf, zes, zeven, acht, negen, tien, elf, twaalf, vijftien, "
        "twintig, dertig, veertig, vijftig, zestig, zeventig, tachtig, negentig, honderd"
    ),
    joiners="en",
    ranges="tot à of",
    units=tables.units("km/kilometer/kilometers, m/meter, mijl, zeemijl"),
    bearings=tables.bearings(
        "noorden, noordoosten, oosten, zuidoosten, zuiden, zuidwesten, westen, noordwesten"
    ),
    decimal_comma=True,
    latitude=r"lat|breedte(?:graad)?",
    longitude=r"lon|lengte(?:graad)?",
    announcing=r"co[oö]rdinaten|gps|positie|epicentrum",
    degrees=r"graden",
    minutes=r"minuten",
    seconds=r"seconden",
    hemispheres=tables.hemispheres("noord/nb, zuid/z/zb, oost/o/ol, west/wl"),
    cues={
        "in": "in te",
        "near": "bij nabij buurt vlakbij",
        "from": "uit vanuit",
        "to": "naar",
        "towards": "richting",
        "between": "tussen",
        "of": "van",
        "and": "en of",
        "the": "de het",
        "compass": "noorden zuiden oosten westen",
        "town": "stad dorp plaats wijk havenstad",
        "district": "provincie staat deelstaat regio gemeente district",
        "capital": "hoofdstad",
        "border": "grens",
        "road": "weg snelweg straat",
        "said": "zei zegt meldt meldde volgens aldus bevestigde",
        "official": "woordvoerder gouverneur minister ministerie president regering "
        "autoriteiten ambassade burgemeester",
        "taken": "gebracht overgebracht vervoerd geëvacueerd",
        "hospital": "ziekenhuis kliniek",
        "origin": "afkomstig inwoner inwoners geboren",
        "travel": "onderweg gevlucht vertrokken",
        "harm": "doden gedood omgekomen gewond gewonden ontvoerd aangehouden",
        "attack": "aanval aanslag gevechten luchtaanval explosie schietpartij",
        "protest": "protest protesten demonstratie demonstranten betogers staking",
        "disaster": "overstromingen aardbeving brand aardverschuiving ongeluk uitbraak gevallen",
        "happened": "gebeurde vond plaatsvond",
        "earlier": "eerder vorige vorig ook",
        "day": "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag vandaag gisteren",
    },
)
