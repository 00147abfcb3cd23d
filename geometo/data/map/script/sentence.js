// One mention as the panel shows it: its sentence, what was made of it, and where it is from.
import { direction, element, isolated, joined } from "./dom.js";
import { isGuessed, isLow, whyUnplaced } from "./doubt.js";
import { fullName } from "./places.js";

export function describeChange({ place, reading }) {
  return joined([place && isolated(fullName(place)), place === null && "no place", reading], ", ");
}

function sentence({ context, spelling, now }) {
  const name = spelling && element(`mark.${now.reading}`, spelling.text);
  if (!context) return element("p.sentence", name, element("small", " (sentence not kept)"));
  const [before, after] = context;
  const dir = direction(`${before}${spelling?.text ?? ""}${after}`);
  return Object.assign(element("p.sentence", before, name, after), { dir });
}

function finding({ now, found, type, dateline, offset, settled, provisional }) {
  const score = now.place && `score ${now.score?.toFixed(2)}`;
  const isRetyped = now.reading !== found?.reading || type === now.reading;
  return [
    isLow(now) ? element("span.flag", `low ${score}`) : score,
    !now.place && whyUnplaced(now),
    isGuessed(now) && element("span.flag", "guessed spelling"),
    settled && !now.rule && "corrected earlier",
    found && (isRetyped ? now.reading : `${now.reading} (${type.replaceAll("_", " ")})`),
    provisional && element("span.flag", "provisional until resolved again"),
    dateline && "dateline",
    offset && `${offset[0]} km away`,
  ];
}

function link(address) {
  if (!/^https?:\/\//i.test(address ?? "") || !URL.canParse(address)) return null;
  const outside = { href: address, target: "_blank", rel: "noopener noreferrer" };
  return Object.assign(element("a", new URL(address).host), outside);
}

function provenance({ id, date, origin, link: address }) {
  return [...[id, date, origin].filter(Boolean).map(isolated), link(address)];
}

/** `withPlace` names the item's place, for a list that holds several. */
export function describeItem(item, withPlace) {
  const { place, rule } = item.now;
  const where = withPlace && place && isolated(place.name);
  return [
    sentence(item),
    rule && element("p.changed", "Corrected: ", describeChange(rule)),
    element("p.facts.finding", joined([where, ...finding(item)])),
    element("p.facts.origin", joined(provenance(item.source))),
  ].filter(Boolean);
}
