// The rules of typing a game that is played elsewhere: the player gives each word and its colours.
import { isWin, lengthOf, nextColour, type Row, readRow, rowText, withColour } from "../board/rows";
import type { Values } from "../state/storage";
import { counted, range } from "../ui/text";
import { boardCount, wordLength } from "./setup";

export interface Game {
  readonly length: number;
  readonly boards: number;
  readonly rows: Row[];
  /** The next row, until it is entered. */
  readonly draft: Row;
  /** An earlier row that is being corrected. The draft waits meanwhile. */
  readonly edit: { at: number; row: Row } | null;
  /** How many of the open row's tiles the keyboard has coloured or passed. */
  readonly cursor: number;
  /** Why the last action was refused. */
  readonly problem?: string;
}

export type Action =
  | { type: "letter"; letter: string }
  | { type: "colour"; colour: string }
  | { type: "step"; by: number }
  | { type: "tap"; at: number; board: number; place: number }
  | { type: "open"; at: number }
  | { type: "take"; word: string }
  | { type: "paste"; rows: Row[] }
  | { type: "erase" | "enter" | "win" | "cancel" | "remove" };

const EMPTY: Row = { word: "", colours: [] };

export const mostRows = (game: Game) => game.boards + 5;

/** The boards that no row before `at` has solved. */
export function openBoards({ boards, rows }: Game, at = rows.length): number[] {
  return range(boards).filter((board) => !rows.slice(0, at).some((row) => isWin(row.colours[board])));
}

export const isSolved = (game: Game) => openBoards(game).length === 0;
export const isOver = (game: Game) => isSolved(game) || game.rows.length >= mostRows(game);

/** The row that keys and taps go to, and its place. */
export const openRow = (game: Game) => game.edit ?? { at: game.rows.length, row: game.draft };
export const isComplete = (game: Game) => lengthOf(openRow(game).row.word) === game.length;
export const lacksColours = (row: Row) => row.colours.some((colours) => colours.includes("?"));

/** The open row's colours on each board. Until it has its own, a letter that was green in its place is green again. */
export function coloursOf(game: Game): string[] {
  const { at, row } = openRow(game);
  const letters = [...row.word];
  const wasGreen = (board: number, place: number) =>
    game.rows
      .slice(0, at)
      .some(({ word, colours }) => [...word][place] === letters[place] && colours[board][place] === "G");
  const start = (board: number) => range(game.length).map((place) => (wasGreen(board, place) ? "G" : "B"));
  const open = openBoards(game, at);
  return range(game.boards).map((board) => {
    if (!open.includes(board)) return "";
    return row.colours[board] && !row.colours[board].includes("?") ? row.colours[board] : start(board).join("");
  });
}

/** Gives each row the colours that it needs and no others, and opens the first that still lacks some. */
function withRows(game: Game, given: Row[]): Game {
  const rows: Row[] = [];
  for (const { word, colours } of given) {
    const open = openBoards({ ...game, rows });
    const known = (board: number) =>
      colours[board]?.length === game.length ? colours[board] : "?".repeat(game.length);
    rows.push({ word, colours: range(game.boards).map((board) => (open.includes(board) ? known(board) : "")) });
  }
  const at = rows.findIndex(lacksColours);
  return { ...game, rows, cursor: 0, edit: at < 0 ? null : { at, row: rows[at] } };
}

function withOpenRow(game: Game, row: Row, cursor = game.cursor): Game {
  return game.edit ? { ...game, cursor, edit: { at: game.edit.at, row } } : { ...game, cursor, draft: row };
}

function paint(game: Game, board: number, place: number, colour: string): Game {
  const colours = coloursOf(game);
  return withOpenRow(game, {
    ...openRow(game).row,
    colours: colours.with(board, withColour(colours[board], place, colour)),
  });
}

/** The board and the place of the open row's tile that has a given number, counting across the open boards. */
export function tileAt(game: Game, number: number): { board: number | undefined; place: number } {
  return { board: openBoards(game, openRow(game).at)[Math.floor(number / game.length)], place: number % game.length };
}

function commit(game: Game): Game {
  const { at, row } = openRow(game);
  if (!isComplete(game)) {
    const problem = row.word ? `Not enough letters: this game takes ${game.length}` : "Type the word that you played";
    return { ...game, problem };
  }
  const rows = game.rows.toSpliced(at, 1, { word: row.word, colours: coloursOf(game) });
  return withRows({ ...game, draft: game.edit ? game.draft : EMPTY }, rows);
}

/** Turns to another row, and keeps any correction of the one that was open. */
function open(game: Game, at: number): Game {
  if (at === openRow(game).at || at < 0 || at > game.rows.length) return game;
  const kept = game.edit && !lacksColours(game.edit.row) ? commit(game) : game;
  if (kept.problem) return kept;
  return { ...kept, cursor: 0, edit: kept.rows[at] ? { at, row: kept.rows[at] } : null };
}

function paste(game: Game, pasted: Row[]): Game {
  const rows = pasted.map((row, at) => (at === 0 && !row.word ? { ...row, word: game.draft.word } : row));
  const misfit = ({ word, colours }: Row) =>
    lengthOf(word) !== game.length || colours.some((given) => given && given.length !== game.length);
  if (rows.length === 0 || rows.some(misfit)) {
    return { ...game, problem: `Paste words of ${game.length} letters with their colours, such as crane BYBBG` };
  }
  if (rows.some(({ colours }) => colours.length > game.boards)) {
    return { ...game, problem: `This game has ${counted(game.boards, "board")}. Its title changes that` };
  }
  if (game.rows.length + rows.length > mostRows(game))
    return { ...game, problem: "The board has no room for those rows" };
  if (rows.length === 1 && rows[0].colours.length === 0) return { ...game, edit: null, draft: rows[0], cursor: 0 };
  return withRows({ ...game, draft: EMPTY }, [...game.rows, ...rows]);
}

/** The game after an action. `advised` is the word that waits in an empty next row, if one does. */
export function reduce(before: Game, action: Action, advised = ""): Game {
  const game = { ...before, problem: undefined };
  const { at, row } = openRow(game);
  const waiting = !game.edit && !row.word && advised !== "";
  const taken = waiting ? withOpenRow(game, { word: advised, colours: [] }) : game;
  const closed = isOver(game) && !game.edit;

  switch (action.type) {
    case "letter": {
      if (closed || isComplete(game)) return game;
      const word = row.word + action.letter;
      // A whole row of G, Y and B is no word, but the colours of the advised one.
      const areColours = advised && !game.edit && word.length === game.length && /^[gyb]{4,}$/.test(word);
      if (areColours) return withOpenRow(game, { word: advised, colours: [word.toUpperCase()] }, game.length);
      return withOpenRow(game, { ...row, word });
    }
    case "erase": {
      const { board, place } = tileAt(game, game.cursor - 1);
      if (board !== undefined) return { ...paint(game, board, place, "B"), cursor: game.cursor - 1 };
      const word = [...row.word].slice(0, -1).join("");
      return withOpenRow(game, { word, colours: word || game.edit ? row.colours : [] });
    }
    case "colour": {
      const { board, place } = tileAt(game, game.cursor);
      if (board === undefined || !isComplete(game)) return game;
      return { ...paint(game, board, place, action.colour), cursor: game.cursor + 1 };
    }
    case "step": {
      const last = openBoards(game, at).length * game.length;
      return isComplete(game) ? { ...game, cursor: Math.min(Math.max(game.cursor + action.by, 0), last) } : game;
    }
    case "tap": {
      const opened = action.at === at ? taken : open(game, action.at);
      if (opened.problem || !isComplete(opened)) return opened;
      const colour = coloursOf(opened)[action.board][action.place];
      // The advised word shows no colours, so its first tap must not turn a known green to grey.
      const keepsGreen = waiting && action.at === at && colour === "G";
      return paint(opened, action.board, action.place, keepsGreen ? "G" : nextColour(colour));
    }
    case "enter": {
      if (closed) return game;
      // Enter after a bare word leads to its colours. It must not take them all for grey.
      const bare = openRow(taken).row;
      const uncoloured = isComplete(taken) && bare.colours.length === 0;
      return uncoloured ? withOpenRow(taken, { ...bare, colours: coloursOf(taken) }) : commit(taken);
    }
    case "win": {
      const colours = coloursOf(taken).map((given) => given && "G".repeat(game.length));
      return isComplete(taken) ? commit(withOpenRow(taken, { ...openRow(taken).row, colours })) : commit(taken);
    }
    case "take": {
      const opened = open(game, game.rows.length);
      return opened.problem ? opened : { ...opened, cursor: 0, draft: { word: action.word, colours: [] } };
    }
    case "open":
      return open(game, action.at);
    case "cancel":
      return game.edit ? withRows(game, game.rows) : { ...game, draft: EMPTY, cursor: 0 };
    case "remove":
      return withRows(game, game.rows.toSpliced(at, 1));
    case "paste":
      return paste(game, action.rows);
  }
}

export function readGame(values: Values): Game {
  const read = (text = "") => readRow(text, values.lang);
  const shape = { length: wordLength(values), boards: boardCount(values) };
  const blank = { ...shape, rows: [], draft: read(values.draft), edit: null, cursor: 0 };
  const game = withRows(blank, (values.rows ?? "").split(" ").filter(Boolean).map(read));
  const at = Number(values.edit) - 1;
  const edit = game.rows[at] ? { at, row: values.edited ? read(values.edited) : game.rows[at] } : game.edit;
  return { ...game, edit, cursor: Number(values.cursor) || 0 };
}

export function gameValues({ rows, draft, edit, cursor }: Game): Values {
  return {
    rows: rows.map(rowText).join(" "),
    draft: rowText(draft),
    edit: edit ? String(edit.at + 1) : "",
    edited: edit ? rowText(edit.row) : "",
    cursor: cursor > 0 ? String(cursor) : "",
  };
}
