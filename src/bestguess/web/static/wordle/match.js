// @ts-check
// A game of Wordle against the computer. The address holds its seed and guesses.
import { card, fill, h } from "../dom.js";
import { button, fields, form, input, link, primary, required, submit, tools } from "../forms.js";
import { post } from "../requests.js";
import { sheet } from "../sheets.js";
import { address, change, jot, newSeed, startGame, state } from "../state.js";
import { lower, upper, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";
import { hints, tryMyWord } from "./coach.js";
import { gameOptions, settingsOf, wordLength } from "./game.js";
import { changeSettings, hardField, listFields } from "./settings.js";

/** @typedef {import("../state.js").Values} Values */
/** @typedef {import("../replies.js").WordleMatch} Match */

const fresh = () => ({ seed: newSeed(), rows: "", guesses: "", draft: "" });
const newGame = () => startGame(fresh());
/** Answers come from the 2,309, so that a game never turns on an obscure word. @param {Values} values */
const optionsOf = (values) => gameOptions({ ...values, puzzle: undefined }, "nyt-2309");
/** @param {Values} values @param {string[]} guesses */
const question = (values, guesses) => ({
  ...optionsOf(values),
  seed: Number(values.seed) || 0,
  rows: wordsIn(values.rows),
  played: guesses,
});

/** @param {import("../panel.js").Panel} panel @param {Element} below Holds the field, which must keep its focus. */
export function playWordle(panel, below) {
  /** @type {Match["rows"]} */
  let rows = [];
  const field = input({
    name: "word",
    "aria-label": "Your guess",
    placeholder: "Your guess",
    enterkeyhint: "go",
    oninput: () => jot({ draft: field.value }),
  });
  const position = () => ({ ...optionsOf(state()), rows: rows.map((row) => `${row.word}:${row.feedback}`) });
  const propose = (/** @type {string} */ word) => {
    field.value = word;
    jot({ draft: word });
  };
  /** @param {Values} typed */
  const guess = async (typed) => {
    const before = JSON.stringify(question(state(), wordsIn(state().guesses)));
    const guesses = [...wordsIn(state().guesses), lower(required(typed, "word", "Type a word first"))];
    await post("/page/wordle/play", question(state(), guesses)); // a refused word costs no turn
    if (JSON.stringify(question(state(), wordsIn(state().guesses))) !== before) return;
    propose("");
    change({ guesses: guesses.join(" ") });
  };
  const helps = tools(
    button("Hint", () => hints(position())),
    button("Try my word", () => tryMyWord(position(), propose)),
  );
  fill(below, form(guess, fields(field, submit("Guess")), helps));

  /** @param {Values} values @returns {unknown} The toolbar's controls. */
  return (values) => {
    field.value = values.draft ?? "";
    /** @param {string} letter None rubs one out. */
    const type = (letter) => propose(letter ? field.value + letter : [...field.value].slice(0, -1).join(""));
    panel.ask("/page/wordle/play", question(values, wordsIn(values.guesses)), (match) => {
      rows = match.rows;
      below.toggleAttribute("hidden", Boolean(match.answer));
      return [
        grid(match, wordLength(values), () => field.focus()),
        match.answer ? ending(match, values) : alphabet(match, type),
      ];
    });
    return [
      button("New", newGame, { class: "quiet", "aria-label": "New game" }),
      button("Settings", settings, { class: "quiet" }),
    ];
  };
}

function settings() {
  const values = state();
  // Another list deals another answer, and hard mode may forbid a row that was played.
  const accept = (/** @type {Values} */ chosen) => changeSettings(chosen, "guesses", Object.keys(chosen), fresh());
  sheet("Settings", form(accept, hardField(values), listFields(values, "nyt-2309"), submit("Save")));
}

/** @param {Match} match @param {number} length @param {() => void} onclick */
function grid({ rows, max_guesses: most }, length, onclick) {
  const blank = () =>
    h(
      "span.tiles",
      { onclick },
      Array.from({ length }, () => h("span.tile.blank")),
    );
  return h(
    "ol.rows.grid",
    {},
    Array.from({ length: most }, (_, at) => h("li", {}, rows[at] ? tiles(rows[at].word, rows[at].feedback) : blank())),
  );
}

/** @param {Match} match @param {(letter: string) => void} type */
function alphabet({ rows, alphabet: letters }, type) {
  const seen = rows.flatMap((row) => [...row.word].map((letter, place) => letter + row.feedback[place]));
  const colourOf = (/** @type {string} */ letter) =>
    [..."GYB"].find((colour) => seen.includes(letter + colour)) ?? "blank";
  return h(
    "p.alphabet",
    { role: "group", "aria-label": "Letters" },
    [...letters].map((letter) => h(`button.tile.${colourOf(letter)}`, { onclick: () => type(letter) }, upper(letter))),
    h("button.tile.blank", { onclick: () => type(""), "aria-label": "Rub out" }, "⌫"),
  );
}

/** @param {Match} match @param {Values} values */
function ending({ won, rows, answer }, values) {
  const review = address("review", {
    ...settingsOf(values),
    words: values.words ?? "nyt-2309",
    guesses: rows.map(({ word }) => word).join(" "),
    answer: answer ?? "",
  });
  return card(
    won ? `You won in ${rows.length}` : `The word was ${upper(answer)}`,
    tools(link("Review this game", review), primary("Play again", newGame)),
  );
}
