// Numbers and words as the page shows them.

export const whole = (count: number) => Math.round(count).toLocaleString("en");
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${whole(count)} ${Math.round(count) === 1 ? noun : plural}`;
export const wordsIn = (text = "") => text.split(/[\s,]+/).filter(Boolean);
export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message of the engine's as a sentence. The engine names the text that it read, which a page need not. */
export function sentence(message: string): string {
  const text = message.replace(/^that (text|file): /, "");
  return capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
}

export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
export const range = (count: number, from = 0) => Array.from({ length: count }, (_, at) => from + at);

// Only Turkish has rules of case that differ from the usual ones in a word game.
const locale = (lang?: string) => (lang === "tr" ? "tr" : "en");

export const lower = (text: string, lang?: string) =>
  text.normalize("NFC").replaceAll("İ", "i").toLocaleLowerCase(locale(lang));

/** One capital for each letter, so that ß stays ß and fills one tile. */
export function upper(text: string, lang?: string): string {
  const capital = (letter: string) => {
    const big = letter.toLocaleUpperCase(locale(lang));
    return [...big].length === 1 ? big : letter;
  };
  return [...text].map(capital).join("");
}

/** A word of the engine's, starred out if the reply calls it rude. */
export const masked = (word: string, rude: string[] = []) =>
  rude.includes(word) ? word[0].padEnd(word.length, "*") : word;

/** The candidates that are not rude, or all of them if nothing else fits. */
export function polite<Candidate extends { word: string }>(candidates: Candidate[], rude: string[]): Candidate[] {
  const shown = candidates.filter(({ word }) => !rude.includes(word));
  return shown.length > 0 ? shown : candidates;
}

/** A skill or a luck, rounded as the text to share rounds it. */
export const score = (share: number) => `${Math.round(share * 100)}%`;

/** A chance, which is never rounded to a false 0% or 100%. */
export function chance(share: number, digits = 0): string {
  const step = 10 ** -digits;
  if (share > 1e-12 && share * 100 < step / 2) return `<${step}%`;
  if (share < 1 - 1e-12 && share * 100 >= 100 - step / 2) return `>${100 - step}%`;
  return `${Number((share * 100).toFixed(digits))}%`;
}

export function languageName(code: string): string {
  return (/^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames("en", { type: "language" }).of(code)) || code;
}
