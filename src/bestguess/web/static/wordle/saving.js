// @ts-check
// The way from a finished game into the journal, or into the past answers of the static site.
import { fill, h } from "../dom.js";
import { button, fields, form, link, Mistake, required, submit, textField } from "../forms.js";
import { warnings } from "../notices.js";
import { post } from "../requests.js";
import { recall, remember } from "../state.js";
import { lower, upper } from "../text.js";
import { positionOf } from "./game.js";

/** @typedef {import("../state.js").Values} Values */

/** @param {string} [value] */
export const puzzleField = (value) => textField("The NYT's puzzle number or date, if it was one", "puzzle", { value });

/** @param {string[]} guesses @param {Values} values */
export function saveGame(guesses, { answer, puzzle, hard, lang, length, game }) {
  if (/\d/.test(guesses[0])) return null; // the journal keeps games of letters
  const undated = !(puzzle || lang || length || game === "other");
  /** @param {Values} typed */
  const save = async (typed) => {
    const day = lang || length ? null : typed.puzzle || puzzle;
    const { added, notices } = await post("/page/journal/add", {
      guesses,
      answer,
      hard: Boolean(hard),
      lang,
      puzzle: day,
    });
    fill(node, warnings(notices), link(added ? "Saved. Open the journal" : "Open the journal", "#/journal"));
  };
  const node = form(save, undated && puzzleField(), h("button", { type: "submit" }, "Save to my journal"));
  return node;
}

/** The day's first game stands, unless the player says otherwise. @param {string} puzzle @param {string} answer */
export function keepAnswer(puzzle, answer) {
  const [node, kept] = [h("div.stack"), recall("answers")[puzzle] ?? answer];
  const keep = () => {
    remember("answers", { ...recall("answers"), version: "1", [puzzle]: answer });
    fill(node, h("p.soft", {}, "This device will count it as a past answer."));
  };
  if (kept === answer) keep();
  else
    fill(
      node,
      h("p.soft", {}, `This puzzle's answer is kept as ${upper(kept)}.`),
      button(`Keep ${upper(answer)} instead`, keep),
    );
  return node;
}

/** @param {string} puzzle @param {Values} values */
export function askAnswer(puzzle, values) {
  /** @param {Values} typed */
  const keep = async (typed) => {
    const word = lower(required(typed, "answer", "Type the answer that the game showed"));
    const { possible } = await post("/api/v1/wordle/check", { ...positionOf(values), word });
    if (!possible) throw new Mistake("answer", `${upper(word)} is not a listed word that fits your rows`);
    fill(node, keepAnswer(puzzle, word));
  };
  const node = form(keep, fields(textField("What was the answer?", "answer"), submit("Keep")));
  return node;
}
