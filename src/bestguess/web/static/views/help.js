// Wordle help: the board, and the advice for it.
import { badge, card, growing, h, notices, page, soft, table } from "../dom.js";
import { checkbox, fields, numbers, select, settings } from "../forms.js";
import { listFields, listOptions, listReset } from "../lists.js";
import { address, change, state } from "../state.js";
import { Task } from "../task.js";
import { counted, leftOut, percent, polite, upper, whole } from "../text.js";
import { tiles } from "../tiles.js";
import { addRow, board, boardCount, readRows, recolour, rowText } from "./board.js";

const LAST_STEP = 3;

export default function help() {
  const task = new Task("wordle/suggest");
  const game = board();
  const nudge = checkbox("Reveal hints in steps", "hint");
  nudge.addEventListener("change", ({ target }) => change({ hint: target.checked ? "0" : "" }));
  const options = settings(
    (name) => ({ ...listReset(name), ...(name === "length" && { rows: "" }) }),
    listFields("nyt"),
    select("Boards", "boards", numbers(1, 32, 1)),
    checkbox("Hard mode", "hard"),
  );
  const left = card("Your game", game.rows, task.error, game.controls, fields(nudge, game.restart), options);

  function update(values) {
    game.update();
    const body = { rows: readRows().map(rowText), boards: boardCount(), ...listOptions(values, "nyt") };
    task.run(body, render, headline);
  }

  return { nodes: page("Wordle help", "Enter what you have played, and get the best next guess.", left, task.nodes), tasks: [task], update };
}

function headline(advice) {
  if (advice.solved) return "Solved";
  return advice.remaining ? `${counted(advice.remaining, "word")} left` : "No word fits";
}

function render(advice) {
  const step = state().hint ? Number(state().hint) || 0 : LAST_STEP;
  const stuck = advice.boards.map((view, at) => view.conflicts.length > 0 && conflict(advice, view, at));
  if (advice.solved) return [notices(advice), solved(advice)];
  if (!advice.suggestions.length) return [notices(advice), stuck];
  const summary = soft(`${advice.bits.toFixed(2)} bits to find, ${counted(advice.turns_left, "guess", "guesses")} in hand. List: ${advice.word_list}, ${advice.vocabulary} words.`);
  if (step < LAST_STEP) return [notices(advice), stuck, card(headline(advice), summary, hints(advice, step))];
  return [notices(advice), stuck, card(headline(advice), summary, guesses(advice)), card("Likeliest answers", answers(advice))];
}

function solved(advice) {
  const { words, lang, length, hard } = state();
  const played = readRows().map((row) => row.word).join(" ");
  const link = h("a", { href: address("review", { guesses: played, words, lang, length, hard }) }, "Review this game");
  return card("Solved", advice.boards.length === 1 && h("p", {}, link));
}

function hints({ suggestions: [best] }, step) {
  const letters = [...upper(best.word)];
  const steps = [
    `The best guess starts with ${letters[0]}, and ${best.answer_probability > 0 ? "could" : "cannot"} be the answer.`,
    `Its letters are ${letters.toSorted().join(", ")}.`,
  ];
  const next = ["Give me a nudge", "Show its letters", "Show the word"][step];
  return [
    h("div.stack", { role: "status" }, steps.slice(0, step).map((text) => h("p", {}, text))),
    h("button.primary", { "data-key": "hint", onclick: () => change({ hint: step + 1 }) }, next),
  ];
}

const playButton = (kind, word, ...more) =>
  h(`button.${kind}`, { title: "Add this word as the next row", onclick: () => addRow(word) }, upper(word), more);

function guesses({ suggestions }) {
  const [best] = suggestions;
  const risky = suggestions.some((s) => s.loss_probability >= 0.0005);
  const rows = suggestions.map((s) => [
    playButton("quiet", s.word),
    s.bits.toFixed(2),
    s.expected_guesses.toFixed(3),
    percent(s.answer_probability),
    whole(s.largest_group),
    ...(risky ? [percent(s.loss_probability)] : []),
  ]);
  const headings = ["Guess", ">Bits", ">Guesses", ">Wins now", ">Most left", ...(risky ? [">Risk"] : [])];
  return [
    h("p", {}, h("span.best", {}, upper(best.word)), " ", best.proven && badge("proven best")),
    table("Best guesses", headings, rows, `Guesses are those expected from here, this one included. ${risky ? "Risk is the chance of losing. " : ""}Tap a word to play it.`),
  ];
}

function answers({ boards }) {
  const chips = (candidates) =>
    h("div.chips", {}, candidates.map((c) => playButton("chip", c.word, " ", h("span.soft", {}, percent(c.probability)))));
  return boards.map((view, at) => [
    boards.length > 1 && h("h3", {}, `Board ${at + 1}: ${view.solved ? "solved" : counted(view.remaining, "word")}`),
    !view.solved && growing(polite(view.candidates), boards.length > 1 ? 4 : 12, chips),
    leftOut(view.candidates) && soft(leftOut(view.candidates)),
  ]);
}

function conflict(advice, view, at) {
  const rows = new Intl.ListFormat("en").format(view.conflicts.map(String));
  const repairs = advice.repairs.filter((repair) => repair.board === at + 1).slice(0, 6);
  const repairButton = ({ row, feedback, remaining, likeliest }) => {
    const fits = state().hint ? counted(remaining, "word") : upper(likeliest) + (remaining > 1 ? ` and ${whole(remaining - 1)} more` : "");
    return h("button.pick", { onclick: () => recolour(row - 1, at, feedback) }, `Change row ${row} to`, tiles(view.rows[row - 1].word, feedback), h("span.soft", {}, `fits ${fits}`));
  };
  const listButton = ([name, count]) =>
    h("button", { onclick: () => change({ words: name === "nyt" ? "" : name, lang: "" }) }, `Switch to the list ${name}, which has ${counted(count, "match", "matches")}`);
  return card(
    advice.boards.length > 1 ? `No word fits board ${at + 1}` : "No word fits",
    h("p", {}, view.conflicts.length > 1 ? `Rows ${rows} conflict.` : `Row ${rows} rules out every word.`, repairs.length > 0 && " One tile may be wrong:"),
    repairs.map(repairButton),
    Object.entries(view.other_lists).map(listButton),
  );
}
