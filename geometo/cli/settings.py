"""From the options about models and places to a geoparser's settings."""

from dataclasses import fields
from typing import TYPE_CHECKING, Any

from geometo.cli.messages import say
from geometo.errors import OptionError
from geometo.settings import ModelSettings, PlaceSettings

if TYPE_CHECKING:
    from geometo.corpora.own_events import EventFields
    from geometo.resolution.online import Geocoder

_RUNNERS_UP_FOR_REVIEW = 3


def model_settings(options: dict[str, Any]) -> ModelSettings:
    """What the options `models` and `device` say."""
    if options["ner_labels"] and not options["ner_model"]:
        raise OptionError("--ner-labels needs --ner-model")
    return ModelSettings(
        options["model"] or ModelSettings.models,
        options["device"],
        ner_model=options["ner_model"],
        ner_labels=tuple((options["ner_labels"] or "").replace(",", " ").split()),
        language=options.get("language") or ModelSettings.language,
    )


def place_settings(options: dict[str, Any], for_review: bool = False) -> PlaceSettings:
    """What the options `placing` and `asking` say, as far as the command has them."""
    given = {field.name: options.get(field.name) for field in fields(PlaceSettings)}
    given["geocoder"] = _geocoder(options)
    if for_review and given["candidates"] is None:
        given["candidates"] = _RUNNERS_UP_FOR_REVIEW
    return PlaceSettings(**{name: value for name, value in given.items() if value is not None})


def event_fields(options: dict[str, Any]) -> "EventFields":
    """What the options `true_points` say."""
    from geometo.corpora.own_events import EventFields

    return EventFields(
        options["text_field"], options["lat_field"], options["lon_field"], options["encoding"]
    )


def geocoder_trouble(settings: PlaceSettings | None) -> str | None:
    """Why the geocoder's lookups have failed, if there is one and it knows."""
    return settings.geocoder.trouble if settings and settings.geocoder else None


def _geocoder(options: dict[str, Any]) -> "Geocoder | None":
    details = [options.get(name) for name in ("geocoder_url", "geocoder_agent", "geocoder_delay")]
    if not options.get("geocoder"):
        if any(detail is not None for detail in details):
            raise OptionError(
                "--geocoder-url, --geocoder-agent and --geocoder-delay need --geocoder"
            )
        return None

    from geometo.resolution.online import NOMINATIM_POLICY, Geocoder

    geocoder = Geocoder(options["geocoder"], *details)
    if geocoder.is_public_nominatim:
        if (options.get("workers") or 1) > 1 or options["shard"][1] > 1:
            raise OptionError(
                "the public Nominatim server allows one process; drop --workers and --shard, "
                f"or run your own server: {NOMINATIM_POLICY}"
            )
        if not options["quiet"]:
            say(f"Places © OpenStreetMap contributors (ODbL). Usage policy: {NOMINATIM_POLICY}")
    return geocoder
