"""Asks a geopy service about names that the gazetteers lack. Only the name is ever sent."""

import inspect
import os
import time
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

import geopy.adapters
import geopy.exc
import geopy.geocoders

from geometo.errors import LookupFailed, OptionError
from geometo.gazetteer.entries import Entry
from geometo.resolution.lookup_cache import LookupCache

KEY_VARIABLE = "GEOMETO_GEOCODER_KEY"
NOMINATIM_POLICY = "https://operations.osmfoundation.org/policies/nominatim/"
_PUBLIC_NOMINATIM = "nominatim.openstreetmap.org"
_FREE_GEONAMES = ("api.geonames.org", "secure.geonames.org")
# The policy allows one request a second, and four a minute once a script has run for a day.
_PUBLIC_DELAY, _LONG_RUN_DELAY, _DAY = 1.0, 15.0, 86_400
# GeoNames' free service allows 1,000 requests an hour.
_GEONAMES_DELAY = 3.6
_TIMEOUT, _LONGEST_WAIT = 10, 60
# After this many failures in a row the service is left alone for a while.
_FAILURES, _REST = 3, 60
_TROUBLES = (
    (geopy.exc.GeocoderQuotaExceeded, "the service asks for fewer requests, so raise the delay"),
    (
        (geopy.exc.GeocoderAuthenticationFailure, geopy.exc.GeocoderInsufficientPrivileges),
        f"access was refused, so check `agent=` and {KEY_VARIABLE}",
    ),
    ((geopy.exc.GeocoderUnavailable, geopy.exc.GeocoderTimedOut), "the service does not answer"),
    (Exception, "the answer is an error or another service's, so check `url=`"),
)
_FEATURE_CODES = {"country": "PCLI", "state": "ADM1", "province": "ADM1", "county": "ADM2"} | (
    dict.fromkeys(("city", "town", "village", "hamlet", "suburb", "municipality"), "PPL")
)


@dataclass
class Geocoder:
    """`url` is the address of the user's own server, and `delay` the seconds between requests."""

    service: str
    url: str | None = None
    agent: str | None = None
    delay: float | None = None

    def __post_init__(self) -> None:
        self.service = self.service.lower()
        if self.url and not (urlsplit(self.url).scheme in ("http", "https") and self._host):
            raise OptionError(f"{self.url!r} is not an address; begin it with http:// or https://")
        if self.is_public_nominatim and not self.agent:
            raise OptionError(
                "the public Nominatim server needs `agent=` to name you or your "
                f"application; read its usage policy first: {NOMINATIM_POLICY}"
            )
        self._client = self._connect()
        self._started = time.monotonic()
        self._not_before = 0.0
        self._failures = 0
        # The kind of the last failure. Its message is left out, since it may quote the key.
        self.trouble = ""

    def __reduce__(self) -> tuple[Any, ...]:
        return Geocoder, (self.service, self.url, self.agent, self.delay)

    @property
    def _host(self) -> str:
        return (urlsplit(self.url or "").hostname or "").rstrip(".")

    @property
    def is_public_nominatim(self) -> bool:
        """Whether it asks OpenStreetMap's own server, whose usage policy then applies."""
        return self._host == _PUBLIC_NOMINATIM or (self.service == "nominatim" and not self.url)

    @cached_property
    def _cache(self) -> LookupCache:
        return LookupCache(f"{self.service} {self.url or ''}")

    def look_up(self, name: str) -> Entry | None:
        """The service's first answer, or None if it knows no such place. Raises LookupFailed."""
        try:
            entry = self._cache.get(name, self._ask)
        except geopy.exc.GeopyError as error:
            raise LookupFailed(self.trouble) from error
        return entry if entry and _has_point(entry) else None

    def _connect(self) -> Any:
        try:
            kind = geopy.geocoders.get_geocoder_for_service(self.service)
        except geopy.exc.GeocoderNotFound as error:
            known = ", ".join(sorted(geopy.geocoders.SERVICE_TO_GEOCODER))
            raise OptionError(f"no geocoder {self.service!r}; use one of {known}") from error
        accepted = inspect.signature(kind).parameters
        arguments: dict[str, Any] = {"user_agent": self.agent or "geometo", "timeout": _TIMEOUT}
        # geopy's other adapter retries by itself, and sleeps for any Retry-After however long.
        arguments["adapter_factory"] = geopy.adapters.URLLibAdapter
        if self.url:
            if "domain" not in accepted:
                raise OptionError(f"{self.service} has one fixed address; drop `url=`")
            parts = urlsplit(self.url)
            arguments |= {"scheme": parts.scheme, "domain": parts.netloc + parts.path.rstrip("/")}
        elif self.service == "geonames":
            # geopy's default is plain HTTP, which would show the user name and every lookup.
            arguments |= {"scheme": "https", "domain": "secure.geonames.org"}
        if key := os.environ.get(KEY_VARIABLE):
            names = ("api_key", "username", "subscription_key", "apikey")
            arguments |= {
                name: key for name in names if name in accepted and "password" not in accepted
            }
        try:
            return kind(**arguments)
        except (TypeError, geopy.exc.GeopyError) as error:
            raise OptionError(
                f"{self.service} needs a key in {KEY_VARIABLE}, or another `agent=`"
            ) from error

    def _ask(self, name: str) -> Entry | None:
        """None is the service's own word that it knows no such place; any failure raises."""
        try:
            location = self._request(name)
        except geopy.exc.GeocoderServiceError as error:
            if _retry_after(error) is None:
                raise
            location = self._request(name)
        return _entry(self.service, name, location) if location else None

    def _request(self, name: str) -> Any:
        wait = self._not_before - time.monotonic()
        if wait > max(_LONGEST_WAIT, self._delay) or (wait > 0 and self._failures >= _FAILURES):
            raise geopy.exc.GeocoderUnavailable("waiting for the service to recover")
        time.sleep(max(wait, 0))
        if self._delay:
            time.sleep(self._cache.take_turn(self._delay))
        accepted = inspect.signature(self._client.geocode).parameters
        wishes = {"language": "en", "addressdetails": True}
        pause = self._delay
        try:
            location = self._client.geocode(name, **{k: wishes[k] for k in wishes if k in accepted})
        except (geopy.exc.GeopyError, LookupError, TypeError, ValueError, AttributeError) as error:
            self._failures += 1
            self.trouble = next(why for kind, why in _TROUBLES if isinstance(error, kind))
            rest = _REST if self._failures >= _FAILURES else 0
            pause = max(pause, rest, _retry_after(error) or 0)
            if isinstance(error, geopy.exc.GeopyError):
                raise
            raise geopy.exc.GeocoderParseError("the answer is not of this service") from error
        finally:
            self._not_before = time.monotonic() + pause
        self._failures = 0
        return location

    @property
    def _delay(self) -> float:
        if self.is_public_nominatim:
            long_run = time.monotonic() - self._started > _DAY
            return max(self.delay or 0, _LONG_RUN_DELAY if long_run else _PUBLIC_DELAY)
        if self.delay is not None:
            return self.delay
        if self._host in _FREE_GEONAMES or (self.service == "geonames" and not self.url):
            return _GEONAMES_DELAY
        return 0.0 if self.url else _PUBLIC_DELAY


def _retry_after(error: Exception) -> float | None:
    """The seconds that the service asks for. geopy reads them from a 429, but not from a 503."""
    if isinstance(reply := error.__cause__, geopy.adapters.AdapterHTTPError):
        seconds: float | None = geopy.adapters.get_retry_after(reply.headers)
        return seconds
    return None


def _has_point(entry: Entry) -> bool:
    """geopy gives 0 for a coordinate that a hit lacks, and the cache keeps it so.

    Only GeoNames has true zeros, as it rounds to minutes; geopy drops its hits that lack one.
    """
    if entry.id.startswith("geonames:"):
        return (entry.lat, entry.lon) != (0, 0)
    return 0 not in (entry.lat, entry.lon)


def _entry(service: str, name: str, location: Any) -> Entry:
    """Reads what Nominatim, Photon and GeoNames add to the point; others give the point alone."""
    raw = location.raw if isinstance(location.raw, dict) else {}
    raw = {**raw, **_mapping(raw.get("address")), **_mapping(raw.get("properties"))}
    lat, lon = round(location.latitude, 5), round(location.longitude, 5)
    if "geonameId" in raw:
        place_id = f"geonames:{raw['geonameId']}"
    elif "osm_id" in raw:
        place_id = f"osm:{str(raw.get('osm_type', ''))[:1].upper()}{raw['osm_id']}"
    else:
        place_id = f"{service}:{lat},{lon}"
    country = raw.get("country_code") or raw.get("countrycode") or raw.get("countryCode") or ""
    code = raw.get("fcode") or _FEATURE_CODES.get(
        str(raw.get("addresstype") or raw.get("type")), ""
    )
    admin1 = raw.get("adminCode1", "")
    return Entry(place_id, raw.get("name") or name, lat, lon, country.upper(), admin1, "", code)


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
