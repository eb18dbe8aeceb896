// @ts-check
// Sheets slide over a game, so that whatever was asked for is in view and the game stays put.
import { badge, h } from "./dom.js";
import { button, primary, tools } from "./forms.js";
import { Panel } from "./panel.js";
import { holdBack, state } from "./state.js";
import { counted, upper } from "./text.js";

/** @param {string} title @param {unknown[]} content */
export function sheet(title, ...content) {
  const close = button("Close", () => dialog.close());
  const inner = h("div.stack", {}, h("div.toolbar", {}, h("h2", {}, title), close), content);
  const dialog = /** @type {HTMLDialogElement} */ (h("dialog", { "aria-label": title }, inner));
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  holdBack();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function closeSheets() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** A sheet that shows replies, and stops asking when it closes. @param {string} title @param {unknown[]} above */
export function panelSheet(title, ...above) {
  const panel = new Panel();
  sheet(title, above, panel.node).addEventListener("close", () => panel.stop());
  return panel;
}

/** @param {string} question @param {string} yes @param {string} no @returns {Promise<boolean>} */
export function confirmed(question, yes, no) {
  return new Promise((resolve) => {
    const answers = tools(
      button(no, () => dialog.close()),
      primary(yes, () => dialog.close("yes")),
    );
    const dialog = sheet("Are you sure?", h("p", {}, question), answers);
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

const MEANINGS = {
  Skill: "How close a guess came to the engine's best. At 100%, it could not have done better.",
  Luck: "How kind the outcome was, among those that the guess could have had. 50% is average.",
  Par: "The guesses that typical players take on a word, by a model's estimate, with a loss as seven. Under par is good.",
  Habit: "A kind of slip, and the guesses a game that it costs you beside the engine's choice.",
  Guesses: "How many more guesses to expect, this one included, if you play well afterwards.",
  Bits: "How much a guess tells you. Each bit halves the words that are left.",
  "Wins now": "The chance that this word is the answer.",
  "Most left": "The most words that can be left after this guess.",
  Risk: "The chance of losing the game from here.",
  "Likely words": "Those that could well be the answer. Obscure words may also fit.",
  Proven: "A completed search has ruled out anything better, on this list and vocabulary.",
  Hit: "The chance that the letter is in the word.",
  Win: "The chance of winning after this letter, allowing for words that are in no list.",
  Streak: "Wins on consecutive puzzles. A loss ends it, and so does a day left out.",
  Groups: "The different sets of colours that these words can show. More groups leave fewer words.",
  Identifies: "The answers for which only one word fits after these words.",
};

/** @param {(keyof typeof MEANINGS)[]} terms */
export function meanings(...terms) {
  const entries = terms.map((term) => [h("dt", {}, term), h("dd", {}, MEANINGS[term])]);
  return h("details", {}, h("summary", {}, "What these figures mean"), h("dl", {}, entries));
}

/** Every setting that is not the default. @param {import("./state.js").Values} values */
function settingsShown({ hard, lang, length, words, boards, lives, category, level, exclude }) {
  return [
    hard && "Hard mode",
    lang && languageName(lang),
    length && `${length} letters`,
    words && !lang && (!length || words === "primes" || words === "equations") && `List: ${words}`,
    boards && `${boards} boards`,
    lives && counted(Number(lives), "life", "lives"),
    category,
    level,
    exclude && `Without ${upper(exclude)}`,
  ];
}

/** @param {string} code */
export const languageName = (code) =>
  (/^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames("en", { type: "language" }).of(code)) || code;

/** A view's heading, with its buttons. @param {string} title @param {unknown[]} controls */
export const toolbar = (title, ...controls) =>
  h(
    "div.toolbar.top",
    {},
    h("div.title", {}, h("h1", { tabindex: -1 }, title), settingsShown(state()).filter(Boolean).map(badge)),
    controls,
  );
