// @ts-check
// The way from a finished game into the journal.
import { fill, h } from "../dom.js";
import { form, link } from "../forms.js";
import { post } from "../requests.js";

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
