// The Leaflet map: where it looks, and how points on the globe fall on the screen.
import { wrapped } from "./places.js";

const WORLD = [
  [-50, -150],
  [68, 160],
];
const MOST_NORTH = 85;

export const map = L.map("map", {
  minZoom: 0,
  maxZoom: 12,
  zoomSnap: 0.25,
  zoomAnimation: false,
  worldCopyJump: true,
});
map.attributionControl.setPrefix("Leaflet").addAttribution("Natural Earth · GeoNames (CC BY 4.0)");
L.control.scale({ imperial: false, position: "topright" }).addTo(map);

/** Web Mercator, with the world as a square from 0 to 1. */
export function projected(lat, lon) {
  const north = Math.max(-MOST_NORTH, Math.min(lat, MOST_NORTH));
  const y = Math.asinh(Math.tan((north * Math.PI) / 180)) / Math.PI;
  return [lon / 360 + 0.5, (1 - y) / 2];
}

/** What is in view: its size, and its corner on a world that is `scale` pixels wide. */
export function currentView() {
  const { x: width, y: height } = map.getSize();
  const { x: left, y: top } = map.getPixelBounds().min;
  const zoom = map.getZoom();
  return { width, height, left, top, zoom, scale: 256 * 2 ** zoom };
}

/** The pixel of a projected point, on the copy of the world that is nearest the middle. */
export function onScreen([x, y], { width, left, top, scale }) {
  const turns = Math.round((left + width / 2) / scale - x);
  return [(x + turns) * scale - left, y * scale - top];
}

export const isInView = ([x, y], { width, height }, margin = 0) =>
  x > -margin && x < width + margin && y > -margin && y < height + margin;

/** The narrowest box around the points, which may cross the date line. */
function boundsOf(points) {
  const lons = Float64Array.from(points, (point) => point.lon).sort();
  let [west, east] = [lons[0], lons.at(-1)];
  for (let at = 1; at < lons.length; at += 1) {
    const span = lons[at - 1] + 360 - lons[at];
    // What circles the globe anyway is best shown the usual way round.
    if (span < Math.min(east - west, 240)) [west, east] = [lons[at], lons[at - 1] + 360];
  }
  const lats = Float64Array.from(points, (point) => point.lat).sort();
  const shift = wrapped((west + east) / 2) - (west + east) / 2;
  return [
    [lats[0], west + shift],
    [lats.at(-1), east + shift],
  ];
}

export function fit(points, maxZoom = 6) {
  const bounds = points.length ? boundsOf(points) : WORLD;
  // The zoom buttons are at the top left.
  const padding = { paddingTopLeft: [56, 30], paddingBottomRight: [24, 30] };
  map.fitBounds(bounds, { maxZoom, ...padding, animate: false });
}

/** Goes near enough to a place for its surroundings to show. */
export function visit(place) {
  const near = ["country", "region"].includes(place.precision) ? 3 : 5;
  if (map.getZoom() < near) map.setView([place.lat, place.lon], near, { animate: false });
  else reveal([place]);
}

/** Returns a function that brings back the present view. */
export function bookmark() {
  const [centre, zoom] = [map.getCenter(), map.getZoom()];
  return () => map.setView(centre, zoom, { animate: false });
}

/** Moves the map only if one of the points is out of sight. */
export function reveal(points) {
  const view = currentView();
  const isSeen = ({ lat, lon }) => isInView(onScreen(projected(lat, lon), view), view, -16);
  if (!points.every(isSeen)) fit(points, Math.max(view.zoom, 4));
}
