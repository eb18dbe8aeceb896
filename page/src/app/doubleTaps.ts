const DOUBLE_TAP_MS = 350;

/** A tap may put a new button under the finger, and the second half of a double tap must not press that. */
export function ignoreDoubleTaps(): void {
  let last: { event: MouseEvent; button: Element | null; text?: string | null } | undefined;
  const onClick = (event: MouseEvent) => {
    if (event.detail === 0 || !(event.target instanceof Element)) return; // the keyboard pressed it
    const button = event.target.closest("button, a");
    const soon = last && event.timeStamp - last.event.timeStamp < DOUBLE_TAP_MS;
    const near = last && Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < 12;
    const changed = button !== last?.button || button?.textContent !== last?.text;
    if (soon && near && changed && last?.button && !button?.matches(".tile, .key")) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { event, button, text: button?.textContent };
  };
  addEventListener("click", onClick, true);
}
