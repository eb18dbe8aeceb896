// @ts-check
// A game lives in the address, #/view?name=value. The browser remembers each view's last one.

/** @typedef {Record<string, string | undefined>} Values */
/** @typedef {Record<string, string | number | undefined>} Changes */

export const viewName = () => location.hash.slice(2).split("?")[0];

/** @returns {Values} */
export const state = () => Object.fromEntries(new URLSearchParams(location.hash.replace(/^[^?]*/, "")));

/** @param {string} view @param {Changes} values */
export function address(view, values) {
  const kept = Object.entries(values).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const query = String(new URLSearchParams(kept)).replaceAll("%3A", ":").replaceAll("%2C", ",");
  return `#/${view}${query && "?"}${query}`;
}

/** One step of the history, which Back and Undo take away. @param {Changes} values */
export function change(values) {
  const next = address(viewName(), { ...state(), ...values });
  if (next !== location.hash) history.pushState({ undoable: true }, "", next);
  dispatchEvent(new Event("statechange"));
}

/** A change that leaves no step behind. @param {Changes} values */
export function replace(values) {
  history.replaceState(history.state, "", address(viewName(), { ...state(), ...values }));
  dispatchEvent(new Event("statechange"));
}

/** @param {Changes} earlier The last move taken back, for a game that was opened half-way. */
export function undo(earlier) {
  if (history.state?.undoable) history.back();
  else replace(earlier);
}

/** @type {Map<string, Values>} */
const unstored = new Map(); // where the browser refuses storage, things last until the page closes

/** @param {string} key @returns {Values} */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`bestguess ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} key @param {Values} values */
export function remember(key, values) {
  try {
    localStorage.setItem(`bestguess ${key}`, JSON.stringify(values));
  } catch {
    unstored.set(key, values);
  }
}

export const newSeed = () => 1 + Math.floor(Math.random() * 1e9);
