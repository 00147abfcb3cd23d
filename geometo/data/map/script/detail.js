// The panel for one group: its sentences, each of which can be corrected.
//
// The sentences stay put when a correction moves them elsewhere, so the reviewer's eye can too.
import { button, byId, counted, element, isolated, joined } from "./dom.js";
import { mark } from "./dots.js";
import { doubt } from "./doubt.js";
import { editor } from "./editor.js";
import { isEvent } from "./events.js";
import { subtitle } from "./groups.js";
import { itemNoun } from "./overview.js";
import { showPaged } from "./paged.js";
import { coordinates, PRECISIONS } from "./places.js";
import { stopPicking } from "./pointer.js";
import { describeItem } from "./sentence.js";
import { UNITS } from "./units.js";

const list = byId("sentences");

/** The card whose editor is open. */
let editing = null;
/** For each card on the page, what brings its words up to date. */
let updates = [];

/** Returns whether an editor was open. */
export function closeEditor() {
  if (!editing) return false;
  const { form, opener } = editing;
  editing = null;
  form.remove();
  stopPicking();
  mark({ choices: [] });
  opener.ariaExpanded = "false";
  opener.focus({ preventScroll: true });
  return true;
}

function toggleEditor(mention, opener) {
  const wasOpen = editing?.opener === opener;
  closeEditor();
  if (wasOpen) return;
  editing = { opener, form: editor(mention, closeEditor) };
  opener.after(editing.form);
  opener.ariaExpanded = "true";
  opener.focus({ preventScroll: true });
  editing.form.scrollIntoView({ block: "nearest" });
}

function card(item, withPlace) {
  const words = element("div");
  const update = () => words.replaceChildren(...describeItem(item, withPlace));
  updates.push(update);
  update();
  const mention = isEvent(item) ? item.mention : item;
  if (!mention) return element("li", words);
  const opener = button(() => toggleEditor(mention, opener), "Correct");
  Object.assign(opener, { ariaLabel: `Correct ${mention.spelling.text}`, ariaExpanded: "false" });
  return element("li", words, opener);
}

function facts({ items, place }, view) {
  const documents = new Set(items.map((item) => item.source)).size;
  const count = counted(items.length, itemNoun(view));
  const parts = [view === "document" ? count : `${count} in ${counted(documents, "document")}`];
  if (place && !(view in UNITS)) {
    parts.push(PRECISIONS[place.precision], coordinates(place), place.id);
  }
  return joined(parts);
}

/** Those with a sentence come first. */
function ordered(items, order) {
  const sorted = [...items];
  if (order === "doubt") sorted.sort((one, other) => doubt(other.now) - doubt(one.now));
  return [...sorted.filter((item) => item.context), ...sorted.filter((item) => !item.context)];
}

export function showDetail(group, view, order) {
  closeEditor();
  updates = [];
  byId("title").replaceChildren(isolated(group.title));
  byId("subtitle").textContent = subtitle(group, true);
  byId("facts").replaceChildren(...facts(group, view));
  const render = (item) => card(item, view in UNITS);
  showPaged(list, byId("more-sentences"), ordered(group.items, order), render);
}

export function updateDetail() {
  for (const update of updates) update();
}
