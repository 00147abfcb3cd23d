// The reviewer's steps, kept in the browser's storage under the corpus's fingerprint.
import { about } from "./corpus.js";

const KEY = `geometo corrections 1 ${about.fingerprint}`;

let listener = () => {};
let saved = true;

/** Oldest first. */
export let steps = stored();

function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? [];
  } catch {
    return [];
  }
}

function keep(changed) {
  steps = changed;
  try {
    localStorage.setItem(KEY, JSON.stringify(steps));
    saved = true;
  } catch {
    saved = false;
  }
  listener();
}

/** False if the browser's storage is full or switched off. */
export const isSaved = () => saved;

export const record = (step) => keep([...steps, step]);

export const undo = () => keep(steps.slice(0, -1));

export function onStep(callback) {
  listener = callback;
}

// The same page in another tab.
addEventListener("storage", (event) => {
  if (event.key !== KEY) return;
  steps = stored();
  listener();
});

addEventListener("beforeunload", (event) => {
  if (!saved) event.preventDefault();
});
