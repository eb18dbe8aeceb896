// The helper's board, or its several boards.
import { useEffect, useRef } from "preact/hooks";
import { isWin } from "../board/rows";
import { Board } from "../board/Screen";
import { Tiles, type TilesProps } from "../board/Tile";
import { wide } from "../state/looks";
import { range } from "../ui/text";
import { type Action, coloursOf, type Game, isComplete, isOver, mostRows, openBoards, openRow, tileAt } from "./game";

interface BoardsProps {
  game: Game;
  advised: string;
  shakes: number;
  dispatch: (action: Action) => void;
}

/** The rows of one board, down to the next one or to the one that solved it. */
function rowsOf({ game, advised, shakes, dispatch }: BoardsProps, board: number): TilesProps[] {
  const open = openRow(game);
  const rowAt = (at: number): TilesProps => {
    const name = game.boards > 1 ? `Board ${board + 1}, row ${at + 1}` : `Row ${at + 1}`;
    const shared = { name, length: game.length, onTap: (place: number) => dispatch({ type: "tap", at, board, place }) };
    if (at !== open.at) {
      const row = game.rows[at] ?? game.draft;
      // The earlier rows of several boards are too small to aim at, so a tap only opens them.
      const onTap = game.boards > 1 ? () => dispatch({ type: "open", at }) : shared.onTap;
      return { ...shared, onTap, word: row.word, colours: row.word && row.colours[board], state: "entered" };
    }
    if (!open.row.word && advised && !game.edit) return { ...shared, word: advised, state: "advised" };
    const coloured = open.row.colours.length > 0;
    // A word that has not been coloured shows only the greens that it starts with.
    const colours = coloured ? coloursOf(game)[board] : coloursOf(game)[board].replaceAll("B", "?");
    const cursor = tileAt(game, game.cursor);
    const showsCursor = isComplete(game) && cursor.board === board;
    return {
      ...shared,
      word: open.row.word,
      colours: open.row.word && colours,
      state: "open",
      shakes,
      cursor: showsCursor ? cursor.place : undefined,
    };
  };
  const count = game.rows.length + (isOver(game) ? 0 : 1);
  const shownHere = (at: number) => game.boards === 1 || openBoards(game, at).includes(board);
  return range(count).filter(shownHere).map(rowAt);
}

export function HelpBoards(props: BoardsProps) {
  const { game } = props;
  const stage = useRef<HTMLDivElement>(null);
  // Many boards scroll, and follow the tile that the keyboard has reached.
  useEffect(() => {
    stage.current?.querySelector(".cursor, .advised, .open")?.scrollIntoView({ block: "nearest" });
  }, [game.cursor, game.rows.length]);
  if (game.boards === 1) return <Board rows={rowsOf(props, 0)} height={mostRows(game)} length={game.length} />;
  // A wide screen has room for the rows to come, and a phone has not.
  const height = wide.value && game.boards <= 4 ? mostRows(game) : Math.min(game.rows.length + 1, mostRows(game));
  const padded = (rows: TilesProps[]) =>
    range(height).map((at) => rows[at] ?? { length: game.length, state: "entered" });
  return (
    <div
      class="stage several"
      ref={stage}
      style={{ "--letters": game.length, "--rows": height, "--bands": Math.ceil(game.boards / 2) }}
    >
      {range(game.boards).map((board) => (
        <div key={board} class={game.rows.some(({ colours }) => isWin(colours[board])) ? "solved" : ""}>
          {padded(rowsOf(props, board)).map((row, at) => (
            <Tiles key={at} {...row} />
          ))}
        </div>
      ))}
    </div>
  );
}
