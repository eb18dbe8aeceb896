// The theme, the palette and the size of the screen.
import { effect, signal } from "@preact/signals";
import { recall, remember, type Values } from "./storage";

/** `theme` is "light", "dark" or absent, and `blind` is set for the colour-blind palette. */
export const looks = signal<Values>({});

/** Whether there is room for the advice beside the board. */
export const wide = signal(false);

/** An early release kept the theme and the palette under keys of their own. */
function earliestLooks(): Values {
  try {
    const [theme, blind] = ["theme", "colour-blind"].map((key) => JSON.parse(localStorage.getItem(key) ?? "null"));
    return { theme: theme ?? "", blind: blind ? "1" : "" };
  } catch {
    return {};
  }
}

export function followLooks(): void {
  looks.value = { ...earliestLooks(), ...recall("looks") };
  effect(() => {
    const { theme = "", blind } = looks.value;
    Object.assign(document.documentElement.dataset, { theme, palette: blind ? "colour-blind" : "" });
    remember("looks", looks.value);
  });
  const screen = matchMedia("(min-width: 860px)"); // as in the style sheets
  const measure = () => {
    wide.value = screen.matches;
  };
  screen.addEventListener("change", measure);
  measure();
}
