// Hangman: the pattern, a keyboard shaded by the chance of a hit, and the letter tables.
import { badge, card, facts, fill, growing, h, notices, page, soft, table } from "../dom.js";
import { fields, form, numbers, select, settings, submit, textField } from "../forms.js";
import { languageField } from "../lists.js";
import { change, state } from "../state.js";
import { Task } from "../task.js";
import { counted, leftOut, percent, polite, upper, whole } from "../text.js";
import { gallows } from "./gallows.js";

const lives = () => Number(state().lives || 6);

export default function hangman() {
  const [advice, tables] = [new Task("hangman/suggest"), new Task("hangman/tables")];
  const entry = form(
    {},
    textField("Pattern, with _ for each blank", "pattern", "_a___a"),
    fields(textField("Missed letters", "missed"), submit("Advise")),
    advice.error,
  );
  const options = settings(() => ({}), select("Lives", "lives", numbers(1, 20, 6)), languageField());
  const toggle = h("button", { onclick: () => change({ tables: state().tables ? "" : "1" }) }, "Letter tables");

  function update({ pattern, missed, lang, tables: wanted }) {
    if (pattern) advice.run({ pattern, missed, lang, lives: lives() }, render, headline);
    else advice.show(start());
    toggle.ariaExpanded = String(Boolean(wanted));
    if (wanted) tables.run({ lang }, renderTables, () => "The letter tables are shown");
    else tables.show();
  }

  const left = card("Your game", entry, options, toggle, tables.error);
  return { nodes: page("Hangman", "The letter to call next, for a word or a whole phrase.", left, [advice.nodes, tables.nodes]), tasks: [advice, tables], update };
}

function start() {
  const choose = ([, n]) => h("button", { onclick: () => change({ pattern: "_".repeat(n), missed: "" }) }, n);
  return card("How many letters has the word?", h("div.chips", {}, numbers(3, 12).map(choose)));
}

function headline(advice) {
  if (advice.solved) return "Solved";
  return advice.suggestions.length ? `Call “${upper(advice.suggestions[0].letter)}”` : "No letter is left";
}

function render(advice) {
  const left = advice.source === "model" ? "No dictionary word fits" : `${counted(advice.remaining, "candidate")}`;
  const standing = facts([["Lives left", advice.lives_left], ["Missed", [...upper(advice.missed)].join(" ") || "none"]]);
  const scene = h("div.scene", {}, gallows(lives() - advice.lives_left, lives()), h("div.stack", {}, standing, soft(`${left} (${advice.word_list})`)));
  const rows = advice.suggestions.map((s) => [[h("b", {}, upper(s.letter)), " ", s.proven && !advice.unlisted_probability && badge("proven")], percent(s.hit_probability), percent(s.win_probability), s.expected_misses.toFixed(2)]);
  const words = (candidates) => h("p", {}, candidates.map((c) => `${upper(c.word)}\u00a0${percent(c.probability * (1 - advice.unlisted_probability))}`).join(", "));
  return [
    notices(advice),
    card(headline(advice), scene, caller(advice)),
    rows.length > 0 && card("Best letters", table("Best letters", ["Letter", ">Hit", ">Win", ">Misses to come"], rows)),
    !advice.solved && advice.candidates.length > 0 && card("Likeliest words", growing(polite(advice.candidates), 12, words), leftOut(advice.candidates) && soft(leftOut(advice.candidates))),
  ];
}

// Pick a letter, then mark the squares where it fell, or none for a miss.
function caller({ pattern, missed, hit_probabilities: chances, suggestions, solved }) {
  const box = h("div.stack");
  const squares = [...pattern];
  const latin = state().lang === "ru" ? [] : [..."abcdefghijklmnopqrstuvwxyz"];
  const open = [...new Set([...latin, ...Object.keys(chances)])].filter((c) => !(pattern + missed).includes(c));
  open.sort(new Intl.Collator().compare);

  function show(letter, marked) {
    const square = (c, i) => {
      if (c !== "_") return h(/[\p{L}\p{M}]/u.test(c) ? "span.square" : "span.square.gap", {}, upper(c));
      const onclick = () => show(letter, marked.includes(i) ? marked.filter((at) => at !== i) : [...marked, i]);
      const label = `${upper(letter)} in square ${i + 1}`;
      return h("button.square", { "aria-label": label, "aria-pressed": String(marked.includes(i)), "data-key": `square ${i}`, onclick }, marked.includes(i) && upper(letter));
    };
    const key = (c) => {
      const attributes = { share: chances[c] ?? 0, "aria-pressed": String(c === letter), "data-key": `key ${c}`, onclick: () => show(c, []) };
      return h("button.key", attributes, h("b", {}, upper(c)), " ", h("small", {}, percent(chances[c] ?? 0, 0)));
    };
    const hit = () => change({ pattern: squares.map((c, i) => (marked.includes(i) ? letter : c)).join("") });
    const record = marked.length ? hit : () => change({ missed: missed + letter });
    fill(
      box,
      h("div.squares", { role: "group", "aria-label": "The pattern" }, squares.map(square)),
      !solved && [
        soft(`Tap the squares where “${upper(letter)}” appeared, if any.`),
        h("button.primary", { "data-key": "record", onclick: record }, `Record “${upper(letter)}” as a ${marked.length ? "hit" : "miss"}`),
        soft("Called another letter? Each key shows its chance of a hit."),
        h("div.keys", { role: "group", "aria-label": "Letters" }, open.map(key)),
      ],
    );
  }

  show(suggestions[0]?.letter ?? open[0] ?? "?", []);
  return box;
}

function renderTables(tables) {
  const shaded = (presence, words) => Object.entries(presence).map(([c, n]) => h("span.shade", { share: n / words, title: percent(n / words) }, upper(c)));
  const calls = (t) => [...t.first_hit].map((c, i) => `${upper(c)}\u00a0${percent(t.first_hit_chances[i], 0)}`).join(", ");
  const rows = Object.entries(tables.by_length).map(([length, t]) => [length, whole(t.words), shaded(t.presence, t.words), calls(t)]);
  return card(
    "Letter tables",
    soft(`${counted(tables.words, "word")} (${tables.word_list}). Stronger shading means more words.`),
    facts([["In running text", upper(tables.text_order)], ["In the most words", shaded(tables.presence, tables.words)]]),
    table("Letters by word length", [">Length", ">Words", "In the most words", "Until the first hit"], rows),
    h("details", {}, h("summary", {}, `${counted(tables.no_vowel.length, "word")} with no vowel`), upper(tables.no_vowel.filter((word) => !tables.rude.includes(word)).join(" "))),
  );
}
