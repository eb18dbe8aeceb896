// Days by the device's clock, written as YYYY-MM-DD.
import { signal } from "@preact/signals";

const DAY_MS = 86_400_000;

function deviceDay(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = signal(deviceDay());

/** Keeps `today` right in a tab that stays open. A sleeping tab runs no timers, so it looks on waking too. */
export function followClock(): void {
  const look = () => {
    today.value = deviceDay();
  };
  setInterval(look, 10_000);
  for (const event of ["visibilitychange", "focus", "pageshow"]) addEventListener(event, look);
}

export const isDate = (text: string) => /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
export const addDays = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString("en-GB", { timeZone: "UTC", ...options });
}

/** A day as "30 September", with its year unless that is this one. */
export function longDay(day: string): string {
  const year = day.slice(0, 4) === today.value.slice(0, 4) ? undefined : "numeric";
  return formatDay(day, { day: "numeric", month: "long", year });
}

/** What a player calls a puzzle's day, which may be given as a date or as the puzzle's number. */
export function dayName(puzzle: string): string {
  if (!isDate(puzzle)) return `No. ${puzzle}`;
  if (puzzle === today.value) return "Today";
  return puzzle === addDays(today.value, -1) ? "Yesterday" : longDay(puzzle);
}
