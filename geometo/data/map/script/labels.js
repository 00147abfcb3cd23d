// The names on the base map, as many as fit without touching.
import { isInView, onScreen, projected } from "./map.js";

const CITIES_FROM_ZOOM = 3.5;
// One city for this many square pixels, at most.
const ROOM_FOR_A_CITY = 14000;

/** Takes the box for a label, unless another has part of it. */
function claim(taken, left, middle, width) {
  const box = { left: left - 5, right: left + width + 5, middle };
  const touches = (other) =>
    box.left < other.right && other.left < box.right && Math.abs(middle - other.middle) < 17;
  if (taken.some(touches)) return false;
  taken.push(box);
  return true;
}

function write(pen, name, x, y) {
  pen.strokeText(name, x, y);
  pen.fillText(name, x, y);
}

function paintCountries(pen, view, countries, taken) {
  Object.assign(pen, { font: "600 10px system-ui, sans-serif", fillStyle: "#7d776a" });
  for (const [name, lat, lon, fromZoom] of countries) {
    const [x, y] = onScreen(projected(lat, lon), view);
    if (view.zoom + 0.5 < fromZoom || !isInView([x, y], view)) continue;
    const { width } = pen.measureText(name.toUpperCase());
    // Above the middle, where a dot for the country itself would lie.
    const [left, middle] = [x - width / 2, y - (view.zoom >= 4 ? 16 : 0)];
    if (claim(taken, left, middle, width)) write(pen, name.toUpperCase(), left, middle);
  }
}

function paintCities(pen, view, cities, taken) {
  Object.assign(pen, { font: "11px system-ui, sans-serif", fillStyle: "#615c52" });
  let room = (view.width * view.height) / ROOM_FOR_A_CITY;
  for (const [name, lat, lon] of cities) {
    const [x, y] = onScreen(projected(lat, lon), view);
    if (!isInView([x, y], view) || !claim(taken, x, y, pen.measureText(name).width + 10)) continue;
    write(pen, name, x + 10, y);
    pen.fillRect(x - 1.5, y - 1.5, 3, 3);
    room -= 1;
    if (room <= 0) return;
  }
}

export function paintLabels(pen, view, { countries, cities }) {
  const halo = { strokeStyle: "#f8f6f0cc", lineWidth: 3, lineJoin: "round" };
  Object.assign(pen, halo, { textBaseline: "middle" });
  const taken = [];
  paintCountries(pen, view, countries, taken);
  if (view.zoom >= CITIES_FROM_ZOOM) paintCities(pen, view, cities, taken);
}
