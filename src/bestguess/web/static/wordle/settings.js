// @ts-check
// Choosing the game: which puzzle, which list, and the rules.
import { h } from "../dom.js";
import { button, checkbox, fields, form, Mistake, numbers, select, submit, textField } from "../forms.js";
import { hasEngine, post } from "../requests.js";
import { confirmed, languageName, sheet } from "../sheets.js";
import { change, startGame, state } from "../state.js";
import { boardCount, NO_ROWS, symbolsOf, today } from "./game.js";

/** @typedef {import("../state.js").Values} Values */

const LISTS = {
  nyt: "NYT, any accepted word",
  "nyt-2309": "NYT, the 2,309 answers",
  original: "Original, 2,315 answers",
  primes: "Primes, as in Primel",
  equations: "Equations, as in Nerdle",
};
const LANGUAGES = ["fr", "de", "pt", "ru", "es", "tr"];
export const GAMES = { today: "Today's NYT puzzle", archive: "An NYT archive puzzle", other: "Another game" };

/** @param {Values} values */
export function languageField({ lang }) {
  const built = document.getElementById("engine")?.dataset.languages?.split(" ").filter(Boolean);
  const options = (built ?? LANGUAGES).map((code) => [code, languageName(code)]);
  return select("Language", "lang", [["", "English"], ...options], lang);
}

/** @param {Values} values @param {string} [usual] */
export function listFields(values, usual = "nyt") {
  const lists = Object.entries(LISTS).map(([name, text]) => [name === usual ? "" : name, text]);
  const lengths = numbers(2, 15, 5).map(([value, text]) => [value, value ? text : "5, or 8 for equations"]);
  return [
    select("Word list", "words", lists, values.words),
    fields(languageField(values), select("Letters", "length", lengths, values.length)),
  ];
}

/** @param {Values} values */
export const hardField = ({ hard }) => checkbox("Hard mode", "hard", hard);

/**
 * Rows outlive a change of settings where they can. Where they cannot, the player is asked.
 * @param {Values} chosen @param {string} rows Their name in the address. @param {string[]} fatal
 * @param {import("../state.js").Changes} fresh A new game.
 */
export async function changeSettings(chosen, rows, fatal, fresh) {
  const before = state();
  const outdated = fatal.some((name) => name in chosen && (chosen[name] || "") !== (before[name] || ""));
  if (!outdated) return change(chosen);
  const question = "Your rows do not fit those settings. Start a new game with them?";
  if (!before[rows] || (await confirmed(question, "Start a new game", "Keep my game")))
    startGame({ ...chosen, ...fresh });
}

/** @param {Values} chosen */
async function chooseGame(chosen) {
  const nyt = chosen.game !== "other";
  if (nyt && (chosen.lang || chosen.length || chosen.boards || symbolsOf(chosen))) {
    throw new Mistake("game", "The NYT's puzzle is one English word of 5 letters: choose another game");
  }
  if (chosen.hard && boardCount(chosen) > 1) throw new Mistake("boards", "Hard mode needs a single board");
  if (chosen.game === "archive") {
    if (!chosen.puzzle) throw new Mistake("puzzle", "Give the puzzle's number or its date");
    await post("/api/v1/wordle/hint", { words: "nyt", rows: [], level: 1, puzzle: chosen.puzzle });
  }
  const puzzle = chosen.game === "today" ? today() : nyt ? chosen.puzzle : "";
  await changeSettings(
    { words: "", lang: "", length: "", boards: "", ...chosen, puzzle },
    "rows",
    ["length", "lang", "boards", ...(symbolsOf(chosen) || symbolsOf(state()) ? ["words"] : [])],
    NO_ROWS,
  );
}

/** @param {Values} values */
export function gameSheet(values) {
  const game = values.game ?? "other";
  const puzzle = game === "archive" ? values.puzzle : "";
  const controls = [
    select("Which game is this?", "game", Object.entries(GAMES), game),
    textField("An archive puzzle's number or date", "puzzle", { value: puzzle, placeholder: "1234 or 2024-11-04" }),
    fields(hardField(values), hasEngine && select("Boards", "boards", numbers(1, 32, 1), values.boards)),
    hasEngine && listFields(values),
    values.exclude && textField("Words that my game rejects", "exclude", { value: values.exclude }),
  ];
  const entry = form(chooseGame, controls, submit("Save"));
  // Typing a puzzle's number is choosing that puzzle.
  entry.querySelector('[name="puzzle"]')?.addEventListener("input", () => {
    /** @type {HTMLSelectElement} */ (entry.querySelector('[name="game"]')).value = "archive";
  });
  sheet("Settings", entry);
}

export function firstQuestion() {
  const answers = [
    button(GAMES.today, () => change({ game: "today", puzzle: today() })),
    button(GAMES.archive, () => gameSheet({ game: "archive" })),
    button(GAMES.other, () => change({ game: "other" })),
  ];
  const why = "The NYT seldom repeats an answer, so knowing the day sharpens the advice. You are asked only once.";
  return h("section.card", {}, h("h2", {}, "Which game are you playing?"), answers, h("p.soft", {}, why));
}
