// The ways into a review, and from it into the journal.
import { type Row, squaresOf } from "../board/rows";
import { engine } from "../engine";
import { changeJournal, tell } from "../journal/changes";
import { go, jot, place } from "../state/address";
import { dayName } from "../state/days";
import type { Values } from "../state/storage";
import { warningsOf } from "../ui/reply";
import { toast } from "../ui/Toast";
import { sentence, wordsIn } from "../ui/text";
import { setupOf } from "../wordle/setup";

/** Where a game goes, such as "Ann's journal, under 4 November". */
export function whereSaved({ player, puzzle }: Values): string {
  const day = puzzle && dayName(puzzle).replace(/^(Today|Yesterday|No\.)/, (word) => word.toLowerCase());
  return `${player ? `${player}'s` : "your"} journal, ${day ? `under ${day}` : "with no day"}`;
}

/** Saves a reviewed game under the day and the owner that it shows, and gives its id in the journal. */
export async function saveGame(values: Values): Promise<string> {
  const { guesses, answer, puzzle, hard, lang, daily, player, saved, share } = values;
  const game = { guesses: wordsIn(guesses), answer, puzzle: puzzle || null, hard: !!hard, lang, game: daily, player };
  // Squares with no words are kept as any share is.
  const result = await changeJournal(
    guesses
      ? engine.ask("/page/journal/add", { ...game, replacing: Number(saved) || null })
      : engine.ask("/page/journal/import", { text: share, player }),
  );
  const notes = warningsOf(result.notices).map(({ text }) => sentence(text));
  const unsave = () => place.value.view === "review" && jot({ saved });
  if (result.added > 0) tell([`Saved in ${whereSaved(values)}.`, ...notes].join(" "), unsave);
  else toast(notes.join(" ") || "That game is in the journal already.");
  return String(result.id ?? "");
}

/** Saves a game in place of the one that its owner has for that day. */
export async function replaceGame(values: Values): Promise<string> {
  const { games } = await engine.ask("/page/journal/read", { player: values.player, game: values.daily });
  const taken = games.find(({ date, puzzle }) => [date, String(puzzle)].includes(values.puzzle ?? ""));
  return saveGame({ ...values, saved: taken?.id.toString() });
}

/** A game that the journal refuses is still reviewed, and the review offers the ways to save it. */
export async function reviewAndSave(values: Values): Promise<void> {
  const saved = await saveGame(values).catch((refusal) => toast(`Not saved: ${refusal.message}.`));
  go("review", { ...values, saved: saved ?? "" });
}

/** The colours go along as share text, so that a lost game is not taken for a won one. */
export function reviewRows(rows: Row[], setup: Values): void {
  const guesses = rows.map(({ word }) => word).join(" ");
  go("review", { ...setup, guesses, share: rows.map(({ colours }) => squaresOf(colours[0])).join("\n") });
}

/** A share names its own day and mode, so only the list and the owner carry over. */
export function reviewShare(share: string, values: Values): void {
  go("review", { ...setupOf(values), puzzle: "", hard: "", exclude: "", share });
}
