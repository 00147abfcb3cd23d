"use strict";
// Users' text only ever reaches the page through textContent.
const PAGE_SIZE = 100;
const byId = (id) => document.getElementById(id);
const colour = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function readPlaces() {
  const places = [];
  for (const item of JSON.parse(byId("mentions").textContent).slice(1)) {
    if (Array.isArray(item)) {
      const [number, reading, type, source, before, text, after] = item;
      places[number].all.push({ reading, type, source, before, text, after });
    } else {
      const names = new Set([item.name, item.admin1, item.country].filter(Boolean));
      const wide = ["country", "region", "admin1"].includes(item.precision);
      places.push({ ...item, label: [...names].join(", "), wide, all: [] });
    }
  }
  return places;
}

const places = readPlaces();
const map = L.map("map", { preferCanvas: true, minZoom: 1, maxZoom: 11, zoomSnap: 0.5 });
const dots = L.layerGroup();
let shown = [];
let selected = null;

function list(items, render) {
  let done = 0;
  byId("list").replaceChildren();
  byId("more").onclick = () => {
    byId("list").append(...items.slice(done, (done += PAGE_SIZE)).map(render));
    byId("more").hidden = done >= items.length;
  };
  byId("more").onclick();
}

function placeItem(place) {
  const item = element("li", "");
  const button = item.appendChild(element("button", ""));
  button.append(element("span", place.label), element("span", place.mentions.length));
  button.onclick = () => {
    map.panTo([place.lat, place.lon]);
    select(place);
  };
  return item;
}

function mentionItem({ reading, type, source, before, text, after }) {
  const item = element("li", "");
  item.append(before, element("mark", text, reading), after, element("small", `${source} · ${type}`));
  return item;
}

function select(place) {
  selected = place;
  byId("back").hidden = !place;
  byId("title").textContent = place ? place.label : counted(shown.length, "place");
  const total = (place ? [place] : shown).reduce((sum, one) => sum + one.mentions.length, 0);
  byId("detail").textContent = counted(total, "mention") + (place ? ` · ${place.precision} · ${place.id}` : "");
  list(place ? place.mentions : shown, place ? mentionItem : placeItem);
}

function draw() {
  const everything = byId("associative").checked;
  const colours = { literal: colour("literal"), associative: colour("associative") };
  for (const place of places) {
    const literal = place.all.filter((mention) => mention.reading === "literal");
    place.mentions = everything ? place.all : literal;
    place.colour = colours[2 * literal.length >= place.mentions.length ? "literal" : "associative"];
  }
  shown = places.filter((place) => place.mentions.length);
  // The largest go first, so that small dots lie on top and can be clicked.
  shown.sort((one, other) => other.mentions.length - one.mentions.length);
  const most = Math.max(shown[0]?.mentions.length ?? 0, 12);
  dots.clearLayers();
  for (const place of shown) {
    const radius = 3 + 17 * Math.sqrt(place.mentions.length / most);
    const style = place.wide
      ? { weight: 2, dashArray: "4 3", fillOpacity: 0.06 }
      : { weight: 1, fillOpacity: 0.6 };
    L.circleMarker([place.lat, place.lon], { radius, color: place.colour, ...style })
      .bindTooltip(() => element("span", place.label))
      .on("click", () => select(place))
      .addTo(dots);
  }
  select(selected?.mentions.length ? selected : null);
}

map.attributionControl.setPrefix("Leaflet").addAttribution("Natural Earth · GeoNames (CC BY 4.0)");
if (places.some((place) => /^(osm|nominatim|photon):/.test(place.id))) {
  map.attributionControl.addAttribution("© OpenStreetMap contributors (ODbL)");
}
const land = { color: "#b5b0a5", weight: 0.7, fillColor: "#f7f5ef", fillOpacity: 1, interactive: false };
map.fitBounds(places.length ? places.map((one) => [one.lat, one.lon]) : [[-55, -170], [70, 170]], {
  maxZoom: 6,
  padding: [40, 40],
});
L.polygon(JSON.parse(byId("outline").textContent).map((ring) => [ring]), { ...land, fillRule: "nonzero" }).addTo(map);
dots.addTo(map);
byId("associative").onchange = draw;
byId("back").onclick = () => select(null);
draw();
