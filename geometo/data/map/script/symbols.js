// How a group looks, on the map, in the list and in the key. Colour gives the reading, shape the
// precision, and a hollow symbol with a sign in it the doubt.
import { element } from "./dom.js";

const style = getComputedStyle(document.documentElement);
const COLOURS = {
  literal: style.getPropertyValue("--literal"),
  associative: style.getPropertyValue("--associative"),
};
const ICON_PIXELS = 20;

export function outline(pen, shape, x, y, radius) {
  pen.beginPath();
  if (shape === "square") {
    pen.rect(x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  } else if (shape === "diamond") {
    const reach = 1.25 * radius;
    pen.lineTo(x, y - reach);
    pen.lineTo(x + reach, y);
    pen.lineTo(x, y + reach);
    pen.lineTo(x - reach, y);
    pen.closePath();
  } else {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
}

export function writeInside(pen, text, x, y, colour) {
  const font = "700 10px system-ui, sans-serif";
  Object.assign(pen, { font, fillStyle: colour, textAlign: "center", textBaseline: "middle" });
  pen.fillText(text, x, y + 0.5);
}

/** `sign` is "?" for a low score, "~" for a guessed spelling, or a unit's count. */
export function paintSymbol(pen, { shape, reading, sign }, x, y, radius) {
  const colour = COLOURS[reading];
  const hollow = Boolean(sign) || shape === "diamond";
  const solid = shape === "disc" && !hollow;
  outline(pen, shape, x, y, radius);
  pen.globalAlpha = hollow || solid ? 0.82 : 0.16;
  pen.fillStyle = hollow ? "#fff" : colour;
  pen.fill();
  pen.globalAlpha = 1;
  pen.strokeStyle = solid ? "#fff" : colour;
  pen.lineWidth = hollow ? 1.5 : 1;
  pen.setLineDash(shape === "diamond" ? [3, 2] : []);
  pen.stroke();
  if (sign && radius >= 4.5) writeInside(pen, sign, x, y, colour);
}

const icons = new Map();

/** The symbol as a picture beside text. A name with no place gets a blank. */
export function icon({ shape, reading = "literal", sign = "" }) {
  const key = `${shape} ${reading} ${sign}`;
  if (!icons.has(key)) {
    const canvas = element("canvas");
    canvas.width = canvas.height = 3 * ICON_PIXELS;
    const pen = canvas.getContext("2d");
    pen.scale(3, 3);
    if (shape) paintSymbol(pen, { shape, reading, sign }, ICON_PIXELS / 2, ICON_PIXELS / 2, 7);
    icons.set(key, canvas.toDataURL());
  }
  return Object.assign(element("img.icon"), { src: icons.get(key), alt: "" });
}
