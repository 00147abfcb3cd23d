// Land, borders, rivers and lakes, with the names of countries and cities.
import { embedded } from "./dom.js";
import { paintLabels } from "./labels.js";
import { projected } from "./map.js";
import { addSheet } from "./sheet.js";

const base = embedded("base");
const WATER = "#d5e4ee";
const LAYERS = [
  { lines: base.land, fromZoom: 0, fill: "#f8f6f0" },
  { lines: base.provinces, fromZoom: 4.5, stroke: "#dcd6c8" },
  { lines: base.rivers, fromZoom: 4, stroke: "#bfd6e6" },
  { lines: base.lakes, fromZoom: 3, fill: WATER },
  { lines: base.land, fromZoom: 0, stroke: "#aaa496" },
];

/** The numbers in an encoded polyline: five bits a character, with the sign in the lowest bit. */
function* numbersIn(text) {
  let [value, shift] = [0, 0];
  for (let at = 0; at < text.length; at += 1) {
    const bits = text.charCodeAt(at) - 63;
    value |= (bits & 31) << shift;
    shift += 5;
    if (bits >= 32) continue;
    yield value & 1 ? ~(value >> 1) : value >> 1;
    [value, shift] = [0, 0];
  }
}

/** A line's projected points, and the box around them. */
function decoded(text) {
  const steps = [...numbersIn(text)];
  const line = { points: [], west: 1, east: 0, north: 1, south: 0 };
  let [lat, lon] = [0, 0];
  for (let at = 0; at < steps.length; at += 2) {
    lat += steps[at];
    lon += steps[at + 1];
    const [x, y] = projected(lat / 100, lon / 100);
    line.points.push(x, y);
    [line.west, line.east] = [Math.min(line.west, x), Math.max(line.east, x)];
    [line.north, line.south] = [Math.min(line.north, y), Math.max(line.south, y)];
  }
  return line;
}

const decodedLines = new Map();

function linesOf({ lines }) {
  if (!decodedLines.has(lines)) decodedLines.set(lines, lines.map(decoded));
  return decodedLines.get(lines);
}

/** Leaves out the points that lie within a pixel of the last. */
function trace(pen, { points }, left, { top, scale }) {
  let lastX = Infinity;
  let lastY = Infinity;
  pen.beginPath();
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at] * scale - left;
    const y = points[at + 1] * scale - top;
    if (at + 2 < points.length && Math.abs(x - lastX) + Math.abs(y - lastY) < 1.2) continue;
    pen.lineTo(x, y);
    lastX = x;
    lastY = y;
  }
}

function paintLayer(pen, layer, left, view) {
  const { width, height, top, scale } = view;
  Object.assign(pen, { fillStyle: layer.fill, strokeStyle: layer.stroke, lineWidth: 0.8 });
  for (const line of linesOf(layer)) {
    if (line.east * scale < left || line.west * scale > left + width) continue;
    if (line.south * scale < top || line.north * scale > top + height) continue;
    trace(pen, line, left, view);
    if (layer.fill) pen.fill();
    else pen.stroke();
  }
}

export function addBaseMap() {
  addSheet((pen, view) => {
    const { width, left, scale, zoom } = view;
    for (const layer of LAYERS.filter((one) => zoom >= one.fromZoom)) {
      for (let turn = Math.floor(left / scale); turn * scale < left + width; turn += 1) {
        paintLayer(pen, layer, left - turn * scale, view);
      }
    }
    paintLabels(pen, view, base);
  });
}
