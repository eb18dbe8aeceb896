// @ts-check
// From a request to a position: the day's weights, and the words that fit the rows.
import { hardMode, LENGTH, scorer, toCode } from "./rules.js";

/**
 * @typedef {object} Data All that Python decides; see web/standalone/data.py.
 * @property {string} words @property {string} marks @property {number[]} tails @property {number[]} tail_of
 * @property {Record<"listed" | "probe" | "nameable" | "rude", number>} bits What a word's mark holds.
 * @property {Record<string, string>} past @property {string} first_day @property {string[]} openers
 * @property {Record<string, number>} constants
 *
 * @typedef {{word: string, weight: number, probe: boolean, nameable: boolean, rude: boolean}} Word
 * @typedef {{rows: string[], puzzle?: string, hard?: boolean, exclude?: string[], word?: string, level?: number,
 *   words?: string, lang?: string, boards?: number}} Body
 * @typedef {ReturnType<typeof positionOf>} Position
 */

const DAY_MS = 86_400_000;

/** @param {string} word */
export function checked(word) {
  if (new RegExp(`^[a-z]{${LENGTH}}$`).test(word)) return word;
  throw new Error(`'${word.slice(0, 40)}' is not a word of ${LENGTH} letters from A to Z`);
}

/** @param {Data} data @param {string} puzzle A number or a date. */
function puzzleNumber(data, puzzle) {
  const day = new Date(puzzle);
  const real = /^\d{4}-\d\d-\d\d$/.test(puzzle) && day.toJSON()?.startsWith(puzzle);
  if (real && puzzle >= data.first_day) return (day.getTime() - Date.parse(data.first_day)) / DAY_MS;
  return /^#?(\d{1,5}|\d\d?[,.]\d{3})$/.test(puzzle) ? Number(puzzle.replace(/\D/g, "")) : Number.NaN;
}

/** @param {Data} data @param {string} puzzle @param {Record<string, string>} finished */
function earlierAnswers(data, puzzle, finished) {
  const number = puzzleNumber(data, puzzle);
  if (Number.isNaN(number))
    throw new Error(`'${puzzle.slice(0, 40)}' is no puzzle: give a number, or a date from ${data.first_day} on`);
  const days = [...Object.entries(finished), ...Object.entries(data.past)];
  const known = new Map(days.map(([day, word]) => [puzzleNumber(data, day), word]));
  const earlier = [...known].filter(([day]) => day < number).map(([, word]) => word);
  return { earlier, unknown: number - earlier.length };
}

/** The `likely` prior. @param {Data} data @param {Set<string>} past @returns {Word[]} */
function weigh({ words, marks, bits, tails, tail_of, constants }, past) {
  const sums = { listed: 0, tail: 0 };
  const all = words.split(" ").map((word, at) => {
    const mark = Number.parseInt(marks[at], 16);
    const listed = (mark & bits.listed) > 0;
    const weight = (listed ? 1 : tails[tail_of[at]]) * (past.has(word) ? constants.past_factor : 1);
    sums[listed ? "listed" : "tail"] += weight;
    const [probe, nameable, rude] = [(mark & bits.probe) > 0, (mark & bits.nameable) > 0, (mark & bits.rude) > 0];
    return { word, weight, listed, probe, nameable, rude };
  });
  const { tail_share: share, tail_most: most } = constants;
  const scale = Math.min((sums.listed * share) / (1 - share) / sums.tail, most);
  for (const entry of all) if (!entry.listed) entry.weight *= scale;
  return all;
}

/** @type {{key: string, words: Word[]} | undefined} */
let weighed;

/** @param {string} text @param {number} at @param {string[]} all */
function readRow(text, at, all) {
  const [word, feedback] = text.split(":");
  if (!new RegExp(`^[BYG]{${LENGTH}}$`).test(feedback)) throw new Error(`row ${at + 1} needs ${LENGTH} colours`);
  if (/^G+$/.test(feedback) && at + 1 < all.length) throw new Error(`row ${at + 2}: the game was already won`);
  return { word: checked(word), feedback };
}

/** @param {string} word @param {number} at @param {Word[]} words @param {import("../replies.js").Row[]} binding */
function rowNotices(word, at, words, binding) {
  const why = hardMode(binding)(word);
  const texts = [
    !words.some((entry) => entry.word === word) && `${word.toUpperCase()} is not in the word list.`,
    why && `Row ${at + 1} is illegal in hard mode: ${why}.`,
  ];
  return texts.flatMap((text) => (text ? [{ code: "", text }] : []));
}

/** @param {Data} data @param {Body} body @param {Record<string, string>} finished Answers by puzzle. */
export function positionOf(data, body, finished) {
  if (body.words !== "nyt" || (body.boards ?? 1) > 1)
    throw new Error("this page knows one board of the NYT's words: open Settings and save them");
  const { earlier, unknown } = earlierAnswers(data, body.puzzle?.trim() || "0", finished);
  const key = earlier.join();
  if (weighed?.key !== key) weighed = { key, words: weigh(data, new Set(earlier)) };
  const [rows, excluded] = [body.rows.map(readRow), new Set(body.exclude)];
  const words = weighed.words.filter(({ word }) => !excluded.has(word));
  let candidates = words;
  for (const row of rows) {
    const [codes, code] = [scorer(candidates.map(({ word }) => word))(row.word), toCode(row.feedback)];
    candidates = candidates.filter((_, at) => codes[at] === code);
  }
  candidates = [...candidates].sort((a, b) => b.weight - a.weight);
  const { constants, openers } = data;
  const total = candidates.reduce((sum, { weight }) => sum + weight, 0);
  const left = constants.max_guesses - rows.length;
  return {
    ...{ constants, openers, rows, words, candidates, left },
    chances: Float64Array.from(candidates.map(({ weight }) => weight / total)),
    likely: candidates.filter(({ weight }) => weight >= constants.likely * candidates[0].weight).map((c) => c.word),
    turns: left > 0 ? left : constants.overtime,
    violation: hardMode(body.hard ? rows : []),
    notices: [
      ...rows.flatMap((row, at) => rowNotices(row.word, at, words, body.hard ? rows.slice(0, at) : [])),
      ...(body.puzzle
        ? [{ code: "known-days", text: `Earlier answers known: ${earlier.length}. Days unknown: ${unknown}.` }]
        : []),
    ],
  };
}
