// What the browser remembers between visits. docs/formats.md lists the keys.

/** The fields of an address, a form or a stored record. An empty field is left out. */
export type Values = Record<string, string | undefined>;

// Where the browser refuses storage, things last until the page closes.
const unstored = new Map<string, Values>();

export function recall(key: string): Values {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`bestguess ${key}`) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

export function remember(key: string, values: Values): void {
  try {
    localStorage.setItem(`bestguess ${key}`, JSON.stringify(values));
  } catch {
    unstored.set(key, values);
  }
}
