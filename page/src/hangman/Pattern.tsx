// The hidden word, square by square.
import { keepFocus } from "../board/Tile";
import { counted, upper } from "../ui/text";

/** The spoken names of the keys' colours in Hangman. */
export const CALL_NAMES = { G: "a hit", B: "a miss" };

export function livesText(left: number, wrongWords: string[]): string {
  return `${counted(left, "life", "lives")} left.${wrongWords.length > 0 ? ` Not ${upper(wrongWords.join(", "))}.` : ""}`;
}

interface PatternProps {
  pattern: string;
  /** Fills the blanks of a game that is over. */
  answer?: string | null;
  lang?: string;
  /** The letter that is being entered, in the blanks that are marked. With `onMark`, the blanks are buttons. */
  letter?: string;
  marks?: number[];
  onMark?: (place: number) => void;
}

export function Pattern({ pattern, answer, lang, letter = "", marks = [], onMark }: PatternProps) {
  const squares = [...pattern];
  function square(place: number) {
    const mark = squares[place];
    if (mark !== "_") {
      const kind = /[\p{L}\p{M}]/u.test(mark) ? "square found" : "punctuation";
      return (
        <span key={place} class={kind}>
          {upper(mark.normalize("NFKC"), lang)}
        </span>
      );
    }
    if (answer)
      return (
        <span key={place} class="square unfound">
          {upper([...answer][place], lang)}
        </span>
      );
    if (!onMark) return <span key={place} class="square" role="img" aria-label="blank" />;
    const marked = marks.includes(place);
    return (
      <button
        type="button"
        key={place}
        class="square tile"
        aria-label={`Square ${place + 1}`}
        aria-pressed={marked}
        onMouseDown={keepFocus}
        onClick={() => onMark(place)}
      >
        {marked && (upper(letter, lang) || "?")}
      </button>
    );
  }
  // Lines break between words only.
  const words: number[][] = [[]];
  for (const [place, mark] of squares.entries()) {
    if (mark === " ") words.push([]);
    else words[words.length - 1].push(place);
  }
  const widest = Math.max(...words.map(({ length }) => length), squares.length / 3);
  return (
    <fieldset class="pattern" aria-label="The word" style={{ "--letters": widest }}>
      {words.map((places) => (
        <span key={places[0]}>{places.map(square)}</span>
      ))}
    </fieldset>
  );
}
