// @ts-check
// Review: the result first, then each row with the words that it left.
import { bar, card, fill, h, soft } from "../dom.js";
import { button, complain, form, Mistake, required, submit, textArea, textField } from "../forms.js";
import { Panel } from "../panel.js";
import { meanings, sheet, toolbar } from "../sheets.js";
import { change, recall, replace, state } from "../state.js";
import { counted, percent, upper, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";
import { gameOptions, squares, wordLength } from "../wordle/game.js";
import { pictureButton, readPicture, sharedPicture } from "../wordle/picture.js";
import { saveGame } from "../wordle/saving.js";
import { hardField, listFields } from "../wordle/settings.js";

/** @typedef {import("../replies.js").Review} Review */
/** @typedef {import("../replies.js").Turn} Turn */
/** @typedef {import("../state.js").Values} Values */

const SQUARES = /[⬛⬜🟨🟩🟦🟧]/gu;

/** @returns {import("../app.js").View} */
export default function review() {
  const [panel, top] = [new Panel(), h("div")];

  /** @param {Values} values */
  function update(values) {
    if (values.shared) {
      replace({ shared: "" });
      return void sharedPicture().then((picture) => picture && take(picture));
    }
    const { guesses, answer, share } = values;
    const { words, lang, length } = values;
    const edit = [
      button("Edit", () => sheet("Your game", entry(values)), { class: "quiet" }),
      button("Another game", () => sheet("Your game", entry({ words, lang, length })), { class: "quiet" }),
    ];
    fill(top, toolbar("Review", (guesses || share) && edit));
    const asking = entry(values);
    const ask = () => panel.show(card("Was that a good guess, or a lucky one?", asking));
    if (!guesses && !share) return ask();
    panel.ask(
      "/api/v1/wordle/review",
      { guesses: wordsIn(guesses), answer, share, ...gameOptions(values) },
      render,
      (message) => {
        ask();
        complain(asking, message);
      },
    );
  }

  return { nodes: [top, panel.node], panels: [panel], update, take };
}

/** The colours go along as share text, so a lost game is not taken for a won one. @param {Blob} picture */
const take = (picture) =>
  readPicture(picture, "Review this game", (rows, length) => {
    const [guesses, share] = [
      rows.map(({ word }) => word).join(" "),
      rows.map(({ cells }) => squares(cells[0])).join("\n"),
    ];
    change({ guesses, share, length, answer: "", puzzle: "", exclude: "" });
  });

/** @param {Values} values */
function entry(values) {
  /** @param {Values} typed */
  const accept = (typed) => {
    const pasted = typed.guesses?.match(SQUARES);
    if (pasted) {
      // One line has lost the share's own lines.
      const rows = pasted.join("").match(new RegExp(`.{${wordLength(typed)}}`, "gu")) ?? [];
      const box = (/** @type {string} */ name) =>
        /** @type {HTMLInputElement} */ (node.querySelector(`[name="${name}"]`));
      box("share").value = [typed.guesses?.split(SQUARES)[0].trim(), ...rows].join("\n");
      box("guesses").value = "";
      node.querySelector("details")?.setAttribute("open", "");
      throw new Mistake(
        "guesses",
        "That is share text, so it has moved below. Type the words you played here, or review the squares alone",
      );
    }
    if (!typed.share) required(typed, "guesses", "Type the words you played");
    change({ ...typed, exclude: values.exclude, puzzle: values.puzzle });
  };
  const node = form(
    accept,
    pictureButton(take, "Read a screenshot"),
    textField("Your guesses, in order", "guesses", { value: values.guesses, placeholder: "crane moist vigor" }),
    textField("The answer, if you did not find it", "answer", { value: values.answer }),
    hardField(values),
    h(
      "details",
      {},
      h("summary", {}, "Share text and word list"),
      h("div.stack", {}, textArea("Share text", "share", values.share), listFields(values)),
    ),
    submit("Review"),
  );
  return node;
}

/** @param {Turn} turn */
const wordsLeft = ({ likely, remaining }) =>
  likely < remaining ? counted(likely, "likely word") : counted(remaining, "word");

/** Each row's bar is the doubt that it left, against the doubt at the start. @param {Review} result */
function fallingAway({ turns, answer }) {
  const start = turns[0].bits_left + turns[0].bits_gained || 1;
  const rows = turns.map((turn) => {
    const outcome = turn.guess === answer ? "Solved" : `${wordsLeft(turn)} left`;
    return h(
      "li.falling",
      {},
      tiles(turn.guess, turn.feedback),
      h("div", {}, h("span.soft", {}, outcome), bar(Math.min(turn.bits_left / start, 1))),
    );
  });
  return h("ol.rows", {}, rows);
}

/** @param {Turn} turn @param {number} at */
function verdict(turn, at) {
  const skill = turn.legal ? `Skill ${percent(turn.skill, 0)}` : "Outside the rules";
  const bits = `${turn.bits_expected.toFixed(1)} expected, ${turn.bits_gained.toFixed(1)} gained, ${turn.bits_left.toFixed(1)} left`;
  return h(
    "li.stack.turn",
    {},
    h("h3", {}, `${at + 1}. ${upper(turn.guess)} `, h("span.soft", {}, `${skill}, luck ${percent(turn.luck, 0)}`)),
    h("p", {}, turn.remark, " ", turn.luck_remark),
    soft(
      `Engine: ${upper(turn.best)}; ${turn.guesses_lost.toFixed(3)} guesses lost (${turn.proven ? "exact" : "estimate"}). Bits: ${bits}.`,
    ),
  );
}

/** @param {string} summary */
function sharing(summary) {
  const text = h("pre", {}, recall("looks").blind ? summary.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : summary);
  const outcome = h("span.soft", { role: "status" });
  // Plain HTTP has no navigator.clipboard, but a selection can be copied anywhere.
  const copy = () => {
    getSelection()?.selectAllChildren(text);
    outcome.textContent = document.execCommand("copy") ? "Copied." : "Selected: copy it from the menu.";
  };
  return card("Share, without spoilers", text, h("p", {}, button("Copy", copy), " ", outcome));
}

/** @param {Review} result */
function render(result) {
  const words = result.turns.map((turn) => turn.guess);
  const game = {
    ...state(),
    answer: result.answer,
    hard: result.mode === "normal" ? "" : "1",
    puzzle: result.puzzle?.toString(),
  };
  const rows = result.turns.length
    ? result.turns.map(({ guess, feedback }) => [guess, feedback])
    : result.squares.map(({ feedback }) => [" ".repeat(feedback.length), feedback]);
  const ending = result.won
    ? `Solved${rows.length ? ` in ${rows.length}` : ""}`
    : result.par_remark
      ? "Lost"
      : "Unfinished";
  const overall = card(
    result.skill === null ? ending : `${ending}: skill ${percent(result.skill, 0)}, luck ${percent(result.luck, 0)}`,
    h("p", {}, result.par_remark),
    words.length > 0 && fallingAway(result),
    soft(`The answer was ${upper(result.answer)}. The engine took ${result.engine_game.length}.`),
    words.length > 0 && ending !== "Unfinished" && saveGame(words, game),
    meanings("Par", "Skill", "Luck", "Likely words", "Bits"),
  );
  /** @param {string} name @param {string[][]} played */
  const board = (name, played) =>
    played.length > 0 &&
    h(
      "div.stack",
      {},
      h("h3", {}, name),
      h(
        "ol.rows",
        {},
        played.map(([word, feedback]) => h("li", {}, tiles(word, feedback))),
      ),
    );
  const engine = result.engine_game.map((word, i) => [word, result.engine_feedback[i]]);
  const verdicts = [
    ...result.turns.map(verdict),
    ...result.squares.map(({ remark }, at) => h("li", {}, `${at + 1}. ${remark}`)),
  ];
  return h(
    "div.abreast",
    {},
    overall,
    card(
      "Beside the engine",
      h("div.versus", {}, board("You", rows), board("The engine", engine)),
      soft(`List: ${result.word_list}, ${result.mode} mode.`),
    ),
    verdicts.length > 0 && card("Row by row", h("ol.stack", {}, verdicts)),
    sharing(result.summary),
  );
}
