"""From the options about places to the resolver's settings."""

from typing import Any

from geometo.cli.messages import say
from geometo.errors import OptionError

_PLAIN = ("gazetteers", "prefer", "within", "min_score", "overrides", "candidates", "ranker")
_GEOCODER = ("geocoder_url", "geocoder_agent", "geocoder_delay")


def place_settings(options: dict[str, Any]) -> dict[str, Any]:
    """The keyword arguments of `PlaceSettings` that the user gave."""
    settings = {name: options[name] for name in _PLAIN if options.get(name) not in (None, ())}
    details = [options.get(name) for name in _GEOCODER]
    if options.get("geocoder"):
        from geometo.gazetteer.online import NOMINATIM_POLICY, Geocoder

        settings["geocoder"] = geocoder = Geocoder(options["geocoder"], *details)
        if geocoder.is_public_nominatim:
            if (options.get("workers") or 1) > 1 or options["shard"][1] > 1:
                raise OptionError(
                    "the public Nominatim server allows one process; drop --workers and --shard, "
                    f"or run your own server: {NOMINATIM_POLICY}"
                )
            if not options["quiet"]:
                say(f"Places © OpenStreetMap contributors (ODbL). Usage policy: {NOMINATIM_POLICY}")
    elif any(detail is not None for detail in details):
        raise OptionError("--geocoder-url, --geocoder-agent and --geocoder-delay need --geocoder")
    return settings
