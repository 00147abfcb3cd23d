// The search box and the filters: which items are shown, and why the others are not.
import { about, documents, mentions } from "./corpus.js";
import { byId, counted, number } from "./dom.js";
import { isGuessed, isLow, LOW_SCORE } from "./doubt.js";
import { isEvent } from "./events.js";
import { hasWords, typedWords } from "./search.js";

const form = byId("filters");
const fields = form.elements;

const SCORES = {
  doubtful: (now) => isLow(now) || isGuessed(now),
  guessed: isGuessed,
  sure: (now) => now.score >= LOW_SCORE && !isGuessed(now),
  surest: (now) => now.score >= 0.9 && !isGuessed(now),
};

const placeOf = ({ now }) => now.place ?? now.enclosing;

/** A date such as "1851-03" is inside any range that its month touches. */
const isBetween = (day, from, to) => day >= from.slice(0, day.length) && (!to || day <= to);

/** Each filter in force: its `test`, how to word a count that it hides, and how to `lift` it. */
function activeFilters() {
  const [reading, country, score, precision, from, to] = [
    "reading",
    "country",
    "score",
    "precision",
    "from",
    "to",
  ].map((name) => fields[name].value);
  const words = typedWords(byId("search").value);
  const filter = (controls, wording, test) => ({ controls, wording, test, hidden: 0 });
  const by = (cause) => (count) => `${number(count)} ${cause}`;
  const dates = [fields.from, fields.to];
  return [
    words.length && filter([byId("search")], by("by the search"), (one) => hasWords(one, words)),
    country &&
      filter([fields.country], by("by country"), (one) => placeOf(one)?.country === country),
    precision &&
      filter(
        [fields.precision],
        by("by precision"),
        (one) => placeOf(one)?.precision === precision,
      ),
    score && filter([fields.score], by("by score"), (one) => SCORES[score](one.now)),
    (from || to) && filter(dates, by("with no date"), (one) => one.source.day),
    (from || to) && filter(dates, by("by date"), (one) => isBetween(one.source.day, from, to)),
    reading &&
      filter(
        [fields.reading],
        by(reading === "literal" ? "associative" : "literal"),
        (one) => one.now.reading === reading,
      ),
    !fields.datelines.checked &&
      filter(
        [fields.datelines],
        (count) => counted(count, "dateline"),
        (one) => !one.dateline || isEvent(one),
      ),
  ].filter(Boolean);
}

/** The items that pass, and the filters that hid any, each with its count in `hidden`. */
export function filtered(items) {
  const filters = activeFilters();
  const shown = items.filter((item) => {
    for (const filter of filters) {
      if (filter.test(item)) continue;
      filter.hidden += 1;
      return false;
    }
    return true;
  });
  return { shown, hiding: filters.filter((filter) => filter.hidden) };
}

export function lift({ controls }) {
  for (const control of controls) {
    if (control.type === "checkbox") control.checked = true;
    else control.value = "";
  }
}

/** Offers the countries that occur now, which a correction may have changed. */
export function listCountries() {
  const chosen = fields.country.value;
  const countries = new Set([chosen]);
  for (const mention of mentions) countries.add(placeOf(mention)?.country);
  const names = [...countries].filter(Boolean).sort(new Intl.Collator("en").compare);
  const options = names.map((name) => new Option(name, name));
  fields.country.replaceChildren(new Option("Any", ""), ...options);
  fields.country.value = chosen;
}

export function setUpFilters(onChange) {
  const dated = documents.some((source) => source.day);
  for (const field of [fields.from, fields.to]) field.parentElement.hidden = !dated;
  fields.datelines.parentElement.hidden = !mentions.some((mention) => mention.dateline);
  fields.datelines.checked = about.datelines;
  if (!mentions.some((mention) => mention.found.reading === "literal")) fields.reading.value = "";
  form.oninput = onChange;
  byId("search").oninput = onChange;
}
