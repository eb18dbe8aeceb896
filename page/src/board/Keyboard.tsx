// The keys on the screen, and the physical keyboard that stands for them.
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { sheetIsOpen } from "../ui/Sheet";
import { lower, upper } from "../ui/text";
import { keyFor } from "./layouts";
import { COLOUR_NAMES, keepFocus } from "./Tile";

// Enter and Space press a button only if Tab led to it. After a click or a letter, they belong to the game.
let tabbed = false;
addEventListener("pointerdown", () => {
  tabbed = false;
});

function belongsToGame({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const inside = (selector: string) => target instanceof Element && target.closest(selector) !== null;
  // Windows reports AltGr, which some letters need, as Ctrl with Alt.
  if (metaKey || ctrlKey !== altKey || sheetIsOpen() || inside("input, textarea, select")) return false;
  if (key === "Enter") return !(tabbed && inside("a, summary, button:not(.tile)"));
  if (key === " ") return !(tabbed && inside("a, summary, button"));
  if (key === "Tab") tabbed = true;
  else if (key.length === 1) tabbed = false;
  return [...key].length === 1 || /^(Backspace|Delete|Escape|Arrow)/.test(key);
}

interface KeyboardProps {
  layout: string[];
  lang?: string;
  /** The colour of each key that has one. */
  colours?: Record<string, string>;
  /** The spoken names of the colours, where they are not those of tiles. */
  names?: Record<string, string>;
  /** From 0 to 1, how strongly to shade each key. */
  shades?: Record<string, number>;
  chosen?: string;
  /** Whether it has Enter and Delete. */
  controls?: boolean;
  /** Gets a letter of the layout, "Enter" or "Backspace". */
  onKey: (key: string) => void;
  /** Is offered each physical key first, and returns true if it has used it. */
  onPhysicalKey?: (key: string) => boolean;
}

export function Keyboard(props: KeyboardProps) {
  const { layout, lang, colours = {}, names = COLOUR_NAMES, shades = {}, controls = true, onKey } = props;
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (!belongsToGame(event)) return;
      // Neither may press the button that a click left in focus.
      if (event.key === " " || (event.key === "Enter" && event.repeat)) return event.preventDefault();
      if (props.onPhysicalKey?.(event.key)) return event.preventDefault();
      const typed = [...event.key].length === 1 ? keyFor(lower(event.key, lang), layout) : event.key;
      if (!typed || (typed.length > 2 && !(controls && ["Enter", "Backspace"].includes(typed)))) return;
      event.preventDefault();
      onKey(typed);
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  // The keys are left out of the order of Tab, since whoever tabs has real ones.
  const pressable = (key: string) => ({ tabIndex: -1, onMouseDown: keepFocus, onClick: () => onKey(key) });
  const widest = Math.max(...layout.map((row, at) => [...row].length + (controls && at === layout.length - 1 ? 3 : 0)));
  return (
    <fieldset class="keyboard" aria-label="Keyboard" style={{ "--keys": widest }}>
      {layout.map((row, at) => (
        <div key={row}>
          {controls && at === layout.length - 1 && (
            <button type="button" class="key enter" {...pressable("Enter")}>
              Enter
            </button>
          )}
          {[...row].map((key) => (
            <button
              type="button"
              key={key}
              class={`key ${colours[key] ?? ""} ${key === props.chosen ? "chosen" : ""}`}
              style={{ "--shade": shades[key] ?? 0 }}
              aria-label={colours[key] && `${upper(key, lang)}, ${names[colours[key]]}`}
              {...pressable(key)}
            >
              {upper(key, lang)}
            </button>
          ))}
          {controls && at === layout.length - 1 && (
            <button type="button" class="key erase" aria-label="Delete" {...pressable("Backspace")}>
              <Icon name="erase" />
            </button>
          )}
        </div>
      ))}
    </fieldset>
  );
}
