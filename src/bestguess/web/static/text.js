// Numbers and words as the page shows them.
import { state } from "./state.js";

export const whole = (number) => number.toLocaleString("en");
export const counted = (number, noun, plural = `${noun}s`) => `${whole(number)} ${number === 1 ? noun : plural}`;
export const wordsIn = (text) => (text ?? "").split(/[\s,]+/).filter(Boolean);
export const sentence = (text) => text[0].toUpperCase() + text.slice(1).replace(/\.?$/, ".");

const locale = () => (state().lang === "tr" ? "tr" : "en");
export const lower = (text) => text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(locale());

// The words that the latest reply calls rude. Wherever one must be shown, it is masked.
let rude = new Set();
export const hideRude = (words) => (rude = new Set(words));
export const masked = (text) => text.replace(/\p{L}+/gu, (word) => (rude.has(word) ? word[0].padEnd(word.length, "*") : word));

// One capital for each letter: ß stays ß.
export function upper(text) {
  return [...masked(text)].map((c) => [c.toLocaleUpperCase(locale()), c].find((x) => [...x].length === 1)).join("");
}

// Rude words are left unshown, unless nothing else fits.
export function polite(candidates) {
  const shown = candidates.filter(({ word }) => !rude.has(word));
  return shown.length ? shown : candidates;
}

export function leftOut(candidates) {
  const count = candidates.length - polite(candidates).length;
  return count > 0 && `${counted(count, "word")} left out as rude.`;
}

// Never rounded to a false 0% or 100%.
export function percent(share, digits = 1) {
  const step = 10 ** -digits;
  if (share > 1e-12 && share * 100 < step / 2) return `<${step}%`;
  if (share < 1 - 1e-12 && share * 100 >= 100 - step / 2) return `>${100 - step}%`;
  return `${Number((share * 100).toFixed(digits))}%`;
}
