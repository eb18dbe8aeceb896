// @ts-check
// What the library says beside a reply, with a button in place of the terminal's remedy.
import { h } from "./dom.js";
import { button } from "./forms.js";
import { inBrowser } from "./requests.js";
import { sentence } from "./text.js";

/** @typedef {import("./replies.js").Notice} Notice */

/** These describe the game, and so follow the reply. The others warn, and lead it. */
const QUIET = ["known-days", "unknown-days", "unofficial", "usual-par"];

/** @param {Notice[]} notices */
export const warnings = (notices) =>
  notices.filter(({ code }) => !QUIET.includes(code)).map(({ text }) => h("p.notice", {}, sentence(text)));

/** @param {Notice[]} notices @param {() => void} fetchDays */
export const remarks = (notices, fetchDays) =>
  notices
    .filter(({ code }) => QUIET.includes(code))
    .map(({ code, text }) => [
      h("p.soft", {}, text),
      code === "unknown-days" && !inBrowser && button("Fetch the missing days from the NYT", fetchDays),
    ]);
