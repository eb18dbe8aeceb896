// The end of a game that the helper followed.
import { playsSymbols } from "../board/layouts";
import { Ending } from "../board/Screen";
import { reviewAndSave } from "../review/saving";
import { go } from "../state/address";
import type { Values } from "../state/storage";
import { Form, Mistake, required, Submit, Text } from "../ui/Form";
import { Button } from "../ui/parts";
import { listed, lower, polite, upper } from "../ui/text";
import { type Advice, shown } from "./AdvicePanel";
import { type Game, isSolved } from "./game";
import { setupOf } from "./setup";

interface EndingProps {
  game: Game;
  values: Values;
  advice?: Advice;
  onNew: () => void;
  /** Offers repairs, if the rows disagree. */
  onFix?: () => void;
}

export function HelpEnding({ game, values, advice, onNew, onFix }: EndingProps) {
  const solved = isSolved(game);
  const lastRow = game.rows.findLastIndex(({ colours }) => colours.some(Boolean));
  const rows = game.rows.slice(0, lastRow + 1);
  const title = solved ? `Solved in ${rows.length}!` : "Out of guesses";
  const likeliest = advice?.boards
    .filter((board) => !board.solved)
    .flatMap(({ candidates }) => polite(candidates, advice.rude).slice(0, game.boards > 1 ? 1 : 3));
  const perhaps =
    advice && likeliest?.length && !values.hint
      ? `Likeliest: ${listed(likeliest.map(({ word }) => shown(word, advice)))}.`
      : "";
  const saves = !playsSymbols(values.words); // the journal keeps games of letters

  async function review(typed: Values) {
    const answer = solved ? "" : lower(required(typed, "answer", "Type the answer that the game showed"), values.lang);
    if (rows.some(({ word }) => word === answer))
      throw new Mistake("answer", `You played ${upper(answer, values.lang)}, and it did not win`);
    const played = { ...setupOf(values), guesses: rows.map(({ word }) => word).join(" "), answer };
    if (saves) await reviewAndSave(played);
    else go("review", played);
  }
  return (
    <Ending title={title} won={solved}>
      {onFix && (
        <div class="notice spread">
          <p>The colours do not agree with each other.</p>
          <Button onClick={onFix}>Fix it</Button>
        </div>
      )}
      {!solved && perhaps && <p class="soft">{perhaps}</p>}
      {game.boards === 1 && (
        <Form blame="answer" onSubmit={review}>
          <div class="inline">
            {!solved && <Text label="What was the answer?" name="answer" />}
            <Submit autofocus={solved}>{saves ? "Save and review" : "Review"}</Submit>
          </div>
        </Form>
      )}
      <Button kind={game.boards === 1 ? "plain" : "primary"} onClick={onNew}>
        Start a new game
      </Button>
    </Ending>
  );
}
