// @ts-check
// The `expected` strategy, as wordle/core/splits.py and wordle/advising have it.
import { scorer, WIN } from "./rules.js";

/** @typedef {import("./position.js").Position} Position */
/** @typedef {import("../replies.js").Suggestion & {cost: number}} Estimate */

const TIE = 1e-9;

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
  const sums = new Float64Array(3 * (WIN + 1));
  const firsts = new Int32Array(WIN + 1);
  return (word) => {
    const codes = codesOf(word);
    let groups = 0;
    for (let i = 0; i < codes.length; i++) {
      const at = 3 * codes[i];
      if (sums[at]++ === 0) firsts[groups++] = i;
      sums[at + 1] += chances[i];
      sums[at + 2] += surprises[i];
    }
    let [bits, win, largest, guesses, loss] = [0, 0, 0, 1, 0];
    for (let group = 0; group < groups; group++) {
      const at = 3 * codes[firsts[group]];
      const size = sums[at];
      const mass = sums[at + 1];
      const rest = mass - chances[firsts[group]];
      const gained = size === 1 ? sums[at + 2] : -mass * Math.log2(mass);
      const step = Math.floor(Math.max((sums[at + 2] - gained) / mass, 0) * steps_per_bit + 0.5);
      sums[at] = sums[at + 1] = sums[at + 2] = 0;
      bits += gained;
      largest = Math.max(largest, size);
      if (at === 3 * WIN) win = mass;
      else if (turns <= 2 || size <= 2) {
        guesses += turns === 1 ? mass : mass + rest;
        loss += turns === 1 ? mass : turns === 2 ? rest : 0;
      } else {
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

/** Among equals: the likelier answer, the more telling guess, then the commoner word. @param {Position} position */
export function bestGuesses(position) {
  const estimate = estimator(position);
  const apart = (/** @type {number} */ gap) => (Math.abs(gap) > TIE ? gap : 0);
  const ranked = advisable(position)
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
