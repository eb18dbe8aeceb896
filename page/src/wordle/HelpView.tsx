// The helper: it follows a game that is played elsewhere, and says what to play next.
import { useEffect, useRef } from "preact/hooks";
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { colourOf, isShare, keyColours, type Row, readPasted, rowText } from "../board/rows";
import { Screen, useComplaint } from "../board/Screen";
import { reviewShare } from "../review/saving";
import { canUndo, jot, move, place, restart, undo } from "../state/address";
import { dayName, isDate, today } from "../state/days";
import type { Values } from "../state/storage";
import { usePaste } from "../ui/files";
import { Heading, Tool } from "../ui/Heading";
import { Button } from "../ui/parts";
import { useReply } from "../ui/reply";
import { openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { whole } from "../ui/text";
import { AdvicePanel } from "./AdvicePanel";
import { Conflict, conflictTitle, stuckBoard } from "./Conflict";
import { GameSheet, nextGame } from "./GameSheet";
import {
  type Action,
  type Game,
  gameValues,
  isComplete,
  isOver,
  lacksColours,
  mostRows,
  openBoards,
  openRow,
  readGame,
  reduce,
} from "./game";
import { HelpBoards } from "./HelpBoards";
import { HelpEnding } from "./HelpEnding";
import { NextStep } from "./NextStep";
import { chooseScreenshot, readScreenshot } from "./Screenshot";
import { gameName, optionsOf, ownerFact, ruleFacts, withDay } from "./setup";

const MOST_LISTED = 60;
const NO_DRAFT = { draft: "", edit: "", edited: "", cursor: "" };

/** An earlier day's game makes way for today's puzzle, and so does one from the archive once it is over. */
export function resumeHelp(last: Values): Values {
  const outdated = last.game === "today" && last.puzzle !== today.value;
  const finished = last.game === "archive" && isOver(readGame(last));
  return outdated || finished ? nextGame(last) : last;
}

/** Applies an action to the game in the address, and gives the reason if it is refused. */
function act(action: Action, advised: string): string | undefined {
  const values = withDay(place.value.values);
  const game = reduce(readGame(values), action, advised);
  const after = { ...values, ...gameValues(game) };
  if (after.rows === gameValues(readGame(values)).rows) jot(after);
  else {
    jot({ ...after, rows: values.rows }); // so that Undo takes back the rows, and no more
    move(after);
  }
  return game.problem;
}

function takeBack(game: Game): void {
  if (game.edit && !lacksColours(game.rows[game.edit.at])) act({ type: "cancel" }, "");
  else if (game.draft.word) jot(NO_DRAFT);
  else if (canUndo()) undo();
  else jot({ ...NO_DRAFT, rows: game.rows.slice(0, -1).map(rowText).join(" ") });
}

export function HelpView() {
  const values = withDay(place.value.values);
  const game = readGame(values);
  const { problem, shakes, complain } = useComplaint();
  useEffect(() => complain(), [values.rows]);
  const position = { ...optionsOf(values), rows: game.rows.map(rowText) };
  const question = game.rows.some(lacksColours) ? null : { ...position, boards: game.boards, limit: MOST_LISTED };
  const asked = useReply("/api/v1/wordle/suggest", question);
  const advice = asked.reply;
  const stuck = advice && stuckBoard(advice) >= 0;
  const best = isOver(game) ? undefined : advice?.suggestions[0]?.word;
  const advised = best && !values.hint && !advice?.rude.includes(best) ? best : "";
  const dispatch = (action: Action) => complain(act(action, advised));

  function startAgain() {
    restart(nextGame(values));
    if (values.rows) toastMove("New game.");
  }
  // A game that was finished when midnight came makes way. One that is under way keeps its day.
  const firstDay = useRef(today.value);
  useEffect(() => {
    if (today.value !== firstDay.current && values.game === "today" && isOver(game)) startAgain();
  }, [today.value]);

  const screenshot = {
    values,
    action: "Use these rows",
    onRows(rows: Row[], setup: Values) {
      const dated = setup.puzzle === today.value ? "today" : "archive";
      restart({ ...setup, hint: values.hint, game: setup.puzzle ? dated : "other", rows: rows.map(rowText).join(" ") });
    },
  };
  usePaste({
    picture: (picture) => readScreenshot(picture, screenshot),
    text: (text) =>
      isShare(text) ? reviewShare(text, values) : dispatch({ type: "paste", rows: readPasted(text, values.lang) }),
  });

  function onKey(key: string) {
    if (key === "Enter") dispatch({ type: "enter" });
    else if (key === "Backspace") dispatch({ type: "erase" });
    else dispatch({ type: "letter", letter: key });
  }
  function onPhysicalKey(key: string): boolean {
    // Keys can come faster than the page is drawn, so this reads the game afresh.
    const action = physicalAction(readGame(place.value.values), key);
    if (action) dispatch(action);
    return action !== null;
  }

  const take = (word: string) => dispatch({ type: "take", word });
  const draft = isComplete(game) && !game.edit ? game.draft.word : "";
  // The last advice stays, faint and out of reach, until the next has come.
  let panel = (
    <div class="stack stale" inert>
      {asked.latest?.suggestions[0] && !asked.refusal && (
        <AdvicePanel advice={asked.latest} position={position} draft="" onTake={take} />
      )}
    </div>
  );
  if (advice && stuck) panel = <Conflict advice={advice} game={game} />;
  else if (advice && best) panel = <AdvicePanel advice={advice} position={position} draft={draft} onTake={take} />;
  const openPanel = () => openSheet(stuck ? conflictTitle(advice) : "Advice", panel);

  const number = (advice ?? (values.rows ? asked.latest : undefined))?.puzzle;
  const facts = [
    ownerFact(values),
    values.daily && values.puzzle && dayName(values.puzzle),
    !values.puzzle && game.boards === 1 && "No day",
    game.boards > 1 && `${game.rows.length} of ${mostRows(game)} guesses`,
    ...ruleFacts(values),
  ];
  const heading = (
    <Heading
      title={values.puzzle && !values.daily ? dayName(values.puzzle) : gameName(values)}
      tail={number && isDate(values.puzzle ?? "") ? `, no. ${whole(number)}` : ""}
      facts={facts}
      onChoose={() => openSheet("Your game", <GameSheet values={values} />)}
    >
      <Tool
        icon="undo"
        label="Undo"
        disabled={!(values.rows || values.draft || canUndo())}
        onClick={() => takeBack(game)}
      />
      {game.boards === 1 && <Tool icon="picture" label="Screenshot" onClick={() => chooseScreenshot(screenshot)} />}
      <Tool icon="add" label="New" onClick={startAgain} />
    </Heading>
  );
  const over = isOver(game) && !game.edit;
  const keys = keyColours(
    openBoards(game).flatMap((board) => game.rows.map(({ word, colours }) => ({ word, feedback: colours[board] }))),
  );
  const aside = over ? undefined : (
    <>
      {stuck && <h2>{conflictTitle(advice)}</h2>}
      {panel}
      <KeyGuide />
    </>
  );
  return (
    <Screen heading={heading} aside={aside}>
      {values.game === "today" && values.puzzle !== today.value && !over && (
        <div class="notice spread new-day">
          <p>There is a new puzzle.</p>
          <Button kind="primary" onClick={startAgain}>
            Go to today
          </Button>
        </div>
      )}
      <HelpBoards game={game} advised={advised} shakes={shakes} dispatch={dispatch} />
      {!over && <NextStep game={game} asked={asked} problem={problem} dispatch={dispatch} onMore={openPanel} />}
      {over ? (
        <HelpEnding
          game={game}
          values={values}
          advice={advice}
          onNew={startAgain}
          onFix={stuck ? openPanel : undefined}
        />
      ) : (
        <Keyboard
          layout={layoutOf(values)}
          lang={values.lang}
          colours={keys}
          onKey={onKey}
          onPhysicalKey={onPhysicalKey}
        />
      )}
    </Screen>
  );
}

/** What a key of a physical keyboard does, besides typing. */
function physicalAction(game: Game, key: string): Action | null {
  const colour = colourOf(key);
  if (colour && isComplete(game)) return { type: "colour", colour };
  if (key === "ArrowLeft" || key === "ArrowRight") return { type: "step", by: key === "ArrowLeft" ? -1 : 1 };
  if (key === "ArrowUp" || key === "ArrowDown")
    return { type: "open", at: openRow(game).at + (key === "ArrowUp" ? -1 : 1) };
  if (key === "Escape") return { type: "cancel" };
  return key === "!" ? { type: "win" } : null;
}

function KeyGuide() {
  return (
    <p class="soft key-guide">
      <kbd>Enter</kbd> takes the word. <kbd>G</kbd> <kbd>Y</kbd> <kbd>B</kbd> colour it green, yellow and grey, and{" "}
      <kbd>Enter</kbd> takes the row. <kbd>↑</kbd> corrects an earlier row, and <kbd>Esc</kbd> cancels.
    </p>
  );
}
