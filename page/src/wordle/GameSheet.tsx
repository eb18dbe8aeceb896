// Choosing the game that the helper follows.
import { engine } from "../engine";
import { href, jot, restart } from "../state/address";
import { today } from "../state/days";
import { recall, type Values } from "../state/storage";
import { Form, Mistake, numbers, Select, Submit, Text } from "../ui/Form";
import { closeSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { DayAndOwner, HardField, ListFields, withDayAndOwner } from "./fields";
import { boardCount, couldBeNyt, hasDays, NAMED_GAMES, sameShape } from "./setup";

/** A new game with the same rules, for today if they have days. It is the user's own, whoever's the last one was. */
export function nextGame(values: Values): Values {
  const { words, lang, length, boards, hard, hint, daily } = values;
  return { game: values.game === "other" ? "other" : "today", words, lang, length, boards, hard, hint, daily };
}

export function NamedGames() {
  const { hard, hint } = recall("help");
  const offered = Object.entries(NAMED_GAMES).filter(
    ([, { lang }]) => !lang || (engine.languages?.includes(lang) ?? true),
  );
  return (
    <div class="chips">
      {offered.map(([name, game]) => (
        <a
          key={name}
          class="button chip"
          href={href("help", { ...game, hint, hard: game.boards ? "" : hard })}
          onClick={closeSheet}
        >
          {name}
        </a>
      ))}
    </div>
  );
}

async function choose(values: Values, typed: Values): Promise<void> {
  const chosen = { ...values, ...withDayAndOwner(typed) };
  if (chosen.hard && boardCount(chosen) > 1) throw new Mistake("boards", "Hard mode needs a single board");
  const fits = sameShape(values, chosen);
  if (!fits) chosen.daily = "";
  if (!hasDays(chosen)) chosen.puzzle = "";
  if (typed.puzzle && couldBeNyt(chosen)) {
    await engine.ask("/api/v1/wordle/hint", { words: "nyt", level: 1, puzzle: chosen.puzzle }); // refuses a wrong day
  }
  if (!chosen.puzzle) chosen.game = "other";
  else chosen.game = chosen.puzzle === today.value ? "today" : "archive";
  closeSheet();
  if (fits) return jot(chosen);
  restart({ ...nextGame(chosen), player: chosen.player });
  if (values.rows) toastMove("Those rules need a new game.");
}

export function GameSheet({ values }: { values: Values }) {
  return (
    <>
      <Form blame="puzzle" onSubmit={(typed) => choose(values, typed)}>
        <DayAndOwner values={values} />
        <HardField values={values} />
        <details>
          <summary>Word list, language, letters and boards</summary>
          <div class="stack">
            <ListFields values={values} />
            <Select label="Boards" name="boards" value={values.boards} options={numbers(1, 32, 1)} />
          </div>
        </details>
        {values.exclude && <Text label="Words that my game won't take" name="exclude" value={values.exclude} />}
        <Submit>Done</Submit>
      </Form>
      <h3>Start another game</h3>
      <NamedGames />
    </>
  );
}
