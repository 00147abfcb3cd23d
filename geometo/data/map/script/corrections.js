// Turns the reviewer's steps into rules, and applies them as `--overrides` would.
//
// A step or rule has a folded `name`, its `text`, and for one mention `at`: [document id, start,
// end]. It sets a `place` (null for no place) or a `reading`; a step may instead be `withdrawn`.
import { mentions } from "./corpus.js";
import { record, steps } from "./history.js";

const ASPECTS = ["place", "reading"];
export const WHOLE_NAME = "";

/** For each name, its rules by scope. */
let rules = new Map();

export const scopeOf = (at) => (at ? at.join(" ") : WHOLE_NAME);

export const position = (mention) => [mention.source.id.trim(), mention.start, mention.end];

export const aspectsOf = (rule) => ASPECTS.filter((aspect) => aspect in rule);

export const allRules = () => [...rules.values()].flatMap((some) => [...some.values()]);

export const ruleAt = (name, scope) => rules.get(name)?.get(scope);

export function correct(mention, wholeName, change) {
  const { name, text } = mention.spelling;
  record({ name, text, at: wholeName ? null : position(mention), ...change });
}

export const withdraw = ({ name, at }) => record({ name, at, withdrawn: true });

function replay(step) {
  if (!rules.has(step.name)) rules.set(step.name, new Map());
  const byScope = rules.get(step.name);
  const scope = scopeOf(step.at);
  if (step.withdrawn) {
    byScope.delete(scope);
    return;
  }
  // "All mentions" means all, and in the file a single mention's row would win.
  for (const [other, rule] of step.at ? [] : byScope) {
    for (const aspect of aspectsOf(step)) delete rule[aspect];
    if (!aspectsOf(rule).length) byScope.delete(other);
  }
  byScope.set(scope, { ...byScope.get(scope), ...step });
}

function withPlace(now, place) {
  if (place) return { ...now, status: "resolved", place, score: 1, match: "override" };
  return { ...now, status: "skipped", place, score: null, match: null };
}

function corrected(mention, byScope) {
  const rule = { ...byScope.get(WHOLE_NAME), ...byScope.get(scopeOf(position(mention))) };
  if (!aspectsOf(rule).length) return mention.found;
  const now = { ...mention.found, reading: rule.reading ?? mention.found.reading, rule };
  if ("place" in rule) return { ...withPlace(now, rule.place), enclosing: null };
  // A language or a homonym was never looked up, and as a literal name it will be.
  const isNew = rule.reading === "literal" && now.status === "skipped" && !mention.settled;
  return isNew ? { ...now, status: "pending" } : now;
}

/** Brings every mention's `now` up to date with the steps. */
export function applyCorrections() {
  rules = new Map();
  for (const step of steps) replay(step);
  for (const mention of mentions) {
    const byScope = rules.get(mention.spelling.name);
    mention.now = byScope ? corrected(mention, byScope) : mention.found;
  }
}
