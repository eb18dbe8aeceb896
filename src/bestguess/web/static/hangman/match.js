// @ts-check
// A game of Hangman against the computer or a friend. Secrets and class lists stay out of the address.
import { card, h, soft, table } from "../dom.js";
import {
  button,
  fields,
  form,
  input,
  numbers,
  primary,
  required,
  select,
  submit,
  textArea,
  textField,
  tools,
  valuesOf,
} from "../forms.js";
import { post } from "../requests.js";
import { meanings, panelSheet, sheet } from "../sheets.js";
import { change, newSeed, startGame, state } from "../state.js";
import { counted, lower, percent, upper } from "../text.js";
import { alphabetsOf, keys, LATIN, livesOf, scene, squares } from "./scene.js";
import { keepWords, lastList, wordsOf } from "./secrets.js";

/** @typedef {import("../state.js").Values} Values */
/** @typedef {import("../replies.js").HangmanMatch} Match */

const SOURCES = [
  ["", "The computer"],
  ["secret", "A friend's secret"],
  ["list", "A class list"],
];
const LEVELS = [
  ["", "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** @param {Values} values */
const callsOf = ({ calls }) => calls?.split(",") ?? [];

/** @param {Values} values @param {string} [own] The secret, or the list. */
function question(values, own = wordsOf(values.seed) ?? "") {
  const { source, category, level } = values;
  const game = {
    seed: Number(values.seed) || 0,
    round: Number(values.round) || 0,
    calls: callsOf(values),
    lives: livesOf(values),
  };
  if (source === "secret") return { ...game, secret: own };
  if (source !== "list") return { ...game, category: category || null, level: level || null };
  const lines = own.split("\n").filter((line) => line.trim());
  // One line holds words; several lines may hold phrases.
  const entries = lines.flatMap((line) => line.split(lines.length > 1 || /[,;\t]/.test(line) ? /[,;\t]/ : " "));
  return {
    ...game,
    entries: entries.map((entry) => entry.replace(/^\s*(\d+[.)]|[-*•])\s*/, "").trim()).filter(Boolean),
  };
}

function secretField() {
  const field = input({ name: "secret", type: "password" });
  const reveal = h("input", {
    type: "checkbox",
    onchange: () => field.setAttribute("type", field.type === "text" ? "password" : "text"),
  });
  return h(
    "div",
    {},
    h("label.field", {}, "The secret, typed unseen", field),
    h("label.check", {}, reveal, "Show it while I type"),
  );
}

export async function hangmanSetup() {
  const values = state();
  const names = await post("/page/hangman/categories", {}).catch(() => []);
  const categories = [["", "Any"], ...names.map((name) => [name, name])];
  /** @type {Record<string, Element>} */
  const parts = {
    "": fields(
      select("Category", "category", categories, values.category),
      select("Level", "level", LEVELS, values.level),
    ),
    secret: secretField(),
    list: textArea("The list: a word or phrase on each line", "list", lastList()),
  };
  /** @param {Values} typed */
  const accept = async (typed) => {
    const { source, lives, category, level, list } = typed;
    const own =
      source && required(typed, source, source === "list" ? "Paste some words first" : "Type the secret first");
    const cleared = Object.fromEntries(Object.keys(state()).map((name) => [name, undefined]));
    const game = {
      ...cleared,
      game: "hangman",
      seed: String(newSeed()),
      source,
      lives,
      ...(!source && { category, level }),
    };
    await post("/page/hangman/play", question(game, own));
    if (own) keepWords(game.seed, own, list);
    startGame(game);
  };
  const basics = fields(
    select("Who sets the word?", "source", SOURCES, values.source),
    select("Lives", "lives", numbers(1, 20, 6), values.lives),
  );
  const entry = form(accept, basics, Object.values(parts), submit("Start"));
  const showPart = () => {
    for (const [source, part] of Object.entries(parts))
      part.toggleAttribute("hidden", source !== valuesOf(entry).source);
  };
  entry.addEventListener("change", showPart);
  showPart();
  sheet("New game", entry);
}

/** @param {import("../panel.js").Panel} panel @param {Values} values @returns {unknown} The toolbar's controls. */
export function playHangman(panel, values) {
  if (values.source && !wordsOf(values.seed))
    panel.show(card("This browser does not hold that game's words", primary("Start a new game", hangmanSetup)));
  else panel.ask("/page/hangman/play", question(values), (match) => render(match, values));
  return button("New", hangmanSetup, { class: "quiet", "aria-label": "New game" });
}

/** @param {Match} match @param {Values} values */
function render(match, values) {
  const missed = match.calls.filter((call) => (call.length > 1 ? call !== match.answer : match.missed.includes(call)));
  const standing = (/** @type {string} */ text) => scene(livesOf(values), match.lives_left, missed, h("h2", {}, text));
  if (match.answer) {
    const next = match.words_to_come
      ? primary("Next word", () => change({ round: Number(values.round ?? 0) + 1, calls: "" }))
      : primary("Start a new game", hangmanSetup);
    const list =
      values.source === "list" &&
      soft(
        match.words_to_come
          ? `${counted(match.words_to_come, "word")} to come.`
          : "That was the last word of the list.",
      );
    return card(
      null,
      standing(match.won ? "You won" : "Out of lives: you lost"),
      squares(match.answer),
      list,
      tools(
        button("Review", () => review(values)),
        next,
      ),
    );
  }
  const call = (/** @type {string} */ letter) => change({ calls: [...callsOf(values), letter].join(",") });
  return card(
    null,
    standing(values.category ? `Category: ${values.category}` : "Call a letter"),
    squares(match.pattern),
    keys(values.source ? alphabetsOf(lower(wordsOf(values.seed) ?? "")) : LATIN, (letter) => ({
      disabled: match.calls.includes(letter),
      onclick: () => call(letter),
    })),
    tools(
      button("Hint", () => hint(values)),
      button("Guess the word", () => guessWord(values)),
    ),
  );
}

/** @param {Values} values */
function hint(values) {
  panelSheet("Hint").ask("/page/hangman/hint", question(values), (letter) =>
    h("p", {}, `The engine would call ${upper(letter)}. It knows no more than you do.`),
  );
}

/** @param {Values} values */
function guessWord(values) {
  /** @param {Values} typed */
  const accept = async (typed) => {
    const calls = [...callsOf(values), required(typed, "word", "Type the whole word").replaceAll(",", "")].join(",");
    await post("/page/hangman/play", question({ ...values, calls }));
    change({ calls });
  };
  sheet(
    "Guess the word",
    form(accept, fields(textField("A wrong guess costs a life", "word", { autofocus: true }), submit("Guess"))),
  );
}

/** @param {Values} values */
function review(values) {
  panelSheet("Review").ask("/page/hangman/review", question(values), ({ skill, luck, turns }) => {
    const rows = turns.map((t) => [
      `${upper(t.letter)} ${t.hit ? "hit" : "miss"}`,
      percent(t.hit_probability, 0),
      upper(t.best),
      percent(t.skill, 0),
      percent(t.luck, 0),
    ]);
    return [
      h("h3", {}, `Skill ${percent(skill, 0)}, luck ${percent(luck, 0)}`),
      table("Your calls", ["Call", ">Hit", "Engine", ">Skill", ">Luck"], rows),
      meanings("Hit", "Skill", "Luck"),
    ];
  });
}
