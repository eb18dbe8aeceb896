// @ts-check
// Hangman help: the pattern, the letter to call and the gallows, in one view.
import { card, fill, h, soft, table } from "../dom.js";
import {
  button,
  complain,
  fields,
  form,
  Mistake,
  numbers,
  primary,
  required,
  select,
  submit,
  textField,
  tools,
} from "../forms.js";
import { keys, LATIN, livesOf, scene, squares } from "../hangman/scene.js";
import { tablesSheet } from "../hangman/tables.js";
import { Panel } from "../panel.js";
import { post } from "../requests.js";
import { confirmed, meanings, sheet, toolbar } from "../sheets.js";
import { change, jot, move, replace, startGame, state, undo } from "../state.js";
import { counted, leftOut, percent, polite, upper } from "../text.js";
import { languageField } from "../wordle/settings.js";

/** @typedef {import("../replies.js").LetterAdvice} Advice */
/** @typedef {import("../state.js").Values} Values */

// The server reads "?" as a blank, and so do bookmarks. A typed one is kept as this, and sent as "!".
const QUESTION_MARK = "？";
const NO_DRAFT = { letter: "", marks: "" };
const NO_CALLS = { ...NO_DRAFT, pattern: "", missed: "", calls: "", wrong: "" };
const newGame = () => startGame({ ...NO_CALLS, category: "" });
/** Whole words that were guessed in vain. Each costs a life. @param {Values} values */
const wrongOf = ({ wrong }) => wrong?.split(",") ?? [];

/** @returns {import("../app.js").View} */
export default function hangman() {
  const [panel, top] = [new Panel(), h("div")];

  /** @param {Values} values */
  function update(values) {
    const { pattern, missed, lang, category } = values;
    fill(top, toolbar("Hangman", controls));
    if (values.tables) {
      replace({ tables: "" });
      return tablesSheet(lang);
    }
    const entry = patternForm(values);
    const ask = () => panel.show(start(entry));
    if (!pattern) return ask();
    const body = {
      pattern: pattern.replaceAll(QUESTION_MARK, "!"),
      missed,
      lang,
      category,
      lives: Math.max(livesOf(values) - wrongOf(values).length, 1),
      exclude: wrongOf(values),
      limit: 50,
    };
    const marks = pattern.match(/[!？]/g) ?? [];
    /** @param {Advice} advice */
    const show = (advice) => render({ ...advice, pattern: advice.pattern.replace(/!/g, () => marks.shift() ?? "!") });
    panel.ask("/api/v1/hangman/suggest", body, show, (message) => {
      ask();
      complain(entry, message, message.includes("letter") && missed ? "missed" : "pattern");
    });
  }

  const controls = [
    button("Undo", takeBack, { class: "quiet" }),
    button("New", newGame, { class: "quiet", "aria-label": "New game" }),
    button("Settings", settings, { class: "quiet" }),
  ];
  return { nodes: [top, panel.node], panels: [panel], update };
}

/** The game as if a letter had not been called. @param {string} letter */
function without(letter) {
  const { pattern = "", missed = "", calls = missed } = state();
  return {
    pattern: pattern.replaceAll(letter, "_"),
    missed: missed.replace(letter, ""),
    calls: calls.replace(letter, ""),
  };
}

function takeBack() {
  const { missed = "", calls = missed, letter } = state();
  const last = [...calls].at(-1);
  if (letter) replace(NO_DRAFT);
  else undo(last ? without(last) : {});
}

async function settings() {
  const values = state();
  const names = await post("/page/hangman/categories", {}).catch(() => []);
  /** @param {Values} chosen */
  const accept = async (chosen) => {
    const outdated =
      (chosen.lang || "") !== (values.lang || "") && /\p{L}/u.test(`${values.pattern ?? ""}${values.missed ?? ""}`);
    if (
      outdated &&
      !(await confirmed("Another language needs a new game. Start one?", "Start a new game", "Keep my game"))
    )
      return;
    (outdated ? startGame : change)({ ...chosen, ...(outdated && NO_CALLS), ...(chosen.lang && { category: "" }) });
  };
  const categories = [["", "Not told"], ...names.map((name) => [name, name])];
  const controls = fields(
    select("Lives", "lives", numbers(1, 20, 6), values.lives),
    languageField(values),
    select("Category (English)", "category", categories, values.category),
  );
  sheet(
    "Settings",
    form(accept, controls, submit("Save")),
    button("Letter tables", () => tablesSheet(values.lang)),
  );
}

/** @param {Values} values */
function patternForm(values) {
  /** @param {Values} typed */
  const accept = (typed) => {
    const text = required(typed, "pattern", "Type a _ for each blank, or the length of each word, as in 3 5");
    const blanks = /^[\d\s,]+$/.test(text) ? text : text.replace(/\d+/g, (n) => "_".repeat(Math.min(Number(n), 201)));
    if (!/[_.*\d-]/.test(text))
      throw new Mistake("pattern", "That has no blank: type a _ for each letter still hidden");
    startGame({ ...NO_CALLS, pattern: blanks.replaceAll("?", QUESTION_MARK), missed: typed.missed });
  };
  return form(
    accept,
    textField("Or a phrase, or a game under way", "pattern", {
      value: values.pattern?.replaceAll(QUESTION_MARK, "?"),
      placeholder: "3 5, or _a___a",
    }),
    fields(textField("Missed letters", "missed", { value: values.missed }), submit("Advise")),
  );
}

/** @param {unknown} entry */
function start(entry) {
  const lengths = numbers(3, 14, 0).map(([, n]) =>
    button(n, () => startGame({ ...NO_CALLS, pattern: "_".repeat(Number(n)) })),
  );
  return card("How many letters has the word?", h("div.keys.lengths", {}, lengths), entry);
}

/** @param {Advice} advice */
function render(advice) {
  advice.lives_left = Math.min(
    advice.lives_left,
    Math.max(livesOf(state()) - wrongOf(state()).length - [...advice.missed].length, 0),
  );
  const standing = (/** @type {unknown[]} */ ...beside) =>
    scene(livesOf(state()), advice.lives_left, [...advice.missed, ...wrongOf(state())], beside);
  if (!advice.lives_left || advice.solved) {
    const ending = h(
      "h2",
      {},
      !advice.lives_left
        ? "Out of lives: you lost"
        : history.state?.moves?.length || state().calls
          ? "Solved: you won"
          : "No blank is left",
    );
    const likely = !advice.solved && polite(advice.candidates)[0];
    return card(
      null,
      standing(ending, likely && h("p", {}, `Perhaps it was ${upper(likely.word)}.`)),
      squares(advice.pattern),
      primary("Start a new game", newGame),
    );
  }
  const { pattern, missed, hit_probabilities: chances, suggestions } = advice;
  const called = [...(pattern + missed)].filter((mark) => /\p{L}/u.test(mark));
  const letters = [...(state().lang === "ru" ? [] : LATIN), ...Object.keys(chances), ...called];
  const box = h("section.card");

  /** @param {string} letter @param {number[]} marked */
  function choose(letter, marked) {
    jot({ letter, marks: marked.join(",") });
    draw(letter, marked);
  }

  /** @param {string} letter */
  async function correct(letter) {
    if (!(await confirmed(`Take back the call of ${upper(letter)}, to enter it again?`, "Take it back", "Keep it")))
      return;
    const marks = [...pattern].flatMap((mark, place) => (mark === letter ? [place] : []));
    jot(NO_DRAFT);
    move(without(letter));
    replace({ letter, marks: marks.join(",") });
  }

  /** @param {import("../state.js").Changes} values */
  const guessed = (values) => {
    jot(NO_DRAFT);
    move(values);
  };
  const right = () => guessed({ pattern: advice.guess ?? "", calls: state().calls ?? missed });
  const wrong = () => guessed({ wrong: [...wrongOf(state()), advice.guess].join(",") });

  /** A letter is a draft until it is entered. @param {string} letter @param {number[]} marked */
  function draw(letter, marked) {
    const name = upper(letter);
    /** @param {number} place */
    const blank = (place) => {
      const on = marked.includes(place);
      const onclick = () => choose(letter, on ? marked.filter((at) => at !== place) : [...marked, place]);
      return h(
        "button.square",
        {
          "aria-label": `${name} in square ${place + 1}`,
          "aria-pressed": String(on),
          "data-key": `square ${place}`,
          onclick,
        },
        on && name,
      );
    };
    const enter = () => {
      const shown = [...pattern].map((mark, place) => (marked.includes(place) ? letter : mark)).join("");
      jot(NO_DRAFT);
      move({
        pattern: shown,
        missed: missed + (marked.length ? "" : letter),
        calls: (state().calls ?? missed) + letter,
      });
    };
    const advised = letter === suggestions[0]?.letter;
    const odds = `${percent(chances[letter] ?? 0, 0)} chance of a hit${advised ? `, ${percent(suggestions[0].win_probability, 0)} to win` : ""}.`;
    const heading = h("h2.call", {}, advised ? "Call " : "You called ", h("b", {}, name));
    fill(
      box,
      standing(heading, h("p", {}, advice.guess ? `Time to guess: ${upper(advice.guess)}.` : odds)),
      advice.guess && tools(button("That was right", right), button("That was wrong", wrong)),
      squares(pattern, blank),
      soft(`Tap the squares where “${name}” appeared.`),
      tools(
        primary(marked.length ? `Enter “${name}” as a hit` : `No “${name}”: a miss`, enter, { "data-key": "enter" }),
        button("Why", () => why(advice), { class: "narrow" }),
      ),
      keys(letters, (key) => ({
        share: chances[key] ?? 0,
        class: called.includes(key) ? "key called" : "key",
        "aria-label": called.includes(key) && `${upper(key)}, called: correct it`,
        "aria-pressed": String(key === letter),
        onclick: () => (called.includes(key) ? correct(key) : choose(key, [])),
      })),
    );
  }

  const { letter: drafted = "", marks } = state();
  const places = (marks?.split(",") ?? []).map(Number).filter((place) => [...pattern][place] === "_");
  if (letters.includes(drafted) && !called.includes(drafted)) draw(drafted, places);
  else draw(suggestions[0]?.letter ?? letters.find((letter) => !called.includes(letter)) ?? "?", []);
  return box;
}

/** @param {Advice} advice */
function why(advice) {
  const rows = advice.suggestions.map((s) => [
    h("b", {}, upper(s.letter)),
    percent(s.hit_probability),
    percent(s.win_probability),
    s.expected_misses.toFixed(2),
  ]);
  /** @type {import("../replies.js").Candidate[]} */
  const likely = polite(advice.candidates).slice(0, 12);
  const words = likely.map(
    (c) => `${upper(c.word)}\u00a0${percent(c.probability * (1 - advice.unlisted_probability), 0)}`,
  );
  const fitting =
    advice.source === "model"
      ? "No listed word fits, so this goes by how other words are spelt."
      : `${counted(advice.remaining, "listed word")} left: ${words.join(", ")}.`;
  sheet(
    "Best letters",
    table("Best letters", ["Letter", ">Hit", ">Win", ">Misses to come"], rows),
    h("p", {}, fitting, " ", leftOut(advice.candidates)),
    soft(`Dictionary: ${advice.word_list}.`),
    meanings("Hit", "Win"),
  );
}
