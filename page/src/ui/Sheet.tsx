// A sheet rises over the view, so that what was asked for is in sight and the game stays put. One is open at a time.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";

const current = signal<{ key: number; title: string; content: ComponentChildren } | null>(null);
let opened = 0;

export function openSheet(title: string, content: ComponentChildren): void {
  current.value = { key: ++opened, title, content };
}

export function closeSheet(): void {
  current.value = null;
}

export const sheetIsOpen = () => current.value !== null;

export function Sheets() {
  const dialog = useRef<HTMLDialogElement>(null);
  const sheet = current.value;
  useLayoutEffect(() => {
    if (!sheet) return dialog.current?.close();
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[autofocus]")?.focus();
  }, [sheet]);
  // A stray tap beside a form must not drop what was typed in it.
  const onClick = ({ target }: Event) => {
    if (target === dialog.current && !dialog.current?.querySelector("form")) closeSheet();
  };
  const onClose = () => dialog.current?.open || closeSheet();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog already
    <dialog ref={dialog} aria-labelledby="sheet-title" onClose={onClose} onClick={onClick}>
      {sheet && (
        <div class="stack" key={sheet.key}>
          <div class="spread">
            <h2 id="sheet-title">{sheet.title}</h2>
            <button type="button" class="plain" aria-label="Close" onClick={closeSheet}>
              <Icon name="close" />
            </button>
          </div>
          {sheet.content}
        </div>
      )}
    </dialog>
  );
}
