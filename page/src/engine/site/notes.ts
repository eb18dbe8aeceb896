// The engine's few notes in local storage, which a browser may refuse.

export function recall(key: string): Record<string, string> {
  try {
    return JSON.parse(localStorage.getItem(`bestguess ${key}`) ?? "{}");
  } catch {
    return {};
  }
}

export function remember(key: string, values: Record<string, string>): void {
  try {
    localStorage.setItem(`bestguess ${key}`, JSON.stringify(values));
  } catch {
    // The visitor is then asked again.
  }
}

export function forget(key: string): void {
  localStorage.removeItem(`bestguess ${key}`);
}
