// The corrections that the page was made with. A download holds them too, so that it can take
// the place of the earlier file.
import { about, mentions } from "./corpus.js";
import { aspectsOf, position, ruleAt, scopeOf, WHOLE_NAME } from "./corrections.js";

/** An earlier rule may leave its name, or any part of `at`, empty. */
function covers(rule, mention) {
  const parts = position(mention);
  return (rule.at ?? []).every((part, at) => part === null || part === parts[at]);
}

/** What is left of an earlier rule, once the newer ones have had their say. */
function remainder(rule) {
  const left = { ...rule };
  for (const scope of [WHOLE_NAME, scopeOf(rule.at)]) {
    for (const aspect of aspectsOf(ruleAt(rule.name, scope) ?? {})) delete left[aspect];
  }
  return left;
}

export function carriedRules() {
  const byName = new Map();
  for (const rule of about.earlierRules) {
    if (!byName.has(rule.name)) byName.set(rule.name, []);
    byName.get(rule.name).push(rule);
  }
  const carried = [...about.earlierRules];
  const restated = [];
  for (const mention of mentions.filter(({ settled, now }) => settled || now.rule)) {
    const covering = (name) => (byName.get(name) ?? []).filter((rule) => covers(rule, mention));
    const [named, nameless] = [covering(mention.spelling.name), covering("")];
    const own = { ...mention.spelling, at: position(mention) };
    // The record came with its place settled, by a file that this page has not seen.
    if (mention.settled && ![...named, ...nameless].some((rule) => "place" in rule)) {
      carried.push({ ...own, place: mention.found.place });
    }
    // A rule for a whole document would win over a newer one for a whole name.
    if (mention.now.rule && nameless.length) restated.push({ ...mention.now.rule, ...own });
  }
  return [...carried.map(remainder).filter((rule) => aspectsOf(rule).length), ...restated];
}
