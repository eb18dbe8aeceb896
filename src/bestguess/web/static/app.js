// @ts-check
// Shows the view that the address names.
import { fill, h } from "./dom.js";
import { checkbox, link, select, valuesOf } from "./forms.js";
import { hasEngine } from "./requests.js";
import { closeSheets, sheet } from "./sheets.js";
import { address, arrive, recall, remember, state, viewName } from "./state.js";
import help from "./views/help.js";
import { wordLength } from "./wordle/game.js";

/**
 * @typedef {import("./state.js").Values} Values
 * @typedef {object} View
 * @property {unknown} nodes
 * @property {import("./panel.js").Panel[]} panels
 * @property {(values: Values) => void} update
 * @property {(picture: Blob) => void} [take] A screenshot that was pasted or dropped.
 * @property {(last: Values) => Values} [resume] What a bare address opens, given the view's last state.
 */

/** @type {Record<string, () => View>} */
const VIEWS = { help };
const DOUBLE_TAP_MS = 350;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** @type {(View & {name: string}) | null} */
let current = null;

/** @param {boolean} arriving By a link or a load, and not by a step within a view. */
async function show(arriving) {
  // The other views wait until they are wanted, so that the first advice comes sooner.
  if (viewName() && !Object.hasOwn(VIEWS, viewName())) Object.assign(VIEWS, await import("./views/engine.js"));
  const name = Object.hasOwn(VIEWS, viewName()) ? viewName() : "help";
  const [left, focused] = [current, document.activeElement !== document.body];
  closeSheets();
  if (current?.name !== name) {
    for (const panel of current?.panels ?? []) panel.stop();
    current = { name, ...VIEWS[name]() };
    fill(main, current.nodes);
    main.dataset.view = name;
  }
  const bare = arriving && !location.hash.includes("?") && !history.state;
  const values = bare ? (current.resume ?? ((last) => last))(recall(name)) : state();
  // Marked as visited, so that Back finds it as it was. The token has become a cookie by now.
  history.replaceState(history.state ?? {}, "", location.pathname + address(name, values));
  remember(name, values);
  for (const tab of document.querySelectorAll("nav a")) {
    tab.setAttribute("aria-current", tab.getAttribute("href") === `#/${name}` ? "page" : "false");
  }
  document.body.style.setProperty("--letters", String(wordLength(values)));
  current.update(values);
  const heading = main.querySelector("h1");
  document.title = `${heading?.textContent} · bestguess`;
  if (left && left !== current) {
    heading?.focus();
    scrollTo(0, 0);
  } else if (focused && document.activeElement === document.body) heading?.focus({ preventScroll: true });
}

function applyLooks() {
  const { theme, blind } = recall("looks");
  Object.assign(document.documentElement.dataset, { theme: theme ?? "", palette: blind ? "colour-blind" : "" });
}

function more() {
  const { theme, blind } = recall("looks");
  const themes = [
    ["", "Automatic"],
    ["light", "Light"],
    ["dark", "Dark"],
  ];
  const onchange = () => {
    remember("looks", valuesOf(looks));
    applyLooks();
  };
  const looks = h(
    "div.fields",
    { onchange },
    select("Theme", "theme", themes, theme),
    checkbox("Colour-blind colours", "blind", blind),
  );
  const views = [
    link("Review a game", "#/review"),
    link("Practice: learn from your slips", "#/practice"),
    link("Openers: how good is yours?", "#/openers"),
    link("Explorer: where a guess leads", "#/explorer"),
  ];
  const elsewhere =
    "Game review, the journal, Hangman and proven advice need the engine, which this site was built without.";
  sheet("More", hasEngine ? h("div.stack", { onclick: closeSheets }, views) : h("p", {}, elsewhere), looks);
}

// A tap that moves the game on puts a new button under the finger. Its twin must not press that.
function ignoreDoubleTaps() {
  let tap = { time: -DOUBLE_TAP_MS, x: 0, y: 0, repeatable: true };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    if (!event.detail || !(event.target instanceof Element) || event.target.closest("label")) return;
    const near = Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < 12;
    if (near && !tap.repeatable && event.timeStamp - tap.time < DOUBLE_TAP_MS) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const repeatable = !event.target.closest("button:not(.tile)");
    tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeatable };
  };
  addEventListener("click", onclick, true);
}

/** The earlier page kept the theme and the palette under keys of their own. */
function adoptEarlierLooks() {
  try {
    const [theme, blind] = ["theme", "colour-blind"].map((key) => JSON.parse(localStorage.getItem(key) ?? "null"));
    remember("looks", { theme: theme ?? "", blind: blind ? "1" : "", ...recall("looks") });
  } catch {
    // Without storage there is nothing to adopt.
  }
}

/** @param {Event} event @param {DataTransfer | null} data */
function offerPicture(event, data) {
  const picture = [...(data?.files ?? [])].find((file) => file.type.startsWith("image/"));
  if (!picture || !current?.take) return;
  event.preventDefault();
  current.take(picture);
}

adoptEarlierLooks();
applyLooks();
ignoreDoubleTaps();
document.getElementById("more")?.addEventListener("click", more);
addEventListener("paste", (event) => offerPicture(event, event.clipboardData));
addEventListener("drop", (event) => offerPicture(event, event.dataTransfer));
addEventListener("dragover", (event) => current?.take && event.preventDefault());
arrive();
addEventListener("popstate", arrive);
addEventListener("hashchange", () => show(true));
addEventListener("statechange", () => show(false));
show(true);
