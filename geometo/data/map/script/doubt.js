// What makes a finding worth a second look.
import { about } from "./corpus.js";

export const LOW_SCORE = about.lowScore;

const STATUSES = {
  no_match: "in no gazetteer",
  uncertain: "too uncertain to place",
  lookup_failed: "the geocoder did not answer",
  skipped: "not a place",
  pending: "to be placed by geometo resolve",
  no_event: "the text does not say where",
};

export const isGuessed = (now) => now.match === "fuzzy";

export const isLow = (now) => Boolean(now.place) && now.score < LOW_SCORE;

export const whyUnplaced = (now) => STATUSES[now.status] ?? now.status;

/** From 0 to 1. A name that is no place leaves no doubt, and a guessed spelling always some. */
export function doubt(now) {
  if (!now.place) return now.status === "skipped" ? 0 : 1;
  return isGuessed(now) ? Math.max(1 - now.score, 1 - LOW_SCORE) : 1 - now.score;
}
