// The layout of every game: the board, a line that says what to do, and the keyboard, all in view at once.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { wide } from "../state/looks";
import { Problem } from "../ui/Form";
import { range } from "../ui/text";
import { Tiles, type TilesProps } from "./Tile";

interface ScreenProps {
  heading: ComponentChildren;
  /** What stands beside the game on a wide screen. A phone reaches the same things from the prompt. */
  aside?: ComponentChildren;
  children: ComponentChildren;
}

export function Screen({ heading, aside, children }: ScreenProps) {
  return (
    <div class="screen">
      <div class="game">
        {heading}
        {children}
      </div>
      {wide.value && aside && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="beside card stack" aria-label="Beside the game" tabIndex={0}>
          {aside}
        </section>
      )}
    </div>
  );
}

/** A board that fills the room that it has. Rows beyond those given are empty. */
export function Board({ rows, height, length }: { rows: TilesProps[]; height: number; length: number }) {
  const count = Math.max(height, rows.length);
  return (
    <div class="stage">
      <div class="board" style={{ "--rows": count, "--letters": length }}>
        {range(count).map((at) => (
          <Tiles key={at} name={`Row ${at + 1}`} length={length} {...rows[at]} />
        ))}
      </div>
    </div>
  );
}

interface PromptProps {
  title?: ComponentChildren;
  text?: ComponentChildren;
  /** Takes the place of the title and the text. */
  problem?: string;
  /** The buttons. */
  children?: ComponentChildren;
}

/** What to do next, between the board and the keyboard. */
export function Prompt({ title, text, problem, children }: PromptProps) {
  return (
    <div class="prompt">
      <div aria-live="polite">
        {problem ? (
          <Problem text={problem} />
        ) : (
          <>
            {title && <p class="lead">{title}</p>}
            {text && <div class="soft">{text}</div>}
          </>
        )}
      </div>
      {children}
    </div>
  );
}

/** The end of a game, which takes the place of the prompt and the keyboard. */
export function Ending({ title, won, children }: { title: string; won?: boolean; children: ComponentChildren }) {
  return (
    <div class="ending stack">
      {won && (
        <div class="confetti" aria-hidden="true">
          {range(24).map((at) => (
            <i key={at} style={{ "--x": Math.sin(at * 2.4) * 50, "--y": (at * at * 7) % 40 }} />
          ))}
        </div>
      )}
      <div role="alert">
        <h2>{title}</h2>
      </div>
      {children}
    </div>
  );
}

/** Why the last entry was refused, with a count that shakes its row each time. */
export function useComplaint() {
  const [complaint, setComplaint] = useState({ problem: "", shakes: 0 });
  const complain = (problem = "") => setComplaint(({ shakes }) => ({ problem, shakes: problem ? shakes + 1 : 0 }));
  return { ...complaint, complain };
}
