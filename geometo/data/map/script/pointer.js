// What a click on the map does: open a dot, ask which of several is meant, or set a point.
import { button, byId, element, isolated, number } from "./dom.js";
import { groupsAt } from "./dots.js";
import { map } from "./map.js";
import { groupItem } from "./overview.js";

const MOST_OFFERED = 30;
const tooltip = L.tooltip({ direction: "top", offset: [0, -8] });

let onPoint = null;

function hover({ containerPoint, latlng }) {
  const [group, ...others] = onPoint ? [] : groupsAt(containerPoint);
  map.getContainer().classList.toggle("over-dot", Boolean(group));
  if (!group) {
    tooltip.close();
    return;
  }
  const more = others.length > 0 && ` and ${number(others.length)} more`;
  const label = element("span", isolated(group.title), ` (${number(group.items.length)})`, more);
  tooltip.setLatLng(latlng).setContent(label).openOn(map);
}

function offer(groups, latlng, open) {
  const choose = (group) => {
    map.closePopup();
    open(group);
  };
  const items = groups.slice(0, MOST_OFFERED).map((group) => groupItem(group, choose));
  const zoom = () => map.closePopup().setZoomAround(latlng, map.getZoom() + 2);
  const list = element("div", element("ul.rows", items), button(zoom, "Zoom in here"));
  const maxHeight = Math.min(260, map.getSize().y - 90);
  L.popup({ minWidth: 230, maxHeight, closeButton: false })
    .setLatLng(latlng)
    .setContent(list)
    .openOn(map);
}

export function stopPicking() {
  onPoint = null;
  byId("picking").hidden = true;
  map.getContainer().classList.remove("picking");
}

function pick(latlng) {
  const callback = onPoint;
  stopPicking();
  callback(latlng);
}

/** Calls back with the next point that is clicked, or with null if the reviewer gives up. */
export function pickPoint(callback) {
  onPoint = callback;
  byId("picking").hidden = false;
  map.closePopup().getContainer().classList.add("picking");
  map.getContainer().focus();
}

export function setUpPointer(open) {
  map.on("mousemove", hover);
  map.on("mouseout movestart click", () => tooltip.close());
  map.on("click", ({ containerPoint, latlng }) => {
    const groups = groupsAt(containerPoint);
    if (onPoint) pick(latlng);
    else if (groups.length > 1) offer(groups, latlng, open);
    else if (groups.length) open(groups[0]);
  });
  map.on("keydown", ({ originalEvent: event }) => {
    const isOnMap = event.target === map.getContainer();
    if (!onPoint || !isOnMap || !["Enter", "Escape"].includes(event.key)) return;
    L.DomEvent.stop(event);
    pick(event.key === "Enter" ? map.getCenter() : null);
  });
  byId("stop-picking").onclick = () => pick(null);
}
