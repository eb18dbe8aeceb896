// A game of Hangman on the computer's word, a friend's secret or a class list.
import { useState } from "preact/hooks";
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { Ending, Prompt, Screen, useComplaint } from "../board/Screen";
import { type Body, engine, type Reply } from "../engine";
import { livesOf } from "../hangman/game";
import { CALL_NAMES, livesText, Pattern } from "../hangman/Pattern";
import { Scene } from "../hangman/Scene";
import { jot, place } from "../state/address";
import type { Values } from "../state/storage";
import { Form, Submit, WordForm } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { Button, Details, Figures, Table } from "../ui/parts";
import { Ask, useReply, Waiting, Warnings } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { capitalised, chance, score, upper } from "../ui/text";
import type { Deal } from "./deal";
import { FriendsSecret, HangmanSetup, rulesOf } from "./HangmanSetup";
import { againLabel, ClueButton, dealAgain, listFact, ProjectorTool } from "./parts";
import { useMoves } from "./useMoves";

type Question = Body<"/page/hangman/play">;

const callsOf = ({ calls }: Values) => calls?.split(",") ?? [];

export function HangmanMatch({ values, deal }: { values: Values; deal: Deal }) {
  const { problem, complain } = useComplaint();
  const rules = { ...deal, ...rulesOf(values) };
  const game = JSON.stringify(rules);
  const question = { ...rules, calls: callsOf(values) };
  const asked = useReply("/page/hangman/play", question);
  const [accepted, setAccepted] = useState<{ game: string; match: Reply<"/page/hangman/play"> }>();
  const match = asked.reply ?? (accepted?.game === game ? accepted.match : undefined);

  async function tryCall(call: string, isCurrent = () => true) {
    const made = callsOf(place.value.values);
    if (made.includes(call)) return;
    const after = await engine.ask("/page/hangman/play", { ...rules, calls: [...made, call] });
    if (!isCurrent()) return;
    setAccepted({ game, match: after });
    jot({ calls: [...made, call].join(",") });
  }
  const calls = useMoves(game, tryCall);
  function onKey(letter: string) {
    complain();
    calls.add(letter, complain);
  }
  async function guess(word: string) {
    await tryCall(word.replaceAll(",", ""));
    closeSheet();
  }
  function startAgain() {
    if ("secret" in deal) return openSheet("A friend's secret", <FriendsSecret values={values} />);
    dealAgain(values, match?.words_to_come);
    complain();
    if ((values.calls || values.list) && !match?.answer) toastMove("New word.");
  }

  const facts = [
    listFact(values, match?.words_to_come),
    "secret" in deal && "A friend's secret",
    values.category && capitalised(values.category),
    values.level && capitalised(values.level),
  ];
  const heading = (
    <Heading
      title="Hangman"
      facts={facts.some(Boolean) ? facts : ["Any word"]}
      onChoose={values.list ? undefined : () => openSheet("New game", <HangmanSetup values={values} />)}
    >
      <ProjectorTool values={values} />
      <Tool icon="add" label={values.list ? "Skip" : "New"} onClick={startAgain} />
    </Heading>
  );
  const lives = livesOf(values);
  const colours = Object.fromEntries(
    match?.calls.map((call) => [call, match.missed_calls.includes(call) ? "B" : "G"]) ?? [],
  );
  return (
    <Screen heading={heading}>
      <Scene lives={lives} left={match?.lives_left ?? lives} won={!!match?.won} />
      {match && <Pattern pattern={match.pattern} answer={match.answer} lang={values.lang} />}
      {match?.answer ? (
        <Ending title={match.won ? "You won!" : "Splash! Out of balloons"} won={match.won}>
          {match.clue && <p>{match.clue}</p>}
          <Form onSubmit={startAgain}>
            <Submit autofocus>{againLabel(values, match.words_to_come)}</Submit>
          </Form>
          <Button kind="plain" onClick={() => openSheet("Review", <Review question={question} />)}>
            Review this game
          </Button>
        </Ending>
      ) : (
        <>
          {!values.calls && !values.round && <Warnings notices={match?.notices} />}
          <Prompt
            problem={problem}
            title={match && (values.clue ? match.clue : "Pick a letter")}
            text={
              match ? (
                livesText(
                  match.lives_left,
                  match.missed_calls.filter((call) => call.length > 1),
                )
              ) : (
                <Waiting asked={asked} />
              )
            }
          >
            <ClueButton clue={match?.clue} values={values} />
            {match && (!match.clue || values.clue) && (
              <Button onClick={() => openSheet("Hint", <Hint question={question} />)}>Hint</Button>
            )}
            {match && (
              <Button
                onClick={() =>
                  openSheet(
                    "Guess the word",
                    <WordForm label="A wrong guess pops a balloon" action="Guess" onWord={guess} />,
                  )
                }
              >
                Guess it
              </Button>
            )}
          </Prompt>
          <Keyboard
            layout={layoutOf(values, match?.keys)}
            lang={values.lang}
            colours={colours}
            names={CALL_NAMES}
            chosen={calls.waiting.at(-1)}
            controls={false}
            onKey={onKey}
          />
        </>
      )}
    </Screen>
  );
}

function Hint({ question }: { question: Question }) {
  return (
    <Ask route="/page/hangman/hint" body={question}>
      {(letter) => (
        <p>
          The engine would call <b>{upper(letter)}</b>. It knows no more than you do.
        </p>
      )}
    </Ask>
  );
}

function Review({ question }: { question: Question }) {
  return (
    <Ask route="/page/hangman/review" body={question}>
      {({ skill, luck, turns }) => {
        if (skill === null || luck === null) return <p>You called no letter, so there is nothing to grade.</p>;
        const rows = turns.map((turn) => [
          `${upper(turn.letter)}, a ${turn.hit ? "hit" : "miss"}`,
          chance(turn.hit_probability),
          upper(turn.best),
          score(turn.skill),
          score(turn.luck),
        ]);
        return (
          <>
            <Figures figures={{ skill: score(skill), luck: score(luck) }} />
            <Table name="Your calls" columns={["Call", "Hit", "Engine", "Skill", "Luck"]} rows={rows} />
            <Details terms={["Hit", "Skill", "Luck"]} />
          </>
        );
      }}
    </Ask>
  );
}
