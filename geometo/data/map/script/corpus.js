// Reads what geometo wrote into the page. The rows' layout is set in the HTML writer.
import { embedded } from "./dom.js";

export const places = [];
/** Each spelling that occurs: its `text`, and the `name` that all its variants fold to. */
export const spellings = [];
export const documents = [];
/** In a mention, `found` is what geometo made of it, and `now` is that with any corrections. */
export const mentions = [];
/** `by`, `datelines`, `earlierRules`, `fingerprint`, `lowScore` and `sampledFrom`. */
export const about = {};

function readMention(row, source) {
  const [spelling, start, end, type, dateline, offset, settled, finding, others, context] = row;
  const found = readFinding(finding);
  return {
    source,
    spelling: spellings[spelling],
    start,
    end,
    type,
    dateline,
    offset,
    settled,
    found,
    now: found,
    others,
    context,
  };
}

function readFinding([reading, status, place, score, match, enclosing]) {
  return {
    reading,
    status,
    place: places[place] ?? null,
    score,
    match,
    enclosing: places[enclosing] ?? null,
  };
}

function readDocument([id, date, day, origin, link, rows, event]) {
  const source = { id, date, day, origin, link, mentions: [], event: null };
  source.mentions = rows.map((row) => readMention(row, source));
  for (const mention of source.mentions) mentions.push(mention);
  if (event) {
    const { place, score, mention, opening } = event;
    const restsOn = source.mentions[mention] ?? null;
    source.event = { place: places[place], score, mention: restsOn, opening };
  }
  documents.push(source);
}

export const runnersUp = (mention) =>
  mention.others.map(([place, score]) => ({ place: places[place], score }));

for (const item of embedded("corpus")) {
  if (Array.isArray(item)) readDocument(item);
  else if (item.about) Object.assign(about, item.about);
  else if (item.spelling) spellings.push(item.spelling);
  else places.push(item);
}
