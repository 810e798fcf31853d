// Progress lives in this browser alone. progress.py follows the same rule in the terminal.

import { load, save } from "./page.js";

const KEY = "shatterproof.progress.1";
const UNSEEN_WEIGHT = 3;
const FAILED_WEIGHT = 8;

let store = {
  load: () => load("localStorage", KEY),
  save: (results) => save("localStorage", KEY, results),
};

/** For a learning platform, which keeps progress by student and not by browser. */
export function keepProgressIn(other) {
  store = other;
}

/** By exercise: the best score on its latest variant, and the credit that help and retries left. */
export function progress() {
  const valid = ([, one]) => [one?.best, one?.credit].every((value) => value >= 0 && value <= 1);
  return new Map(Object.entries(store.load()).filter(valid));
}

/** Going back to an older variant can only improve the result. */
export function record(exercise, { attempts, hints, best, opened }) {
  const known = progress();
  const latest = known.get(exercise);
  if (opened < latest?.opened && best <= latest.best) return;
  const credit = attempts === 1 && !hints ? best : best / 2;
  store.save({ ...Object.fromEntries(known), [exercise]: { best, credit, opened } });
}

export function forget() {
  store.save({});
}

/** Favours what went wrong last time, then what is new, and avoids an immediate repeat. */
export function nextEntry(entries, current) {
  const known = progress();
  const others = entries.filter((entry) => entry.name !== current);
  const candidates = others.length ? others : entries;
  const weights = candidates.map(({ name }) =>
    known.has(name) ? FAILED_WEIGHT - (FAILED_WEIGHT - 1) * known.get(name).credit : UNSEEN_WEIGHT,
  );
  let draw = Math.random() * weights.reduce((sum, weight) => sum + weight);
  return candidates.find((_, index) => (draw -= weights[index]) < 0) ?? candidates[0];
}

export function aimLinks(page, current) {
  for (const link of page.querySelectorAll("a[data-entries]")) {
    link.href = nextEntry(JSON.parse(link.dataset.entries), current).href;
  }
}
