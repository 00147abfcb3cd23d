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

function add(groups, key, item) {
  const items = groups.get(key);
  if (items) items.push(item);
  else groups.set(key, [item]);
}

/** A group of `items`, with what most of them are, and the greatest doubt about any. */
function summed(key, items) {
  const group = { key, items, low: 0, guessed: 0, doubt: 0 };
  let literal = 0;
  for (const { now } of items) {
    if (now.reading === "literal") literal += 1;
    if (isGuessed(now)) group.guessed += 1;
    else if (isLow(now)) group.low += 1;
    group.doubt = Math.max(group.doubt, doubt(now));
  }
  group.reading = 2 * literal >= items.length ? "literal" : "associative";
  group.sign = "";
  if (2 * (group.low + group.guessed) >= items.length) {
    group.sign = group.guessed > group.low ? "~" : "?";
  }
  return group;
}

function placeGroup(key, items, place) {
  const shape = isArea(place) ? "square" : "disc";
  const naming = { title: place.name, subtitle: whereabouts(place) };
  return Object.assign(summed(key, items), naming, { place, point: place, shape });
}

function unplacedGroup(key, items) {
  const [{ now, spelling }] = items;
  return Object.assign(summed(key, items), {
    title: isEvent(items[0]) ? "No main place" : spelling.text,
    subtitle: now.enclosing ? `somewhere in ${fullName(now.enclosing)}` : whyUnplaced(now),
    point: now.enclosing,
    shape: now.enclosing ? "diamond" : null,
  });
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
  const placeOf = (some) => (byUnit ? unitOf(some, view) : some[0].now.place);
  return {
    placed: Array.from(placed, ([key, some]) => placeGroup(key, some, placeOf(some))).sort(
      ORDERS[order],
    ),
    unplaced: Array.from(unplaced, ([key, some]) => unplacedGroup(key, some)).sort(ORDERS[order]),
    outside,
  };
}
