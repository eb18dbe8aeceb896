// @ts-check
// Friends' secrets and class lists. They stay out of the address, and each belongs to its game's seed.
import { recall, remember } from "../state.js";

const MOST_KEPT = 20;

/** The first version kept only the latest game's. @returns {import("../state.js").Values} */
function kept() {
  const { version, secret, ...rest } = recall("words");
  const { seed, source } = recall("play");
  if (version) return rest;
  const games = { ...rest, ...(source && { [`game ${seed}`]: source === "list" ? rest.list : secret }) };
  remember("words", { version: "2", ...games });
  return games;
}

kept(); // before any address can pass for the latest game

/** @param {string} [seed] */
export const wordsOf = (seed) => kept()[`game ${seed}`];
export const lastList = () => kept().list;

/** @param {string} seed @param {string} text @param {string} [list] */
export function keepWords(seed, text, list) {
  const { list: last, ...games } = kept();
  const latest = Object.fromEntries(Object.entries(games).slice(1 - MOST_KEPT));
  remember("words", { version: "2", list: list || last, ...latest, [`game ${seed}`]: text });
}
