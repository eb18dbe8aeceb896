// Giving a game for review: its words on the board, a screenshot, or the text from its Share button.
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { isShare, lengthOf, readPasted } from "../board/rows";
import { Board, Prompt, Screen, useComplaint } from "../board/Screen";
import { afterKey, tooShort } from "../board/typing";
import { jot, move, place } from "../state/address";
import type { Values } from "../state/storage";
import { Form, required, Submit, Text, WordForm } from "../ui/Form";
import { usePaste } from "../ui/files";
import { Heading, Tool } from "../ui/Heading";
import { Button } from "../ui/parts";
import { closeSheet, openSheet } from "../ui/Sheet";
import { lower, wordsIn } from "../ui/text";
import { chooseScreenshot, type Purpose, readScreenshot } from "../wordle/Screenshot";
import { wordLength } from "../wordle/setup";

const ROWS = 6;

/** Reviews the words on the board, with whatever else was given. */
function review(more: Values): void {
  const { values } = place.value;
  const whole = lengthOf(values.draft ?? "") === wordLength(values) ? values.draft : "";
  closeSheet();
  move({ guesses: wordsIn(`${values.typed ?? ""} ${whole}`).join(" "), typed: "", draft: "", ...more });
}

// A share names its own day and mode.
const reviewWithShare = (share: string) => review(/\d/.test(share) ? { share, puzzle: "", hard: "" } : { share });

interface EntryProps {
  values: Values;
  facts: (string | false | undefined)[];
  screenshot: Purpose;
  onChoose: () => void;
}

export function Entry({ values, facts, screenshot, onChoose }: EntryProps) {
  const { problem, shakes, complain } = useComplaint();
  const length = wordLength(values);
  const words = wordsIn(values.typed);

  function onKey(key: string) {
    const { typed, draft = "" } = place.value.values;
    const entered = wordsIn(typed);
    complain();
    if (key === "Enter" && !draft && entered.length > 0) review({});
    else if (key === "Enter" && tooShort(draft, length)) complain(tooShort(draft, length));
    else if (key === "Enter") jot({ typed: [...entered, draft].join(" "), draft: "" });
    else if (key === "Backspace" && !draft) jot({ draft: entered.at(-1), typed: entered.slice(0, -1).join(" ") });
    else if (entered.length < ROWS) jot({ draft: afterKey(draft, key, length) });
  }
  function paste(text: string) {
    if (isShare(text)) return reviewWithShare(text);
    const pasted = readPasted(text, values.lang).map(({ word }) => word);
    if (pasted.some((word) => lengthOf(word) !== length))
      return complain(`Paste words of ${length} letters, or a share`);
    jot({ typed: [...words, ...pasted].join(" ") });
  }
  usePaste({ picture: (picture) => readScreenshot(picture, screenshot), text: paste });

  const askAnswer = () =>
    openSheet(
      "What was the answer?",
      <WordForm
        label="The word that the game showed"
        action="Review"
        onWord={(word) => review({ answer: lower(word, values.lang) })}
      />,
    );
  const askShare = () =>
    openSheet(
      "Paste your share",
      <Form
        onSubmit={(typed) => reviewWithShare(required(typed, "share", "Paste the text from the game's Share button"))}
      >
        <Text label="The text from the game's Share button" name="share" lines={7} autofocus />
        <Submit>Review</Submit>
      </Form>,
    );
  const heading = (
    <Heading title="Review" facts={facts} onChoose={onChoose}>
      <Tool icon="picture" label="Screenshot" onClick={() => chooseScreenshot(screenshot)} />
      <Tool icon="import" label="Paste" onClick={askShare} />
    </Heading>
  );
  const next = words.length < ROWS ? [{ word: values.draft, state: "open" as const, shakes }] : [];
  const started = words.length > 0 || lengthOf(values.draft ?? "") === length;
  return (
    <Screen heading={heading}>
      <Board rows={[...words.map((word) => ({ word })), ...next]} height={ROWS} length={length} />
      {started ? (
        <Prompt problem={problem} text="Type the next word, or finish.">
          <Button onClick={askAnswer}>I lost</Button>
          <Button kind="primary" onClick={() => review({})}>
            Review
          </Button>
        </Prompt>
      ) : (
        <Prompt
          problem={problem}
          title="Was it skill, or luck?"
          text="Type the words that you played, or use a screenshot."
        />
      )}
      <Keyboard layout={layoutOf(values)} lang={values.lang} onKey={onKey} />
    </Screen>
  );
}
