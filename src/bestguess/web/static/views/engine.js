// @ts-check
// The views that need the engine, and so are not on the static site.
export { default as explorer } from "./explorer.js";
export { default as hangman } from "./hangman.js";
export { default as journal } from "./journal.js";
export { default as openers } from "./openers.js";
export { default as play } from "./play.js";
export { default as practice } from "./practice.js";
export { default as review } from "./review.js";
