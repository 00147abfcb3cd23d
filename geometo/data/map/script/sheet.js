// A canvas that covers the map. Thousands of dots are far quicker on one than as Leaflet's layers.
import { currentView, map } from "./map.js";

/** Adds a sheet above the earlier ones. Returns a function that has it painted again. */
export function addSheet(paint) {
  const canvas = L.DomUtil.create("canvas", "sheet", map.getPane("overlayPane"));
  let requested = false;

  function repaint() {
    requested = false;
    const view = currentView();
    L.DomUtil.setPosition(canvas, map.containerPointToLayerPoint([0, 0]));
    canvas.width = view.width * devicePixelRatio;
    canvas.height = view.height * devicePixelRatio;
    Object.assign(canvas.style, { width: `${view.width}px`, height: `${view.height}px` });
    const pen = canvas.getContext("2d");
    pen.scale(devicePixelRatio, devicePixelRatio);
    paint(pen, view);
  }

  function request() {
    if (!requested) requestAnimationFrame(repaint);
    requested = true;
  }

  map.on("move zoom resize viewreset", request);
  return request;
}
