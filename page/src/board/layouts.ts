// The rows of keys for each language, and for games of symbols.

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

const LANGUAGES: Record<string, string[]> = {
  de: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
  es: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
  fr: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  ru: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
  tr: ["ertyuıopğü", "asdfghjklşi", "zcvbnmöç"],
};

const SYMBOLS: Record<string, string[]> = {
  primes: ["12345", "67890"],
  equations: ["1234567890", "+-*/="],
};

const MOST_IN_A_ROW = 11;

export const playsSymbols = (words?: string) => Object.hasOwn(SYMBOLS, words ?? "");

/**
 * The keys of a game, row by row.
 * Given the game's alphabet, a layout that shares no letter with it is dropped, and other letters get rows of their own.
 */
export function layoutOf({ lang = "", words = "" }: { lang?: string; words?: string }, alphabet = ""): string[] {
  if (playsSymbols(words)) return SYMBOLS[words];
  const letters = [...new Set(alphabet)];
  const fits = (rows: string[]) => letters.length === 0 || letters.some((letter) => rows.join("").includes(letter));
  const usual = [LANGUAGES[lang] ?? QWERTY, LANGUAGES.ru].find(fits) ?? [];
  const extra = letters.filter((letter) => !usual.join("").includes(letter));
  const rows: string[] = [];
  while (extra.length > 0) rows.push(extra.splice(0, MOST_IN_A_ROW).join(""));
  return [...rows, ...usual];
}

/** The key that a typed character stands for: itself, or else itself without its accent. */
export function keyFor(character: string, layout: string[]): string | undefined {
  const keys = [...layout.join("")];
  return [character, character.normalize("NFD")[0]].find((key) => keys.includes(key));
}
