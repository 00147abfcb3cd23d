// Writes the corrections as the CSV that `--overrides` reads.
import { element } from "./dom.js";

const HEADER = ["text", "id", "lat", "lon", "doc_id", "start_char", "end_char", "reading"];
// What a spreadsheet would run, and what would be taken for the guard against that.
const GUARDED = /^(?:['\t\r]|\s*[=+\-@])/;

function cell(value) {
  if (typeof value !== "string") return value ?? "";
  const text = GUARDED.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function placeCells(place) {
  if (place === null) return ["none", null, null];
  return [place?.id, place?.lat, place?.lon];
}

function line({ text, at, place, reading }) {
  // In the file these two part one name from the next. Names match without punctuation.
  const name = text.replace(/[|;]/g, " ");
  return [name, ...placeCells(place), ...(at ?? [null, null, null]), reading].map(cell).join(",");
}

export function download(rules) {
  const lines = [HEADER.join(","), ...rules.map(line)];
  // Excel needs the byte-order mark to read UTF-8.
  const file = new Blob(["\ufeff", lines.join("\r\n"), "\r\n"], { type: "text/csv" });
  const link = Object.assign(element("a"), { download: "corrections.csv" });
  link.href = URL.createObjectURL(file);
  link.click();
}
