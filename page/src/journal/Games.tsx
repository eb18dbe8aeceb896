// The list of games, and the form that adds or corrects one.
import { squaresOf } from "../board/rows";
import { engine } from "../engine";
import { saveGame } from "../review/saving";
import { href } from "../state/address";
import { dayName, today } from "../state/days";
import type { Values } from "../state/storage";
import { Form, required, Submit, Text } from "../ui/Form";
import { Button, Card, Growing } from "../ui/parts";
import { closeSheet, openSheet } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { score, upper } from "../ui/text";
import { DayAndOwner, HardField, withDayAndOwner } from "../wordle/fields";
import { changeAndTell } from "./changes";
import type { Journal } from "./JournalView";

type Game = Journal["games"][number];

export const scoreOf = (game: Game) => (game.won ? String(game.feedback.length) : "X");
const nameOf = ({ date, puzzle }: Game) => (date || puzzle !== null ? dayName(date ?? String(puzzle)) : "No day");

/** A game of the journal in the fields of an address. `setup` says whose journal it is, and of which daily game. */
function valuesOf(game: Game, setup: Values): Values {
  const { length } = game.feedback[0];
  const grid = game.feedback[0].includes("?") ? [] : game.feedback.map(squaresOf);
  return {
    ...setup,
    guesses: game.guesses.join(" "),
    share: game.guesses.length > 0 ? "" : [`Wordle ${game.puzzle} ${scoreOf(game)}/6`, ...grid].join("\n"),
    answer: game.guesses.length > 0 && game.won ? "" : (game.answer ?? ""),
    puzzle: game.date ?? game.puzzle?.toString(),
    hard: game.mode === "hard" ? "1" : "",
    lang: game.lang ?? "",
    length: length === 5 ? "" : String(length),
    saved: String(game.id),
  };
}

export const reviewLink = (game: Game, setup: Values) => href("review", valuesOf(game, setup));

export function Games({ games, setup }: { games: Game[]; setup: Values }) {
  const line = (game: Game) => (
    <li key={game.id}>
      <a href={reviewLink(game, setup)}>
        <b>
          {scoreOf(game)}/6{game.mode === "hard" && "*"}
        </b>
        <span>
          {nameOf(game)}
          <small class="soft">
            {[game.answer && upper(game.answer), game.skill !== null && `skill ${score(game.skill)}`]
              .filter(Boolean)
              .join(" · ")}
          </small>
        </span>
      </a>
      <Button
        kind="plain"
        label={`Edit ${nameOf(game)}`}
        onClick={() => openSheet("Correct a game", <GameForm setup={setup} game={game} />)}
      >
        Edit
      </Button>
    </li>
  );
  return (
    <Card title="Games">
      <Growing items={games} first={6}>
        {(shown) => <ol class="games">{shown.map(line)}</ol>}
      </Growing>
    </Card>
  );
}

/** Adds a game, or corrects the one that is given. */
export function GameForm({ setup, game }: { setup: Values; game?: Game }) {
  const values: Values = game ? valuesOf(game, setup) : { ...setup, puzzle: today.value };
  async function save(typed: Values) {
    required(typed, "guesses", "Type the words that were played");
    await saveGame({ ...values, ...withDayAndOwner(typed) });
    closeSheet();
  }
  const remove = (id: number) => attempt(() => changeAndTell(engine.ask("/page/journal/remove", { id }), "Removed."));
  return (
    <Form blame="guesses" onSubmit={save}>
      <Text
        label="The words, in order"
        name="guesses"
        value={values.guesses}
        placeholder="crane moist vigor"
        autofocus={!game}
      />
      <Text label="The answer, if it was not found" name="answer" value={game?.won ? "" : values.answer} />
      <DayAndOwner values={values} />
      <HardField values={values} />
      <div class="inline">
        {game && <Button onClick={() => remove(game.id)}>Remove</Button>}
        <Submit>Save</Submit>
      </div>
    </Form>
  );
}
