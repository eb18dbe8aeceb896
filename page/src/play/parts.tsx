// What both hosted games draw for a class list.
import { useLayoutEffect } from "preact/hooks";
import { jot, move } from "../state/address";
import { wide } from "../state/looks";
import type { Values } from "../state/storage";
import { Tool } from "../ui/Heading";
import { Button } from "../ui/parts";
import { counted } from "../ui/text";
import { newSeed } from "./deal";

const NO_MOVES = { rows: "", guesses: "", calls: "", draft: "", clue: "" };

/** The list's next word if it has one, and otherwise a new deal. */
export function dealAgain(values: Values, wordsToCome = 0): void {
  const round = values.list && wordsToCome > 0 ? String(Number(values.round ?? 0) + 1) : "";
  move({ ...NO_MOVES, round, seed: round ? values.seed : newSeed() });
}

export function againLabel(values: Values, wordsToCome: number): string {
  if (!values.list) return "Play again";
  return wordsToCome > 0 ? "Next word" : "Start the list again";
}

export function listFact(values: Values, wordsToCome?: number): string | undefined {
  if (!values.list || wordsToCome === undefined) return undefined;
  return wordsToCome > 0 ? `Class list, ${counted(wordsToCome, "word")} to come` : "Class list, last word";
}

export function ClueButton({ clue, values }: { clue?: string | null; values: Values }) {
  return clue && !values.clue ? <Button onClick={() => jot({ clue: "1" })}>Clue</Button> : null;
}

/** Fills the screen with the game, for a room to see. */
export function ProjectorTool({ values }: { values: Values }) {
  const on = !!values.projector;
  useLayoutEffect(() => {
    document.documentElement.classList.toggle("projector", on);
    return () => document.documentElement.classList.remove("projector");
  }, [on]);
  function toggle() {
    jot({ projector: on ? "" : "1" });
    // The mode is of use even where the browser refuses the whole screen.
    const change = on ? document.exitFullscreen?.() : document.documentElement.requestFullscreen?.();
    change?.catch(() => {});
  }
  return wide.value || on ? <Tool icon="screen" label={on ? "Leave" : "Projector"} onClick={toggle} /> : null;
}
