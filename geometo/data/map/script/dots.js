// The groups on the map, the ring around the selected one, and the numbered runners-up.
import { number } from "./dom.js";
import { currentView, isInView, onScreen, projected } from "./map.js";
import { addSheet } from "./sheet.js";
import { outline, paintSymbol, writeInside } from "./symbols.js";

const LARGEST = 20;
const CROWD = 1500;
const CELL = 6;
// How far from its edge a dot can be hit, in pixels.
const REACH = 4;
const INK = "#1d232a";

let dots = [];
let withCounts = false;
let marked = { selected: null, choices: [] };
let repaintDots;
let repaintMarks;

const pixelOf = ({ lat, lon }, view) => onScreen(projected(lat, lon), view);

/** Symbols shrink as the map zooms out, unless they have to hold a count. */
function radiusOf({ size }, { zoom }) {
  return withCounts ? size : Math.max(size * Math.min(0.5 + zoom / 8, 1.1), 2.5);
}

function paintDots(pen, view) {
  // In a crowd, a dot under a larger one in the same few pixels would only cost time.
  const cells = new Set();
  for (const dot of dots) {
    const { group, spot } = dot;
    const radius = radiusOf(dot, view);
    const [x, y] = onScreen(spot, view);
    const cell = Math.round(x / CELL) * 4096 + Math.round(y / CELL);
    if (!isInView([x, y], view, radius) || (dots.length > CROWD && cells.has(cell))) continue;
    cells.add(cell);
    const sign = withCounts ? number(group.items.length) : group.sign;
    paintSymbol(pen, { shape: group.shape, reading: group.reading, sign }, x, y, radius);
  }
}

function paintMarks(pen, view) {
  const { selected, choices } = marked;
  if (selected?.point) {
    const dot = dots.find((one) => one.group.key === selected.key);
    const radius = dot ? radiusOf(dot, view) : 5;
    outline(pen, selected.shape, ...pixelOf(selected.point, view), radius + 4);
    Object.assign(pen, { strokeStyle: "#fff", lineWidth: 6 }).stroke();
    Object.assign(pen, { strokeStyle: INK, lineWidth: 2.5 }).stroke();
  }
  choices.forEach((place, at) => {
    const [x, y] = pixelOf(place, view);
    outline(pen, "disc", x, y, 9);
    Object.assign(pen, { fillStyle: INK }).fill();
    writeInside(pen, String(at + 1), x, y, "#fff");
  });
}

export function addDots() {
  repaintDots = addSheet(paintDots);
  repaintMarks = addSheet(paintMarks);
}

/** Draws those of the groups that have a point, with each one's count in it if `counts`. */
export function showDots(groups, counts) {
  const drawn = groups.filter((group) => group.point);
  // The largest go first, so that small dots lie on top.
  drawn.sort((one, other) => other.items.length - one.items.length);
  const most = Math.max(drawn[0]?.items.length ?? 0, 30);
  let smallest = drawn.length > CROWD ? 2.5 : 4.5;
  if (counts) smallest = 9;
  dots = drawn.map((group) => ({
    group,
    spot: projected(group.point.lat, group.point.lon),
    size: smallest + (LARGEST - smallest) * Math.sqrt(group.items.length / most),
  }));
  withCounts = counts;
  repaintDots();
  repaintMarks();
}

/** Sets the `selected` group, or the places that are `choices` for a mention, or both. */
export function mark(changes) {
  marked = { ...marked, ...changes };
  repaintMarks();
}

/** Every group whose symbol covers a pixel, the largest first. */
export function groupsAt({ x, y }) {
  const view = currentView();
  const near = [];
  const covering = [];
  for (const dot of dots) {
    const { group, spot } = dot;
    const radius = radiusOf(dot, view);
    const [dotX, dotY] = onScreen(spot, view);
    const [across, down] = [Math.abs(dotX - x), Math.abs(dotY - y)];
    const distance = group.shape === "square" ? Math.max(across, down) : Math.hypot(across, down);
    if (distance <= radius) covering.push(group);
    else if (distance <= radius + REACH) near.push(group);
  }
  return covering.length ? covering : near;
}
