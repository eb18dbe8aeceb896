// Typing a word, where the engine gives the colours.

/** The word after a letter or "Backspace". A full row takes no more letters. */
export function afterKey(word: string, key: string, length: number): string {
  const letters = [...word];
  if (key === "Backspace") return letters.slice(0, -1).join("");
  return letters.length < length ? word + key : word;
}

/** Why a word cannot be entered yet, if it cannot. */
export function tooShort(word: string, length: number): string | undefined {
  if (!word) return "Type a word first";
  return [...word].length < length ? `Not enough letters: this game takes ${length}` : undefined;
}
