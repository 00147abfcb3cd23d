// The form that corrects a mention, or all mentions of its name.
import { mentions, places, runnersUp } from "./corpus.js";
import { correct } from "./corrections.js";
import { announce, button, byId, element, isolated, number } from "./dom.js";
import { mark } from "./dots.js";
import { reveal } from "./map.js";
import { identity, ownPoint, PRECISIONS, whereabouts } from "./places.js";
import { pickPoint } from "./pointer.js";
import { placeWords, typedWords } from "./search.js";

const MOST_MATCHES = 5;
// The map moves to show a runner-up that is at least this likely.
const RIVAL_SCORE = 0.05;
const DEGREES = String.raw`([-+]?\d{1,3}(?:\.\d+)?)\s*°?\s*`;
const POINT = new RegExp(`^${DEGREES}([NS]?)[\\s,;]+${DEGREES}([EW]?)$`, "i");

/** The place as an override will give it, without what the page has cached on it. */
function recordable({ identity: _identity, words: _words, units: _units, ...place }, name) {
  return place.listed ? place : ownPoint(name, place.lat, place.lon);
}

function choice(place, apply, { rank, score } = {}) {
  const about = [
    whereabouts(place, true),
    place.precision !== "city" && PRECISIONS[place.precision],
  ];
  const row = button(
    () => apply({ place }),
    rank && element("span.rank", String(rank)),
    element(
      "span.name",
      element("b", isolated(place.name)),
      " ",
      element("small", about.filter(Boolean).join(" · ")),
    ),
    element("span.count", score?.toFixed(2)),
  );
  return element("li", row);
}

/** The runners-up, after geometo's own choice if a correction has displaced it. */
function alternatives(mention) {
  const { found, now } = mention;
  const all = found.place ? [found, ...runnersUp(mention)] : runnersUp(mention);
  return all.filter(({ place }) => !now.place || identity(place) !== identity(now.place));
}

function typedPoint(query, name) {
  const parts = POINT.exec(query.trim().replaceAll("−", "-"));
  if (!parts) return null;
  const signed = (value, side) => (/[SW]/i.test(side) ? -Math.abs(value) : Number(value));
  const [lat, lon] = [signed(parts[1], parts[2]), signed(parts[3], parts[4])];
  return Math.abs(lat) <= 90 && Math.abs(lon) <= 180 ? ownPoint(name, lat, lon) : null;
}

/** The point that was typed, or else the page's places that have the words. */
function matches(query, name) {
  const point = typedPoint(query, name);
  if (point) return [point];
  const words = typedWords(query);
  const isNamed = (place) => placeWords(place).startsWith(words[0]);
  const found = places.filter(
    (place) => place.listed && words.every((word) => placeWords(place).includes(word)),
  );
  found.sort((one, other) => isNamed(other) - isNamed(one) || other.population - one.population);
  return found.slice(0, MOST_MATCHES);
}

function setUpSearch(form, name, apply) {
  const { elsewhere } = form.elements;
  const results = form.querySelector(".matches");
  elsewhere.oninput = () => {
    const isBlank = !elsewhere.value.trim();
    const found = isBlank ? [] : matches(elsewhere.value, name);
    results.replaceChildren(...found.map((place) => choice(place, apply)));
    form.querySelector(".no-match").hidden = isBlank || found.length > 0;
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    results.querySelector("button")?.focus();
  };
}

function setUpActions(form, { now, spelling }, apply) {
  const { confirm, point, nowhere, reading } = form.elements;
  confirm.hidden = !now.place;
  confirm.onclick = () => apply({ place: now.place });
  nowhere.onclick = () => apply({ place: null });
  const other = now.reading === "literal" ? "associative" : "literal";
  reading.textContent = `Read as ${other}`;
  reading.onclick = () => apply({ reading: other });
  point.onclick = () =>
    pickPoint((at) => {
      if (at) apply({ place: ownPoint(spelling.text, at.lat, at.lng) });
      else point.focus();
    });
}

/** `close` is called once a correction is made. */
export function editor(mention, close) {
  const form = byId("editor").content.firstElementChild.cloneNode(true);
  const { name, text } = mention.spelling;
  const count = mentions.filter((other) => other.spelling.name === name).length;
  const all = count > 1 ? `All ${number(count)} of ` : "Every ";
  form.querySelector(".all").append(all, "“", isolated(text), "”");

  function apply(chosen) {
    const change = chosen.place ? { place: recordable(chosen.place, text) } : chosen;
    const wholeName = form.elements.scope.value === "name";
    close();
    correct(mention, wholeName, change);
    announce(`Corrected ${text}.`);
    if (change.place) reveal([change.place]);
  }

  const others = alternatives(mention);
  const rows = others.map(({ place, score }, at) => choice(place, apply, { rank: at + 1, score }));
  form.querySelector(".runners-up").append(...rows);
  const choices = others.map(({ place }) => place);
  mark({ choices });
  const rivals = others.filter(({ score }) => score >= RIVAL_SCORE).map(({ place }) => place);
  if (rivals.length) reveal([...rivals, mention.now.place].filter(Boolean));
  setUpSearch(form, text, apply);
  setUpActions(form, mention, apply);
  return form;
}
