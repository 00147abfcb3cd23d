// Finds typed words in places, spellings and documents, whatever their case and accents.
import { fullName } from "./places.js";

const BEYOND_ASCII = /[^ -~]/;

function folded(text) {
  const plain = BEYOND_ASCII.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text;
  return plain.toLowerCase();
}

export function placeWords(place) {
  place.words ??= folded(`${fullName(place)} ${place.admin2 ?? ""}`);
  return place.words;
}

function spellingWords(spelling) {
  spelling.words ??= folded(spelling.text);
  return spelling.words;
}

function documentWords(source) {
  source.words ??= folded(`${source.id} ${source.origin ?? ""}`);
  return source.words;
}

export const typedWords = (query) =>
  folded(query)
    .split(/[\s,]+/)
    .filter(Boolean);

/** Whether each of the words is in the item's place, its spelling or its document's id. */
export function hasWords({ now, spelling, source }, words) {
  const place = now.place ?? now.enclosing;
  for (const word of words) {
    const found =
      (spelling && spellingWords(spelling).includes(word)) ||
      (place && placeWords(place).includes(word)) ||
      documentWords(source).includes(word);
    if (!found) return false;
  }
  return true;
}
