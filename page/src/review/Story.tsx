// A reviewed game, told as a story: the result, the two boards, and a sentence for each row.
import { useRef, useState } from "preact/hooks";
import { playsSymbols } from "../board/layouts";
import { colourOf, SQUARE } from "../board/rows";
import { MiniBoard } from "../board/Tile";
import { Refusal, type Reply } from "../engine";
import { href, jot } from "../state/address";
import { looks } from "../state/looks";
import type { Values } from "../state/storage";
import { Form, Problem, Submit } from "../ui/Form";
import { copyText } from "../ui/files";
import { Badge, Bar, Button, Card, Details, Figures, Table } from "../ui/parts";
import { Background, Warnings } from "../ui/reply";
import { toast } from "../ui/Toast";
import { score } from "../ui/text";
import { shown, wordsLeft } from "../wordle/AdvicePanel";
import { replaceGame, saveGame, whereSaved } from "./saving";

type Review = Reply<"/api/v1/wordle/review">;
type Turn = Review["turns"][number];

export function Story({ review, values, onEdit }: { review: Review; values: Values; onEdit: () => void }) {
  const { turns, squares, won } = review;
  const rows = turns.length > 0 ? turns.map(({ guess, feedback }) => ({ word: guess, feedback })) : squares;
  const engineRows = review.engine_game.map((word, at) => ({ word, feedback: review.engine_feedback[at] }));
  const finished = won || !!review.par_remark;
  const answer = shown(review.answer, review);
  let result = finished ? `It was ${answer}` : `Not finished: it was ${answer}`;
  if (won) result = rows.length > 0 ? `${answer} in ${rows.length}` : `Solved: ${answer}`;
  const figures = {
    ...(review.par !== null && { par: review.par.toFixed(1) }),
    ...(review.skill !== null && { skill: score(review.skill) }),
    ...(review.luck !== null && { luck: score(review.luck) }),
  };
  const slipped = turns.some(({ verdict }) => verdict === "slip" || verdict === "blunder");
  return (
    <div class="story">
      <section class="card stack result">
        <h2>{result}</h2>
        {review.par_remark && <p>{review.par_remark}</p>}
        <Warnings notices={review.notices} />
        {turns.length === 0 && <Button onClick={onEdit}>Add the words</Button>}
        <div class="versus" style={{ "--letters": review.answer.length }}>
          {rows.length > 0 && (
            <figure>
              <figcaption>{values.player ?? "You"}</figcaption>
              <MiniBoard rows={rows} />
            </figure>
          )}
          <figure>
            <figcaption>The engine</figcaption>
            <MiniBoard rows={engineRows} />
          </figure>
        </div>
        <Figures figures={figures} />
        {finished && !playsSymbols(values.words) && (
          <Save key={whereSaved(values)} values={{ ...values, answer: review.answer }} />
        )}
      </section>
      {rows.length > 0 && (
        <Card title="Row by row">
          <ol class="turns">
            {turns.map((turn) => (
              <TurnStory turn={turn} review={review} />
            ))}
            {turns.length === 0 &&
              squares.map((row) => (
                <li class="stack">
                  <MiniBoard rows={[row]} />
                  <p>{row.remark}</p>
                </li>
              ))}
          </ol>
          {slipped && (
            <a class="button" href={href("practice")}>
              Learn from your slips
            </a>
          )}
          <ExactFigures review={review} />
        </Card>
      )}
      <Share summary={review.summary} />
    </div>
  );
}

function Save({ values }: { values: Values }) {
  const [dayIsTaken, setDayIsTaken] = useState(false);
  if (values.saved) {
    return (
      <p class="soft">
        Saved in <a href={href("journal", { player: values.player, daily: values.daily })}>{whereSaved(values)}</a>.
      </p>
    );
  }
  async function save() {
    try {
      jot({ saved: await (dayIsTaken ? replaceGame(values) : saveGame(values)) });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "taken")) throw error;
      setDayIsTaken(true);
    }
  }
  return (
    <Form onSubmit={save}>
      {dayIsTaken && (
        <Problem text="That day has another game already. If this one is someone else's, or another day's, use Edit" />
      )}
      <Submit>{dayIsTaken ? "Replace that game" : `Save in ${whereSaved(values)}`}</Submit>
    </Form>
  );
}

function TurnStory({ turn, review }: { turn: Turn; review: Review }) {
  const [first] = review.turns;
  const doubtAtStart = first.bits_left + first.bits_gained || 1;
  const left = turn.left.filter((word) => !review.rude.includes(word)).slice(0, 8);
  return (
    <li class="stack">
      <div class="spread">
        <MiniBoard rows={[{ word: turn.guess, feedback: turn.feedback }]} />
        {turn.legal ? <Badge verdict={turn.verdict} /> : <span class="badge">Not allowed</span>}
      </div>
      <p>
        {turn.remark} {turn.luck_remark} {turn.tip}
      </p>
      {turn.guess !== review.answer && (
        <div class="left">
          <Bar share={turn.bits_left / doubtAtStart} />
          <p class="soft">
            <b>{wordsLeft(turn)} left</b>
            {left.length > 0 && `: ${left.map((word) => shown(word, review)).join(", ")}`}
            {left.length > 0 && left.length < turn.likely && "…"}
          </p>
        </div>
      )}
    </li>
  );
}

function ExactFigures({ review }: { review: Review }) {
  const rows = review.turns.map((turn) => [
    <b>{shown(turn.guess, review)}</b>,
    shown(turn.best, review),
    score(turn.skill),
    score(turn.luck),
    `${turn.guesses_lost.toFixed(3)} (${turn.proven ? "exact" : "estimate"})`,
    ...[turn.bits_expected, turn.bits_gained, turn.bits_left].map((bits) => bits.toFixed(1)),
  ]);
  const columns = ["Word", "Engine", "Skill", "Luck", "Guesses lost", "Bits expected", "Bits gained", "Bits left"];
  return (
    <Details terms={["Par", "Skill", "Luck", "Guesses lost", "Likely words", "Bits"]}>
      {rows.length > 0 && <Table name="Each row's figures" columns={columns} rows={rows} />}
      <p>
        List: {review.word_list}. Mode: {review.mode}.
      </p>
      <Background notices={review.notices} />
    </Details>
  );
}

function Share({ summary }: { summary: string }) {
  const card = useRef<HTMLPreElement>(null);
  const text = looks.value.blind ? summary.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : summary;
  const copy = () => toast(copyText(card.current) ? "Copied." : "Selected: copy it from the menu.");
  return (
    <Card title="Share it, with no spoilers">
      <pre ref={card} class="share">
        {/* The squares are drawn as our own tiles, and are still emoji when they are copied. */}
        {[...text].map((mark) => (SQUARE.test(mark) ? <i class={colourOf(mark)}>{mark}</i> : mark))}
      </pre>
      <div class="inline">
        <Button onClick={copy}>Copy</Button>
        {/* The promise rejects when the player closes the device's sheet, which is no fault. */}
        {"share" in navigator && <Button onClick={() => navigator.share({ text }).catch(() => {})}>Share</Button>}
      </div>
    </Card>
  );
}
