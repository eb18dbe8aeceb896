// A month of games, each day with its score.
import { useState } from "preact/hooks";
import { addDays, formatDay, today } from "../state/days";
import type { Values } from "../state/storage";
import { Icon } from "../ui/Icon";
import { Button } from "../ui/parts";
import { range } from "../ui/text";
import { reviewLink, scoreOf } from "./Games";
import type { Journal } from "./JournalView";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
const firstOfMonth = (day: string) => `${day.slice(0, 7)}-01`;

export function Calendar({ games, setup }: { games: Journal["games"]; setup: Values }) {
  const byDay = new Map(games.map((game) => [game.date, game]));
  const newest = games.find(({ date }) => date)?.date;
  const [chosen, setFirst] = useState<string>();
  if (!newest) return null;
  const first = chosen ?? firstOfMonth(newest);
  const days = range(31)
    .map((at) => addDays(first, at))
    .filter((day) => firstOfMonth(day) === first);
  const blanks = (new Date(first).getUTCDay() + 6) % 7;

  function cell(day: string) {
    const game = byDay.get(day);
    const number = <small>{Number(day.slice(8))}</small>;
    if (!game)
      return (
        <span key={day} class={day === today.value ? "day now" : "day"}>
          {number}
        </span>
      );
    const beatPar = game.won && game.par !== null && game.feedback.length < game.par;
    const result = game.won ? `won${beatPar ? " under par" : ""}` : "lost";
    return (
      <a
        key={day}
        class={`day ${game.won ? "" : "B"} ${beatPar ? "G" : ""} ${game.won && !beatPar ? "Y" : ""}`}
        href={reviewLink(game, setup)}
      >
        {" "}
        {number}{" "}
        <span class="spoken">
          {formatDay(day, { month: "long" })}, {result}:
        </span>{" "}
        <b>{scoreOf(game)}</b>
      </a>
    );
  }
  return (
    <section class="card stack">
      <div class="spread">
        <h2 aria-live="polite">{formatDay(first, { month: "long", year: "numeric" })}</h2>
        <Button kind="plain" label="Earlier month" onClick={() => setFirst(firstOfMonth(addDays(first, -1)))}>
          <Icon name="left" />
        </Button>
        <Button kind="plain" label="Later month" onClick={() => setFirst(firstOfMonth(addDays(first, 31)))}>
          <Icon name="right" />
        </Button>
      </div>
      <div class="calendar">
        {WEEKDAYS.map((name) => (
          <span key={name} class="soft">
            {name}
          </span>
        ))}
        {range(blanks).map((at) => (
          <span key={at} />
        ))}
        {days.map(cell)}
      </div>
      <p class="soft legend">
        <i class="G" /> under par <i class="Y" /> won <i class="B" /> lost
      </p>
    </section>
  );
}
