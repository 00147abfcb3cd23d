// A long list, put on the page a part at a time.
import { number } from "./dom.js";

const PAGE_SIZE = 50;

/** Fills `list` with at least `wanted` of the items. The `more` button adds to them. */
export function showPaged(list, more, items, render, wanted = 0) {
  const extend = (count) => {
    const done = list.children.length;
    list.append(...items.slice(done, done + count).map(render));
    const left = items.length - list.children.length;
    more.hidden = !left;
    more.textContent = `Show more (${number(left)} left)`;
    return list.children[done];
  };
  list.replaceChildren();
  extend(Math.max(wanted, PAGE_SIZE));
  more.onclick = () => extend(PAGE_SIZE).querySelector("button")?.focus();
}
