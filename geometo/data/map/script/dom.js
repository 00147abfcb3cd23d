// Building the page's elements. Users' text only ever reaches the page as text nodes.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;
const LETTER = /\p{L}/gu;
const NUMBERS = new Intl.NumberFormat("en");

export const byId = (id) => document.getElementById(id);

export const embedded = (id) => JSON.parse(byId(id).textContent);

export const number = (count) => NUMBERS.format(count);

export const counted = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

/** The parts that are present, with `separator` between them. */
export const joined = (parts, separator = " · ") =>
  parts.filter(Boolean).flatMap((part, at) => (at ? [separator, part] : [part]));

/** `tag` may end in classes, as "span.count". Children that are absent are left out. */
export function element(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const made = document.createElement(name);
  made.classList.add(...classes);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function button(onclick, ...children) {
  return Object.assign(element("button", ...children), { type: "button", onclick });
}

/** A name whose direction must not disturb the words around it. */
export const isolated = (text) => element("bdi", text);

/** By most of the letters. The browser goes by the first, which is often a Latin acronym. */
export function direction(text) {
  const rightToLeft = text.match(RIGHT_TO_LEFT)?.length ?? 0;
  return rightToLeft && 2 * rightToLeft > text.match(LETTER)?.length ? "rtl" : "ltr";
}

/** Tells a screen reader what has just happened. */
export function announce(message) {
  byId("announcement").textContent = message;
}
