// @ts-check
// Repairs, hints and remarks: reduced forms of those in wordle/advising and wordle/reviewing.
import { counted, percent, whole } from "../text.js";
import { bestGuesses, estimator } from "./expected.js";
import { fromCode, LENGTH, scorer, toCode, WIN } from "./rules.js";

/** @typedef {import("./position.js").Position} Position */

/** @param {Position} position */
const wordsLeft = ({ likely, candidates }) =>
  counted(likely.length, likely.length < candidates.length ? "likely word" : "word");

/** Commonest first. @template T @param {Iterable<T>} things @returns {[T, number][]} */
function tally(things) {
  const counts = new Map();
  for (const thing of things) counts.set(thing, (counts.get(thing) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/** Where no word fits: the rows at odds, and each change of one tile that mends them. @param {Position} position */
export function mend({ rows, words }) {
  const likeliest = [...words].sort((a, b) => b.weight - a.weight);
  const codesOf = scorer(likeliest.map(({ word }) => word));
  const [codes, typed] = [rows.map((row) => codesOf(row.word).slice()), rows.map((row) => toCode(row.feedback))];
  let kept = [...rows.keys()];
  for (const dropped of rows.keys()) {
    const others = kept.filter((row) => row !== dropped);
    if (!likeliest.some((_, at) => others.every((row) => codes[row][at] === typed[row]))) kept = others;
  }
  /** @type {Map<string, import("../replies.js").Repair & {weight: number}>} */
  const repairs = new Map();
  for (const [at, { word, weight }] of likeliest.entries()) {
    const [row, second] = [...rows.keys()].filter((other) => codes[other][at] !== typed[other]);
    if (second !== undefined || (codes[row][at] === WIN && row < rows.length - 1)) continue;
    const feedback = fromCode(codes[row][at]);
    if ([...feedback].filter((tile, place) => tile !== rows[row].feedback[place]).length > 1) continue;
    const repair = repairs.get(row + feedback) ?? {
      row: row + 1,
      feedback,
      board: 1,
      remaining: 0,
      likeliest: word,
      weight: 0,
    };
    repairs.set(row + feedback, { ...repair, remaining: repair.remaining + 1, weight: repair.weight + weight });
  }
  return { conflicts: kept.map((row) => row + 1), repairs: [...repairs.values()].sort((a, b) => b.weight - a.weight) };
}

/** Untried letters that are nearest to halving the likely words. @param {Position} position */
function lettersToTest({ likely, rows, constants }) {
  const untried = (/** @type {string} */ letter) => !rows.some((row) => row.word.includes(letter));
  const off = (/** @type {number} */ count) => Math.abs(2 * count - likely.length);
  const letters = tally(likely.flatMap((word) => [...new Set(word)].filter(untried)))
    .sort((a, b) => off(a[1]) - off(b[1]) || a[0].localeCompare(b[0], "en"))
    .slice(0, Math.min(constants.hint_letters, likely.length))
    .map(([letter]) => letter.toUpperCase());
  if (!letters.length) return "No new letter is needed: rearrange or repeat the ones you have.";
  return `Test the letter${letters.length > 1 ? "s" : ""} ${letters.sort().join(", ")}.`;
}

/** What holds for the most likely words, among the things that no row has shown. @param {Position} position */
function fact(position) {
  const { likely, rows, constants } = position;
  const repeats = likely.filter((word) => new Set(word).size < LENGTH).length;
  const facts = [
    { one: "has", many: "have", what: "a repeated letter", count: repeats, worth: constants.repeat_worth },
    {
      one: "has",
      many: "have",
      what: "no repeated letter",
      count: likely.length - repeats,
      worth: constants.no_repeat_worth,
    },
  ];
  for (const [verb, place] of Object.entries({ end: LENGTH - 1, begin: 0 })) {
    const [[letter, count]] = tally(likely.map((word) => word[place].toUpperCase()));
    if (rows.every((row) => row.feedback[place] !== "G"))
      facts.push({ one: `${verb}s`, many: verb, what: `with ${letter}`, count, worth: 1 });
  }
  const [{ one, many, what, count }] = facts.sort((a, b) => b.count * b.worth - a.count * a.worth);
  if (likely.length === 1) return `The likeliest word ${one} ${what}.`;
  const share = count === likely.length ? "All" : `${whole(count)} of the`;
  return `${share} ${wordsLeft(position)} ${count > 1 ? many : one} ${what}.`;
}

/** @type {((position: Position) => string)[]} */
export const HINTS = [
  (position) => `${wordsLeft(position)} left.`,
  lettersToTest,
  fact,
  (position) => `Play ${bestGuesses(position)[0].word.toUpperCase()}.`,
];

/** What a word does here, in one line. @param {Position} position @param {import("./expected.js").Estimate} guess */
export function reason(position, { word, answer_probability: chance }) {
  const { candidates, likely, turns } = position;
  const shown = word.toUpperCase();
  if (chance && candidates.length === 1) return `${shown} is the only word left.`;
  if (chance && (likely.length <= 2 || turns === 1))
    return `${shown} has a ${percent(chance)} chance of being the answer.`;
  const groups = tally(scorer(likely)(word));
  const split =
    groups.length === likely.length && likely.length > 1
      ? `tells all ${wordsLeft(position)} apart`
      : `splits the ${wordsLeft(position)} into ${counted(groups.length, "group")}, the largest of ${whole(groups[0][1])}`;
  return `${shown} ${split}${chance >= 0.01 ? `, and may win now (${percent(chance)})` : ""}.`;
}

/** @param {Position} position @param {string} word @returns {import("../replies.js").Check} */
export function check(position, word) {
  const [shown, why] = [word.toUpperCase(), position.violation(word)];
  const listed = position.words.some((entry) => entry.word === word);
  const possible = position.candidates.some((entry) => entry.word === word);
  const bare = { legal: listed && !why, possible, ignores: null, skill: null };
  if (!listed) return { ...bare, remark: `${shown} is not in the word list.` };
  if (why) return { ...bare, remark: `${shown} is illegal in hard mode: ${why}.` };
  if (!position.candidates.length) return { ...bare, remark: "No word fits these rows." };
  const [played, [best]] = [estimator(position)(word), bestGuesses(position)];
  const lost = Math.max(played.expected_guesses - best.expected_guesses, 0);
  const kept = best.loss_probability < 1 ? (1 - played.loss_probability) / (1 - best.loss_probability) : 1;
  const skill = played.cost - best.cost > 1e-11 ? Math.max(1 - lost, 0) * Math.min(kept, 1) : 1;
  const risk = kept < 0.99 ? `, with a ${percent(played.loss_probability)} risk of losing` : "";
  const cost = lost < 0.005 ? "no more guesses" : `${lost.toFixed(2)} guesses more`;
  return {
    ...bare,
    skill,
    remark: `${reason(position, played)} By estimate, it takes ${cost} than the best word${risk}.`,
  };
}
