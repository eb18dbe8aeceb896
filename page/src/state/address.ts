// A view's state lives in the address, as #/view?name=value, so that reloading and bookmarks work.
// The browser remembers each view's last state, and each view has a stack of moves to undo.
import { signal } from "@preact/signals";
import { recall, remember, type Values } from "./storage";

export const place = signal<{ view: string; values: Values }>({ view: "", values: {} });

/** For each view, the fields that each of its moves replaced. */
const moves = signal<Record<string, Values[]>>({});

const filled = (values: Values) => Object.entries(values).filter((entry): entry is [string, string] => !!entry[1]);

/** The address of a view in a given state. With no state, it is that of the view as it was left. */
export function href(view: string, values?: Values): string {
  if (!values) return `#/${view}`;
  const query = String(new URLSearchParams(filled(values)));
  return `#/${view}?${query.replaceAll("%3A", ":").replaceAll("%2C", ",")}`;
}

export const go = (view: string, values?: Values) => location.assign(href(view, values));

function show(view: string, values: Values): void {
  const kept = Object.fromEntries(filled(values));
  place.value = { view, values: kept };
  remember(view, kept);
  try {
    // The query goes too: it held the server's token, which has become a cookie by now.
    history.replaceState(null, "", location.pathname + href(view, kept).replace(/\?$/, ""));
  } catch {
    // Safari refuses more than 100 changes in ten seconds. The next change catches up.
  }
}

function recordMove(view: string, before: Values, after: Values): void {
  const changed = Object.keys({ ...before, ...after }).filter((name) => (before[name] || "") !== (after[name] || ""));
  if (changed.length === 0) return;
  const replaced = Object.fromEntries(changed.map((name) => [name, before[name]]));
  moves.value = { ...moves.value, [view]: [...(moves.value[view] ?? []), replaced] };
}

/** Changes some fields, and leaves nothing to undo. It is for drafts and for what is merely on show. */
export function jot(changes: Values): void {
  show(place.value.view, { ...place.value.values, ...changes });
}

/** Replaces the view's whole state, as a move that can be undone. */
export function restart(values: Values): void {
  recordMove(place.value.view, place.value.values, values);
  show(place.value.view, values);
}

/** Changes some fields, as a move that can be undone. */
export function move(changes: Values): void {
  restart({ ...place.value.values, ...changes });
}

/** The move that Undo would take back in this view. */
export const lastMove = () => moves.value[place.value.view]?.at(-1);
export const canUndo = () => lastMove() !== undefined;

export function undo(): void {
  const { view } = place.value;
  const made = moves.value[view] ?? [];
  moves.value = { ...moves.value, [view]: made.slice(0, -1) };
  jot(made.at(-1) ?? {});
}

/** What the router needs to know of a view. */
export interface Destination {
  /** The state in which a bare address opens it, given its last. By default that is the last itself. */
  resume?: (last: Values) => Values;
}

/** Follows the address from now on. An unknown view opens the first of `views`. */
export function followAddress(views: Record<string, Destination>): void {
  const arrive = () => {
    const [, name, query] = location.hash.match(/^#\/([^?]*)(\?.*)?$/s) ?? [];
    const view = Object.hasOwn(views, name) ? name : Object.keys(views)[0];
    const last = recall(view);
    const values = query ? Object.fromEntries(new URLSearchParams(query)) : (views[view].resume?.(last) ?? last);
    // A link may replace a game that was under way, and Undo brings that back.
    if (last.rows || last.guesses || last.pattern) recordMove(view, last, values);
    show(view, values);
  };
  addEventListener("hashchange", arrive);
  arrive();
}
