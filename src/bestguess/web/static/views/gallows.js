// The gallows, for any number of lives.
import { h } from "../dom.js";

const STROKES = [
  "M8 114h60", "M24 114V8", "M24 8h54", "M24 32 48 8", "M78 8v16",
  "M78 24a11 11 0 1 0 .1 0", "M78 46v32", "M78 54 62 68", "M78 54l16 14", "M78 78 65 100", "M78 78l13 22",
];
const FRAME = 5;

// With few lives the frame stands from the start. Only the last miss completes the figure.
export function gallows(misses, lives) {
  const given = Math.min(Math.max(STROKES.length - lives, 0), FRAME);
  const drawn = given + Math.floor(((STROKES.length - given) * Math.min(misses, lives)) / lives);
  const label = `Gallows: ${Math.min(misses, lives)} of ${lives} lives lost`;
  const paths = STROKES.map((d, i) => h(i < drawn ? "path" : "path.ahead", { d }));
  return h("svg.gallows", { viewBox: "0 0 104 122", role: "img", "aria-label": label }, paths);
}
