// Practice: a position, the player's word, and what it cost.
import { useState } from "preact/hooks";
import { Keyboard } from "../board/Keyboard";
import { layoutOf } from "../board/layouts";
import { keyColours } from "../board/rows";
import { Board, Ending, Prompt, Screen, useComplaint } from "../board/Screen";
import { afterKey, tooShort } from "../board/typing";
import { type Body, engine, type Reply } from "../engine";
import { href, jot, place } from "../state/address";
import { Form, Submit } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { useReply, Waiting, Warnings } from "../ui/reply";
import { upper } from "../ui/text";
import { ruleFacts } from "../wordle/setup";

type Habit = Body<"/page/journal/try">["habit"];

export function PracticeView() {
  const { habit, hard, skip, daily, round } = place.value.values;
  // Each round asks afresh, since a position that has been tried makes way for the next.
  return <Drill key={`${habit} ${hard} ${skip} ${daily} ${round}`} />;
}

function Drill() {
  const { values } = place.value;
  const { problem, shakes, complain } = useComplaint();
  const [attempt, setAttempt] = useState<Reply<"/page/journal/try">>();
  const [checking, setChecking] = useState(false);
  const skipped = Number(values.skip) || 0;
  const asked = useReply("/page/journal/practise", {
    habit: values.habit as Habit,
    hard: !!values.hard,
    skip: skipped,
    game: values.daily,
  });
  const drill = asked.reply;
  const played = drill?.rows ?? [];
  const rows = played.map(({ word, feedback }) => `${word}:${feedback}`);
  const length = played[0]?.feedback.length ?? 5;
  const next = (skips: number) =>
    jot({ skip: String(skipped + skips), round: String(Number(values.round ?? 0) + 1), draft: "" });

  function onKey(key: string) {
    const { draft = "" } = place.value.values;
    complain(key === "Enter" ? tooShort(draft, length) : "");
    if (checking) return;
    if (key !== "Enter") return jot({ draft: afterKey(draft, key, length) });
    if (!drill || tooShort(draft, length)) return;
    setChecking(true);
    engine
      .ask("/page/journal/try", {
        rows,
        hard: drill.mode === "hard",
        habit: drill.habit as Habit,
        word: draft,
        game: values.daily,
      })
      .then(setAttempt, (refusal) => complain(refusal.message))
      .finally(() => setChecking(false));
  }
  const heading = (
    <Heading title="Practice" facts={ruleFacts({ hard: drill?.mode === "hard" ? "1" : "" })}>
      <Tool icon="right" label="Skip" onClick={() => next(1)} />
    </Heading>
  );
  const tiles = played.map(({ word, feedback }) => ({ word, colours: feedback, state: "entered" as const }));
  const playOut = { game: "wordle", rows: rows.join(" "), lang: values.lang, hard: drill?.mode === "hard" ? "1" : "" };
  return (
    <Screen heading={heading}>
      <Board rows={[...tiles, { word: values.draft, state: "open", shakes }]} height={6} length={length} />
      {attempt ? (
        <Ending title={attempt.passed ? "Good!" : "There was better"} won={attempt.passed}>
          <Warnings notices={attempt.notices} />
          <p>{attempt.reason}</p>
          <p class="soft">
            The engine plays {upper(attempt.best, values.lang)}. Likeliest:{" "}
            {upper(attempt.likely.slice(0, 6).join(", "), values.lang)}.{" "}
            {!attempt.passed && "This position comes back on another day."}
          </p>
          {/* A notice means that the try could not be kept, so the position has to be skipped. */}
          <Form onSubmit={() => next(attempt.notices.length > 0 ? 1 : 0)}>
            <div class="inline">
              <a class="button" href={href("play", playOut)}>
                Play it out
              </a>
              <Submit autofocus>Next position</Submit>
            </div>
          </Form>
        </Ending>
      ) : (
        <>
          <Prompt
            problem={problem}
            title={drill && (checking ? "Checking…" : "What would you play?")}
            text={drill?.prompt ?? <Waiting asked={asked} />}
          />
          <Keyboard layout={layoutOf(values)} lang={values.lang} colours={keyColours(played)} onKey={onKey} />
        </>
      )}
    </Screen>
  );
}
