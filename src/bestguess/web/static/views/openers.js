// @ts-check
// Openers: how good a favourite is, its partners, the integer program, or a score for one's own set.
import { badge, card, facts, fill, h, soft, table } from "../dom.js";
import {
  button,
  checkbox,
  complain,
  fields,
  form,
  numbers,
  required,
  select,
  submit,
  textArea,
  textField,
  tools,
} from "../forms.js";
import { Panel } from "../panel.js";
import { inBrowser } from "../requests.js";
import { meanings, sheet, toolbar } from "../sheets.js";
import { change } from "../state.js";
import { counted, percent, upper, whole, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";
import { gameOptions } from "../wordle/game.js";
import { standingOf } from "../wordle/measures.js";
import { listFields } from "../wordle/settings.js";

/** @typedef {import("../state.js").Values} Values */
/** @typedef {import("../replies.js").Openers} Openers */

const OBJECTIVES = [
  ["", "Common words and letters"],
  ["identify", "Tell the most answers apart"],
  ["frequency", "Greatest total frequency"],
  ["feasible", "Any set with those letters"],
];

/** @type {Record<string, {name: string, needs?: [string, string], controls: (values: Values) => unknown, question: (values: Values) => object}>} */
const MODES = {
  rate: {
    name: "Rate it",
    needs: ["first", "Type the word that you like to start with"],
    controls: ({ first }) =>
      fields(textField("How good is my opener?", "first", { value: first, placeholder: "stare" }), submit("Rate")),
    question: ({ first }) => ({ word: first }),
  },
  partners: {
    name: "Find partners",
    needs: ["first", "Type the word that you like to start with"],
    controls: ({ first, partners }) =>
      fields(
        textField("My first word is…", "first", { value: first, placeholder: "stare" }),
        select("Partners", "partners", numbers(1, 3, 1), partners),
        submit("Find"),
      ),
    question: ({ first, partners }) => ({ require: [first], count: Number(partners || 1) + 1 }),
  },
  find: {
    name: "Cover letters",
    controls: (v) => [
      soft("An integer program picks words that hold each of the commonest letters once."),
      select("Aim", "objective", OBJECTIVES, v.objective),
      fields(
        select("Words in a set", "count", numbers(1, 5, 4), v.count),
        select("Sets", "top", numbers(1, 5, 1), v.top),
      ),
      h(
        "details",
        {},
        h("summary", {}, "Wishes"),
        fields(
          textField("Words to require", "require", { value: v.require }),
          textField("Words to ban", "ban", { value: v.ban }),
        ),
        fields(
          textField("Letters to require", "require_letters", { value: v.require_letters }),
          textField("Letters to ban", "ban_letters", { value: v.ban_letters }),
        ),
        fields(
          checkbox("Familiar words only", "familiar", v.familiar),
          checkbox("Must always win", "always_win", v.always_win),
        ),
      ),
      submit("Find"),
    ],
    question: ({ objective, count, top, require, ban, require_letters, ban_letters, familiar, always_win }) => ({
      ...{ objective, require_letters, ban_letters, count: Number(count || 4), top: Number(top || 1) },
      ...{
        require: wordsIn(require),
        ban: wordsIn(ban),
        min_zipf: familiar ? 3 : null,
        always_win: Boolean(always_win),
      },
    }),
  },
  score: {
    name: "Score my set",
    needs: ["sets", "Type a set first, such as: handy swift glove crump"],
    controls: ({ sets }) => [textArea("Your words, one set a line", "sets", sets), submit("Score")],
    question: ({ sets = "" }) => ({
      evaluate: sets
        .split("\n")
        .filter((line) => line.trim())
        .slice(0, 10),
    }),
  },
};

/** @returns {import("../app.js").View} */
export default function openers() {
  const elsewhere =
    "Sets of openers need a solver that no browser runs. On a computer, install bestguess and run “bestguess serve”.";
  const [panel, top, asking] = [new Panel(), h("div"), h("section.card")];

  /** `mode` is the question that was asked, and `tab` one that is still being filled in. @param {Values} values */
  function update(values) {
    const name = [values.mode, values.tab].find((key) => key && !inBrowser && Object.hasOwn(MODES, key)) ?? "rate";
    const { needs, controls, question } = MODES[name];
    const tabs = Object.entries(MODES).map(([tab, mode]) =>
      button(mode.name, () => change({ tab, mode: "" }), { "aria-pressed": String(tab === name), "data-key": tab }),
    );
    /** @param {Values} typed */
    const accept = (typed) => {
      if (needs) required(typed, ...needs);
      change({ ...typed, mode: name });
    };
    const entry = form(accept, controls(values));
    const settings = () => sheet("Settings", form(change, listFields(values, "nyt-2309"), submit("Save")));
    fill(top, toolbar("Openers", name !== "rate" && button("Settings", settings, { class: "quiet" })));
    fill(asking, !inBrowser && tools(tabs), entry, inBrowser && soft(elsewhere));
    if (!values.mode || (needs && !values[needs[0]])) return panel.show();
    if (name === "rate")
      return void panel.ask("/page/wordle/measures", question(values), standingOf, (why) => complain(entry, why));
    const reveal = () => panel.node.scrollIntoView({ block: "nearest" });
    const body = { ...question(values), crib: true, ...gameOptions(values, "nyt-2309") };
    panel.show(soft("Searching. This takes a few seconds."));
    panel
      .ask(
        "/api/v1/wordle/openers",
        body,
        (result) => render(result, name),
        (message) => complain(entry, message),
      )
      .then(reveal);
    reveal();
  }

  return { nodes: [top, h("div.columns", {}, asking, panel.node)], panels: [panel], update };
}

/** @param {import("../replies.js").OpenerSet} found @param {number | null} free */
function describe(found, free) {
  const order = (/** @type {string[]} */ rows) => rows.join("").replaceAll("G", "Z");
  const lines = [...found.crib, ...found.singles].sort((a, b) => order(a.feedback).localeCompare(order(b.feedback)));
  const crib = lines.map((line) => [
    line.feedback.map((row, at) => tiles(found.words[at], row)),
    [h("b", {}, upper(line.play)), !line.sure && " (may lose)"],
  ]);
  const mean = found.mean_guesses;
  return card(
    [upper(found.words.join(" ")), " ", found.proven && badge("proven")],
    mean &&
      h(
        "p",
        {},
        `With best play after these, a game takes ${mean.toFixed(2)} guesses`,
        free ? `. Free play takes ${free.toFixed(2)}.` : ".",
      ),
    facts([
      ["Always wins", found.always_wins === null ? "Not checked in time" : found.always_wins ? "Yes" : "No"],
      ["Identifies", counted(found.identified, "answer")],
      ["Groups", `${whole(found.groups)}, the largest of ${whole(found.largest_group)}`],
      ["Letters", `${[...found.letters_covered].length}, covering ${percent(found.coverage, 2)}`],
      ["Hardest", upper(found.hardest.slice(0, 8).join(" ")) + (found.hardest.length > 8 ? " and more" : "")],
    ]),
    crib.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `Crib for ${counted(crib.length, "group")}`),
        table(`Crib for ${found.words.join(" ")}`, ["Your colours", "Play"], crib),
      ),
    meanings("Identifies", "Groups", "Proven"),
  );
}

/** @param {Openers} result @param {string} mode */
function render(result, mode) {
  const partners = (mode === "partners" || !result.sets.length) && result.partners;
  const program = mode === "find" && result.objective !== "identify";
  return [
    h(
      "div.abreast",
      {},
      (partners ? [partners] : result.sets).map((found) => describe(found, result.free_play)),
    ),
    soft(
      program &&
        `Of ${counted(result.corpus_words, "word")} in ${result.corpus}, ${whole(result.filtered)} pass the filter. `,
      mode === "find" && `Search: ${result.status}. `,
      `List: ${result.word_list}.`,
    ),
  ];
}
