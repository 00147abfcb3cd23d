// The district, province or country that a place lies in.
import { wrapped } from "./places.js";

export const UNITS = {
  admin2: ["district", "districts"],
  admin1: ["province", "provinces"],
  country: ["country", "countries"],
};

const LEVELS = ["country", "admin1", "admin2"];

/** Null for a place that is wider than such a unit, or is not known to lie in one. */
export function unitKey(place, level) {
  if (!place[level]) return null;
  place.units ??= {};
  place.units[level] ??= LEVELS.slice(0, LEVELS.indexOf(level) + 1)
    .map((one) => place[`${one}_id`] ?? place[one])
    .join("|");
  return place.units[level];
}

/** The unit as a place: at the mean of its items. */
export function unitOf(items, level) {
  const members = items.map((item) => item.now.place);
  const [first] = members;
  const mean = (value) => members.reduce((sum, place) => sum + value(place), 0) / members.length;
  return {
    name: first[level],
    admin1: level === "admin2" ? first.admin1 : null,
    country: first.country,
    precision: level,
    lat: mean((place) => place.lat),
    lon: wrapped(first.lon + mean((place) => wrapped(place.lon - first.lon))),
  };
}
