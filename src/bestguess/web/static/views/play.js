// @ts-check
// Play: the computer holds the word, in either game.
import { card, fill, h, soft } from "../dom.js";
import { button } from "../forms.js";
import { hangmanSetup, playHangman } from "../hangman/match.js";
import { Panel } from "../panel.js";
import { toolbar } from "../sheets.js";
import { newSeed, startGame, state } from "../state.js";
import { playWordle } from "../wordle/match.js";

/** Neither game's settings reach the other. */
const noGame = () => Object.fromEntries(Object.keys(state()).map((name) => [name, ""]));

/** @returns {import("../app.js").View} */
export default function play() {
  const [panel, top, below] = [new Panel(), h("div"), h("div")];
  const wordle = playWordle(panel, below);

  /** @param {import("../state.js").Values} values */
  function update(values) {
    const leave = button("Games", () => startGame(noGame()), { class: "quiet" });
    below.toggleAttribute("hidden", values.game !== "wordle");
    if (values.game === "wordle") return fill(top, toolbar("Wordle", wordle(values), leave));
    if (values.game === "hangman") return fill(top, toolbar("Hangman", playHangman(panel, values), leave));
    fill(top, toolbar("Play"));
    const games = [
      card(
        "Wordle",
        soft("Six guesses at a hidden word, with hints if you want them."),
        button("Play Wordle", () => startGame({ game: "wordle", seed: newSeed() })),
      ),
      card(
        "Hangman",
        soft("By category or level, on a friend's secret, or from a class list."),
        button("Play Hangman", hangmanSetup),
      ),
    ];
    panel.show(h("div.abreast", {}, games));
  }

  return { nodes: [top, h("div.stack", {}, panel.node, below)], panels: [panel], update };
}
