// The key to the symbols, and the credits that depend on the data.
import { places } from "./corpus.js";
import { byId, element } from "./dom.js";
import { LOW_SCORE } from "./doubt.js";
import { map } from "./map.js";
import { icon } from "./symbols.js";

const ENTRIES = [
  [{ shape: "disc" }, "town or site"],
  [{ shape: "square" }, "area’s centre"],
  [{ shape: "diamond" }, "within an area"],
  [{ shape: "disc", sign: "?" }, `score below ${LOW_SCORE}`],
  [{ shape: "disc", sign: "~" }, "guessed spelling"],
  [{ shape: "disc", reading: "associative" }, "associative"],
];

export function addLegend() {
  const entries = ENTRIES.map(([symbol, meaning]) => element("li", icon(symbol), meaning));
  byId("legend").append(...entries);
  map.invalidateSize();
  if (places.some((place) => /^(osm|nominatim|photon):/.test(place.id))) {
    map.attributionControl.addAttribution("© OpenStreetMap contributors (ODbL)");
  }
}
