import { Prompt } from "../board/Screen";
import { place } from "../state/address";
import { wide } from "../state/looks";
import { Button } from "../ui/parts";
import { type Asked, Waiting, warningsOf } from "../ui/reply";
import { counted, sentence } from "../ui/text";
import { type Advice, shown, wordsLeft } from "./AdvicePanel";
import { conflictCause, conflictTitle, stuckBoard } from "./Conflict";
import { type Action, type Game, isComplete, lacksColours, openBoards } from "./game";

interface StepProps {
  game: Game;
  asked: Asked<Advice>;
  problem: string;
  dispatch: (action: Action) => void;
  onMore: () => void;
}

/** The line under the board, which always says what to do next. */
export function NextStep({ game, asked, problem, dispatch, onMore }: StepProps) {
  const advice = asked.reply;
  const hidden = !!place.value.values.hint;
  if (game.edit) {
    const lacking = lacksColours(game.rows[game.edit.at]);
    return (
      <Prompt
        problem={problem}
        title={`Row ${game.edit.at + 1}`}
        text={lacking ? "Give its colours, then Enter." : "Correct it, then Enter."}
      >
        <Button onClick={() => dispatch({ type: "remove" })}>Remove</Button>
        {!lacking && <Button onClick={() => dispatch({ type: "cancel" })}>Cancel</Button>}
      </Prompt>
    );
  }
  if (advice && stuckBoard(advice) >= 0) {
    return (
      <Prompt problem={problem} title={conflictTitle(advice)} text={conflictCause(advice)}>
        {!wide.value && (
          <Button kind="primary" onClick={onMore}>
            Fix it
          </Button>
        )}
      </Prompt>
    );
  }
  const best = advice?.suggestions[0];
  const canWin = openBoards(game).length === 1 && (isComplete(game) || (!game.draft.word && best && !hidden));
  const buttons = (
    <>
      {canWin && <Button onClick={() => dispatch({ type: "win" })}>It won!</Button>}
      {best && !wide.value && <Button onClick={onMore}>{hidden ? "Hints" : "Why?"}</Button>}
    </>
  );
  if (isComplete(game) && !asked.refusal) {
    const allGrey = game.draft.colours.length > 0 && !/[GY]/.test(game.draft.colours.join(""));
    const text = allGrey ? "All grey? Press Enter." : "Tap to match your game, then Enter.";
    return (
      <Prompt problem={problem} title="Colour the tiles" text={text}>
        {buttons}
      </Prompt>
    );
  }
  if (!advice || !best) return <Prompt problem={problem} text={<Waiting asked={asked} />} />;
  const left = game.boards > 1 ? counted(openBoards(game).length, "board") : wordsLeft(advice);
  const [warning] = warningsOf(advice.notices);
  let text = game.rows.length > 0 ? `${left} left` : "in your game, then tap its tiles to match.";
  if (hidden) text = "Type the word that you played.";
  if (warning) text = sentence(warning.text);
  return (
    <Prompt problem={problem} title={hidden ? `${left} left` : `Play ${shown(best.word, advice)}`} text={text}>
      {buttons}
    </Prompt>
  );
}
