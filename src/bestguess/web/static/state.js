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

/** What each move of this game replaced, for Undo. They go with the history's entry. @returns {Changes[]} */
const moves = () => history.state?.moves ?? [];

/** The address of the entry that a sheet left on top of the history, while that is the current one. */
let spare = "";

/** A step that Back takes away. @param {Changes} values */
export function change(values, made = moves()) {
  const next = address(viewName(), { ...state(), ...values });
  history[spare || next === location.hash ? "replaceState" : "pushState"]({ moves: made }, "", next);
  spare = "";
  dispatchEvent(new Event("statechange"));
}

/** A step that Undo takes back too. @param {Changes} values */
export function move(values) {
  const before = state();
  const replaced = Object.fromEntries(Object.keys(values).map((name) => [name, before[name] ?? ""]));
  const moved = Object.keys(values).some((name) => replaced[name] !== values[name]);
  change(values, moved ? [...moves(), replaced] : moves());
}

/** Undo does not reach past this. @param {Changes} values */
export const startGame = (values) => change(values, []);

/** @param {Changes} earlier The last move taken back, for a game that was opened half-way. */
export const undo = (earlier) => change(moves().at(-1) ?? earlier, moves().slice(0, -1));

/** For a draft: it leaves no step behind, and nothing is drawn again. @param {Changes} values */
export function jot(values) {
  history.replaceState(history.state, "", address(viewName(), { ...state(), ...values }));
  spare &&= location.hash;
  remember(viewName(), state());
}

/** A change that leaves no step behind. @param {Changes} values */
export function replace(values) {
  jot(values);
  dispatchEvent(new Event("statechange"));
}

/** Gives Back a step to take, so that it closes a sheet and leaves the game alone. */
export function holdBack() {
  if (!spare) history.pushState({ ...history.state, spare: true }, "");
  spare = location.hash;
}

/** After a load, and after Back or Forward. */
export function arrive() {
  const sheets = /** @type {HTMLDialogElement[]} */ ([...document.querySelectorAll("dialog[open]")]);
  const idle = spare && spare === location.hash && !history.state?.spare && !sheets.length;
  spare = history.state?.spare ? location.hash : "";
  for (const sheet of sheets) sheet.close();
  if (idle) history.back(); // the sheet was closed by hand, so that step did nothing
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
