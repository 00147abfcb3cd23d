// Places: their names in the page, those that the reviewer sets, and distances on the globe.

const EARTH_KM = 6371;
const RADIANS = Math.PI / 180;

export const PRECISIONS = {
  site: "site",
  city: "town",
  admin2: "centre of a district",
  admin1: "centre of a province",
  country: "centre of a country",
  region: "centre of a region",
};

export const isArea = (place) => place.precision !== "site" && place.precision !== "city";

export function coordinates({ lat, lon }) {
  const degrees = (value, sides) => `${Math.abs(value).toFixed(2)} ${sides[value < 0 ? 1 : 0]}`;
  return `${degrees(lat, "NS")} ${degrees(lon, "EW")}`;
}

/** The province and country around a place, or else its coordinates. */
export function whereabouts(place, withDistrict = false) {
  const units = [withDistrict && place.admin2, place.admin1, place.country];
  const around = new Set(units.filter((one) => one && one !== place.name));
  if (around.size || place.country) return [...around].join(", ");
  return coordinates(place);
}

export const fullName = (place) => [place.name, whereabouts(place)].filter(Boolean).join(", ");

/** Equal for two copies of one place. An event may lie away from the place whose id it has. */
export function identity(place) {
  place.identity ??= `${place.id || place.name} ${place.lat} ${place.lon}`;
  return place.identity;
}

export const wrapped = (lon) => lon - 360 * Math.round(lon / 360);

/** A point of the reviewer's own, to about ten metres. */
export function ownPoint(name, lat, lon) {
  const rounded = (degrees) => Number(degrees.toFixed(4));
  return { id: "", name, lat: rounded(lat), lon: rounded(wrapped(lon)), precision: "city" };
}

/** The place, moved `km` along a great circle that sets out at `bearing` degrees. */
export function moved(place, [km, bearing]) {
  const { sin, cos, asin, atan2 } = Math;
  const [from, arc, angle] = [place.lat * RADIANS, km / EARTH_KM, bearing * RADIANS];
  const to = asin(sin(from) * cos(arc) + cos(from) * sin(arc) * cos(angle));
  const east = atan2(sin(angle) * sin(arc) * cos(from), cos(arc) - sin(from) * sin(to));
  return { ...place, identity: null, lat: to / RADIANS, lon: wrapped(place.lon + east / RADIANS) };
}
