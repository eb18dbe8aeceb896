// @ts-check
// How good is my opener? From the table that ships.
import { card, h, soft, table } from "../dom.js";
import { meanings } from "../sheets.js";
import { percent, upper, whole } from "../text.js";

/** @param {import("../replies.js").Standing} standing */
export function standingOf({ word, games, measures }) {
  const mean = (/** @type {number} */ total) => (total / games).toFixed(3);
  const share = (/** @type {number} */ wins) => percent(wins / games);
  /** @type {[string, string, (value: number) => string][]} */
  const lines = [
    ["total", "Guesses a game", mean],
    ["hard_total", "In hard mode", mean],
    ["wins_in_2", "Won in two", share],
    ["wins_in_3", "Won in three", share],
    ["wins_in_4", "Won in four", share],
    ["bits", "Bits", (bits) => bits.toFixed(2)],
    ["largest", "Most left", whole],
  ];
  const rows = lines.map(([key, name, show]) => {
    const { value, sure, best, best_value: top } = measures[key];
    const own = value === null ? (sure ? "can lose" : "not known") : `${sure ? "" : "about "}${show(value)}`;
    return [name, h("b", {}, own), `${upper(best)} ${show(top)}`];
  });
  const { value, best, best_value: least, beats } = measures.total;
  const verdict =
    value !== null &&
    (value === least
      ? "No opener takes fewer guesses."
      : `It takes ${mean(value - least)} guesses a game more than ${upper(best)}, the best. It beats ${percent(beats, 0)} of the popular openers, by how often they are played.`);
  return card(
    upper(word),
    verdict && h("p", {}, verdict),
    table("Measures", ["", `>${upper(word)}`, ">Best known"], rows),
    soft(`On the ${whole(games)} answers, with the best play for each measure afterwards.`),
    meanings("Bits", "Most left"),
  );
}
