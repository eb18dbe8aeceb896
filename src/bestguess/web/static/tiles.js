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
