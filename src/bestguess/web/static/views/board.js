// The rows of a Wordle game, to add, colour and edit.
import { fill, h } from "../dom.js";
import { fields, input, submit } from "../forms.js";
import { change, state } from "../state.js";
import { counted, lower, upper } from "../text.js";
import { legend, tileButtons } from "../tiles.js";

export const boardCount = () => Math.min(Math.max(parseInt(state().boards) || 1, 1), 32);
const won = (feedback) => /^G+$/.test(feedback);

// Each row's word and feedback for every board; empty once a board is solved.
export function readRows() {
  const solved = Array(boardCount()).fill(false);
  return (state().rows ?? "").split(" ").filter(Boolean).map((text) => {
    const [word, marks = ""] = text.split(":");
    const typed = marks.toUpperCase().split(",");
    const cells = solved.map((done, board) => (done ? "" : typed[board] || "B".repeat([...word].length)));
    cells.forEach((cell, board) => (solved[board] ||= won(cell)));
    return { word, cells };
  });
}

export const rowText = ({ word, cells }) => `${word}:${cells.join(",")}`;

function editRows(edit) {
  const rows = readRows();
  edit(rows);
  change({ rows: rows.map(rowText).join(" "), hint: state().hint && "0" });
}

export const addRow = (word, cells = []) => editRows((rows) => rows.push({ word, cells }));
export const recolour = (row, board, feedback) => editRows((rows) => (rows[row].cells[board] = feedback));

// A form for one word, with or without its colours, which passes it on only if it has the right shape.
function wordForm(label, action, start, accept) {
  const error = h("p.error", { role: "alert" });
  const field = input({ value: start });
  const onsubmit = (event) => {
    event.preventDefault();
    const [, text, marks] = field.value.trim().match(/^(.*?)(?:[\s:=]+([gyb,]+))?$/i);
    const word = lower(text);
    const [typed, wanted] = [[...word].length, Number(state().length || 5)];
    error.textContent = "";
    if (/[^\p{L}\p{M}]/u.test(word)) error.textContent = "Use letters only.";
    else if (typed !== wanted) error.textContent = `That has ${counted(typed, "letter")}; these words have ${wanted}.`;
    field.ariaInvalid = String(Boolean(error.textContent));
    if (error.textContent) return;
    field.value = "";
    accept(word, marks?.toUpperCase().split(","));
  };
  return h("form.stack", { onsubmit }, fields(h("label.field", {}, label, field), submit(action)), error);
}

export function board() {
  const list = h("ol.stack.rows");
  const entry = wordForm("Word you played", "Add row", "", addRow);
  const restart = h("button", { onclick: () => { editRows((rows) => rows.splice(0)); entry.querySelector("input").focus(); } }, "New game");
  const guide = h("div", {}, h("p.soft", {}, "Tap each tile to match your game:"), legend());

  function startEditing(item, number, word) {
    const rename = (typed, cells) => editRows((rows) => Object.assign(rows[number], { word: typed }, cells && { cells }));
    const editor = wordForm(`Word of row ${number + 1}`, "Save", upper(word), rename);
    editor.addEventListener("keydown", ({ key }) => key === "Escape" && update());
    editor.querySelector("input").dataset.key = `edit ${number}`;
    fill(item, editor);
  }

  function row({ word, cells }, number) {
    const several = cells.length > 1;
    const strips = cells.map((cell, at) => {
      const name = `Row ${number + 1}${several ? `, board ${at + 1}` : ""}`;
      const buttons = cell && tileButtons(word, cell, name, (feedback) => recolour(number, at, feedback));
      return cell && h("div.board", {}, several && h("span.soft", {}, at + 1), buttons);
    });
    const tool = (verb, face, onclick) =>
      h("button.quiet", { "aria-label": `${verb} row ${number + 1}`, "data-key": `${verb.toLowerCase()} ${number}`, onclick }, face);
    const tools = h(
      "div.tools",
      {},
      tool("Edit", "Edit", () => startEditing(item, number, word)),
      tool("Remove", "×", () => editRows((rows) => rows.splice(number, 1))),
    );
    const item = h("li", {}, h("div.row", {}, h("div.boards", {}, cells.some(Boolean) ? strips : upper(word)), tools));
    return item;
  }

  function update() {
    const rows = readRows();
    list.classList.toggle("several", boardCount() > 1);
    fill(list, rows.map(row));
    guide.hidden = restart.hidden = !rows.length;
  }

  return { rows: list, controls: [guide, entry], restart, update };
}
