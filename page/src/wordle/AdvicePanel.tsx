// All of the advice: beside the board on a laptop, and in a sheet on a phone.
import { lengthOf } from "../board/rows";
import type { Reply } from "../engine";
import { href, jot, move, place } from "../state/address";
import type { Values } from "../state/storage";
import { Mistake, WordForm } from "../ui/Form";
import { Bar, Button, Details, Growing, Table } from "../ui/parts";
import { Background, Warnings } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { toastMove } from "../ui/Toast";
import { chance, counted, lower, masked, polite, upper, whole, wordsIn } from "../ui/text";
import { Hints, TryMyWord } from "./coaching";
import { type Position, setupOf, withDay, wordLength } from "./setup";

export type Advice = Reply<"/api/v1/wordle/suggest">;

/** How much is left to find, such as "31 likely words". */
export function wordsLeft({ likely, remaining }: { likely: number; remaining: number }): string {
  return likely < remaining ? counted(likely, "likely word") : counted(remaining, "word");
}

/** An engine's word as it is shown. */
export const shown = (word: string, { rude }: { rude: string[] }) => upper(masked(word, rude), place.value.values.lang);

interface PanelProps {
  advice: Advice;
  position: Position;
  /** The word on the board, if it is whole. */
  draft: string;
  /** Puts a word in the next row. */
  onTake: (word: string) => void;
}

export function AdvicePanel({ advice, position, draft, onTake }: PanelProps) {
  const values = withDay(place.value.values);
  const [best, ...others] = advice.suggestions;
  const hidden = !!values.hint;
  const take = (word: string) => {
    closeSheet();
    onTake(word);
  };
  const reject = () =>
    openSheet("My game won't take this word", <Reject word={draft || (hidden ? "" : best.word)} values={values} />);
  return (
    <>
      <Warnings notices={advice.notices} />
      {hidden ? (
        <p>The words are hidden. Ask for a hint, or try a word of your own.</p>
      ) : (
        <>
          <h2 class="play">
            Play{" "}
            <Button kind="plain" onClick={() => take(best.word)}>
              {shown(best.word, advice)}
            </Button>
          </h2>
          <p>{advice.reason}</p>
          {others.length > 0 && (
            <div class="chips">
              <span class="soft">Also good:</span>
              {others.slice(0, 3).map(({ word }) => (
                <Button key={word} kind="chip" onClick={() => take(word)}>
                  {shown(word, advice)}
                </Button>
              ))}
            </div>
          )}
        </>
      )}
      <div class="chips">
        {advice.boards.length === 1 && (
          <>
            <Button onClick={() => openSheet("Hints", <Hints position={position} />)}>Hint</Button>
            <Button
              onClick={() => openSheet("Try my word", <TryMyWord position={position} draft={draft} onPlay={onTake} />)}
            >
              Try my word
            </Button>
          </>
        )}
        <label class="check">
          <input
            type="checkbox"
            role="switch"
            aria-checked={hidden}
            checked={hidden}
            onInput={() => jot({ hint: hidden ? "" : "1" })}
          />
          No spoilers
        </label>
      </div>
      {!hidden &&
        advice.boards.map((_, board) => (
          <Likeliest key={`${board} ${values.rows}`} advice={advice} board={board} onTake={take} />
        ))}
      <Button kind="plain" onClick={reject}>
        My game won't take this word
      </Button>
      {!hidden && <Figures advice={advice} values={values} />}
    </>
  );
}

function Likeliest({ advice, board, onTake }: { advice: Advice; board: number; onTake: (word: string) => void }) {
  const view = advice.boards[board];
  const several = advice.boards.length > 1;
  const candidates = polite(view.candidates, advice.rude);
  const rude = view.candidates.length - candidates.length;
  if (view.solved || candidates.length === 0) return null;
  const list = (first: typeof candidates) => (
    <ul class="likeliest">
      {first.map(({ word, probability, note }) => (
        <li key={word}>
          <button type="button" onClick={() => onTake(word)}>
            <b>{shown(word, advice)}</b>
            <span class="soft">{chance(probability, probability < 0.01 ? 1 : 0)}</span>
            <Bar share={probability / candidates[0].probability} />
            {note && <small class="soft">{note}</small>}
          </button>
        </li>
      ))}
    </ul>
  );
  return (
    <div class="stack">
      <h3>
        {several && `Board ${board + 1}: `}
        {wordsLeft(view)}{" "}
        {view.likely < view.remaining && <span class="soft">of {whole(view.remaining)} that fit</span>}
      </h3>
      <Growing items={candidates} first={several ? 3 : 9}>
        {list}
      </Growing>

      {rude > 0 && <p class="soft">{counted(rude, "word")} left out as rude.</p>}
    </div>
  );
}

function Figures({ advice, values }: { advice: Advice; values: Values }) {
  const [best] = advice.suggestions;
  const rows = advice.suggestions.map((guess) => [
    <b>{shown(guess.word, advice)}</b>,
    guess.expected_guesses.toFixed(3),
    guess.bits.toFixed(2),
    chance(guess.answer_probability, 1),
    whole(guess.largest_group),
  ]);
  const explore = { ...setupOf(values), words: values.words ?? "nyt", rows: values.rows, word: best.word };
  return (
    <Details terms={["Guesses", "Bits", "Wins now", "Most left", "Likely words", "Proven"]}>
      <Table name="Best guesses" columns={["Word", "Guesses", "Bits", "Wins now", "Most left"]} rows={rows} />
      <p>
        {best.proven ? "The first word is proven best." : "The first word is the best that was found."}{" "}
        {best.loss_probability >= 0.0005 && `Its risk of losing is ${chance(best.loss_probability, 1)}. `}
        List: {advice.word_list}. Vocabulary: {advice.vocabulary}.
      </p>
      <Background notices={advice.notices} />
      {advice.boards.length === 1 && <a href={href("explorer", explore)}>See where {shown(best.word, advice)} leads</a>}
    </Details>
  );
}

function Reject({ word, values }: { word: string; values: Values }) {
  const leaveOut = (typed: string) => {
    const rejected = lower(typed, values.lang);
    const length = wordLength(values);
    if (lengthOf(rejected) !== length || /[\s,]/.test(rejected))
      throw new Mistake("word", `Give one entry that fills ${length} tiles`);
    closeSheet();
    move({ exclude: [...wordsIn(values.exclude), rejected].join(" "), draft: "", cursor: "" });
    toastMove(`${upper(rejected, values.lang)} is left out of this game.`);
  };
  return <WordForm label="The word" action="Leave it out" value={word} onWord={leaveOut} />;
}
