// @ts-check
// Practice: a position, the player's word, and what it cost.
import { card, fill, h, soft } from "../dom.js";
import { button, fields, form, input, link, primary, required, submit, tools } from "../forms.js";
import { warnings } from "../notices.js";
import { Panel } from "../panel.js";
import { post } from "../requests.js";
import { toolbar } from "../sheets.js";
import { address, jot, newSeed, replace, state } from "../state.js";
import { lower, upper } from "../text.js";
import { tiles } from "../tiles.js";

/** @typedef {import("../replies.js").Drill} Drill */

/** @returns {import("../app.js").View} */
export default function practice() {
  const [panel, top] = [new Panel(), h("div")];
  /** @param {number} skipped */
  const next = (skipped) => replace({ skip: Number(state().skip ?? 0) + skipped, draft: "" });

  /** @param {Drill} drill */
  function ask(drill) {
    const question = {
      rows: drill.rows.map(({ word, feedback }) => `${word}:${feedback}`),
      hard: drill.mode === "hard",
      habit: drill.habit,
    };
    const board = h(
      "ol.rows.grid",
      {},
      drill.rows.map(({ word, feedback }) => h("li", {}, tiles(word, feedback))),
    );
    const game = { game: "wordle", seed: newSeed(), rows: question.rows.join(" "), hard: question.hard ? 1 : "" };
    /** @param {import("../state.js").Values} typed */
    const answer = async (typed) => {
      const word = lower(required(typed, "word", "Type a word first"));
      const attempt = await post("/page/journal/try", { ...question, word });
      const onward = primary("Next position", () => next(attempt.notices.length));
      jot({ draft: "" });
      panel.show(
        warnings(attempt.notices),
        board,
        verdict(attempt, tools(link("Play it out", address("play", game)), onward)),
      );
      onward.focus();
    };
    const field = input({
      ...{ name: "word", "aria-label": "Your word", placeholder: "Your word", enterkeyhint: "go" },
      ...{ value: state().draft, oninput: () => jot({ draft: field.value }) },
    });
    return [board, h("p", {}, drill.prompt), form(answer, fields(field, submit("Check")))];
  }

  /** @param {import("../state.js").Values} values */
  function update({ habit, hard, skip }) {
    fill(
      top,
      toolbar(
        "Practice",
        button("Skip", () => next(1), { class: "quiet" }),
      ),
    );
    panel.forget();
    panel.ask("/page/journal/practise", { habit, hard: Boolean(hard), skip: Number(skip) || 0 }, ask);
  }

  return { nodes: [top, panel.node], panels: [panel], update, resume: () => ({}) };
}

/** @param {import("../replies.js").Attempt} attempt @param {unknown} controls */
const verdict = ({ word, passed, guesses_lost: lost, best, reason, likely }, controls) =>
  card(
    `${upper(word)}: ${passed ? "good" : "missed"}`,
    h("p", {}, reason),
    h("p", {}, word !== best && `It costs ${lost.toFixed(2)} guesses. The engine plays ${upper(best)}.`),
    soft(`Likeliest: ${upper(likely.join(" "))}.`, !passed && " This position comes back on another day."),
    controls,
  );
