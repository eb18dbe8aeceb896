// Help that names no word: hints, and a verdict on the player's own word.
import { useState } from "preact/hooks";
import { Form, required, Submit, Text } from "../ui/Form";
import { Badge, Button } from "../ui/parts";
import { useReply, Waiting } from "../ui/reply";
import { closeSheet } from "../ui/Sheet";
import { lower, upper } from "../ui/text";
import type { Position } from "./setup";

const LAST_HINT = 4;

export function Hints({ position }: { position: Position }) {
  const [level, setLevel] = useState(1);
  const asked = useReply("/api/v1/wordle/hint", { ...position, level });
  return (
    <>
      <div class="stack" aria-live="polite">
        {asked.latest?.hints.map((hint) => (
          <p key={hint}>{hint}</p>
        ))}
      </div>
      <Waiting asked={asked} />
      {asked.latest && level < LAST_HINT && (
        // Until a hint has come, a second tap must not skip past it to the word.
        <Button kind="primary" onClick={() => asked.reply && setLevel(level + 1)}>
          {level === LAST_HINT - 1 ? "Show the word" : "Another hint"}
        </Button>
      )}
    </>
  );
}

interface TryProps {
  position: Position;
  /** The word that is on the board already, if it is whole. */
  draft: string;
  onPlay: (word: string) => void;
}

export function TryMyWord({ position, draft, onPlay }: TryProps) {
  const [word, setWord] = useState(draft);
  const lang = position.lang ?? undefined;
  const asked = useReply("/api/v1/wordle/check", word ? { ...position, word } : null);
  const check = asked.reply && "checks" in asked.reply ? asked.reply.checks[0] : asked.reply;
  const play = () => {
    closeSheet();
    onPlay(word);
  };
  return (
    <>
      <Form
        blame="word"
        refusal={asked.refusal?.message}
        onSubmit={(typed) => setWord(lower(required(typed, "word", "Type the word that you have in mind"), lang))}
      >
        <div class="inline">
          <Text label="Your word" name="word" value={draft} autofocus={!draft} />
          <Submit>Check</Submit>
        </div>
      </Form>
      {!asked.refusal && <Waiting asked={asked} />}
      <div class="stack" aria-live="polite">
        {check?.legal && (
          <h3>
            {check.verdict && <Badge verdict={check.verdict} />} It {check.possible ? "could" : "cannot"} be the answer.
          </h3>
        )}
        {check && <p>{check.remark}</p>}
        {check?.ignores && !check.remark.includes(check.ignores) && <p>It {check.ignores}.</p>}
      </div>
      {check?.legal && <Button onClick={play}>Play {upper(word, lang)}</Button>}
    </>
  );
}
