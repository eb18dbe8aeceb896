// @ts-check
// The orders in which to call letters.
import { facts, h, soft, table } from "../dom.js";
import { panelSheet } from "../sheets.js";
import { counted, percent, upper, whole } from "../text.js";

/** @param {Record<string, number>} presence @param {number} words */
const shaded = (presence, words) =>
  Object.entries(presence).map(([letter, count]) =>
    h("span.shade", { share: count / words, title: percent(count / words) }, upper(letter)),
  );

/** @param {string} [lang] */
export function tablesSheet(lang) {
  panelSheet("Letter tables").ask("/api/v1/hangman/tables", { lang }, (tables) => {
    const rows = Object.entries(tables.by_length).map(([length, t]) => {
      const calls = [...t.first_hit].map((letter, i) => `${upper(letter)}\u00a0${percent(t.first_hit_chances[i], 0)}`);
      return [length, whole(t.words), shaded(t.presence, t.words), calls.join(", ")];
    });
    const plain = tables.no_vowel.filter((word) => !tables.rude?.includes(word));
    return [
      soft(`${counted(tables.words, "word")} (${tables.word_list}). Stronger shading means more words.`),
      facts([
        ["In running text", upper(tables.text_order)],
        ["In the most words", shaded(tables.presence, tables.words)],
      ]),
      table("Letters by word length", [">Length", ">Words", "In the most words", "Until the first hit"], rows),
      h("details", {}, h("summary", {}, `${counted(plain.length, "word")} with no vowel`), upper(plain.join(" "))),
    ];
  });
}
