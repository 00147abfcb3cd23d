// Each document as one item in the shape of a mention, at the document's main place.
import { documents } from "./corpus.js";
import { moved } from "./places.js";

const UNPLACED = { reading: "literal", place: null, score: null, match: null, enclosing: null };

function outcome({ place, score, mention }) {
  const now = mention?.now;
  if (!place) return { ...UNPLACED, status: "no_event" };
  if (now?.rule?.place === null || now?.rule?.reading === "associative") {
    return { ...UNPLACED, status: "pending", rule: now.rule };
  }
  const placed = { ...UNPLACED, status: "resolved", place, score, match: now?.match };
  if (!now?.rule?.place) return placed;
  const point = mention.offset ? moved(now.place, mention.offset) : now.place;
  return { ...placed, place: point, rule: now.rule };
}

export const isEvent = (item) => "mention" in item;

let items;

/** The same items on every call, brought up to date. `mention` is what each rests on, if any. */
export function currentEvents() {
  items ??= documents.map((source) => ({
    context: ["", source.event.opening],
    ...source.event.mention,
    mention: source.event.mention,
    source,
  }));
  for (const item of items) {
    item.now = outcome(item.source.event);
    // Any correction may make another mention the main one, and only geometo can say which.
    item.provisional = item.source.mentions.some((mention) => mention.now.rule);
  }
  return items;
}
