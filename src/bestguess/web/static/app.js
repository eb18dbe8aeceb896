// Shows the view that the address names, and keeps the theme.
import { fill } from "./dom.js";
import { mirror } from "./forms.js";
import { state, viewName } from "./state.js";
import explorer from "./views/explorer.js";
import hangman from "./views/hangman.js";
import help from "./views/help.js";
import openers from "./views/openers.js";
import review from "./views/review.js";

// Each view is a function that returns its nodes, its tasks and an update for each new state.
const VIEWS = { help, review, hangman, openers, explorer };
const main = document.querySelector("main");
let current = null;

function open(name) {
  const moved = Boolean(current);
  current?.tasks.forEach((task) => task.stop());
  current = { name, ...VIEWS[name]() };
  fill(main, current.nodes);
  document.title = `${main.querySelector("h1").textContent} · bestguess`;
  if (moved) main.querySelector("h1").focus();
}

function show() {
  const name = Object.hasOwn(VIEWS, viewName()) ? viewName() : "help";
  if (current?.name !== name) open(name);
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash.split("?")[0] === `#/${name}` ? "page" : null;
    // The tab remembers its state, so a look at another view loses no game.
    if (link.ariaCurrent && viewName() === name) link.hash = location.hash;
  }
  mirror(main, state(), current.values);
  current.values = state();
  current.update(state());
}

function keepPreference(id, name, property, encode) {
  const control = document.getElementById(id);
  const apply = () => (document.documentElement.dataset[name] = encode(control[property]));
  try {
    control[property] = JSON.parse(localStorage.getItem(id)) ?? control[property];
    control.addEventListener("change", () => localStorage.setItem(id, JSON.stringify(control[property])));
  } catch {
    // Without storage, the choice lasts until the page closes.
  }
  control.addEventListener("change", apply);
  apply();
}

keepPreference("theme", "theme", "value", String);
keepPreference("colour-blind", "palette", "checked", (on) => (on ? "colour-blind" : ""));
addEventListener("hashchange", show);
addEventListener("statechange", show);
show();
