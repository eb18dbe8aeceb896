// A word in its colours.
import { h } from "./dom.js";
import { upper } from "./text.js";

const COLOURS = { G: "green", Y: "yellow", B: "grey" };
const colourAt = (feedback, place) => (feedback[place] in COLOURS ? feedback[place] : "B");

export function tiles(word, feedback) {
  const letters = [...upper(word)];
  const spoken = letters.map((letter, i) => `${letter} ${COLOURS[colourAt(feedback, i)]}`).join(", ");
  const faces = letters.map((letter, i) => h(`span.tile.${colourAt(feedback, i)}`, {}, letter));
  return h("span.tiles", { role: "img", "aria-label": spoken }, faces);
}

// Pressing a tile moves it to the next colour; G, Y and B set it from the keyboard.
export function tileButtons(word, feedback, name, recolour) {
  const letters = [...upper(word)];
  const buttons = letters.map((letter, place) => {
    const colour = colourAt(feedback, place);
    const set = (next) => recolour(letters.map((_, i) => (i === place ? next : colourAt(feedback, i))).join(""));
    const onkeydown = ({ key, ctrlKey, metaKey }) => {
      if (key.toUpperCase() in COLOURS && !ctrlKey && !metaKey) set(key.toUpperCase());
    };
    const attributes = {
      "aria-label": `${name}, letter ${place + 1}, ${letter}: ${COLOURS[colour]}`,
      "data-key": `${name} ${place}`,
      onclick: () => set({ B: "Y", Y: "G", G: "B" }[colour]),
      onkeydown,
    };
    return h(`button.tile.${colour}`, attributes, letter);
  });
  return h(`span.tiles.large${letters.length > 7 ? ".crowded" : ""}`, {}, buttons);
}

export function legend() {
  const entries = [["B", "absent"], ["Y", "elsewhere"], ["G", "in place"]];
  return h("p.legend.soft", {}, entries.map(([colour, text]) => h("span", {}, tiles("a", colour), ` ${text}`)));
}
