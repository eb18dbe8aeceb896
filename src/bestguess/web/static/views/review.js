// Review: skill and luck for each turn, beside the engine's game.
import { badge, bar, card, h, notices, page, soft } from "../dom.js";
import { checkbox, form, settings, submit, textArea, textField } from "../forms.js";
import { listFields, listOptions, listReset } from "../lists.js";
import { Task } from "../task.js";
import { counted, percent, upper, wordsIn } from "../text.js";
import { tiles } from "../tiles.js";

export default function review() {
  const task = new Task("wordle/review");
  const entry = form(
    {},
    textField("Your guesses, in order", "guesses", "crane moist vigor"),
    textField("The answer, if you did not find it", "answer"),
    textArea("Share text (optional)", "share"),
    task.error,
    submit("Review"),
  );
  const left = card("Your game", entry, settings(listReset, listFields("nyt"), checkbox("Hard mode", "hard")));

  function update(values) {
    const { guesses, answer, share } = values;
    if (guesses) {
      const body = { guesses: wordsIn(guesses), answer, share, ...listOptions(values, "nyt") };
      return task.run(body, render, headline);
    }
    task.show(card("What a review tells you", h("p", {}, "Skill is how close each guess came to the engine's best. Luck is how kind its colours were: 50% is average.")));
    if (share) task.error.textContent = "Share text holds only colours: type the words you played too.";
  }

  return { nodes: page("Review", "Was that a good guess, or a lucky one?", left, task.nodes), tasks: [task], update };
}

const headline = (result) => `Skill ${percent(result.skill, 0)}, luck ${percent(result.luck, 0)}`;
const gauge = (name, share) => h("p.gauge", {}, `${name} ${percent(share, 0)}`, bar(share));

function turn(played) {
  const left = `${counted(played.remaining, "word")} left, ${played.expected_remaining.toFixed(1)} expected.`;
  return h(
    "li.stack.turn",
    {},
    h("p", {}, tiles(played.guess, played.feedback), " ", !played.legal && badge("illegal")),
    h("p", {}, played.remark),
    gauge("Skill", played.skill),
    gauge("Luck", played.luck),
    soft(/[BY]/.test(played.feedback) && `${left} `, `Engine: ${upper(played.best)}; ${played.guesses_lost.toFixed(3)} guesses lost `, badge(played.proven ? "exact" : "estimate")),
  );
}

function sharing(summary) {
  const outcome = h("span.soft", { role: "status" });
  const copy = () =>
    navigator.clipboard.writeText(summary).then(() => "Copied.", () => "Select the text to copy it.").then((text) => (outcome.textContent = text));
  return card("Share, without spoilers", h("pre", {}, summary), h("p", {}, h("button", { onclick: copy }, "Copy"), " ", outcome));
}

function render(result) {
  const about = soft(`The answer was ${upper(result.answer)}. List: ${result.word_list}, ${result.mode} mode.`);
  const engine = result.engine_game.map((word, i) => h("li", {}, tiles(word, result.engine_feedback[i])));
  return [
    notices(result),
    h(
      "div.abreast",
      {},
      card(headline(result), about, h("ol.stack", {}, result.turns.map(turn))),
      h("div.stack", {}, card("The engine's game", h("ol.stack.rows", {}, engine)), sharing(result.summary)),
    ),
  ];
}
