// The journal: a player's figures, the family table, and the games behind them.
import { useEffect } from "preact/hooks";
import type { Reply } from "../engine";
import { href, jot, place } from "../state/address";
import type { Values } from "../state/storage";
import { Form, type Option, Select } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { Button, Card } from "../ui/parts";
import { useReply, Waiting, Warnings } from "../ui/reply";
import { openSheet } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { Backup, CarryOver } from "./Backup";
import { Calendar } from "./Calendar";
import { adoptStoredName, undoable, undoJournal } from "./changes";
import { SkillLine, Spread } from "./charts";
import { Family } from "./Family";
import { GameForm, Games } from "./Games";
import { Grading, useGrading } from "./Grading";
import { ImportSheet } from "./ImportSheet";
import { Habits, Tallies } from "./tallies";

export type Journal = Reply<"/page/journal/read">;

export function JournalView() {
  const { player, daily } = place.value.values;
  const asked = useReply("/page/journal/read", { player, game: daily });
  const { graded: journal, problem, retry } = useGrading(asked.reply, { player, game: daily });
  useEffect(() => {
    attempt(adoptStoredName);
  }, []);
  const known = journal ?? asked.latest;
  const game = known?.daily_games.find(({ name }) => name === (daily ?? "nyt"));
  const setup: Values = { player, daily, lang: game?.lang ?? undefined };
  const openImport = () => openSheet("Import", <ImportSheet daily={daily} />);
  return (
    <div class="page">
      <Heading title={player ? `${player}'s journal` : "Your journal"} facts={[daily && game?.title]}>
        {undoable.value > 0 && <Tool icon="undo" label="Undo" onClick={() => attempt(undoJournal)} />}
        <Tool icon="add" label="Add" onClick={() => openSheet("Add a game", <GameForm setup={setup} />)} />
        <Tool icon="import" label="Import" onClick={openImport} />
      </Heading>
      {known && <Pickers journal={known} player={player} daily={daily} />}
      {!journal && <Waiting asked={asked} />}
      {asked.refusal && (player || daily) && <a href={href("journal", {})}>Go to your own journal</a>}
      {journal && <Grading journal={journal} problem={problem} onRetry={retry} />}
      <Warnings notices={journal?.notices} />
      {journal && (
        <div class="cards">
          {journal.games.length === 0 ? (
            <Card title="No games yet">
              <CarryOver />
              <p>Save a game when it ends, or bring in the shares that you have sent. A whole family chat works too.</p>
              <Button kind="primary" onClick={openImport}>
                Import games
              </Button>
            </Card>
          ) : (
            <>
              <Spread stats={journal.stats} />
              <Calendar key={`${player} ${daily}`} games={journal.games} setup={setup} />
              <SkillLine games={journal.games} />
            </>
          )}
          <Family journal={journal} />
          {journal.games.length > 0 && (
            <>
              <Habits journal={journal} setup={setup} />
              <Games games={journal.games} setup={setup} />
              <Tallies stats={journal.stats} />
            </>
          )}
          {(journal.games.length > 0 || journal.names.length > 0) && <Backup journal={journal} />}
        </div>
      )}
    </div>
  );
}

function Pickers({ journal, player, daily }: { journal: Journal; player?: string; daily?: string }) {
  const people = [...new Set(["", player ?? "", ...journal.names])].map((name): Option => [name, name || "Me"]);
  const played = journal.daily_games.filter(({ name, games }) => games > 0 || name === "nyt" || name === daily);
  const games = played.map(({ name, title }): Option => [name === "nyt" ? "" : name, title]);
  if (people.length === 1 && games.length === 1) return null;
  return (
    <Form onSubmit={jot} onChange={jot}>
      <div class="inline pickers">
        {people.length > 1 && <Select label="Player" name="player" value={player} options={people} />}
        {games.length > 1 && <Select label="Game" name="daily" value={daily} options={games} />}
      </div>
    </Form>
  );
}
