import { place } from "../state/address";
import { range, upper } from "../ui/text";
import { isWin, lengthOf } from "./rows";

export const COLOUR_NAMES: Record<string, string> = { G: "green", Y: "yellow", B: "grey" };

/** For a button that a pointer presses without taking the focus from the game. */
export const keepFocus = (event: Event) => event.preventDefault();

export interface TilesProps {
  word?: string;
  colours?: string;
  length?: number;
  /** What a screen reader calls the row, such as "Row 2". */
  name?: string;
  /** "advised" is the faint word that waits in the next row, and "open" is the row being entered. */
  state?: "advised" | "open" | "entered";
  /** The place that the next colour from the keyboard goes to. */
  cursor?: number;
  /** The places that a screenshot left in doubt. */
  doubts?: number[];
  /** Each new value above 0 shakes the row. */
  shakes?: number;
  onTap?: (place: number) => void;
}

/** One row of tiles. They are buttons if there is an `onTap`. */
export function Tiles(props: TilesProps) {
  const { word = "", colours = "", name, state = "", shakes = 0, onTap } = props;
  const letters = [...upper(word, place.value.values.lang)];
  const length = props.length ?? (lengthOf(word) || colours.length);
  const tile = (at: number) => {
    const letter = letters[at] ?? "";
    const colour = (letter || !word) && colours[at] in COLOUR_NAMES ? colours[at] : "";
    const doubtful = props.doubts?.includes(at);
    const look = ["tile", colour, letter && "filled", at === props.cursor && "cursor", doubtful && "doubt"];
    const shared = { class: look.filter(Boolean).join(" "), style: { "--place": at } };
    if (!letter && !colour) return <span key={at} {...shared} />;
    const said = state === "advised" ? "advised" : (COLOUR_NAMES[colour] ?? "no colour yet");
    const label = `${name ? `${name}, letter ${at + 1}, ` : ""}${letter || "tile"}: ${said}${doubtful ? ", doubtful" : ""}`;
    if (!onTap) {
      return (
        <span key={at} role="img" aria-label={label} {...shared}>
          {letter}
        </span>
      );
    }
    const tabIndex = state === "entered" ? -1 : 0;
    return (
      <button
        type="button"
        key={at}
        aria-label={label}
        tabIndex={tabIndex}
        onMouseDown={keepFocus}
        onClick={() => onTap(at)}
        {...shared}
      >
        {letter}
      </button>
    );
  };
  // Two names for one animation, since a browser plays it again only when the name changes.
  const shake = shakes > 0 ? `shake-${shakes % 2}` : "";
  const won = state === "entered" && isWin(colours) ? "won" : "";
  return (
    <span class={`tiles ${state} ${shake} ${won}`} style={{ "--letters": length }}>
      {range(length).map(tile)}
    </span>
  );
}

/** A small board that is only to be looked at. */
export function MiniBoard({ rows }: { rows: { word?: string; feedback: string }[] }) {
  return (
    <span class="mini">
      {rows.map(({ word, feedback }) => (
        <Tiles word={word} colours={feedback} />
      ))}
    </span>
  );
}
