// @ts-check
// The rows of a game. One at a time is a draft, and nothing follows from it until it is entered.
import { fill, h } from "../dom.js";
import { button, fields, form, input, Mistake, submit } from "../forms.js";
import { change, state } from "../state.js";
import { counted, upper } from "../text.js";
import { boardCount, mostRows, openBoards, readFeedback, readRow, readRows, rowText, wordLength } from "./game.js";

/** @typedef {import("./game.js").Played} Played */

/** @type {Record<string, string>} */
const COLOURS = { G: "green", Y: "yellow", B: "grey" };
/** @type {Record<string, string>} */
const NEXT = { B: "Y", Y: "G", G: "B" };

export class Board {
  /** @type {Played[]} */
  #rows = [];
  /** @type {Played} */
  #draft = { word: "", cells: [] };
  #at = 0; // the draft's row
  #game = "";
  #coloured = false;
  #list = h("ol.rows");
  #field = input({ name: "word", "aria-label": "Word you played", enterkeyhint: "next", oninput: () => this.#read() });
  #enter = submit("Enter row");
  #guide = h("p.soft");
  #editing = h(
    "div.tools",
    {},
    button("Cancel", () => this.#start(this.#rows.length)),
    button("Remove row", () => this.#save([])),
  );
  #form = form(() => this.#confirm(), this.#list, this.#guide, fields(this.#field, this.#enter), this.#editing);
  node = this.#form;

  constructor() {
    this.#field.addEventListener("keydown", (event) => {
      // Enter after a bare word leads to its colours. It must not count them all as grey.
      if (event.key !== "Enter" || this.#coloured || !this.#complete()) return;
      event.preventDefault();
      this.#focusTile(0);
    });
    this.#form.addEventListener("keydown", (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape") this.#start(this.#rows.length);
    });
  }

  update() {
    const game = JSON.stringify([state().rows, wordLength(state()), boardCount(state())]);
    if (game === this.#game) return; // another setting changed, and a draft outlives that
    this.#game = game;
    this.#rows = readRows(state());
    this.#start(this.#rows.length);
  }

  /** Put a word in the next row, for the player to colour. @param {string} word */
  propose(word) {
    this.#start(this.#rows.length);
    this.#field.value = word;
    this.#read();
    this.#focusTile(0);
  }

  /** @param {number} at */
  #start(at) {
    const row = this.#rows[at];
    this.#at = at;
    this.#field.value = row?.word ?? "";
    this.#draft = { word: row?.word ?? "", cells: [...(row?.cells ?? [])] };
    this.#coloured = Boolean(row);
    this.#form.dispatchEvent(new Event("input"));
    this.#draw();
  }

  #complete() {
    return [...this.#draft.word].length === wordLength(state());
  }

  #read() {
    const { word, cells } = readRow(this.#field.value);
    const letters = [...word];
    const kept = this.#rows[this.#at]?.cells;
    // A letter that was green in this place must be green again.
    const known = (/** @type {number} */ board) =>
      letters
        .map((letter, i) =>
          this.#rows.some((row) => [...row.word][i] === letter && row.cells[board][i] === "G") ? "G" : "B",
        )
        .join("");
    const open = openBoards(this.#rows.slice(0, this.#at), state());
    this.#draft = {
      word,
      cells: open.map((live, board) => (live ? (cells[board] ?? kept?.[board] ?? known(board)) : "")),
    };
    this.#coloured = cells.length > 0 || Boolean(kept);
    this.#draw();
  }

  #confirm() {
    const { word, cells } = this.#draft;
    const [typed, wanted] = [[...word].length, wordLength(state())];
    const open = openBoards(this.#rows.slice(0, this.#at), state());
    if (!typed) throw new Mistake("word", "Type the word you played, or tap the advised one");
    if (typed !== wanted) throw new Mistake("word", `That has ${counted(typed, "letter")}; these words have ${wanted}`);
    if (cells.some((cell, board) => open[board] && (cell.length !== wanted || cell.includes("?")))) {
      throw new Mistake("word", `After the word, give ${wanted} colours: G for green, Y for yellow, B for grey`);
    }
    const typing = this.#list.contains(document.activeElement) && document.activeElement?.matches(":focus-visible");
    this.#save([this.#draft]);
    if (typing) this.#field.focus();
  }

  /** @param {Played[]} rows In place of the draft's row. */
  #save(rows) {
    this.#game = "";
    change({
      rows: this.#rows
        .toSpliced(this.#at, 1, ...rows)
        .map(rowText)
        .join(" "),
    });
  }

  /** @param {number} place */
  #focusTile(place) {
    /** @type {NodeListOf<HTMLElement>} */
    const tiles = this.#list.querySelectorAll(".draft button.tile");
    tiles[Math.min(place, tiles.length - 1)]?.focus({ preventScroll: true });
  }

  /** @param {number} at @param {number} board @param {number} place @param {string} colour */
  #paint(at, board, place, colour) {
    if (at !== this.#at) this.#start(at);
    const { cells, word } = this.#draft;
    cells[board] = [...word]
      .map((_, i) => (i === place ? colour : cells[board][i] in COLOURS ? cells[board][i] : "B"))
      .join("");
    this.#field.value = word;
    this.#coloured = true;
    this.#draw();
  }

  /** @param {Played} row @param {number} at @param {number} board @param {number} place */
  #tile({ word, cells }, at, board, place) {
    const letter = [...upper(word)][place];
    if (!letter) return h("span.tile.blank");
    const colour = cells[board][place] in COLOURS ? cells[board][place] : "B";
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
    const onclick = () => this.#paint(at, board, place, NEXT[colour]);
    const attributes = { "aria-label": `${name}, ${letter}: ${COLOURS[colour]}`, "data-key": name, onclick, onkeydown };
    return h(`button.tile.${colour}`, attributes, letter);
  }

  #draw() {
    const values = state();
    const over = !openBoards(this.#rows, values).includes(true) || this.#rows.length >= mostRows(values);
    const editing = this.#at < this.#rows.length;
    const rows = over && !editing ? this.#rows : this.#rows.toSpliced(this.#at, 1, this.#draft);
    const items = rows.map((row, at) => {
      const open = row.cells.length ? row.cells.map((cell) => at === this.#at || cell) : [true];
      const live = openBoards(this.#rows.slice(0, at), values);
      const strips = open.map((shown, board) => {
        const tiles = Array.from({ length: wordLength(values) }, (_, place) => this.#tile(row, at, board, place));
        return (
          shown &&
          (live[board] || open.length === 1) &&
          h("div.tiles.large", {}, tiles, open.length > 1 && h("span.number", {}, `#${board + 1}`))
        );
      });
      const edit = button("✎", () => this.#start(at), { class: "quiet", "aria-label": `Edit row ${at + 1}` });
      return h(
        at === this.#at ? "li.row.draft" : "li.row",
        {},
        h("span.number", {}, at + 1),
        h("div.strips", {}, strips),
        at !== this.#at && edit,
      );
    });
    fill(this.#list, items);
    const grey = this.#complete() && !/[GY]/.test(this.#draft.cells.join(""));
    this.#enter.textContent = editing ? "Save row" : grey ? "Enter all grey" : "Enter row";
    this.#field.placeholder = `Type word ${this.#at + 1}`;
    this.#guide.textContent = this.#complete() ? "Tap tiles to colour them, or type G, Y and B." : "";
    this.#field.parentElement?.toggleAttribute("hidden", over && !editing);
    this.#editing.toggleAttribute("hidden", !editing);
  }
}
