// @ts-check
// The journal: the figures as charts, and the games behind them.
import { bar, card, fill, growing, h, soft, table } from "../dom.js";
import { button, checkbox, form, link, required, select, submit, textField, valuesOf } from "../forms.js";
import { Panel } from "../panel.js";
import { inBrowser, post } from "../requests.js";
import { closeSheets, confirmed, meanings, sheet, toolbar } from "../sheets.js";
import { address, change, recall, remember, state } from "../state.js";
import { counted, percent, sentence, upper, whole, wordsIn } from "../text.js";
import { squares, today } from "../wordle/game.js";
import { importSheet } from "../wordle/importing.js";
import { puzzleField } from "../wordle/saving.js";

/** @typedef {import("../replies.js").Journal} Journal */
/** @typedef {import("../replies.js").Stats} Stats */
/** @typedef {import("../replies.js").Tally} Tally */
/** @typedef {import("../state.js").Values} Values */
/** @typedef {import("../replies.js").Entry} Entry */
/** @typedef {{remove: (game: Entry) => void, edit: (game: Entry) => void, claim: (player: string) => unknown}} Actions */

const MUCH_TO_LOSE = 20; // games since the last backup

/** @returns {import("../app.js").View} */
export default function journal() {
  const [panel, grading, news] = [new Panel(), new Panel(), h("p.notice", { role: "status" })];

  /** Grades come a few at a time, for as long as some are gained. @param {Journal} known */
  function grade(known) {
    if (!known.stats.ungraded) return grading.show();
    grading.forget();
    grading.ask("/page/journal/read", { player: state().player, grade: true }, (later) => {
      panel.show(render(later, actions));
      if (later.stats.ungraded < known.stats.ungraded) queueMicrotask(() => grade(later));
    });
  }

  function update() {
    grading.show();
    panel.forget();
    panel.ask("/page/journal/read", { player: state().player }, (reply) => {
      grade(reply);
      return render(reply, actions);
    });
  }

  /** @param {unknown[]} said */
  function tell(...said) {
    closeSheets();
    fill(news, said);
    update();
  }

  /** @param {import("../replies.js").Added} result @param {unknown} [more] */
  const added = ({ added: count, skipped, notices }, more) => {
    const outcome = `Added ${counted(count, "game")}${skipped ? `, and skipped ${whole(skipped)}` : ""}.`;
    tell([outcome, ...notices.map(({ text }) => text)].join(" "), " ", more);
  };

  /** @param {import("../replies.js").Added} result */
  const imported = (result) => {
    const undo = () =>
      post("/page/journal/undo", {}).then(
        () => tell("The import was taken back."),
        (error) => tell(`Not taken back: ${error.message}.`),
      );
    added(result, result.added > 0 && button("Take it back", undo));
  };

  /** Later imports of the chat go the same way. @param {string} player */
  async function claim(player) {
    const result = await post("/page/journal/claim", { player });
    remember("me", { version: "1", player });
    change({ player: "" });
    added(result);
  }

  /** @type {Actions} */
  const actions = { remove, claim, edit: (game) => gameSheet(() => tell("Saved."), game) };

  /** @param {import("../replies.js").Entry} game */
  async function remove(game) {
    if (!(await confirmed(`Remove ${nameOf(game)} for good?`, "Remove", "Keep it"))) return;
    tell(
      await post("/page/journal/remove", { id: game.id }).then(
        () => "Removed.",
        (error) => `Not removed: ${error.message}.`,
      ),
    );
  }

  const controls = [
    button("Add a game", () => gameSheet(added), { class: "quiet" }),
    button("Import", () => importSheet(imported), { class: "quiet" }),
  ];
  return {
    nodes: [toolbar("Journal", controls), h("div.stack", {}, news, grading.node, panel.node)],
    panels: [panel, grading],
    update,
    resume: () => ({}),
  };
}

/** @param {(result: import("../replies.js").Added) => void} done @param {Entry} [old] The game to correct. */
function gameSheet(done, old) {
  /** @param {Values} values */
  const accept = async (values) => {
    const guesses = wordsIn(required(values, "guesses", "Type the words you played"));
    const game = { guesses, answer: values.answer || null, puzzle: values.puzzle || null, hard: Boolean(values.hard) };
    done(await post("/page/journal/add", { ...game, lang: old?.lang, player: state().player, replacing: old?.id }));
  };
  const controls = [
    textField("Your guesses, in order", "guesses", { autofocus: true, value: old?.guesses.join(" ") }),
    puzzleField(old ? (old.date ?? "") : today()),
    textField("The answer, if you lost", "answer", { value: old?.won ? "" : old?.answer }),
    checkbox("Hard mode", "hard", old?.mode === "hard"),
  ];
  sheet(old ? "Correct a game" : "Add a game", form(accept, controls, submit(old ? "Save" : "Add")));
}

/** @param {import("../replies.js").Entry} game */
const nameOf = ({ puzzle, date, answer }) =>
  puzzle === null ? upper(answer ?? "") : `puzzle ${whole(puzzle)} of ${date}`;
/** @param {number | null} mean */
const average = (mean) => mean?.toFixed(2) ?? "none";
/** @param {number} gap */
const signed = (gap) =>
  gap.toLocaleString("en", { signDisplay: "exceptZero", minimumFractionDigits: 2, maximumFractionDigits: 2 });
/** @param {number | null} share */
const rate = (share) => (share === null ? "none" : [percent(share, 0), bar(share)]);

/** @param {string} title @param {string} what @param {Tally[]} tallies @param {(name: string) => string} [show] */
function tallyCard(title, what, tallies, show = String) {
  const graded = tallies.some((t) => t.skill !== null);
  const rows = tallies.map((t) => [
    show(t.name),
    `${whole(t.wins)}/${whole(t.games)}`,
    average(t.mean),
    signed(t.against_par),
    ...(graded ? [rate(t.skill), rate(t.luck)] : []),
  ]);
  return (
    rows.length > 0 &&
    card(title, table(title, [what, ">Won", ">Guesses", ">To par", ...(graded ? [">Skill", ">Luck"] : [])], rows))
  );
}

/** @param {Entry} game */
function reviewOf({ guesses, answer, puzzle, mode, lang, feedback, won }) {
  const grid = feedback[0].includes("?") ? [] : feedback.map(squares);
  return address("review", {
    guesses: guesses.join(" "),
    share: guesses.length ? "" : [`Wordle ${puzzle} ${won ? feedback.length : "X"}/6`, ...grid].join("\n"),
    answer: answer ?? "",
    puzzle: puzzle?.toString(),
    hard: mode === "hard" ? 1 : "",
    lang: lang ?? "",
    length: feedback[0].length === 5 ? "" : feedback[0].length,
  });
}

/** @param {Journal} journal */
function habits({ stats, slips, games, enough }) {
  const few = (stats.versus_engine?.games ?? 0) < enough;
  const rows = stats.habits.map(({ name, cost }) => [sentence(name).slice(0, -1), cost.toFixed(2)]);
  const costliest = stats.costliest.slice(0, 3).map(({ id, guess, best, guesses_lost: lost, habit }) => {
    const text = `${upper(guess)} in place of ${upper(best)} cost ${lost.toFixed(2)}: ${slips[habit] ?? habit}`;
    return games
      .filter((game) => game.id === id)
      .map((game) => h("li.toolbar", {}, h("span", {}, text), link("See it", reviewOf(game), ".quiet")));
  });
  return card(
    "Habits",
    rows.length > 0 && table("Habits", ["Habit", ">Guesses a game"], rows),
    !rows.length &&
      soft(few ? `Too few games to tell: that takes ${enough} with their words.` : "None that costs you."),
    costliest.length > 0 && [h("h3", {}, "Costliest rows"), h("ol", {}, costliest)],
    !stats.player && link("Practise", "#/practice", ".primary"),
  );
}

/** @param {Stats} stats */
function overview(stats) {
  const figures = {
    Played: whole(stats.games),
    Won: percent(stats.wins / stats.games, 0),
    Guesses: average(stats.mean),
    "To par": signed(stats.against_par),
    Streak: stats.streak,
    "Best streak": stats.longest_streak,
  };
  const counts = [1, 2, 3, 4, 5, 6].map((n) => stats.distribution[n] ?? 0).concat(stats.games - stats.wins);
  const bars = counts.map((count, i) =>
    h("li.gauge", {}, i < 6 ? i + 1 : "Lost", bar(count / Math.max(...counts)), whole(count)),
  );
  const versus = stats.versus_engine;
  return card(
    null,
    h(
      "ul.figures",
      {},
      Object.entries(figures).map(([name, value]) => h("li", {}, h("b", {}, value), name)),
    ),
    h("ol", { "aria-label": "Games by number of guesses" }, bars),
    versus &&
      h(
        "p",
        {},
        `Over ${counted(versus.games, "game")} with words, you took ${versus.player.toFixed(2)} guesses, and the engine ${versus.engine.toFixed(2)}.`,
      ),
    meanings("Par", "Habit", "Streak", "Skill", "Luck"),
  );
}

/** @param {Journal} journal @param {Actions} actions */
function render(journal, { remove, edit, claim }) {
  const { stats, games, names } = journal;
  const people = [...new Set(["", ...names])].map((name) => [name, name || "Me"]);
  const whose = h("div", { onchange: () => change(valuesOf(whose)) }, select("Player", "player", people, stats.player));
  const mine =
    stats.player && form(() => claim(stats.player), h("button", { type: "submit" }, `${stats.player} is me`));
  const chooser = names.some(Boolean) && [whose, mine];
  const league = tallyCard("On the days you share", "Player", stats.players, (name) => name || "Me");
  if (!stats.games)
    return [
      chooser,
      league ||
        card("No games yet", soft("Import the shares that you have sent to friends, or save a game when it ends.")),
    ];
  /** @param {import("../replies.js").Entry} game */
  const line = (game) => {
    const label = h(
      "span",
      {},
      h("b", {}, `${game.won ? game.feedback.length : "X"}/6${game.mode === "hard" ? "*" : ""} `),
      game.date ?? nameOf(game),
    );
    return h(
      "li.toolbar",
      {},
      label,
      link("Review", reviewOf(game), ".quiet"),
      button("Edit", () => edit(game), { class: "quiet", "aria-label": `Edit ${nameOf(game)}` }),
      button("Remove", () => remove(game), { class: "quiet", "aria-label": `Remove ${nameOf(game)}` }),
    );
  };
  const list = growing(games, 10, (/** @type {typeof games} */ shown) => h("ol", {}, shown.map(line)));
  const charts = [
    overview(stats),
    habits(journal),
    tallyCard("Month by month", "Month", stats.months.slice(-12)),
    tallyCard("First words", "Word", stats.openers.slice(0, 8), upper),
  ];
  return [chooser, h("div.abreast", {}, charts, league, card("Games", list), backup(games.length))];
}

/** @param {number} count The games that the journal holds. */
function backup(count) {
  const unsaved = inBrowser ? count - Number(recall("backup").games ?? 0) : 0;
  const save = async () => {
    const href = URL.createObjectURL(new Blob([await post("/page/journal/export", {})], { type: "application/json" }));
    h("a", { href, download: "bestguess-journal.json" }).click();
    remember("backup", { version: "1", games: String(count) });
  };
  const where =
    "The journal is in this browser alone. Safari clears a site that has not been visited for a week, unless it is on your home screen.";
  const node = card(
    unsaved >= MUCH_TO_LOSE ? `${counted(unsaved, "game")} with no backup` : "Backup",
    soft(inBrowser && `${where} `, "Import reads the file back, here or on another device."),
    form(save, submit("Export the journal")),
  );
  node.classList.toggle("first", unsaved >= MUCH_TO_LOSE);
  return node;
}
