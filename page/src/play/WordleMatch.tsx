// A game of Wordle in which the computer holds the word.
import { useState } from "preact/hooks";
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { keyColours } from "../board/rows";
import { Board, Ending, Prompt, Screen, useComplaint } from "../board/Screen";
import type { TilesProps } from "../board/Tile";
import { afterKey, tooShort } from "../board/typing";
import { engine, type Reply } from "../engine";
import { href, jot, place, restart } from "../state/address";
import type { Values } from "../state/storage";
import { Form, Submit } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { Button } from "../ui/parts";
import { useReply, Waiting } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { upper, wordsIn } from "../ui/text";
import { Hints, TryMyWord } from "../wordle/coaching";
import { HardField, ListFields } from "../wordle/fields";
import { optionsOf, ruleFacts, setupOf, wordLength } from "../wordle/setup";
import { type Deal, newSeed } from "./deal";
import { againLabel, ClueButton, dealAgain, listFact, ProjectorTool } from "./parts";
import { useMoves } from "./useMoves";

type Match = Reply<"/page/wordle/play">;

// Answers come from the 2,309, so that a game never turns on an obscure word.
const USUAL_LIST = "nyt-2309";

export function WordleMatch({ values, deal }: { values: Values; deal: Deal }) {
  const { problem, shakes, complain } = useComplaint();
  const options = optionsOf({ ...values, puzzle: "" }, USUAL_LIST);
  const rules = values.list ? { lang: values.lang } : { ...options, rows: wordsIn(values.rows) };
  const game = JSON.stringify([deal, rules]);
  const asked = useReply("/page/wordle/play", { ...deal, ...rules, played: wordsIn(values.guesses) });
  // The reply that accepted a guess is shown at once, and the board is never blank between two replies.
  const [accepted, setAccepted] = useState<{ game: string; match: Match }>();
  const match = asked.reply ?? (accepted?.game === game ? accepted.match : undefined);
  const length = match?.length ?? wordLength(values);

  const guesses = useMoves(game, async (word, isCurrent) => {
    const played = [...wordsIn(place.value.values.guesses), word];
    const after = await engine.ask("/page/wordle/play", { ...deal, ...rules, played }); // a refused word costs no turn
    if (!isCurrent()) return;
    setAccepted({ game, match: after });
    jot({ guesses: played.join(" ") });
  });
  function onKey(key: string) {
    const { draft = "" } = place.value.values;
    complain(key === "Enter" ? tooShort(draft, length) : "");
    if (key !== "Enter") return jot({ draft: afterKey(draft, key, length) });
    if (tooShort(draft, length)) return;
    jot({ draft: "" });
    guesses.add(draft, (message) => {
      jot({ draft: place.value.values.draft || draft });
      complain(message);
    });
  }
  function startAgain() {
    dealAgain(values, match?.words_to_come);
    complain();
    if ((values.guesses || values.list) && !match?.answer) toastMove("New word.");
  }

  const played = match?.rows ?? [];
  const rows: TilesProps[] = [
    ...played.map(({ word, feedback }) => ({ word, colours: feedback, state: "entered" as const })),
    ...guesses.waiting.map((word) => ({ word })),
  ];
  const height = match?.max_guesses ?? 6;
  if (!match?.answer && rows.length < height) rows.push({ word: values.draft, state: "open", shakes });
  const position = { ...options, rows: played.map(({ word, feedback }) => `${word}:${feedback}`) };
  const whole = tooShort(values.draft ?? "", length) ? "" : (values.draft ?? "");
  const heading = (
    <Heading
      title="Wordle"
      facts={[listFact(values, match?.words_to_come) ?? "Just for fun", ...ruleFacts(values)]}
      onChoose={values.list ? undefined : () => openSheet("Rules", <Rules values={values} />)}
    >
      <ProjectorTool values={values} />
      <Tool icon="add" label={values.list ? "Skip" : "New"} onClick={startAgain} />
    </Heading>
  );
  const review = {
    ...setupOf(values),
    words: values.words ?? USUAL_LIST,
    guesses: played.map(({ word }) => word).join(" "),
    answer: match?.answer ?? "",
  };
  return (
    <Screen heading={heading}>
      <Board rows={rows} height={height} length={length} />
      {match?.answer ? (
        <Ending
          title={match.won ? `You won in ${played.length}!` : `The word was ${upper(match.answer, values.lang)}`}
          won={match.won}
        >
          {match.clue && <p>{match.clue}</p>}
          <Form onSubmit={startAgain}>
            <Submit autofocus>{againLabel(values, match.words_to_come)}</Submit>
          </Form>
          {!values.list && (
            <a class="button plain" href={href("review", review)}>
              Review this game
            </a>
          )}
        </Ending>
      ) : (
        <>
          <Prompt
            problem={problem}
            title={match && (values.clue ? match.clue : "Guess the word")}
            text={!match && <Waiting asked={asked} />}
          >
            <ClueButton clue={match?.clue} values={values} />
            {match && !values.list && (
              <>
                <Button onClick={() => openSheet("Hints", <Hints position={position} />)}>Hint</Button>
                <Button
                  onClick={() =>
                    openSheet(
                      "Try my word",
                      <TryMyWord position={position} draft={whole} onPlay={(draft) => jot({ draft })} />,
                    )
                  }
                >
                  Try a word
                </Button>
              </>
            )}
          </Prompt>
          <Keyboard
            layout={layoutOf(values, match?.alphabet)}
            lang={values.lang}
            colours={keyColours(played)}
            onKey={onKey}
          />
        </>
      )}
    </Screen>
  );
}

function Rules({ values }: { values: Values }) {
  // Another list deals another answer, and hard mode may forbid a row that was played.
  function apply(typed: Values) {
    closeSheet();
    if (Object.keys(typed).every((name) => typed[name] === (values[name] ?? ""))) return;
    restart({ ...typed, game: "wordle", seed: newSeed() });
    if (values.guesses) toastMove("Those rules need a new game.");
  }
  return (
    <Form onSubmit={apply}>
      <HardField values={values} />
      <ListFields values={values} usual={USUAL_LIST} />
      <Submit>Done</Submit>
    </Form>
  );
}
