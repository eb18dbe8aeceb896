// The rules of typing a game of Hangman that is played elsewhere: the player says where each letter appeared.
import type { Values } from "../state/storage";
import { lower } from "../ui/text";

export interface Game {
  /** The word as far as it is known, with _ for each blank. */
  readonly pattern: string;
  readonly missed: string;
  /** Every letter that was called here, in order. */
  readonly calls: string;
  /** Whole words that were guessed in vain. Each costs a life. */
  readonly wrong: string[];
  /** The letter that is being entered, and the blanks where it appeared. */
  readonly letter: string;
  readonly marks: number[];
}

export type Action =
  | { type: "key"; letter: string }
  | { type: "mark"; place: number }
  | { type: "enter" }
  | { type: "guess"; word: string; right: boolean };

const NO_DRAFT = { letter: "", marks: [] };

export const livesOf = ({ lives }: Values) => Math.min(Math.max(Number.parseInt(lives ?? "", 10) || 6, 1), 20);
export const livesLeft = (game: Game, lives: number) =>
  Math.max(lives - [...game.missed].length - game.wrong.length, 0);
export const wasCalled = (game: Game, letter: string) => (game.pattern + game.missed).includes(letter);

/** The game as if a letter had not been called. */
export function without(game: Game, letter: string): Game {
  const pattern = game.pattern.replaceAll(letter, "_");
  return {
    ...game,
    ...NO_DRAFT,
    pattern,
    missed: game.missed.replace(letter, ""),
    calls: game.calls.replace(letter, ""),
  };
}

/** The game after an action. `advised` is the letter that is meant until the player picks another. */
export function reduce(game: Game, action: Action, advised = ""): Game {
  const letter = game.letter || advised;
  const squares = [...game.pattern];
  switch (action.type) {
    case "key": {
      if (!wasCalled(game, action.letter)) return { ...game, letter: action.letter };
      // A letter that was called opens again, to be corrected.
      const marks = squares.flatMap((square, place) => (square === action.letter ? [place] : []));
      return { ...without(game, action.letter), letter: action.letter, marks };
    }
    case "mark": {
      if (squares[action.place] !== "_") return game;
      const others = game.marks.filter((place) => place !== action.place);
      return { ...game, letter, marks: others.length < game.marks.length ? others : [...others, action.place] };
    }
    case "enter": {
      if (!letter) return game;
      const pattern = squares.map((square, place) => (game.marks.includes(place) ? letter : square)).join("");
      const missed = game.marks.length > 0 ? game.missed : game.missed + letter;
      return { ...game, ...NO_DRAFT, pattern, missed, calls: game.calls + letter };
    }
    case "guess":
      if (action.right) return { ...game, ...NO_DRAFT, pattern: action.word };
      return { ...game, ...NO_DRAFT, wrong: [...game.wrong, action.word] };
  }
}

export function readGame(values: Values): Game {
  const text = (name: string) => lower(values[name] ?? "", values.lang);
  const missed = text("missed").replace(/[\s,;]/g, "");
  return {
    pattern: text("pattern"),
    missed,
    calls: text("calls") || missed,
    wrong: values.wrong?.split(",") ?? [],
    letter: text("letter"),
    marks: values.marks?.split(",").map(Number) ?? [],
  };
}

export function gameValues({ wrong, marks, ...texts }: Game): Values {
  return { ...texts, wrong: wrong.join(","), marks: marks.join(",") };
}
