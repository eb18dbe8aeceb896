// Review: the player gives a finished game, and hears its story.
import { useEffect } from "preact/hooks";
import { isShare } from "../board/rows";
import { takeSharedPicture } from "../engine";
import { jot, move, place, restart } from "../state/address";
import { dayName, today } from "../state/days";
import type { Values } from "../state/storage";
import { Form, Submit, Text } from "../ui/Form";
import { usePaste } from "../ui/files";
import { Heading, Tool } from "../ui/Heading";
import { Button, Card } from "../ui/parts";
import { useReply, Waiting } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { wordsIn } from "../ui/text";
import { DayAndOwner, HardField, ListFields, withDayAndOwner } from "../wordle/fields";
import { readScreenshot } from "../wordle/Screenshot";
import { hasDays, optionsOf, ownerFact, ruleFacts, sameShape } from "../wordle/setup";
import { Entry } from "./Entry";
import { Story } from "./Story";
import { reviewRows, saveGame } from "./saving";

/** An empty board with the same rules. Its day is today, and shows as that until the player says otherwise. */
export function blankReview({ words, lang, length, daily, hard }: Values): Values {
  const rules = { words, lang, length, daily, hard };
  return { ...rules, puzzle: hasDays(rules) ? today.value : "" };
}

/** Only today's review, or one that is still being typed, is worth coming back to. */
export const resumeReview = (last: Values) => (last.typed || last.puzzle === today.value ? last : blankReview(last));

export const screenshotForReview = (values: Values) => ({
  values: values.guesses || values.share ? blankReview(values) : values,
  action: "Review this game",
  onRows: reviewRows,
});

export function ReviewView() {
  const { values } = place.value;
  useEffect(() => {
    if (!values.shared) return;
    jot({ ...blankReview({}), shared: "" });
    takeSharedPicture().then((picture) => picture && readScreenshot(picture, screenshotForReview(blankReview({}))));
  }, [values.shared]);
  const onChoose = (known: Values) => openSheet("This game", <EditGame values={known} />);
  if (values.guesses || values.share) return <Reviewed values={values} onChoose={onChoose} />;
  return (
    <Entry
      values={values}
      facts={factsOf(values)}
      screenshot={screenshotForReview(values)}
      onChoose={() => onChoose(values)}
    />
  );
}

const factsOf = (values: Values) => [
  ownerFact(values),
  values.puzzle ? dayName(values.puzzle) : "No day",
  ...ruleFacts(values),
];

function Reviewed({ values, onChoose }: { values: Values; onChoose: (known: Values) => void }) {
  const { guesses, answer, share } = values;
  const asked = useReply("/api/v1/wordle/review", { ...optionsOf(values), guesses: wordsIn(guesses), answer, share });
  const review = asked.reply;
  // A share may have named the day and the mode.
  const known = review
    ? { ...values, puzzle: review.date ?? values.puzzle, hard: review.mode === "normal" ? "" : "1" }
    : values;
  usePaste({
    picture: (picture) => readScreenshot(picture, screenshotForReview(values)),
    text: (text) => isShare(text) && restart({ ...blankReview(values), puzzle: "", hard: "", share: text }),
  });
  const another = () => {
    restart(blankReview(values));
    if (!values.saved) toastMove("That review was not saved.");
  };
  return (
    <div class="page">
      <Heading title="Review" facts={factsOf(known)} onChoose={() => onChoose(known)}>
        <Tool icon="edit" label="Edit" onClick={() => onChoose(known)} />
        <Tool icon="add" label="Another" onClick={another} />
      </Heading>
      {review && <Story review={review} values={known} onEdit={() => onChoose(known)} />}
      {!review && <Waiting asked={asked} />}
      {asked.refusal && !asked.refusal.passing && (
        <Card title="Correct the game">
          <EditGame values={values} />
          <Button kind="plain" onClick={another}>
            Start again
          </Button>
        </Card>
      )}
    </div>
  );
}

function EditGame({ values }: { values: Values }) {
  const given = values.guesses || values.share;
  async function apply(typed: Values) {
    const changed = { ...values, ...withDayAndOwner(typed) };
    if (!sameShape(values, changed)) Object.assign(changed, { daily: "", typed: "", draft: "" });
    if (!hasDays(changed)) changed.puzzle = "";
    // A game that is in the journal is corrected there too, so that dating it makes no second one.
    if (values.saved) changed.saved = changed.guesses ? await saveGame(changed) : "";
    closeSheet();
    move(changed);
  }
  return (
    <Form blame="guesses" onSubmit={apply}>
      {given && <Text label="The words, in order" name="guesses" value={values.guesses} />}
      {given && <Text label="The answer, if it was not found" name="answer" value={values.answer} />}
      <DayAndOwner values={values} />
      <HardField values={values} />
      <details>
        <summary>{given ? "Share text and word list" : "Word list, language and letters"}</summary>
        <div class="stack">
          {given && <Text label="Share text" name="share" value={values.share} lines={4} />}
          <ListFields values={values} />
        </div>
      </details>
      <Submit>Done</Submit>
    </Form>
  );
}
