// The panel's lists: what is on the map, what is not, and what has been corrected.
import { about, mentions } from "./corpus.js";
import { allRules, withdraw } from "./corrections.js";
import { button, byId, counted, element, isolated, joined, number } from "./dom.js";
import { lift } from "./filters.js";
import { subtitle } from "./groups.js";
import { showPaged } from "./paged.js";
import { describeChange } from "./sentence.js";
import { icon } from "./symbols.js";
import { UNITS } from "./units.js";

const tabs = byId("tabs").elements.tab;

export const itemNoun = (view) => (view === "document" ? "document" : "mention");

export function groupItem(group, open) {
  const flags = [
    group.low > 0 && element("span.flag", `${number(group.low)} low`),
    group.guessed > 0 && element("span.flag", `${number(group.guessed)} guessed`),
  ];
  const row = button(
    () => open(group),
    icon(group),
    element(
      "span.name",
      element("b", isolated(group.title)),
      " ",
      element("small", subtitle(group)),
    ),
    flags,
    element("span.count", number(group.items.length)),
  );
  row.dataset.key = group.key;
  return element("li", row);
}

function ruleItem(rule) {
  const scope = rule.at ? ["one mention in ", isolated(rule.at[0])] : "every mention";
  const remove = () => {
    withdraw(rule);
    byId("summary").focus({ preventScroll: true });
  };
  const what = [element("b", isolated(rule.text)), " → ", ...describeChange(rule)];
  return element(
    "li.rule",
    element("span.name", what, element("small", scope)),
    Object.assign(button(remove, "Remove"), { ariaLabel: `Remove the correction of ${rule.text}` }),
  );
}

const total = (groups) => groups.reduce((sum, group) => sum + group.items.length, 0);

function summary({ placed, unplaced, outside }, view) {
  if (!mentions.length && view !== "document") return "No place names were found in the text.";
  const things = (count) => counted(count, itemNoun(view));
  const nouns = UNITS[view] ?? ["place"];
  const left = total(unplaced);
  const parts = [
    placed.length
      ? `${things(total(placed))} in ${counted(placed.length, ...nouns)}`
      : "Nothing to show on the map",
    left && `${number(left)} not placed`,
    outside && `${number(outside)} in no known ${nouns[0]}`,
  ];
  return joined(parts).join("");
}

function showHidden(hiding, refresh) {
  const lifter = (filter) => {
    const show = () => {
      lift(filter);
      refresh();
      byId("summary").focus({ preventScroll: true });
    };
    const wording = filter.wording(filter.hidden);
    return Object.assign(button(show, wording), { ariaLabel: `Hidden: ${wording}. Show them` });
  };
  byId("hidden").replaceChildren("Hidden: ", ...joined(hiding.map(lifter), ", "));
  byId("hidden").hidden = !hiding.length;
}

function showList(groups, open, wanted) {
  const lists = { ...groups, corrections: allRules().reverse() };
  for (const tab of tabs) {
    tab.parentElement.querySelector(".count").textContent = number(lists[tab.value].length);
  }
  // A search should not look fruitless while its hits are in the other list.
  if (document.activeElement === byId("search") && !lists[tabs.value].length) {
    tabs.value = ["placed", "unplaced"].find((tab) => lists[tab].length) ?? tabs.value;
  }
  const items = lists[tabs.value];
  const render = tabs.value === "corrections" ? ruleItem : (group) => groupItem(group, open);
  showPaged(byId("list"), byId("more"), items, render, wanted);
  for (const note of byId("empty").children) {
    note.hidden = items.length > 0 || note.dataset.tab !== tabs.value;
  }
}

/** `rows` is how many the list must go on showing. `open` and `refresh` answer clicks. */
export function showOverview({ groups, hiding, view, rows }, { open, refresh }) {
  byId("summary").textContent = summary(groups, view);
  showHidden(hiding, refresh);
  showList(groups, open, rows);
}

export function setUpOverview(onChange) {
  byId("tabs").oninput = onChange;
  if (!mentions.some(({ found }) => found.place)) tabs.value = "unplaced";
  if (!about.sampledFrom) return;
  byId("sampled").hidden = false;
  byId("sampled").textContent =
    `Past the first ${number(about.sampledFrom)} mentions, this page keeps only a sample of the ` +
    "sentences. Counts and corrections cover them all.";
}
