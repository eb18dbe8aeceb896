// @ts-check
// Wordle help: enter a row, see one word, enter the next.
import { badge, card, fill, h, soft } from "../dom.js";
import { button, fields, form, link, primary, required, submit, textField, tools } from "../forms.js";
import { Panel } from "../panel.js";
import { hasEngine } from "../requests.js";
import { closeSheets, panelSheet, toolbar } from "../sheets.js";
import { address, change, move, replace, startGame, state, undo } from "../state.js";
import { counted, upper, whole } from "../text.js";
import { tiles } from "../tiles.js";
import { Board } from "../wordle/board.js";
import { hints, likeliest, moreWords, rejected, tryMyWord, why } from "../wordle/coach.js";
import {
  boardCount,
  isUnknown,
  mostRows,
  NO_ROWS,
  openBoards,
  positionOf,
  readRows,
  rowText,
  settingsOf,
  today,
} from "../wordle/game.js";
import { pictureButton, readPicture } from "../wordle/picture.js";
import { askAnswer, keepAnswer, saveGame } from "../wordle/saving.js";
import { firstQuestion, gameSheet } from "../wordle/settings.js";

/** @typedef {import("../replies.js").Advice} Advice */
/** @typedef {import("../state.js").Values} Values */

const MOST_LISTED = 300;

/** @returns {import("../app.js").View} */
export default function help() {
  const [panel, board, bar] = [new Panel(), new Board(), h("div")];
  const picture = h("div.tools", {}, pictureButton(take, "Read a screenshot"));
  const columns = h("div.columns", {}, board.node, h("div.stack", {}, panel.node, picture));
  const propose = (/** @type {string} */ word) => board.propose(word);

  /** @param {Values} values */
  function update(values) {
    // A bookmark of today's puzzle means whichever day it is opened on.
    if (!values.rows && resume(values) !== values) return replace(resume(values));
    const asked = Object.keys(values).length > 0;
    const rows = readRows(values);
    board.update();
    board.node.toggleAttribute("hidden", !asked);
    picture.toggleAttribute("hidden", !hasEngine || boardCount(values) > 1);
    fill(bar, asked ? heading(values) : toolbar("Wordle help"));
    columns.classList.toggle("several", boardCount(values) > 1);
    if (!asked) return panel.show(firstQuestion());
    const unknown = rows.findIndex(isUnknown);
    if (unknown >= 0)
      return panel.show(card(`Row ${unknown + 1} needs colours`, soft("Tap its plain tiles, and save the row.")));
    const body = { ...positionOf(values), boards: boardCount(values), limit: MOST_LISTED };
    // Nothing replaces an estimate unasked: a finger may be on its way to the word.
    const exactly = () =>
      panelSheet("An estimate", h("p", {}, "This advice came before the engine was ready. Asking the engine now.")).ask(
        "/api/v1/wordle/suggest",
        { ...body, strategy: "search" },
        () => {
          closeSheets();
          panel.forget();
          update(state());
        },
      );
    panel.ask("/api/v1/wordle/suggest", body, (advice) => {
      const stuck = advice.boards.map((view, at) => view.conflicts.length > 0 && conflict(advice, at, board));
      const solved = !openBoards(rows, values).includes(true);
      if (solved || rows.length >= mostRows(values)) return [stuck, ending(solved, advice)];
      return [stuck, advice.suggestions.length > 0 && recommendation(advice, propose, exactly)];
    });
  }

  return { nodes: [bar, columns], panels: [panel], update, resume, take: hasEngine ? take : undefined };
}

/** Undo brings back the rows that it replaces. @param {Blob} picture */
const take = (picture) =>
  readPicture(picture, "Use these rows", (rows, length) => {
    const game = length ? { game: "other", puzzle: "" } : { game: state().game ?? "other" };
    move({ ...NO_ROWS, ...game, boards: "", length, rows: rows.map(rowText).join(" ") });
  });

/** Yesterday's rows make way for today's puzzle. @param {Values} last */
const resume = (last) =>
  last.game === "today" && last.puzzle !== today() ? { ...last, ...NO_ROWS, puzzle: today() } : last;

function newGame() {
  const values = state();
  startGame({
    ...NO_ROWS,
    game: values.game ?? "other",
    puzzle: values.game === "today" ? today() : values.puzzle,
  });
  if (values.game === "archive") gameSheet({ ...state(), puzzle: "" });
}

function takeBack() {
  const { draft, edit, game = "other" } = state();
  if (edit || draft) return replace(edit ? { edit: "", edited: "" } : { draft: "", game });
  undo({ rows: readRows(state()).slice(0, -1).map(rowText).join(" "), game });
}

/** @param {Values} values */
function heading(values) {
  const name = values.puzzle === today() ? "Today" : values.puzzle ? `NYT ${values.puzzle}` : "Wordle";
  return toolbar(
    name,
    button("Undo", takeBack, { class: "quiet" }),
    button("New", newGame, { class: "quiet", "aria-label": "New game" }),
    button("Settings", () => gameSheet(values), { class: "quiet" }),
  );
}

/** @param {Advice} advice @param {(word: string) => void} propose @param {() => void} exactly */
function recommendation(advice, propose, exactly) {
  const values = state();
  const [best] = advice.suggestions;
  const [hidden, single] = [Boolean(values.hint), advice.boards.length === 1];
  const left = !single
    ? counted(advice.boards.filter((view) => !view.solved).length, "board")
    : advice.likely < advice.remaining
      ? counted(advice.likely, "likely word")
      : counted(advice.remaining, "word");
  const toggle = { role: "switch", "aria-checked": String(hidden), class: "switch" };
  const spoilers = button(
    "No spoilers",
    () => change({ hint: hidden ? "" : "1", game: values.game ?? "other" }),
    toggle,
  );
  const mark = hasEngine ? button("estimate", exactly, { class: "badge" }) : badge("estimate");
  const word = button(upper(best.word), () => propose(best.word), {
    class: "best",
    "aria-label": `Use ${upper(best.word)}`,
  });
  return [
    h(
      "section.card.advice",
      {},
      h("div.toolbar", {}, hidden ? h("h2", {}, `${left} left`) : word, advice.estimated && mark, spoilers),
      !hidden && h("p", {}, advice.reason),
      tools(
        !hidden && [
          button("More", () => moreWords(advice, propose), { "aria-label": "More words" }),
          button("Why", () => why(advice)),
        ],
        single && [
          button("Try mine", () => tryMyWord(positionOf(values), propose)),
          button("Hint", () => hints(positionOf(values))),
        ],
        button("Rejected?", () => rejected(hidden ? "" : best.word)),
      ),
    ),
    !hidden && values.rows && single && card(null, likeliest(advice, propose)),
  ];
}

/** @param {boolean} solved @param {string[]} words @param {Values} values */
function toReview(solved, words, values) {
  const review = (/** @type {string} */ answer) =>
    address("review", { ...settingsOf(values), guesses: words.join(" "), answer });
  const lost = form(
    (typed) => location.assign(review(required(typed, "answer", "Type the answer that the game showed"))),
    fields(textField("What was the answer?", "answer"), submit("Review")),
  );
  return solved ? tools(link("Review this game", review(""), ".primary"), saveGame(words, values)) : lost;
}

/** @param {boolean} solved @param {Advice} advice */
function ending(solved, advice) {
  const values = state();
  const words = readRows(values).map((row) => row.word);
  const reviewable = hasEngine && boardCount(values) === 1;
  const before = readRows(values)
    .slice(0, solved ? -1 : undefined)
    .map(rowText)
    .join(" ");
  const puzzle = !hasEngine && values.puzzle;
  return card(
    solved ? `Solved in ${words.length}` : "Out of guesses",
    reviewable && toReview(solved, words, values),
    puzzle &&
      (advice.solved && advice.notices.every(({ code }) => code)
        ? keepAnswer(puzzle, words[words.length - 1])
        : askAnswer(puzzle, { ...values, rows: before })),
    (reviewable ? button : primary)("Start a new game", newGame),
  );
}

/** @param {Advice} advice @param {number} at The board's number. @param {Board} board */
function conflict(advice, at, board) {
  const view = advice.boards[at];
  const rows = new Intl.ListFormat("en").format(view.conflicts.map(String));
  const repairs = advice.repairs.filter((repair) => repair.board === at + 1).slice(0, 4);
  /** @param {import("../replies.js").Repair} repair */
  const repairButton = ({ row, feedback, remaining, likeliest: word }) => {
    const fits = state().hint
      ? counted(remaining, "word")
      : upper(word) + (remaining > 1 ? ` +${whole(remaining - 1)}` : "");
    const repair = () => {
      const played = readRows(state());
      played[row - 1].cells[at] = feedback;
      move({ rows: played.map(rowText).join(" ") });
    };
    return button(
      [`Row ${row}`, tiles(view.rows[row - 1].word, feedback), h("span.soft", {}, `fits ${fits}`)],
      repair,
      { class: "pick" },
    );
  };
  const lists = Object.entries(view.other_lists).map(([name, count]) =>
    button(`Switch to the list ${name}: ${counted(count, "match", "matches")}`, () =>
      change({ words: name === "nyt" ? "" : name, lang: "" }),
    ),
  );
  return card(
    advice.boards.length > 1 ? `No word fits board ${at + 1}` : "No word fits",
    soft(
      view.conflicts.length > 1 ? `Rows ${rows} conflict.` : `Row ${rows} rules out every word.`,
      repairs.length > 0 && " Tap the row as it should be:",
    ),
    lists,
    repairs.map(repairButton),
    h(
      "div.chips",
      {},
      view.conflicts.map((row) => button(`Correct row ${row}`, () => board.edit(row - 1))),
    ),
    state().exclude && button("Allow the rejected words again", () => move({ exclude: "" })),
  );
}
