// @ts-check
// What the address says of a Wordle game: its rows, and its options as the server takes them.
import { lower, wordsIn } from "../text.js";

/** @typedef {import("../state.js").Values} Values */
/** @typedef {{word: string, cells: string[]}} Played One feedback for each board; empty once it is solved. */

/** @type {Record<string, string>} */
export const COLOURS = { G: "green", Y: "yellow", B: "grey" };
/** @type {Record<string, string>} */
export const NEXT_COLOUR = { B: "Y", Y: "G", G: "B" };
const MARKS = { B: "bBxX-._0⬛⬜", Y: "yY1🟨🟦", G: "gG2🟩🟧" };

/** @param {Values} values */
export const boardCount = ({ boards }) => Math.min(Math.max(Number.parseInt(boards ?? "", 10) || 1, 1), 32);
/** @param {Values} values */
export const wordLength = ({ length, words }) => Number(length) || (words === "equations" ? 8 : 5);
/** The keys of a game that is not played in letters. @param {Values} values */
export const symbolsOf = ({ words }) => ({ primes: "1234567890", equations: "1234567890+-*/=" })[words ?? ""] ?? "";
/** @param {Values} values */
export const mostRows = (values) => boardCount(values) + 5;
/** @param {string} feedback */
export const won = (feedback) => /^G+$/.test(feedback);
/** @param {Played} row */
export const rowText = ({ word, cells }) => `${word}:${cells.join(",")}`;

/** Whether the player has yet to give some of its colours. @param {Played} row */
export const isUnknown = ({ cells }) => cells.some((cell) => cell.includes("?"));

/** What belongs to one game. The other settings are the player's, and outlast it. */
export const NO_ROWS = { rows: "", exclude: "", draft: "", edit: "", edited: "" };

/** Letters, digits or squares, as on the command line. Anything else gives "?". @param {string} text */
export function readFeedback(text) {
  const colour = (/** @type {string} */ mark) =>
    Object.entries(MARKS).find(([, marks]) => [...marks].includes(mark))?.[0];
  return [...text.replace(/\s|\ufe0f/g, "")].map((mark) => colour(mark) ?? "?").join("");
}

/** A word, and the colours after it, if any. @param {string} text @returns {Played} */
export function readRow(text) {
  const [, word = "", marks = ""] = text.trim().match(/^(\d[\d+*/=-]*|[\p{L}\p{M}]*)[\s:=]*(.*)$/su) ?? [];
  return { word: lower(word), cells: marks ? marks.split(",").map(readFeedback) : [] };
}

/** @param {Values} values @returns {Played[]} */
export function readRows(values) {
  const solved = Array(boardCount(values)).fill(false);
  return (values.rows ?? "")
    .split(" ")
    .filter(Boolean)
    .map(readRow)
    .map(({ word, cells: typed }) => {
      const cells = solved.map((done, board) =>
        done && solved.length > 1 ? "" : typed[board] || "?".repeat([...word].length),
      );
      for (const [board, cell] of cells.entries()) solved[board] ||= won(cell);
      return { word, cells };
    });
}

/** @param {Played[]} rows @param {Values} values */
export const openBoards = (rows, values) =>
  Array.from({ length: boardCount(values) }, (_, board) => !rows.some((row) => won(row.cells[board])));

export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The settings that one view hands to another. @param {Values} values @returns {Values} */
export const settingsOf = ({ words, lang, length, hard, puzzle, exclude }) => ({
  words,
  lang,
  length,
  hard,
  puzzle,
  exclude,
});

/** @param {Values} values @param {string} [usual] The list of an address that names none. */
export function gameOptions(values, usual = "nyt") {
  const { words, lang, length, hard, puzzle, exclude } = values;
  const spelt = lang || length ? { lang, length: wordLength(values) } : { words: words || usual, puzzle };
  const list = symbolsOf(values) ? { words, length: wordLength(values) } : spelt;
  return { ...list, hard: Boolean(hard), exclude: wordsIn(exclude) };
}

/** @param {Values} values @param {string} [usual] */
export const positionOf = (values, usual) => ({ rows: readRows(values).map(rowText), ...gameOptions(values, usual) });

/** A row as a share shows it. @param {string} marks */
export const squares = (marks) => marks.replace(/./g, (mark) => ({ G: "🟩", Y: "🟨" })[mark] ?? "⬛");
