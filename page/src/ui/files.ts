// Getting files and text into the page, and out of it.
import { useLayoutEffect } from "preact/hooks";
import { sheetIsOpen } from "./Sheet";
import { toast } from "./Toast";

/** Opens the device's chooser of files. */
export function chooseFile(accept: string, onFile: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  input.onchange = () => {
    if (input.files?.[0]) onFile(input.files[0]);
    input.remove();
  };
  document.body.append(input); // Safari forgets a chooser that is not in the page
  input.click();
}

export function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("that file could not be read"));
    reader.readAsDataURL(new Blob([blob]));
  });
}

export function download(name: string, blob: Blob): void {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();
}

/** Copies an element's text. Plain HTTP has no navigator.clipboard, but a selection can be copied anywhere. */
export function copyText(element: HTMLElement | null): boolean {
  if (element) getSelection()?.selectAllChildren(element);
  return document.execCommand("copy");
}

export interface Receiver {
  text?: (text: string) => void;
  picture?: (picture: Blob) => void;
}

let viewReceiver: Receiver = {};

/** Has the view take what is pasted or dropped anywhere outside a field. */
export function usePaste(receiver: Receiver): void {
  useLayoutEffect(() => {
    viewReceiver = receiver;
    return () => {
      viewReceiver = {};
    };
  });
}

/** Listens for pastes and drops from now on. `fallback` takes those that the view does not. */
export function followPastes(fallback: Required<Receiver>): void {
  const receive = (event: Event, data: DataTransfer | null) => {
    const { text, picture } = { ...fallback, ...viewReceiver };
    const files = [...(data?.files ?? [])];
    const image = files.find((file) => file.type.startsWith("image/"));
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (!image && (inField || sheetIsOpen())) return;
    event.preventDefault();
    if (image) picture(image);
    else if (files.length > 0) toast("That is not a picture. The journal's Import reads other files.");
    else text(data?.getData("text") ?? "");
  };
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
