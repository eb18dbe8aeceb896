// @ts-check
// The `expected` strategy, as wordle/core/splits.py and wordle/advising have it.
import { scorer, WIN } from "./rules.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("../replies.js").Suggestion & {cost: number}} Estimate */

const TIE = 1e-9;
const MANY = 400; // candidates, from which on the guesses are sifted first
const SIFTED = 200;

/** @param {Position} position @returns {(word: string) => Estimate} */
export function estimator({ candidates, chances, turns, constants }) {
  const { jump, slope, risk_middle, risk_width, steps_per_bit, penalty } = constants;
  const codesOf = scorer(candidates.map(({ word }) => word));
  const surprises = chances.map((chance) => -chance * Math.log2(chance));
  const steps = Math.ceil(Math.log2(candidates.length) * steps_per_bit) + 2;
  const curve = Float64Array.from({ length: steps }, (_, step) => step / steps_per_bit).map(
    (bits) => 1 + jump * (1 - 2 ** -bits) + slope * bits,
  );
  const risks = curve.map((guesses) => 1 / (1 + Math.exp((risk_middle - (guesses - turns + 1)) / risk_width)));
  const sums = new Float64Array(2 * (WIN + 1));
  const [sizes, firsts] = [new Int32Array(WIN + 1), new Int32Array(WIN + 2)];
  return (word) => {
    const codes = codesOf(word);
    let groups = 0;
    for (let i = 0; i < codes.length; i++) {
      const code = codes[i];
      firsts[groups] = i;
      groups += (sizes[code]++ - 1) >>> 31; // one for a new group, with no branch to mispredict
      sums[2 * code] += chances[i];
      sums[2 * code + 1] += surprises[i];
    }
    let bits = 0;
    let win = 0;
    let largest = 0;
    let guesses = 1;
    let loss = 0;
    for (let group = 0; group < groups; group++) {
      const code = codes[firsts[group]];
      const size = sizes[code];
      const mass = sums[2 * code];
      const surprise = sums[2 * code + 1];
      const rest = mass - chances[firsts[group]];
      const gained = size === 1 ? surprise : -mass * Math.log2(mass);
      sizes[code] = sums[2 * code] = sums[2 * code + 1] = 0;
      bits += gained;
      largest = Math.max(largest, size);
      if (code === WIN) win = mass;
      else if (turns <= 2 || size <= 2) {
        guesses += turns === 1 ? mass : mass + rest;
        loss += turns === 1 ? mass : turns === 2 ? rest : 0;
      } else {
        const step = (((surprise - gained) / mass) * steps_per_bit + 0.5) | 0;
        guesses += Math.max(mass * curve[step], mass + rest);
        loss += size < turns ? 0 : Math.min(mass * risks[step], rest);
      }
    }
    return {
      word,
      bits: Math.max(bits, 0),
      expected_guesses: guesses,
      answer_probability: win,
      loss_probability: Math.min(loss, 1),
      largest_group: largest,
      proven: false,
      cost: guesses + (penalty - 1) * loss,
    };
  };
}

/** The words that may be named. The likeliest answer that is not rude always may. @param {Position} position */
function advisable({ rows, openers, words, candidates, likely, turns, violation, constants }) {
  const stored = rows.length ? [] : words.filter(({ word }) => openers.includes(word));
  if (stored.length) return stored;
  const polite = candidates.filter(({ rude }) => !rude);
  const always = polite.length ? polite.slice(0, likely.length <= constants.few ? likely.length : 1) : [candidates[0]];
  const answers = new Set([...always, ...candidates.filter(({ nameable }) => nameable)]);
  return words.filter((entry) => answers.has(entry) || (entry.probe && turns > 1 && !violation(entry.word)));
}

/** Most candidates weigh next to nothing, so the others pick the guesses worth scoring in full. @param {Position} position */
function promising(position) {
  const { candidates, chances, constants } = position;
  const words = advisable(position);
  if (candidates.length < MANY || words.length < SIFTED) return words;
  let [kept, mass] = [0, 0];
  while (mass < constants.main_share) mass += chances[kept++];
  const roughly = estimator({ ...position, candidates: candidates.slice(0, kept) });
  const costs = Float64Array.from(words, ({ word }) => roughly(word).cost);
  const most = costs.slice().sort()[SIFTED - 1];
  return words.filter((_, at) => costs[at] <= most);
}

/** Among equals: the likelier answer, the more telling guess, then the commoner word. @param {Position} position */
export function bestGuesses(position) {
  const estimate = estimator(position);
  const apart = (/** @type {number} */ gap) => (Math.abs(gap) > TIE ? gap : 0);
  const ranked = promising(position)
    .map(({ word, weight }) => ({ guess: estimate(word), weight }))
    .sort(
      ({ guess: a, weight }, { guess: b, weight: other }) =>
        apart(a.cost - b.cost) ||
        b.answer_probability - a.answer_probability ||
        apart(b.bits - a.bits) ||
        other - weight,
    );
  const best = ranked.slice(0, position.constants.top).map(({ guess }) => guess);
  // A guess that can neither win nor tell anything is no advice.
  const useful = best.filter((guess) => guess.bits > 1e-12 || guess.answer_probability > 0);
  return useful.length ? useful : best.slice(0, 1);
}
