// The family table, and who in it is the user.
import { engine } from "../engine";
import { href, jot, place } from "../state/address";
import { Button, Card, Table } from "../ui/parts";
import { attempt } from "../ui/Toast";
import { counted, whole } from "../ui/text";
import { changeAndTell } from "./changes";
import { toPar } from "./charts";
import type { Journal } from "./JournalView";

async function claim(player: string): Promise<void> {
  await changeAndTell(engine.ask("/page/journal/claim", { player }), `${player}'s games are now yours.`);
  jot({ player: "" });
}

const release = (player: string) =>
  changeAndTell(engine.ask("/page/journal/release", { player }), `${player} has a journal of their own again.`);

export function Family({ journal: { stats, me, names } }: { journal: Journal }) {
  if (!names.some(Boolean) && me.length === 0) return null;
  const link = (player: string) => <a href={href("journal", { ...place.value.values, player })}>{player || "Me"}</a>;
  const rows = stats.players.map((tally, at) => [
    <>
      <span class="rank">{at + 1}</span> {link(tally.name)}
    </>,
    whole(tally.games),
    tally.mean?.toFixed(2) ?? "none",
    <b>{toPar(tally.against_par)}</b>,
  ]);
  // The people to offer as the user: the one on show, or anyone while the user has no games.
  const unclaimed = me.length === 0 && stats.games === 0 ? names.filter(Boolean) : [];
  const offered = stats.player ? [stats.player] : unclaimed;
  return (
    <Card title="Family table">
      {rows.length > 0 && (
        <>
          <Table name="Family table" columns={["Player", "Games", "Guesses", "To par"]} rows={rows} />
          <p class="soft">
            Each is ranked against par on their own days, so a missed day or a hard word costs nothing.
          </p>
        </>
      )}
      {stats.newcomers.length > 0 && (
        <div>
          <h3>Too few games to rank</h3>
          <ul class="newcomers">
            {stats.newcomers.map(({ name, games }) => (
              <li key={name}>
                {link(name)} <span class="soft">{counted(games, "game")}</span>
              </li>
            ))}
          </ul>
        </div>
      )}
      <div class="chips">
        {offered.map((name) => (
          <Button key={name} kind="chip" onClick={() => attempt(() => claim(name))}>
            {name} is me
          </Button>
        ))}
        {!stats.player &&
          me.map((name) => (
            <Button key={name} kind="plain" onClick={() => attempt(() => release(name))}>
              {name} is not me
            </Button>
          ))}
      </div>
    </Card>
  );
}
