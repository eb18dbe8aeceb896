// @ts-check
// The rows of a game. The next row, and a row being corrected, are drafts in the address until entered.
import { fill, h } from "../dom.js";
import { button, complain, fields, form, input, Mistake, submit } from "../forms.js";
import { jot, move, state } from "../state.js";
import { counted, upper } from "../text.js";
import {
  boardCount,
  COLOURS,
  isUnknown,
  mostRows,
  NEXT_COLOUR,
  openBoards,
  readFeedback,
  readRow,
  readRows,
  rowText,
  symbolsOf,
  wordLength,
} from "./game.js";

/** @typedef {import("./game.js").Played} Played */

export class Board {
  /** @type {Played[]} */
  #rows = [];
  /** @type {Played} It has no cells until it is coloured. */
  #draft = { word: "", cells: [] };
  #at = 0; // the draft's row
  #list = h("ol.rows");
  #field = input({ name: "word", "aria-label": "Word you played", enterkeyhint: "next", oninput: () => this.#read() });
  #enter = submit("Enter row");
  #guide = h("p.soft");
  #keys = h("p.alphabet", { role: "group", "aria-label": "Keys" });
  #editing = h(
    "div.tools",
    {},
    button("Cancel", () => this.#cancel()),
    button("Remove row", () => this.#save([])),
  );
  #form = form(
    () => this.#confirm(),
    this.#list,
    this.#guide,
    fields(this.#field, this.#enter),
    this.#keys,
    this.#editing,
  );
  node = this.#form;

  constructor() {
    this.#field.addEventListener("keydown", (event) => {
      // Enter after a bare word leads to its colours. It must not count them all as grey.
      if (event.key !== "Enter" || this.#draft.cells.length || !this.#complete()) return;
      event.preventDefault();
      this.#focusTile(0);
    });
    this.#form.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape") this.#cancel();
    });
  }

  update() {
    const { draft = "", edit, edited } = state();
    this.#rows = readRows(state());
    const asked = this.#rows.findIndex(isUnknown);
    const at = this.#rows[Number(edit) - 1] ? Number(edit) - 1 : asked;
    this.#at = at < 0 ? this.#rows.length : at;
    this.#draft = readRow(at < 0 ? draft : (edit && edited) || rowText(this.#rows[at]));
    this.#field.value = this.#draft.word;
    this.#form.dispatchEvent(new Event("input"));
    this.#draw();
  }

  /** Put a word in the next row, for the player to colour. @param {string} word */
  propose(word) {
    if (!this.edit(this.#rows.length)) return;
    this.#draft.cells = [];
    this.#field.value = word;
    this.#read();
    this.#focusTile(0);
    this.#enter.scrollIntoView({ block: "nearest" });
  }

  /** Turn to a row, unless that would drop a correction. @param {number} at */
  edit(at) {
    const row = this.#rows[this.#at];
    if (at === this.#at) return true;
    if (row && rowText(row) !== rowText(this.#draft)) {
      complain(this.#form, `Save or cancel row ${this.#at + 1} first`);
      return false;
    }
    jot({ edit: this.#rows[at] ? at + 1 : "", edited: "" });
    this.update();
    return this.#at === at;
  }

  #cancel() {
    jot(this.#rows[this.#at] ? { edit: "", edited: "" } : { draft: "" });
    this.update();
  }

  #complete() {
    return [...this.#draft.word].length === wordLength(state());
  }

  #open() {
    return openBoards(this.#rows.slice(0, this.#at), state());
  }

  /** The draft's colours on each board. Until it has some, a letter that was green here is green again. */
  #cells() {
    const { word, cells } = this.#draft;
    const wasGreen = (/** @type {number} */ board, /** @type {number} */ place) =>
      this.#rows.some((row) => [...row.word][place] === [...word][place] && row.cells[board][place] === "G");
    const known = (/** @type {number} */ board) =>
      Array.from({ length: wordLength(state()) }, (_, place) => (wasGreen(board, place) ? "G" : "B")).join("");
    const missing = "?".repeat(wordLength(state()));
    return this.#open().map((live, board) => (live ? (cells.length ? cells[board] || missing : known(board)) : ""));
  }

  #read() {
    const { word, cells: typed } = readRow(this.#field.value);
    const open = this.#open();
    // Colours may be given for every board, or for the open ones alone.
    const given = typed.length < open.length ? open.map((live) => (live && typed.shift()) || "") : typed;
    const kept = word || this.#rows[this.#at] ? this.#draft.cells : [];
    this.#keep({ word, cells: given.some(Boolean) ? given : kept });
  }

  /** @param {Played} draft */
  #keep(draft) {
    const text = draft.cells.length ? rowText(draft) : draft.word;
    this.#draft = draft;
    jot(this.#rows[this.#at] ? { edit: this.#at + 1, edited: text } : { draft: text });
    this.#draw();
  }

  #confirm() {
    const [{ word }, cells] = [this.#draft, this.#cells()];
    const [typed, wanted] = [[...word].length, wordLength(state())];
    const wrong = cells.findIndex((cell) => cell && (cell.length !== wanted || cell.includes("?")));
    if (!typed) throw new Mistake("word", "Type the word you played, or tap the advised one");
    if (typed !== wanted) throw new Mistake("word", `That has ${counted(typed, "letter")}; these words have ${wanted}`);
    if (this.#draft.cells.length > cells.length)
      throw new Mistake("word", `This game has ${counted(cells.length, "board")}: Settings can change that`);
    if (wrong >= 0) {
      const where = cells.length > 1 ? ` for board ${wrong + 1}` : "";
      throw new Mistake("word", `Give ${wanted} colours${where}: G for green, Y for yellow, B for grey`);
    }
    const typing = this.#list.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
    this.#save([{ word, cells }]);
    if (typing) this.#field.focus();
  }

  /** @param {Played[]} rows In place of the draft's row. */
  #save(rows) {
    const all = this.#rows.toSpliced(this.#at, 1, ...rows);
    jot(this.#rows[this.#at] ? { edit: "", edited: "" } : { draft: "" });
    move({ rows: all.map(rowText).join(" ") });
  }

  /** @param {number} place */
  #focusTile(place) {
    /** @type {NodeListOf<HTMLElement>} */
    const tiles = this.#list.querySelectorAll(".draft button.tile");
    tiles[Math.min(place, tiles.length - 1)]?.focus({ preventScroll: true });
  }

  /** @param {number} at @param {number} board @param {number} place @param {string} colour */
  #paint(at, board, place, colour) {
    if (!this.edit(at)) return;
    const cells = this.#cells();
    const tile = (/** @type {number} */ i) =>
      i === place ? colour : cells[board][i] in COLOURS ? cells[board][i] : "B";
    cells[board] = Array.from({ length: wordLength(state()) }, (_, i) => tile(i)).join("");
    this.#field.value = this.#draft.word;
    this.#keep({ word: this.#draft.word, cells });
  }

  /** @param {Played} row @param {number} at @param {number} board @param {number} place */
  #tile({ word, cells }, at, board, place) {
    const letter = [...upper(word)][place];
    if (!letter) return h("span.tile.blank", { onclick: () => this.edit(at) && this.#field.focus() });
    const colour = cells[board][place] in COLOURS ? cells[board][place] : "blank";
    const name = `Row ${at + 1}${cells.length > 1 ? `, board ${board + 1}` : ""}, letter ${place + 1}`;
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const typed = event.key.length === 1 && !event.ctrlKey && !event.metaKey ? readFeedback(event.key) : "";
      if (event.key === "Enter" && at === this.#at) {
        event.preventDefault();
        /** @type {HTMLFormElement} */ (this.#form).requestSubmit();
      } else if (typed in COLOURS) {
        this.#paint(at, board, place, typed);
        this.#focusTile(cells.slice(0, board).join("").length + place + 1);
      }
    };
    const onclick = () => this.#paint(at, board, place, NEXT_COLOUR[colour] ?? "B");
    const label = `${name}, ${letter}: ${COLOURS[colour] ?? "no colour yet"}`;
    const attributes = { "aria-label": label, "data-key": name, onclick, onkeydown };
    // Many boards' earlier rows are too small to tap, and open with their pencil.
    return cells.length > 1 && at !== this.#at
      ? h(`span.tile.${colour}`, { role: "img", "aria-label": label }, letter)
      : h(`button.tile.${colour}`, attributes, letter);
  }

  /** @param {Played} row @param {number} at */
  #row(row, at) {
    const [several, drafted] = [boardCount(state()) > 1, at === this.#at];
    const strips = row.cells.map((cell, board) => {
      const tiles = Array.from({ length: wordLength(state()) }, (_, place) => this.#tile(row, at, board, place));
      const number = several && row.word && h("span.number", {}, `#${board + 1}`);
      return cell && h(several && !drafted ? "div.tiles.small" : "div.tiles.large", {}, tiles, number);
    });
    const edit = button("✎", () => this.edit(at), { class: "quiet", "aria-label": `Edit row ${at + 1}` });
    return h(
      drafted ? "li.row.draft" : "li.row",
      {},
      h("span.number", {}, at + 1),
      h("div.strips", {}, row.word ? strips : strips.find(Boolean)),
      !drafted && edit,
    );
  }

  /** A phone keeps digits and signs on different pages of its keyboard. @param {string} key */
  #key(key) {
    const onclick = () => {
      const { word } = this.#draft;
      this.#field.value = key === "⌫" ? word.slice(0, -1) : (word + key).slice(0, wordLength(state()));
      this.#field.dispatchEvent(new Event("input", { bubbles: true }));
    };
    return h("button.tile.blank", { onclick, "data-key": key, "aria-label": key === "⌫" && "Rub out" }, key);
  }

  #draw() {
    const values = state();
    const over = !openBoards(this.#rows, values).includes(true) || this.#rows.length >= mostRows(values);
    const editing = this.#at < this.#rows.length;
    const draft = { word: this.#draft.word, cells: this.#cells() };
    const rows = over && !editing ? this.#rows : this.#rows.toSpliced(this.#at, 1, draft);
    fill(
      this.#list,
      rows.map((row, at) => this.#row(row, at)),
    );
    const grey = this.#complete() && !/[GY?]/.test(draft.cells.join(""));
    this.#enter.textContent = editing ? "Save row" : grey ? "Enter all grey" : "Enter row";
    this.#field.placeholder = `Type word ${this.#at + 1}`;
    this.#guide.textContent = this.#complete() ? "Tap tiles to colour them, or type G, Y and B." : "";
    this.#field.parentElement?.toggleAttribute("hidden", over && !editing);
    const keys = over && !editing ? "" : symbolsOf(values);
    fill(this.#keys, keys && [...keys, "⌫"].map((key) => this.#key(key)));
    this.#keys.toggleAttribute("hidden", !keys);
    this.#editing.toggleAttribute("hidden", !editing);
  }
}
