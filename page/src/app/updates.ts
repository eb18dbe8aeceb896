import { effect } from "@preact/signals";
import { engine } from "../engine";

/**
 * Reloads into a new version of the site if it arrives before the player has touched anything.
 * After that it waits for the next visit, or for the button under More, so it never interrupts a game.
 */
export function updateWhileIdle(underWay: () => boolean): void {
  const stop = effect(() => {
    if (!underWay()) engine.update.value?.();
  });
  for (const event of ["pointerdown", "keydown", "paste", "drop"]) addEventListener(event, stop, { once: true });
}
