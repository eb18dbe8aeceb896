// Rows as they are typed, pasted and kept in addresses. G is green, Y is yellow, B is grey, and ? is not given yet.
import { lower } from "../ui/text";

export interface Row {
  word: string;
  /** One string for each board, which is empty once that board is solved. A row with no colours yet has none. */
  colours: string[];
}

const MARKS = { B: "bBxX-._0⬛⬜", Y: "yY1pP🟨🟦🟪", G: "gG2🟩🟧" };
export const SQUARE = /[⬛⬜🟨🟦🟪🟩🟧]/u;

/** The colour that a letter, a digit or a square stands for, as on the command line. */
export const colourOf = (mark: string) => Object.entries(MARKS).find(([, marks]) => [...marks].includes(mark))?.[0];

const readColours = (text: string) => [...text.replace(/\s|\ufe0f/g, "")].map((mark) => colourOf(mark) ?? "?").join("");

export const nextColour = (colour: string) => ({ B: "Y", Y: "G" })[colour] ?? "B";
export const isWin = (colours = "") => /^G+$/.test(colours);
export const lengthOf = (word: string) => [...word].length;
export const withColour = (colours: string, place: number, colour: string) =>
  colours.slice(0, place) + colour + colours.slice(place + 1);

/** Reads `crane` or `crane:BYBBB`, with commas between several boards' colours. */
export function readRow(text: string, lang?: string): Row {
  const [word, marks] = text.split(":");
  return { word: lower(word, lang), colours: marks ? marks.split(",").map(readColours) : [] };
}

export const rowText = ({ word, colours }: Row) => (colours.length > 0 ? `${word}:${colours.join(",")}` : word);

export const squaresOf = (colours: string) => colours.replace(/./g, (mark) => ({ G: "🟩", Y: "🟨" })[mark] ?? "⬛");

/** Whether some text is what a game's Share button gives: a score, or lines of nothing but squares. */
export function isShare(text: string): boolean {
  const grid = text.split("\n").filter((line) => SQUARE.test(line) && !/[\p{L}\d]/u.test(line));
  return grid.length > 1 || /\s[1-6X]\/6/.test(text) || text.includes("_square:");
}

/** Reads pasted words, each with or without its colours after it. Squares alone give a row with no word. */
export function readPasted(text: string, lang?: string): Row[] {
  const rows: Row[] = [];
  const tokens = text.replace(/(?<=\p{L})=|(?<=[\p{L}\d])(?=[⬛⬜🟨🟦🟪🟩🟧])/gu, " ").split(/[\s:]+/);
  for (const token of tokens.filter(Boolean)) {
    const colours = token.split(",").map(readColours);
    const last = rows.at(-1);
    if (last?.colours.length === 0 && !colours.join("").includes("?")) last.colours = colours;
    else if (SQUARE.test(token)) rows.push({ word: "", colours });
    else rows.push({ word: lower(token.replace(/,$/, ""), lang), colours: [] });
  }
  return rows;
}

/** The best colour that each letter has shown, for the keys. */
export function keyColours(rows: { word: string; feedback: string }[]): Record<string, string> {
  const best: Record<string, string> = {};
  const rank = (colour = "") => ["B", "Y", "G"].indexOf(colour);
  for (const { word, feedback } of rows) {
    for (const [place, letter] of [...word].entries()) {
      if (rank(feedback[place]) > rank(best[letter])) best[letter] = feedback[place];
    }
  }
  return best;
}
