// @ts-check
// Feedback and legality. A word is text here, and a feedback code is base 3, first tile first.

/** @typedef {import("../replies.js").Row} Row */

export const COLOURS = "BYG";
export const LENGTH = 5;
export const WIN = 3 ** LENGTH - 1;
const SETS = 1 << LENGTH; // of places in a word

/** @param {string} feedback */
export const toCode = (feedback) => [...feedback].reduce((code, tile) => 3 * code + COLOURS.indexOf(tile), 0);

/** @param {number} code */
export const fromCode = (code) => [...code.toString(3).padStart(LENGTH, "0")].map((n) => COLOURS[+n]).join("");

/** One letter's share of a code, from its places in the guess and in the answer. */
const SHARES = Uint8Array.from({ length: SETS * SETS }, (_, at) => {
  const [guess, answer] = [at >> LENGTH, at % SETS];
  let [code, spare] = [0, answer & ~guess];
  for (let place = 0; place < LENGTH; place++) {
    const [played, green] = [(guess >> place) & 1, ((guess & answer) >> place) & 1];
    code = 3 * code + (green ? 2 : played && spare ? 1 : 0);
    if (played && !green) spare &= spare - 1;
  }
  return code;
});

/** @param {string} word @param {string} letter */
function placesOf(word, letter) {
  let places = 0;
  for (let place = 0; place < LENGTH; place++) if (word[place] === letter) places |= 1 << place;
  return places;
}

/**
 * Gives any guess's codes against these answers. Guesses have few distinct shares, so each is
 * worked out once, and they are added four answers at a time.
 * @param {string[]} answers @returns {(guess: string) => Uint8Array} Good until the next call.
 */
export function scorer(answers) {
  const quads = Math.ceil(answers.length / 4);
  const sum = new Int32Array(quads);
  const codes = new Uint8Array(sum.buffer, 0, answers.length);
  /** @type {Map<string, {places: Uint8Array, shares: Int32Array[]}>} */
  const letters = new Map();
  /** A repeated letter's share comes at its first place. @param {string} guess @param {number} place */
  function share(guess, place) {
    const letter = guess[place];
    const played = guess.indexOf(letter) < place ? 0 : placesOf(guess, letter);
    let known = letters.get(letter);
    if (!known) {
      known = { places: new Uint8Array(4 * quads), shares: [] };
      for (let i = 0; i < answers.length; i++) known.places[i] = placesOf(answers[i], letter);
      letters.set(letter, known);
    }
    known.shares[played] ??= new Int32Array(known.places.map((held) => SHARES[played * SETS + held]).buffer);
    return known.shares[played];
  }
  return (guess) => {
    const a = share(guess, 0);
    const b = share(guess, 1);
    const c = share(guess, 2);
    const d = share(guess, 3);
    const e = share(guess, 4);
    for (let i = 0; i < sum.length; i++) sum[i] = (a[i] + b[i] + c[i] + d[i] + e[i]) | 0;
    return codes;
  };
}

/** @param {Row[]} rows @returns {(word: string) => string | undefined} Why hard mode forbids a word. */
export function hardMode(rows) {
  const demands = rows.flatMap(({ word, feedback }) => {
    const shown = [...word].filter((_, place) => feedback[place] !== "B");
    const greens = [...word].map((letter, place) => ({
      pattern: new RegExp(`^.{${place}}${letter}`),
      why: `letter ${place + 1} must be ${letter.toUpperCase()}`,
    }));
    const copies = [...new Set(shown)].map((letter) => {
      const times = shown.filter((other) => other === letter).length;
      const why = `it must contain ${letter.toUpperCase()}${times > 1 ? ` ${times} times` : ""}`;
      return { pattern: new RegExp(Array(times).fill(letter).join(".*")), why };
    });
    return [...greens.filter((_, place) => feedback[place] === "G"), ...copies];
  });
  return (word) => demands.find(({ pattern }) => !pattern.test(word))?.why;
}
