// Every change to the journal goes through here, so that views see it and it can be undone.
import { signal } from "@preact/signals";
import { engine } from "../engine";
import { recall, remember } from "../state/storage";
import { journalChanges } from "../ui/reply";
import { closeSheet } from "../ui/Sheet";
import { toast } from "../ui/Toast";

/** Waits for a request that writes to the journal, and then has the views ask again. */
export async function changeJournal<Result>(request: Promise<Result>): Promise<Result> {
  try {
    return await request;
  } finally {
    journalChanges.value += 1; // even a failure may have kept part of its work
  }
}

/** How many changes of this visit can be taken back. The journal remembers more, which no stray tap should reach. */
export const undoable = signal(0);

export async function undoJournal(): Promise<void> {
  await changeJournal(engine.ask("/page/journal/undo", {}));
  undoable.value -= 1;
  toast("Taken back.");
}

/** Says what was done, with Undo. `afterUndo` puts the view right if that is used. */
export function tell(done: string, afterUndo?: () => void): void {
  undoable.value += 1;
  toast(done, () => undoJournal().then(afterUndo));
}

/** Makes a change, closes the sheet that asked for it, and says what was done, with Undo. */
export async function changeAndTell(request: Promise<unknown>, done: string): Promise<void> {
  await changeJournal(request);
  closeSheet();
  tell(done);
}

/** Release 1.3 kept the user's name in chats in the browser. It belongs in the journal, so that backups have it. */
export async function adoptStoredName(): Promise<void> {
  const { player } = recall("me");
  if (!player) return;
  await changeJournal(engine.ask("/page/journal/claim", { player }));
  remember("me", {});
}
