// @ts-check
// The help that is one tap away from the advice.
import { badge, growing, h, soft, table } from "../dom.js";
import { button, complain, fields, form, link, Mistake, primary, required, submit, textField } from "../forms.js";
import { hasEngine } from "../requests.js";
import { closeSheets, meanings, panelSheet, sheet } from "../sheets.js";
import { address, move, state } from "../state.js";
import { counted, leftOut, lower, percent, polite, upper, whole, wordsIn } from "../text.js";
import { settingsOf, wordLength } from "./game.js";

/** @typedef {import("../replies.js").Advice} Advice */
/** @typedef {(word: string) => void} Propose */

const LAST_HINT = 4;

/** @param {string} word @param {Propose} propose @param {unknown} [more] */
function wordButton(word, propose, more) {
  const onclick = () => {
    closeSheets();
    propose(word);
  };
  return button([upper(word), more], onclick, { class: "chip" });
}

/** @param {Advice} advice @param {Propose} propose */
export function likeliest({ boards }, propose) {
  /** @param {import("../replies.js").Candidate[]} candidates */
  const chips = (candidates) =>
    h(
      "div.chips",
      {},
      candidates.map((c) => wordButton(c.word, propose, h("span.soft", {}, ` ${percent(c.probability, 0)}`))),
    );
  return boards.map((view, at) => [
    h(
      "h3",
      {},
      boards.length > 1
        ? `Board ${at + 1}: ${view.solved ? "solved" : counted(view.remaining, "word")}`
        : "Likeliest answers",
    ),
    !view.solved && growing(polite(view.candidates), boards.length > 1 ? 3 : 9, chips),
    view.remaining > view.candidates.length && soft(`Only the likeliest ${view.candidates.length} are listed.`),
    leftOut(view.candidates) && soft(leftOut(view.candidates)),
  ]);
}

/** @param {Advice} advice @param {Propose} propose */
export function moreWords(advice, propose) {
  const rows = advice.suggestions.map((s) => [
    wordButton(s.word, propose),
    s.expected_guesses.toFixed(3),
    percent(s.answer_probability),
    whole(s.largest_group),
  ]);
  const guesses = table(
    advice.estimated ? "Best guesses, by estimate" : "Best guesses",
    ["Word", ">Guesses", ">Wins now", ">Most left"],
    rows,
  );
  sheet("More words", guesses, likeliest(advice, propose), meanings("Guesses", "Wins now", "Most left"));
}

/** @param {Advice} advice */
export function why(advice) {
  const [best] = advice.suggestions;
  const values = state();
  const points = [
    advice.reason,
    best.answer_probability
      ? `It has a ${percent(best.answer_probability)} chance of winning now.`
      : "It cannot be the answer, but it tests what matters.",
    `Expect ${advice.estimated ? "an estimated " : ""}${best.expected_guesses.toFixed(3)} more guesses, this one included, with ${counted(advice.turns_left, "guess", "guesses")} in hand.`,
    `It tells ${best.bits.toFixed(2)} bits, and leaves ${counted(best.largest_group, "word")} at most, obscure ones included.`,
    best.loss_probability >= 0.0005 &&
      `The ${advice.estimated ? "estimated " : ""}risk of losing is ${percent(best.loss_probability)}.`,
  ];
  const explore = address("explorer", {
    ...settingsOf(values),
    words: values.words ?? "nyt",
    rows: values.rows,
    word: best.word,
  });
  sheet(
    `Why ${upper(best.word)}?`,
    points.map((text) => text && h("p", {}, text)),
    soft(best.proven && [badge("proven best"), " "], `List: ${advice.word_list}; ${advice.vocabulary} words.`),
    hasEngine && advice.boards.length === 1 && link("See where it leads", explore),
    hasEngine ? meanings("Guesses", "Bits", "Likely words", "Proven") : meanings("Guesses", "Bits", "Likely words"),
  );
}

/** @param {object} position @param {Propose} propose */
export function tryMyWord(position, propose) {
  /** @param {import("../state.js").Values} values */
  const ask = (values) => {
    const word = lower(required(values, "word", "Type the word you have in mind"));
    /** @param {import("../replies.js").Check} check */
    const render = ({ legal, possible, ignores, skill, remark }) => [
      skill !== null && h("h3", {}, `Skill ${percent(skill, 0)}. It ${possible ? "could" : "cannot"} be the answer.`),
      h("p", {}, remark),
      ignores && !remark.includes(ignores) && h("p", {}, `It ${ignores}.`),
      legal && wordButton(word, propose, ": play it"),
      legal && meanings("Skill"),
    ];
    panel.ask("/api/v1/wordle/check", { ...position, word }, render, (message) => complain(entry, message));
  };
  const entry = form(ask, fields(textField("Your word", "word", { autofocus: true }), submit("Check")));
  const panel = panelSheet("Try my word", entry);
}

/** @param {object} position */
export function hints(position) {
  const panel = panelSheet("Hints");
  /** @param {number} level @returns {Promise<void>} */
  const show = (level) =>
    panel.ask("/api/v1/wordle/hint", { ...position, level }, (reply) => [
      reply.hints.map((text) => h("p", {}, text)),
      level < LAST_HINT && primary(level === LAST_HINT - 1 ? "Show the word" : "Another hint", () => show(level + 1)),
    ]);
  show(1);
}

/** @param {string} advised */
export function rejected(advised) {
  /** @param {import("../state.js").Values} values */
  const accept = (values) => {
    const word = lower(required(values, "word", "Type the word that your game rejects"));
    const length = wordLength(state());
    if (!new RegExp(`^[\\p{L}\\p{M}]{${length}}$`, "u").test(word))
      throw new Mistake("word", `Give one word of ${length} letters`);
    move({ exclude: [...wordsIn(state().exclude), word].join(" ") });
  };
  sheet(
    "My game rejects this word",
    form(accept, fields(textField("The word", "word", { value: advised }), submit("Leave it out"))),
  );
}
