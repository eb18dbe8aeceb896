// @ts-check
// What both Hangman views show: the gallows, the squares and the letters.
import { h } from "../dom.js";
import { counted, upper } from "../text.js";
import { gallows } from "../views/gallows.js";

export const LATIN = [..."abcdefghijklmnopqrstuvwxyz"];

/** @param {import("../state.js").Values} values */
export const livesOf = ({ lives }) => Number(lives) || 6;

/** @param {number} lives @param {number} left @param {string[]} missed @param {unknown[]} beside */
export function scene(lives, left, missed, ...beside) {
  const misses = missed.length > 0 && ` Missed: ${missed.map(upper).join(" ")}`;
  return h(
    "div.scene",
    {},
    gallows(lives - left, lives),
    h("div.stack", {}, beside, h("p.soft", {}, `${counted(left, "life", "lives")} left.`, misses)),
  );
}

/** Lines break between words only. @param {string} pattern @param {(place: number) => unknown} [blank] */
export function squares(pattern, blank = () => h("span.square", {}, h("span.unseen", {}, "blank"))) {
  /** @type {unknown[][]} */
  const words = [[]];
  for (const [place, mark] of [...pattern].entries()) {
    if (mark === " ") words.push([]);
    else
      words
        .at(-1)
        ?.push(
          mark === "_"
            ? blank(place)
            : h(/[\p{L}\p{M}]/u.test(mark) ? "span.square" : "span.mark", {}, upper(mark.normalize("NFKC"))),
        );
  }
  const node = h(
    "div.squares",
    { role: "group", "aria-label": "The pattern" },
    words.map((word) => h("span.word", {}, word)),
  );
  node.style.setProperty("--letters", String(Math.max(...words.map((word) => word.length))));
  return node;
}

/** Whole alphabets, since a secret's own letters would give it away. @param {string} text */
export function alphabetsOf(text) {
  const isPlain = (/** @type {string} */ mark) => /\p{Ll}|\p{Lo}/u.test(mark) && mark === mark.normalize("NFKD");
  const used = [...text.normalize("NFD")].filter((mark) => /\p{L}/u.test(mark));
  const blocks = new Set(used.map((letter) => (letter.codePointAt(0) ?? 0) & ~127));
  const letters = [...blocks].flatMap((first) =>
    Array.from({ length: 128 }, (_, at) => String.fromCodePoint(first + at)),
  );
  return [...letters.filter(isPlain), ...used];
}

/** Every key keeps its place all game. @param {string[]} letters @param {(letter: string) => Record<string, unknown>} attributes */
export function keys(letters, attributes) {
  const sorted = [...new Set(letters)].sort(new Intl.Collator().compare);
  return h(
    "div.keys",
    { role: "group", "aria-label": "Letters" },
    sorted.map((letter) => h("button.key", { "data-key": `key ${letter}`, ...attributes(letter) }, upper(letter))),
  );
}

// A real keyboard presses the keys on the screen.
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey, repeat }) => {
  if (
    ctrlKey ||
    metaKey ||
    altKey ||
    repeat ||
    (target instanceof Element && target.closest("input, textarea, select, dialog"))
  )
    return;
  const pressed = document.querySelector(`[data-key="key ${CSS.escape(key.toLowerCase())}"]`);
  if (pressed instanceof HTMLElement && !pressed.closest("[inert]")) pressed.click();
});
