// Gathers items into what the list and the map show: places, units, and names with no place.
import { doubt, isGuessed, isLow, whyUnplaced } from "./doubt.js";
import { isEvent } from "./events.js";
import { fullName, identity, isArea, whereabouts } from "./places.js";
import { UNITS, unitKey, unitOf } from "./units.js";

const NEIGHBOURS = 3;

const ORDERS = {
  count: (one, other) => other.items.length - one.items.length,
  doubt: (one, other) => other.doubt - one.doubt || other.items.length - one.items.length,
};

/** Adds an item to its group, which counts its doubtful items and keeps the greatest doubt. */
function add(groups, key, item) {
  let group = groups.get(key);
  if (!group) {
    group = { key, items: [], literal: 0, low: 0, guessed: 0, doubt: 0 };
    groups.set(key, group);
  }
  const { now } = item;
  group.items.push(item);
  if (now.reading === "literal") group.literal += 1;
  if (isGuessed(now)) group.guessed += 1;
  else if (isLow(now)) group.low += 1;
  group.doubt = Math.max(group.doubt, doubt(now));
}

/** Gives a group the colour and sign of what most of its items are. */
function colour(group) {
  const { items, literal, low, guessed } = group;
  group.reading = 2 * literal >= items.length ? "literal" : "associative";
  group.sign = "";
  if (2 * (low + guessed) >= items.length) group.sign = guessed > low ? "~" : "?";
}

function namePlaced(group, place) {
  group.title = place.name;
  group.place = group.point = place;
  group.shape = isArea(place) ? "square" : "disc";
}

function nameUnplaced(group) {
  const [first] = group.items;
  group.title = isEvent(first) ? "No main place" : first.spelling.text;
  group.point = first.now.enclosing;
  group.shape = group.point ? "diamond" : null;
}

export function subtitle({ place, point, items }, withDistrict = false) {
  if (place) return whereabouts(place, withDistrict);
  return point ? `somewhere in ${fullName(point)}` : whyUnplaced(items[0].now);
}

function unplacedKey(item) {
  const { now, spelling } = item;
  if (isEvent(item)) return now.status;
  return `${spelling.name} ${now.enclosing ? identity(now.enclosing) : now.status}`;
}

/** The places named just before and after a group's first item, which hint at where it is. */
export function neighbours({ items: [item] }) {
  const at = item.source.mentions.indexOf(item);
  const around = item.source.mentions.slice(Math.max(at - NEIGHBOURS, 0), at + NEIGHBOURS + 1);
  return around.map(({ now }) => now.place).filter(Boolean);
}

/** `placed` and `unplaced` groups in `order`, and how many items lie `outside` every unit. */
export function grouped(items, view, order) {
  const [placed, unplaced] = [new Map(), new Map()];
  const byUnit = view in UNITS;
  let outside = 0;
  for (const item of items) {
    const { place } = item.now;
    const key = place && (byUnit ? unitKey(place, view) : identity(place));
    if (key) add(placed, key, item);
    else if (place) outside += 1;
    else add(unplaced, unplacedKey(item), item);
  }
  for (const group of placed.values()) {
    namePlaced(group, byUnit ? unitOf(group.items, view) : group.items[0].now.place);
  }
  unplaced.forEach(nameUnplaced);
  placed.forEach(colour);
  unplaced.forEach(colour);
  const inOrder = (groups) => [...groups.values()].sort(ORDERS[order]);
  return { placed: inOrder(placed), unplaced: inOrder(unplaced), outside };
}
