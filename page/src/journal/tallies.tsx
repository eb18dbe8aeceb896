// A player's habits, and their figures by month and by first word.
import { href } from "../state/address";
import { formatDay } from "../state/days";
import type { Values } from "../state/storage";
import { Bar, Card, Table } from "../ui/parts";
import { capitalised, score, upper, whole } from "../ui/text";
import { toPar } from "./charts";
import { reviewLink } from "./Games";
import type { Journal } from "./JournalView";

export function Habits({ journal, setup }: { journal: Journal; setup: Values }) {
  const { stats, games, slips, enough, graded } = journal;
  let verdict = "No habit costs you anything.";
  if (graded < enough) verdict = `Habits show once ${enough} games have their words. A share has only colours.`;
  if (stats.ungraded > 0) verdict = "Habits will show as the games are graded.";
  const costliest = stats.costliest
    .slice(0, 3)
    .flatMap((row) => games.filter(({ id }) => id === row.id).map((game) => ({ row, game })));
  return (
    <Card title="Habits">
      {stats.habits.length === 0 && <p class="soft">{verdict}</p>}
      {stats.habits.slice(0, 4).map(({ name, cost }) => (
        <div key={name} class="left">
          <p>
            {capitalised(name)}: <b>{cost.toFixed(2)}</b> guesses a game
          </p>
          <Bar share={cost / stats.habits[0].cost} />
        </div>
      ))}
      {costliest.length > 0 && <h3>Costliest rows</h3>}
      {costliest.map(({ row, game }) => (
        <p>
          <a href={reviewLink(game, setup)}>
            {upper(row.guess)} in place of {upper(row.best)}
          </a>{" "}
          cost {row.guesses_lost.toFixed(1)} guesses: {slips[row.habit] ?? row.habit}.
        </p>
      ))}
      {!stats.player && (
        <a class="button" href={href("practice", { daily: setup.daily, lang: setup.lang })}>
          Practise
        </a>
      )}
    </Card>
  );
}

type Tally = Journal["stats"]["months"][number];

function TallyTable({
  title,
  what,
  tallies,
  name,
}: {
  title: string;
  what: string;
  tallies: Tally[];
  name: (name: string) => string;
}) {
  if (tallies.length === 0) return null;
  const graded = tallies.some(({ skill }) => skill !== null);
  const rate = (share: number | null) => (share === null ? "none" : score(share));
  const rows = tallies.map((tally) => [
    name(tally.name),
    `${whole(tally.wins)}/${whole(tally.games)}`,
    tally.mean?.toFixed(2) ?? "none",
    toPar(tally.against_par),
    ...(graded ? [rate(tally.skill), rate(tally.luck)] : []),
  ]);
  return (
    <Card title={title}>
      <Table
        name={title}
        columns={[what, "Won", "Guesses", "To par", ...(graded ? ["Skill", "Luck"] : [])]}
        rows={rows}
      />
    </Card>
  );
}

export function Tallies({ stats }: { stats: Journal["stats"] }) {
  const month = (name: string) => formatDay(`${name}-01`, { month: "short", year: "numeric" });
  return (
    <>
      <TallyTable title="Month by month" what="Month" tallies={stats.months.slice(-12).reverse()} name={month} />
      <TallyTable title="First words" what="Word" tallies={stats.openers.slice(0, 8)} name={(word) => upper(word)} />
    </>
  );
}
