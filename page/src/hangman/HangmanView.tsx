// The Hangman helper: it follows a game that is played elsewhere, and says which letter to call.
import { useEffect } from "preact/hooks";
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { Ending, Prompt, Screen } from "../board/Screen";
import { canUndo, href, jot, move, place, restart, undo } from "../state/address";
import { wide } from "../state/looks";
import type { Values } from "../state/storage";
import { Form, Mistake, required, Submit, Text } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { Button, Card } from "../ui/parts";
import { useReply, Waiting } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { capitalised, languageName, masked, polite, range, upper } from "../ui/text";
import { LanguageField } from "../wordle/fields";
import { CategoryField, LivesField } from "./fields";
import { type Action, type Game, gameValues, livesLeft, livesOf, readGame, reduce, without } from "./game";
import { LetterPanel, openTables } from "./LetterPanel";
import { CALL_NAMES, livesText, Pattern } from "./Pattern";
import { Scene } from "./Scene";

// The engine reads "?" as a blank, and so do bookmarks. A typed one is kept as this, and sent as "!".
const QUESTION_MARK = "？";
const NO_DRAFT = { letter: "", marks: "" };

const newGame = ({ lang, lives }: Values) => ({ lang, lives });

function act(action: Action, advised = ""): void {
  const before = readGame(place.value.values);
  const after = reduce(before, action, advised);
  const drafting = after.pattern === before.pattern && after.missed === before.missed && after.wrong === before.wrong;
  if (drafting) jot(gameValues(after));
  else {
    jot(NO_DRAFT); // so that Undo takes back the call, and no more
    move(gameValues(after));
  }
}

function takeBack(game: Game): void {
  const last = [...game.calls].at(-1);
  if (game.letter) jot(NO_DRAFT);
  else if (canUndo()) undo();
  else if (last) jot(gameValues(without(game, last)));
}

export function HangmanView() {
  const { values } = place.value;
  const { lang, category } = values;
  const game = readGame(values);
  const lives = livesOf(values);
  const question = {
    pattern: game.pattern.replaceAll(QUESTION_MARK, "!"),
    missed: game.missed,
    lives: Math.max(lives - game.wrong.length, 1),
    exclude: game.wrong,
    lang,
    category,
    limit: 50,
  };
  const asked = useReply("/api/v1/hangman/suggest", game.pattern ? question : null);
  const advice = asked.reply;
  // The engine spells out what was typed, such as "3 5", and the game goes on from its spelling.
  useEffect(() => {
    const marks = [...(game.pattern.match(/[!？]/g) ?? [])];
    if (advice) jot({ pattern: advice.pattern.replace(/!/g, () => marks.shift() ?? "!"), missed: advice.missed });
  }, [advice]);
  useEffect(() => {
    if (!values.tables) return;
    jot({ tables: "" });
    openTables(lang);
  }, [values.tables]);

  function startAgain() {
    restart(newGame(values));
    if (game.calls) toastMove("New game.");
  }
  const facts = [lang && languageName(lang), category && capitalised(category), "For a game played elsewhere"];
  const heading = (
    <Heading title="Hangman help" facts={facts} onChoose={() => openSheet("Rules", <Rules values={values} />)}>
      <Tool
        icon="undo"
        label="Undo"
        disabled={!(game.calls || game.letter || canUndo())}
        onClick={() => takeBack(game)}
      />
      <Tool icon="add" label="New" onClick={startAgain} />
    </Heading>
  );
  const refusal = asked.refusal && !asked.refusal.passing ? asked.refusal.message : undefined;
  if (!game.pattern || refusal) {
    return (
      <div class="page narrow">
        {heading}
        <Start values={values} refusal={refusal} />
      </div>
    );
  }

  const left = livesLeft(game, lives);
  const spelt = !!advice || game.pattern.includes("_") || game.calls !== "";
  const solved = spelt && !game.pattern.includes("_");
  const advised = advice?.suggestions[0]?.letter ?? "";
  const letter = game.letter || advised;
  const name = upper(letter, lang);
  const chances = (advice ?? asked.latest)?.hit_probabilities ?? {};
  const hits = game.pattern.match(/\p{L}/gu) ?? [];
  const colours = Object.fromEntries([
    ...hits.map((hit) => [hit, "G"]),
    ...[...game.missed].map((miss) => [miss, "B"]),
  ]);
  const panel = advice && <LetterPanel advice={advice} lang={lang} />;
  const guess = !game.letter && advice?.guess;

  function onPhysicalKey(key: string): boolean {
    const squares = [...game.pattern].flatMap((mark, at) => (mark === " " ? [] : [at]));
    if (key === "Enter") act({ type: "enter" }, advised);
    else if (key === "Escape" || key === "Backspace") jot(NO_DRAFT);
    else if (/^\d$/.test(key)) act({ type: "mark", place: squares[(Number(key) || 10) - 1] }, advised);
    else return false;
    return true;
  }

  let step = <Prompt text={<Waiting asked={asked} />} />;
  if (guess) {
    step = (
      <Prompt title={`Guess ${upper(masked(guess, advice.rude), lang)}`} text="It is time to say the word.">
        <Button onClick={() => act({ type: "guess", word: guess, right: false })}>Wrong</Button>
        <Button kind="primary" onClick={() => act({ type: "guess", word: guess, right: true })}>
          Right
        </Button>
      </Prompt>
    );
  } else if (letter) {
    const title = letter === advised ? `Call “${name}”` : `You called “${name}”`;
    step = (
      <Prompt title={title} text={`Tap where it appears. ${livesText(left, game.wrong)}`}>
        {!wide.value && panel && <Button onClick={() => openSheet("Advice", panel)}>Why?</Button>}
        <Button kind="primary" onClick={() => act({ type: "enter" }, advised)}>
          {game.marks.length > 0 ? "Done" : "Not there"}
        </Button>
      </Prompt>
    );
  }
  const over = solved || left === 0;
  const [likeliest] = advice && !solved ? polite(advice.candidates, advice.rude) : [];
  const guide = (
    <p class="soft key-guide">
      <kbd>1</kbd> to <kbd>0</kbd> mark the squares, and <kbd>Enter</kbd> takes the call. Type a letter if you called
      another, or to correct it.
    </p>
  );
  return (
    <Screen heading={heading} aside={over ? undefined : [panel, guide]}>
      <Scene lives={lives} left={left} won={solved} />
      {spelt && (
        <Pattern
          pattern={game.pattern}
          lang={lang}
          letter={letter}
          marks={game.marks}
          onMark={over ? undefined : (at) => act({ type: "mark", place: at }, advised)}
        />
      )}
      {over ? (
        <Ending title={solved ? "Solved!" : "Out of lives"} won={solved}>
          {likeliest && <p>Perhaps it was {upper(masked(likeliest.word, advice?.rude), lang)}.</p>}
          <Button kind="primary" onClick={startAgain}>
            Start a new game
          </Button>
        </Ending>
      ) : (
        <>
          {step}
          <Keyboard
            layout={layoutOf(values, [...Object.keys(chances), ...Object.keys(colours)].join(""))}
            lang={lang}
            colours={colours}
            names={CALL_NAMES}
            shades={chances}
            chosen={letter}
            controls={false}
            onKey={(key) => act({ type: "key", letter: key })}
            onPhysicalKey={onPhysicalKey}
          />
        </>
      )}
    </Screen>
  );
}

function Start({ values, refusal }: { values: Values; refusal?: string }) {
  const begin = (game: Values) => restart({ ...newGame(values), category: values.category, ...game });
  function beginTyped(typed: Values) {
    const text = required(typed, "pattern", "Type a _ for each blank, or the length of each word, as in 3 5");
    if (!/[_.*\d-]/.test(text))
      throw new Mistake("pattern", "That has no blank: type a _ for each letter still hidden");
    const blanks = /^[\d\s,]+$/.test(text)
      ? text
      : text.replace(/\d+/g, (count) => "_".repeat(Math.min(Number(count), 201)));
    begin({ pattern: blanks.replaceAll("?", QUESTION_MARK), missed: typed.missed });
  }
  return (
    <>
      <Card title="How many letters has the word?">
        <div class="lengths">
          {range(12, 3).map((length) => (
            <Button key={length} onClick={() => begin({ pattern: "_".repeat(length) })}>
              {length}
            </Button>
          ))}
        </div>
        <Form
          blame={values.missed && refusal?.includes("letter") ? "missed" : "pattern"}
          refusal={refusal}
          onSubmit={beginTyped}
        >
          <Text
            label="Or a phrase, or a game under way"
            name="pattern"
            value={values.pattern?.replaceAll(QUESTION_MARK, "?")}
            placeholder="3 5, or _a___a"
          />
          <div class="inline">
            <Text label="Missed letters" name="missed" value={values.missed} />
            <Submit>Advise</Submit>
          </div>
        </Form>
      </Card>
      <a class="button" href={href("play", { game: "hangman" })}>
        Play a game of Hangman instead
      </a>
    </>
  );
}

function Rules({ values }: { values: Values }) {
  function apply(typed: Values) {
    const chosen = { ...typed, category: typed.lang ? "" : typed.category }; // the categories are English
    const outdated =
      typed.lang !== (values.lang ?? "") && /\p{L}/u.test(`${values.pattern ?? ""}${values.missed ?? ""}`);
    closeSheet();
    if (!outdated) return jot(chosen);
    restart(chosen);
    toastMove("Another language needs a new game.");
  }
  return (
    <>
      <Form onSubmit={apply}>
        <div class="inline">
          <LanguageField lang={values.lang} />
          <LivesField values={values} />
        </div>
        <CategoryField value={values.category} none="Not told" />
        <Submit>Done</Submit>
      </Form>
      <Button kind="plain" onClick={() => openTables(values.lang)}>
        Letter tables
      </Button>
    </>
  );
}
