// @ts-check
// The way from a finished game into the journal, or into the past answers of the static site.
import { fill, h } from "../dom.js";
import { fields, form, link, required, submit, textField } from "../forms.js";
import { post } from "../requests.js";
import { recall, remember } from "../state.js";
import { lower } from "../text.js";

/** @param {string[]} guesses @param {import("../state.js").Values} values */
export function saveGame(guesses, { answer, puzzle, hard, lang, length }) {
  const save = async () => {
    const game = { guesses, answer, hard: Boolean(hard), lang, puzzle: lang || length ? null : puzzle };
    const { added } = await post("/page/journal/add", game);
    fill(node, link(added ? "Saved. Open the journal" : "Saved already. Open the journal", "#/journal"));
  };
  const node = form(save, h("button", { type: "submit" }, "Save to my journal"));
  return node;
}

/** @param {string} puzzle @param {string} answer */
export function keepAnswer(puzzle, answer) {
  remember("answers", { ...recall("answers"), version: "1", [puzzle]: answer });
  return h("p.soft", {}, "This device will count it as a past answer.");
}

/** @param {string} puzzle */
export function askAnswer(puzzle) {
  /** @param {import("../state.js").Values} typed */
  const keep = async (typed) => {
    const word = lower(required(typed, "answer", "Type the answer that the game showed"));
    await post("/api/v1/wordle/check", { words: "nyt", rows: [`${word}:GGGGG`], word });
    fill(node, keepAnswer(puzzle, word));
  };
  const node = form(keep, fields(textField("What was the answer?", "answer"), submit("Keep")));
  return node;
}
