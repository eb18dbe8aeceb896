// @ts-check
// Explorer: a guess's colours, and the best strategy that starts with it.
import { badge, card, fill, growing, h, soft, table } from "../dom.js";
import { button, complain, fields, form, Mistake, required, submit, textField, tools } from "../forms.js";
import { Panel } from "../panel.js";
import { meanings, sheet, toolbar } from "../sheets.js";
import { change, recall, remember, replace, state } from "../state.js";
import { counted, lower, percent, upper, whole, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";
import { boardCount, gameOptions, isUnknown, readRows, rowText, settingsOf, won } from "../wordle/game.js";
import { hardField, listFields } from "../wordle/settings.js";

/** @typedef {import("../state.js").Values} Values */
/** @typedef {import("../replies.js").Tree} Tree */

/** @returns {import("../app.js").View} */
export default function explorer() {
  const [panel, top, asking] = [new Panel(), h("div"), h("section.card.unprinted")];

  /** @param {Values} values */
  function update(values) {
    const position = { rows: wordsIn(values.rows), ...gameOptions(values, "nyt-2309") };
    const entry = form(
      (typed) => change({ word: required(typed, "word", "Type a guess to explore"), path: "" }),
      fields(textField("Guess", "word", { value: values.word }), submit("Explore")),
    );
    const tab = (/** @type {string} */ text, tree = "") =>
      button(text, () => change({ tree }), { "aria-pressed": String(tree === (values.tree ?? "")), "data-key": text });
    const before = readRows(values).map(({ word, cells }) => tiles(word, cells[0]));
    const refused = (/** @type {string} */ message) => complain(entry, message);
    fill(
      top,
      toolbar(
        "Explorer",
        button("Position", () => positionSheet(values), { class: "quiet" }),
      ),
    );
    fill(asking, before.length > 0 && h("div.chips", {}, before), entry, tools(tab("Colours"), tab("Strategy", "1")));
    if (!values.word) panel.ask("/api/v1/wordle/suggest", position, followAdvice, refused);
    else if (!values.tree)
      panel.ask("/api/v1/wordle/explain", { word: values.word, ...position }, renderPatterns, refused);
    else
      panel
        .ask("/page/wordle/outlook", { word: values.word, ...position }, renderTree, refused)
        .then(() => values.path && panel.node.scrollIntoView());
  }

  return { nodes: [top, h("div.columns", {}, asking, panel.node)], panels: [panel], update, resume };
}

/** Where it was left, unless the game in Wordle help has moved on. @param {Values} last @returns {Values} */
function resume(last) {
  const game = recall("help");
  const rows = boardCount(game) > 1 ? [] : readRows(game).filter((row) => !won(row.cells[0]) && !isUnknown(row));
  const followed = {
    ...settingsOf(game),
    words: game.words ?? "nyt",
    rows: rows.map(rowText).join(" "),
    spoil: game.hint && "no",
  };
  const [seen, now] = [recall("followed").game, JSON.stringify(followed)];
  remember("followed", { game: now });
  return seen === now && last.word ? last : followed;
}

/** @param {import("../replies.js").Advice} advice */
function followAdvice({ suggestions: [best] }) {
  if (!best) return noWordFits();
  if (state().spoil) return soft("Type a guess to see where it leads. The advised word stays hidden.");
  queueMicrotask(() => replace({ word: best.word }));
}

const noWordFits = () => card("No word fits those rows", soft("Wordle help can suggest repairs."));

/** @param {Values} values */
function positionSheet(values) {
  const rows = textField("Rows before the guess", "rows", { value: values.rows, placeholder: "crane:BYBBB" });
  sheet(
    "Position",
    form(
      (chosen) => change({ ...chosen, path: "" }),
      rows,
      hardField(values),
      listFields(values, "nyt-2309"),
      submit("Save"),
    ),
  );
}

/** @param {import("../replies.js").Explanation} result */
function renderPatterns({ word, patterns, bits, remaining, expected_remaining: expected, word_list: list }) {
  if (!patterns.length) return noWordFits();
  const most = patterns[0].probability;
  const bars = patterns.map((p, i) => h("rect", { x: i, width: 0.85, y: most - p.probability, height: p.probability }));
  const label = `The chances of ${upper(word)}'s colours, likeliest first. The table below lists them.`;
  /** @param {typeof patterns} shown */
  const listed = (shown) =>
    table(
      "Colours",
      ["Colours", ">Words", ">Chance", ">Bits"],
      shown.map((p) => [tiles(word, p.feedback), whole(p.count), percent(p.probability), p.bits.toFixed(2)]),
    );
  return card(
    `${upper(word)} gives ${bits.toFixed(3)} bits`,
    soft(
      `It splits ${counted(remaining, "word")} into ${counted(patterns.length, "group")}; expect ${expected.toFixed(1)} left. List: ${list}.`,
    ),
    h(
      "svg.chart",
      { viewBox: `0 0 ${patterns.length} ${most}`, preserveAspectRatio: "none", role: "img", "aria-label": label },
      bars,
    ),
    soft(`Each bar is one group's chance; the tallest is ${percent(most)}. Flatter is better.`),
    growing(patterns, 12, listed),
    meanings("Bits", "Groups"),
  );
}

/** @param {Tree | null} node @returns {number} */
const leaves = (node) => (node ? Object.values(node.branches).reduce((sum, next) => sum + leaves(next), 0) : 1);

/** The colours that lead to an answer. @param {Tree} node @param {string} answer @returns {string[] | undefined} */
function pathTo(node, answer) {
  for (const [feedback, next] of Object.entries(node.branches)) {
    const rest = next ? pathTo(next, answer) : node.guess === answer && [];
    if (rest) return next ? [feedback, ...rest] : [];
  }
}

/** @param {import("../replies.js").Outlook} outlook */
function renderTree({ tree, guess, remaining, games, total, worst, word_list: list, vocabulary }) {
  if (!tree) return card("No strategy", soft("This guess cannot win in the turns that are left."));
  const risk =
    guess.loss_probability > 0 &&
    ` The risk of losing is ${percent(guess.loss_probability)}; only the games that are won are shown.`;
  const goTo = (/** @type {string[]} */ steps) => () => change({ path: steps.join(" ") });
  /** @type {string[]} */
  const path = [];
  const trail = [];
  let node = tree;
  for (const feedback of wordsIn(state().path)) {
    const next = Object.hasOwn(node.branches, feedback) && node.branches[feedback];
    if (!next) break;
    trail.push(
      h(
        "li.toolbar",
        {},
        tiles(node.guess, feedback),
        button(`Back to ${upper(node.guess)}`, goTo([...path]), { class: "quiet" }),
      ),
    );
    path.push(feedback);
    node = next;
  }
  const branches = Object.entries(node.branches).sort((a, b) => leaves(b[1]) - leaves(a[1]));
  /** @param {typeof branches[0]} branch */
  const face = ([feedback, next]) => [
    tiles(node.guess, feedback),
    next ? [h("b", {}, upper(next.guess)), h("span.soft", {}, counted(leaves(next), "word"))] : "Won",
  ];
  /** @param {typeof branches} shown */
  const listed = (shown) =>
    h(
      "div.branches",
      {},
      shown.map((b) => (b[1] ? button(face(b), goTo([...path, b[0]]), { class: "pick" }) : h("p.pick", {}, face(b)))),
    );
  /** @param {Values} typed */
  const follow = (typed) => {
    const steps = pathTo(tree, lower(required(typed, "answer", "Type an answer to follow")));
    if (!steps) throw new Mistake("answer", "That word is not among this strategy's answers");
    goTo(steps)();
  };
  return card(
    [
      `${upper(guess.word)}: ${guess.expected_guesses.toFixed(3)} guesses a game `,
      badge(guess.proven ? "proven" : "best found"),
    ],
    soft(`From here, over ${counted(remaining, "answer")}. List: ${list}; ${vocabulary} words.`, risk),
    soft(
      `Following the advice takes ${whole(total)} guesses in all for ${counted(games, games < remaining ? "likely answer" : "answer")}, and ${worst} at worst.`,
    ),
    trail.length > 0 && h("ol", {}, trail),
    h("h3", {}, `Play ${upper(node.guess)}, on the way to ${counted(leaves(node), "answer")}`),
    h(
      "div.stack.unprinted",
      {},
      form(follow, fields(textField("Follow an answer", "answer"), submit("Follow"))),
      growing(branches, 12, listed),
      button("Print as a sheet", () => print()),
      meanings("Guesses", "Proven"),
    ),
    h(
      "div.printed",
      {},
      branches.map((branch) => h("p", {}, face(branch))),
    ),
  );
}
