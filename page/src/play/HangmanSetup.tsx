// Choosing a game of Hangman: the computer's word, or a friend's.
import { useState } from "preact/hooks";
import { engine } from "../engine";
import { CategoryField, LivesField } from "../hangman/fields";
import { livesOf } from "../hangman/game";
import { restart } from "../state/address";
import type { Values } from "../state/storage";
import { Check, Choice, Form, type Option, required, Submit, Text } from "../ui/Form";
import { Button } from "../ui/parts";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { LanguageField } from "../wordle/fields";
import { dealOf, newSeed } from "./deal";
import { pack } from "./packing";

const LEVELS: Option[] = [
  ["", "Any"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
];

/** The rules of a game as the engine takes them. */
export function rulesOf(values: Values) {
  const level = (values.level || null) as "easy" | "medium" | "hard" | null;
  return { lives: livesOf(values), lang: values.lang || null, category: values.category || null, level };
}

/** Starts a game once the engine has accepted it, so that a refusal stands in the form. */
async function start(before: Values, chosen: Values): Promise<void> {
  const game = { ...chosen, game: "hangman", seed: newSeed(), projector: before.projector };
  await engine.ask("/page/hangman/play", { seed: 0, ...dealOf(game), ...rulesOf(game) });
  closeSheet();
  restart(game);
  if (before.calls && !before.secret) toastMove("New game.");
}

export function HangmanSetup({ values }: { values: Values }) {
  return (
    <>
      <Form blame="category" onSubmit={(typed) => start(values, typed)}>
        <div class="inline">
          <CategoryField value={values.category} none="Any" />
          <LivesField values={values} />
        </div>
        <Choice label="Level" name="level" value={values.level} options={LEVELS} />
        <Submit>Start</Submit>
      </Form>
      <Button kind="plain" onClick={() => openSheet("A friend's secret", <FriendsSecret values={values} />)}>
        Let a friend set the word
      </Button>
    </>
  );
}

export function FriendsSecret({ values }: { values: Values }) {
  const [seen, setSeen] = useState(false);
  function submit(typed: Values) {
    const word = required(typed, "secret", "Type the secret first");
    return start(values, { secret: pack([{ word, meaning: null }]), lives: typed.lives, lang: typed.lang });
  }
  return (
    <Form blame="secret" onSubmit={submit} onChange={(typed) => setSeen(!!typed.seen)}>
      <Text label="The secret word or phrase" name="secret" hidden={!seen} autofocus />
      <Check label="Show it while I type" name="seen" />
      <div class="inline">
        <LanguageField lang={values.lang} />
        <LivesField values={values} />
      </div>
      <Submit>Start</Submit>
    </Form>
  );
}
