// Explorer: a guess's patterns, and the best strategy that starts with it.
import { badge, card, growing, h, notices, page, soft, table } from "../dom.js";
import { checkbox, form, settings, submit, textField } from "../forms.js";
import { listFields, listOptions, listReset } from "../lists.js";
import { change, state } from "../state.js";
import { Task } from "../task.js";
import { counted, percent, upper, whole, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";

export default function explorer() {
  const [patterns, strategy] = [new Task("wordle/explain"), new Task("wordle/solve")];
  const entry = form({ path: "" }, textField("Guess", "word", "salet"), textField("Rows before it (optional)", "rows", "crane:BYBBB"), patterns.error, submit("Explore"));
  const options = settings((name) => ({ ...listReset(name), path: "" }), listFields("nyt-2309"), checkbox("Hard mode", "hard"));
  const tab = (text, tree) => h("button", { onclick: () => change({ tree }) }, text);
  const tabs = [tab("Patterns", ""), tab("Strategy tree", "1")];

  function update(values) {
    const position = { rows: wordsIn(values.rows), ...listOptions(values, "nyt-2309") };
    tabs.forEach((button, i) => {
      button.ariaPressed = String(Boolean(i) === Boolean(values.tree));
      button.className = button.ariaPressed === "true" ? "primary" : "";
    });
    (values.tree ? patterns : strategy).show();
    if (!values.word) patterns.show(card("Pick a guess", h("p", {}, "See how it splits the answers, and click through the best way to go on from it.")));
    else if (values.tree) strategy.run({ opener: values.word, tree: true, ...position }, renderTree, () => "The strategy tree is shown");
    else patterns.run({ word: values.word, ...position }, renderPatterns, (r) => `${counted(r.patterns.length, "pattern")}`);
  }

  patterns.error.after(strategy.error);
  const right = [h("div.chips", { role: "group", "aria-label": "What to show" }, tabs), patterns.nodes, strategy.nodes];
  return { nodes: page("Explorer", "What a guess can tell you, and where it leads.", card("Position", entry, options), right), tasks: [patterns, strategy], update };
}

function chart({ word, patterns }) {
  const most = patterns[0].probability;
  const bars = patterns.map((p, i) =>
    h("rect", { x: i, width: 0.85, y: most - p.probability, height: p.probability }, h("title", {}, `${p.feedback}: ${percent(p.probability)}, ${p.bits.toFixed(2)} bits`)),
  );
  const label = `The chances of ${upper(word)}'s patterns, likeliest first. The table below lists them.`;
  return h("svg.chart", { viewBox: `0 0 ${patterns.length} ${most}`, preserveAspectRatio: "none", role: "img", "aria-label": label }, bars);
}

function renderPatterns(result) {
  if (!result.patterns.length) return card("No word fits those rows", h("p", {}, "Wordle help can suggest repairs."));
  const row = (p) => [tiles(result.word, p.feedback), whole(p.count), percent(p.probability), p.bits.toFixed(2)];
  return [
    notices(result),
    card(
      `${upper(result.word)} gives ${result.bits.toFixed(3)} bits`,
      soft(`It splits ${counted(result.remaining, "word")} into ${counted(result.patterns.length, "pattern")}; expect ${result.expected_remaining.toFixed(1)} left. List: ${result.word_list}.`),
      chart(result),
      soft(`Each bar is one pattern's chance; the tallest is ${percent(result.patterns[0].probability)}. Flatter is better.`),
      growing(result.patterns, 12, (shown) => table("Patterns", ["Pattern", ">Words", ">Chance", ">Bits"], shown.map(row))),
    ),
  ];
}

const leaves = (node) => (node ? Object.values(node.branches).reduce((sum, next) => sum + leaves(next), 0) : 1);

function renderTree(solution) {
  if (!solution.tree) {
    const why = solution.proven ? "No strategy from this guess always wins in time." : "No strategy was found within the time limit.";
    return card("No strategy", h("p", {}, solution.remaining ? why : "No word fits those rows."));
  }
  const goTo = (steps) => () => change({ path: steps.join(" ") });
  const [path, trail] = [[], []];
  let node = solution.tree;
  for (const feedback of wordsIn(state().path)) {
    if (!Object.hasOwn(node.branches, feedback) || !node.branches[feedback]) break;
    trail.push(h("li", {}, tiles(node.guess, feedback), " ", h("button.quiet", { onclick: goTo([...path]) }, `Back to ${upper(node.guess)}`)));
    path.push(feedback);
    node = node.branches[feedback];
  }
  const branches = Object.entries(node.branches).sort((a, b) => leaves(b[1]) - leaves(a[1]));
  const branch = ([feedback, next]) =>
    next
      ? h("button.pick", { onclick: goTo([...path, feedback]) }, tiles(node.guess, feedback), h("span", {}, h("b", {}, upper(next.guess)), " ", h("span.soft", {}, whole(leaves(next)))))
      : h("p.pick", {}, tiles(node.guess, feedback), "Won");
  return [
    notices(solution),
    card(
      [`${upper(solution.guess)}: ${solution.mean.toFixed(4)} guesses a game `, badge(solution.proven ? "proven" : "best found")],
      soft(`Total ${whole(solution.total)} over ${counted(solution.remaining, "answer")}, at worst ${solution.worst}. List: ${solution.word_list}.`),
      h("ol.stack.rows", {}, trail),
      h("h3", {}, `Play ${upper(node.guess)}, with ${counted(leaves(node), "word")} left`),
      soft("Each branch shows the next guess, and the words left."),
      growing(branches, 16, (shown) => h("div.branches", {}, shown.map(branch))),
    ),
  ];
}
