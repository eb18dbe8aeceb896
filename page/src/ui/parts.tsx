// Small things that many views draw.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { capitalised } from "./text";

export function Card({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="card stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

interface ButtonProps {
  kind?: "primary" | "plain" | "chip";
  /** The spoken name, where the text is not enough. */
  label?: string;
  onClick: () => unknown;
  children: ComponentChildren;
}

export function Button({ kind, label, onClick, children }: ButtonProps) {
  return (
    <button type="button" class={kind} aria-label={label} onClick={onClick}>
      {children}
    </button>
  );
}

export function Tabs(props: { options: [string, string][]; value: string; onPick: (value: string) => void }) {
  return (
    <div class="tabs">
      {props.options.map(([value, text]) => (
        <button type="button" key={value} aria-pressed={value === props.value} onClick={() => props.onPick(value)}>
          {text}
        </button>
      ))}
    </div>
  );
}

interface DoorProps {
  title: string;
  picture: ComponentChildren;
  href?: string;
  onClick?: () => void;
  children: ComponentChildren;
}

/** The way to another view, with a line about it. */
export function Door({ title, picture, href, onClick, children }: DoorProps) {
  const face = (
    <>
      <span class="picture" aria-hidden="true">
        {picture}
      </span>
      <b>{title}</b>
      <span class="soft">{children}</span>
    </>
  );
  if (href)
    return (
      <a class="door" href={href}>
        {face}
      </a>
    );
  return (
    <button type="button" class="door" onClick={onClick}>
      {face}
    </button>
  );
}

export function Bar({ share }: { share: number }) {
  return <span class="bar" style={{ "--share": Math.min(Math.max(share, 0), 1) }} />;
}

export function Badge({ verdict }: { verdict: string }) {
  return <span class={`badge ${verdict}`}>{capitalised(verdict)}</span>;
}

export function Figures({ figures }: { figures: Record<string, string | number> }) {
  return (
    <ul class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <li key={name}>
          <b>{value}</b> {name}
        </li>
      ))}
    </ul>
  );
}

export function Table({ name, columns, rows }: { name: string; columns: string[]; rows: ComponentChildren[][] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must be reachable by keyboard
    <section class="table" aria-label={`Table: ${name}`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

interface GrowingProps<Item> {
  items: Item[];
  first: number;
  children: (shown: Item[]) => ComponentChildren;
}

/** The first few of some items, with a button for more. */
export function Growing<Item>({ items, first, children }: GrowingProps<Item>) {
  const [count, setCount] = useState(first);
  return (
    <>
      {children(items.slice(0, count))}
      {count < items.length && (
        <Button kind="plain" onClick={() => setCount(count * 4)}>
          Show more
        </Button>
      )}
    </>
  );
}

const MEANINGS = {
  Skill: "How close a guess came to the engine's best. At 100%, it could not have done better.",
  Luck: "How kind the outcome was, among those that the guess could have had. 50% is average.",
  Par: "The guesses that typical players take on a word, by a model's estimate, with a loss as seven.",
  Habit: "A kind of slip, and the guesses a game that it costs you beside the engine's choice.",
  Guesses: "How many more guesses to expect, this one included, if you play well afterwards.",
  "Guesses lost": "How many more guesses a word takes than the engine's, on average, with best play afterwards.",
  Bits: "How much a guess tells you. Each bit halves the words that are left.",
  "Wins now": "The chance that this word is the answer.",
  "Most left": "The most words that can be left after this guess, obscure ones included.",
  "Likely words": "Those that could well be the answer. Obscure words may also fit.",
  Proven: "A completed search has ruled out anything better, on this list and vocabulary.",
  Hit: "The chance that the letter is in the word.",
  Win: "The chance of winning after this letter, allowing for words that are in no list.",
  Streak: "Wins on consecutive puzzles. A loss ends it, and so does a day left out.",
  Groups: "The different sets of colours that these words can show. More groups leave fewer words.",
};

/** The engine's own figures, folded away, with the meaning of each. */
export function Details({ terms, children }: { terms: (keyof typeof MEANINGS)[]; children?: ComponentChildren }) {
  return (
    <details>
      <summary>Details</summary>
      <div class="stack">
        {children}
        <dl>
          {terms.map((term) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{MEANINGS[term]}</dd>
            </div>
          ))}
        </dl>
      </div>
    </details>
  );
}
