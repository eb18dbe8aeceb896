// A line that says what was just done, with the way to take it back.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lastMove, undo } from "../state/address";
import { Icon } from "./Icon";
import { sentence } from "./text";

const SHOWN_MS = 10_000;
const current = signal<{ text: string; undo?: () => unknown; move?: object } | null>(null);

export function toast(text: string, undo?: () => unknown): void {
  current.value = { text, undo };
}

/** Tells of the move that was just made. It goes with the next one, which its Undo must not take back instead. */
export function toastMove(text: string): void {
  current.value = { text, undo, move: lastMove() };
}

function dismissToast(): void {
  current.value = null;
}

/** Runs an action that has no place of its own for a failure, and so says it in a toast. */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    toast(sentence((error as Error).message));
  }
}

export function Toast() {
  const outdated = current.value?.move && current.value.move !== lastMove();
  const shown = outdated ? null : current.value;
  useEffect(() => {
    const timer = setTimeout(dismissToast, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const takeBack = () => {
    dismissToast();
    attempt(() => shown?.undo?.());
  };
  return (
    <div role="status">
      {shown && (
        <div class="toast">
          <span>{shown.text}</span>
          {shown.undo && (
            <button type="button" onClick={takeBack}>
              Undo
            </button>
          )}
          <button type="button" aria-label="Dismiss" onClick={dismissToast}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
