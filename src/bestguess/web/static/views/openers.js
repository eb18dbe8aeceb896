// Openers: score a set of fixed words, or find the best one.
import { badge, card, facts, h, notices, page, soft, table } from "../dom.js";
import { checkbox, fields, form, numbers, select, settings, submit, textArea, textField } from "../forms.js";
import { listFields, listOptions, listReset } from "../lists.js";
import { Task } from "../task.js";
import { counted, percent, upper, whole, wordsIn } from "../text.js";

const OBJECTIVES = [["", "Common words and letters"], ["identify", "Tell the most answers apart"], ["frequency", "Greatest total frequency"], ["feasible", "Any set with those letters"]];

export default function openers() {
  const task = new Task("wordle/openers");
  const scoring = form({ mode: "score" }, textArea("Your words, one set a line", "sets"), submit("Score"));
  const finding = form(
    { mode: "find" },
    select("Aim", "objective", OBJECTIVES),
    fields(select("Words in a set", "count", numbers(1, 5, 4)), select("Sets", "top", numbers(1, 5, 1))),
    fields(textField("Words to require", "require"), textField("Words to ban", "ban")),
    fields(textField("Letters to require", "require_letters"), textField("Letters to ban", "ban_letters")),
    fields(checkbox("Familiar words only", "familiar"), checkbox("Must always win", "always_win")),
    submit("Find"),
  );
  const left = [card("Score your own", scoring), card("Find the best", finding, settings(listReset, listFields("nyt-2309")))];

  function update(values) {
    const sets = (values.sets ?? "").split("\n").filter((line) => line.trim());
    (values.mode === "score" ? scoring : finding).lastChild.before(task.error);
    if (values.mode === "find" || (values.mode === "score" && sets.length)) {
      const asked = values.mode === "find" ? wishes(values) : { evaluate: sets };
      return task.run({ ...asked, crib: true, ...listOptions(values, "nyt-2309") }, render, (r) => `${counted(r.sets.length, "set")} shown`);
    }
    task.show(card("No solver at your side?", h("p", {}, "Open every game with the same few words. Four words with twenty different letters reveal nearly everything, and leave two turns to finish.")));
    if (values.mode === "score") task.error.textContent = "Type a set first, such as: handy swift glove crump.";
  }

  return { nodes: page("Openers", "A few words to remember, for every game.", left, task.nodes), tasks: [task], update };
}

function wishes(values) {
  return {
    objective: values.objective,
    count: Number(values.count || 4),
    top: Number(values.top || 1),
    require: wordsIn(values.require),
    ban: wordsIn(values.ban),
    require_letters: values.require_letters,
    ban_letters: values.ban_letters,
    min_zipf: values.familiar ? 3 : null,
    always_win: Boolean(values.always_win),
  };
}

function describe(found) {
  const crib = found.crib.map((line) => [upper(line.answers.join(" ")), [h("b", {}, upper(line.play)), !line.sure && " (may lose)"]]);
  const hardest = upper(found.hardest.slice(0, 20).join(" ")) + (found.hardest.length > 20 ? " and more" : "");
  return card(
    [upper(found.words.join(" ")), " ", found.proven && badge("proven")],
    facts([
      ["Always wins", found.always_wins ? "Yes" : "No"],
      ["Identifies", counted(found.identified, "answer")],
      ["Groups", `${whole(found.groups)}, the largest of ${whole(found.largest_group)}`],
      ["Letters", `${[...found.letters_covered].length}, covering ${percent(found.coverage, 2)}`],
      ["Missed", [...upper(found.letters_missed)].join(" ") || "none"],
      ["Hardest", hardest],
    ]),
    crib.length > 0 && h("details", {}, h("summary", {}, `Crib for ${counted(crib.length, "ambiguous group")}`), table(`Crib for ${found.words.join(" ")}`, ["When these fit", "Play"], crib)),
  );
}

function render(result) {
  const filtered = `Of ${counted(result.corpus_words, "word")} in ${result.corpus}, ${whole(result.filtered)} pass the filter. `;
  const searched = result.status !== "evaluated";
  return [
    notices(result),
    h("div.abreast", {}, result.sets.map(describe)),
    soft(searched && result.objective !== "identify" && filtered, searched && `Search: ${result.status}. `, `List: ${result.word_list}.`),
  ];
}
