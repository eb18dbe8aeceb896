// Which game is being played: its word list, its rules, its day and its owner.
import { playsSymbols } from "../board/layouts";
import type { Body } from "../engine";
import { today } from "../state/days";
import type { Values } from "../state/storage";
import { languageName, wordsIn } from "../ui/text";

export const LISTS = {
  nyt: "NYT, any accepted word",
  "nyt-2309": "NYT, the 2,309 answers",
  original: "Original, 2,315 answers",
  primes: "Primes, as in Primel",
  equations: "Equations, as in Nerdle",
};

type List = keyof typeof LISTS;

/** The games that are offered by name. `daily` is the journal's name for a game that has a puzzle a day. */
export const NAMED_GAMES: Record<string, Values> = {
  Wordle: { game: "today" },
  Dordle: { game: "other", boards: "2" },
  Quordle: { game: "other", boards: "4" },
  Octordle: { game: "other", boards: "8" },
  Nerdle: { game: "other", words: "equations" },
  Primel: { game: "other", words: "primes" },
  Termo: { game: "today", lang: "pt", daily: "termo" },
  "Le Mot": { game: "today", lang: "fr", daily: "le-mot" },
  "La palabra del día": { game: "today", lang: "es", daily: "palabra" },
  Wördl: { game: "today", lang: "de", daily: "woerdl" },
  Woordle: { game: "today", lang: "nl", daily: "woordle" },
};

/** The fields that decide which rows a game can hold. */
const SHAPE = ["lang", "length", "boards"];

export const boardCount = ({ boards }: Values) => Math.min(Math.max(Number.parseInt(boards ?? "", 10) || 1, 1), 32);

export function wordLength({ length, words }: Values): number {
  return Math.min(Math.max(Number.parseInt(length ?? "", 10) || (words === "equations" ? 8 : 5), 2), 15);
}

/** Whether the rows of one game would fit another. */
export function sameShape(one: Values, other: Values): boolean {
  const symbols = ({ words }: Values) => (playsSymbols(words) ? words : "");
  return symbols(one) === symbols(other) && SHAPE.every((name) => (one[name] || "") === (other[name] || ""));
}

export const couldBeNyt = (values: Values) => sameShape(values, {});

/** Whether a game can belong to a day. */
export const hasDays = (values: Values) => couldBeNyt(values) || !!values.daily;

export function gameName(values: Values): string {
  const matches = ([, named]: [string, Values]) => sameShape(named, values) && named.daily === values.daily;
  return Object.entries(NAMED_GAMES).find(matches)?.[0] ?? "Word game";
}

/** Every rule that is not the usual one, and that the game's name does not give. */
export function ruleFacts(values: Values): (string | false | undefined)[] {
  const { hard, lang, length, boards, words } = values;
  const unnamed = gameName(values) === "Word game";
  return [
    hard && "Hard mode",
    unnamed && lang && languageName(lang),
    unnamed && length && `${length} letters`,
    unnamed && boards && `${boards} boards`,
    !playsSymbols(words) && !lang && !length && words !== "nyt" && LISTS[words as List],
  ];
}

export const ownerFact = ({ player }: Values) => (player ? `${player}'s game` : "Your game");

/** The settings that one view hands to another. */
export function setupOf({ words, lang, length, hard, puzzle, exclude, daily, player }: Values): Values {
  return { words, lang, length, hard, puzzle, exclude, daily, player };
}

/**
 * The state of the helper, with its kind of game and its day made plain.
 * Today's puzzle follows the clock until its first row, and keeps that day from then on.
 */
export function withDay(values: Values): Values {
  const unnamed = values.rows || values.words || !couldBeNyt(values) ? "other" : "today";
  const game = values.game ?? (values.puzzle ? "archive" : unnamed);
  const follows = game === "today" && !(values.rows && values.puzzle);
  return { ...values, game, puzzle: follows ? today.value : values.puzzle };
}

/** A game's options as the engine takes them. `usual` is the list of a game that names none. */
export function optionsOf(values: Values, usual: List = "nyt") {
  const { lang, length, hard, exclude } = values;
  const words = (values.words || usual) as List;
  let list: Pick<Body<"/api/v1/wordle/suggest">, "words" | "lang" | "length" | "puzzle">;
  if (playsSymbols(words)) list = { words, length: wordLength(values) };
  else if (lang || length) list = { lang, length: wordLength(values) };
  else list = { words, puzzle: values.puzzle || undefined };
  return { ...list, hard: !!hard, exclude: wordsIn(exclude) };
}

/** A game's options with its rows so far. */
export type Position = ReturnType<typeof optionsOf> & { rows: string[] };
