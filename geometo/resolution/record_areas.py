"""The area that a record's own field names, where nobody can be asked what was meant."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from geometo.errors import OptionError
from geometo.gazetteer.areas import Area, parse_area
from geometo.gazetteer.store import Gazetteer

# Their provinces' codes are written without the country's.
_POSTAL = ("US", "CA", "AU")


def record_area(text: str, layers: Sequence[Gazetteer]) -> Area:
    """All that it may mean, for the text to decide, as `GA` may mean Gabon or Georgia."""
    provinces: frozenset[str] = frozenset()
    for country in _POSTAL if "," not in text else ():
        with suppress(OptionError):
            name = f"{country}-{text}" if len(text) <= 3 else f"{text}, {country}"
            codes = parse_area(name, layers).codes
            provinces |= {code for code in codes if code.count(".") == 1 and code[:2] == country}
    try:
        area = parse_area(text, layers)
    except OptionError:
        if not provinces:
            raise
        area = Area(built_in=layers[-1])
    return replace(area, codes=area.codes | provinces)
