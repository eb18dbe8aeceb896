// Words in an address, in a form that nobody can read at a glance. This hides them, and does not lock them.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

export interface Entry {
  word: string;
  meaning: string | null;
}

const VERSION = 1;

export function pack(entries: Entry[]): string {
  const text = JSON.stringify({
    version: VERSION,
    words: entries.map(({ word, meaning }) => (meaning ? [word, meaning] : [word])),
  });
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The entries of a packed list, or null if it was cut short, changed or made by a later release. */
export function unpack(packed: string): Entry[] | null {
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    const { version, words } = JSON.parse(strFromU8(inflateSync(bytes)));
    if (version !== VERSION) return null;
    return words.map(([word, meaning]: [string, string?]) => ({ word, meaning: meaning ?? null }));
  } catch {
    return null;
  }
}
