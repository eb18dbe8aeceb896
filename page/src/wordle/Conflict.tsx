// What is offered when no word fits the rows.
import { rowText } from "../board/rows";
import { MiniBoard } from "../board/Tile";
import { move, place } from "../state/address";
import { Button } from "../ui/parts";
import { closeSheet } from "../ui/Sheet";
import { counted, listed, whole } from "../ui/text";
import { type Advice, shown } from "./AdvicePanel";
import type { Game } from "./game";
import { LISTS } from "./setup";

/** The first board that no word fits, or -1. */
export const stuckBoard = (advice: Advice) => advice.boards.findIndex(({ conflicts }) => conflicts.length > 0);

export function conflictTitle(advice: Advice): string {
  return advice.boards.length > 1 ? `No word fits board ${stuckBoard(advice) + 1}` : "No word fits";
}

export function conflictCause(advice: Advice): string {
  const rows = advice.boards[stuckBoard(advice)].conflicts.map(String);
  return rows.length > 1 ? `Rows ${listed(rows)} disagree.` : `Row ${rows[0]} rules out every word.`;
}

export function Conflict({ advice, game }: { advice: Advice; game: Game }) {
  const { hint, exclude } = place.value.values;
  const board = stuckBoard(advice);
  const repairs = advice.repairs.filter((repair) => repair.board === board + 1).slice(0, 4);
  const apply = (changes: Record<string, string>) => {
    closeSheet();
    move(changes);
  };
  const repair = (at: number, feedback: string) => {
    const rows = game.rows.with(at, { ...game.rows[at], colours: game.rows[at].colours.with(board, feedback) });
    apply({ rows: rows.map(rowText).join(" ") });
  };
  return (
    <>
      <p>
        {conflictCause(advice)}{" "}
        {repairs.length > 0 ? "Is one of these what your game shows?" : "Tap a row on the board to correct it."}
      </p>
      {repairs.map(({ row, feedback, remaining, likeliest }) => (
        <button type="button" class="pick" key={row + feedback} onClick={() => repair(row - 1, feedback)}>
          Row {row}
          <MiniBoard rows={[{ word: game.rows[row - 1].word, feedback }]} />
          <span class="soft">
            fits {hint ? counted(remaining, "word") : shown(likeliest, advice)}
            {!hint && remaining > 1 && ` +${whole(remaining - 1)}`}
          </span>
        </button>
      ))}
      {Object.entries(advice.boards[board].other_lists).map(([name, count]) => (
        <Button key={name} onClick={() => apply({ words: name === "nyt" ? "" : name, lang: "" })}>
          Use the list “{LISTS[name as keyof typeof LISTS] ?? name}”: {counted(count, "match", "matches")}
        </Button>
      ))}
      {exclude && <Button onClick={() => apply({ exclude: "" })}>Allow the words that were left out</Button>}
    </>
  );
}
