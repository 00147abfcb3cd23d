// Ties the parts together: corrections -> filters -> groups -> the map and the panel.
import { addBaseMap } from "./base_map.js";
import { carriedRules } from "./carried.js";
import { about, mentions } from "./corpus.js";
import { allRules, applyCorrections } from "./corrections.js";
import { closeEditor, showDetail, updateDetail } from "./detail.js";
import { announce, byId, counted } from "./dom.js";
import { addDots, mark, showDots } from "./dots.js";
import { currentEvents } from "./events.js";
import { filtered, listCountries, setUpFilters } from "./filters.js";
import { grouped, neighbours } from "./groups.js";
import { isSaved, onStep, steps, undo } from "./history.js";
import { addLegend } from "./legend.js";
import { bookmark, fit, reveal, visit } from "./map.js";
import { download } from "./overrides.js";
import { setUpOverview, showOverview } from "./overview.js";
import { setUpPointer } from "./pointer.js";
import { UNITS } from "./units.js";

const [view, order, overview, detail] = ["view", "order", "overview", "detail"].map(byId);

/** While a group is open: its key, and how the list and the map stood before. */
let opened = null;

/** The largest grouping since the view, the order or a correction last changed. */
let widest = null;

/** Grouping takes longest, and a first letter or a cleared search shows all the items again. */
function groupsOf(shown) {
  const isSame = widest?.shown.length === shown.length;
  if (isSame && shown.every((item, at) => item === widest.shown[at])) return widest.groups;
  const groups = grouped(shown, view.value, order.value);
  if (shown.length >= (widest?.shown.length ?? 0)) widest = { shown, groups };
  return groups;
}

function regroup(rows) {
  widest = null;
  return refresh(rows);
}

/** Returns the points on the map. */
function refresh(rows = 0) {
  const { shown, hiding } = filtered(view.value === "document" ? currentEvents() : mentions);
  const groups = groupsOf(shown);
  const byUnit = view.value in UNITS;
  const drawn = byUnit ? groups.placed : [...groups.placed, ...groups.unplaced];
  showDots(drawn, byUnit);
  showOverview({ groups, hiding, view: view.value, rows }, { open: openFromList, refresh });
  return drawn.map((group) => group.point).filter(Boolean);
}

function narrow({ target }) {
  const points = refresh();
  if (!points.length) return;
  if (target.name === "country") fit(points);
  else reveal(points);
}

function open(group) {
  const rows = [...byId("list").querySelectorAll("button")];
  const row = rows.findIndex((one) => one.dataset.key === group.key);
  opened = { key: group.key, row, scroll: opened?.scroll ?? overview.scrollTop };
  showDetail(group, view.value, order.value);
  [overview.hidden, detail.hidden, detail.scrollTop] = [true, false, 0];
  byId("title").focus({ preventScroll: true });
  mark({ selected: group });
}

function openFromList(group) {
  open(group);
  opened.restoreMap = bookmark();
  if (group.point) visit(group.point);
  else if (neighbours(group).length) fit(neighbours(group));
}

function goBack() {
  closeEditor();
  [overview.hidden, detail.hidden, overview.scrollTop] = [false, true, opened.scroll];
  // If corrections have emptied the group, the next one has moved up into its row.
  const rows = [...byId("list").querySelectorAll("button")];
  const row = rows.find((one) => one.dataset.key === opened.key) ?? rows[opened.row];
  (row ?? byId("summary")).focus({ preventScroll: true });
  opened.restoreMap?.();
  opened = null;
  mark({ selected: null });
}

function showCorrected() {
  applyCorrections();
  listCountries();
  const count = allRules().length;
  byId("corrections").hidden = !steps.length;
  byId("download").textContent = `Download ${counted(count, "correction")}`;
  byId("download").disabled = !count;
  byId("unsaved").hidden = isSaved();
  const points = regroup(byId("list").children.length);
  updateDetail();
  return points;
}

function takeBack() {
  closeEditor();
  undo();
  announce("Undone.");
  if (!steps.length) byId(opened ? "title" : "summary").focus({ preventScroll: true });
}

function onKey(event) {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
  if (event.key === "Escape" && opened && !closeEditor()) goBack();
  else if (isUndo && steps.length && event.target.type !== "search") takeBack();
}

if (about.by !== "document") view.querySelector("[value=document]").remove();
if ([...view.options].some((option) => option.value === about.by)) view.value = about.by;
addBaseMap();
addDots();
addLegend();
setUpPointer(open);
setUpFilters(narrow);
setUpOverview(() => refresh());
view.oninput = order.oninput = () => regroup();
byId("back").onclick = goBack;
byId("undo").onclick = takeBack;
byId("download").onclick = () => download([...carriedRules(), ...allRules()]);
addEventListener("keydown", onKey);
onStep(showCorrected);
fit(showCorrected());
