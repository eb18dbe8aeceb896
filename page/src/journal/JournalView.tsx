// The journal: a player's figures, the family table, and the games behind them.
import { useEffect, useState } from "preact/hooks";
import { engine, type Reply } from "../engine";
import { href, jot, place } from "../state/address";
import type { Values } from "../state/storage";
import { Form, type Option, Problem, Select } from "../ui/Form";
import { Heading, Tool } from "../ui/Heading";
import { Button, Card } from "../ui/parts";
import { journalChanges, Meter, useReply, Waiting, Warnings } from "../ui/reply";
import { openSheet } from "../ui/Sheet";
import { attempt } from "../ui/Toast";
import { counted } from "../ui/text";
import { Backup, CarryOver } from "./Backup";
import { Calendar } from "./Calendar";
import { adoptStoredName } from "./changes";
import { SkillLine, Spread } from "./charts";
import { Family } from "./Family";
import { GameForm, Games } from "./Games";
import { ImportSheet } from "./ImportSheet";
import { Habits, Tallies } from "./tallies";

export type Journal = Reply<"/page/journal/read">;

/** Grades the games that lack grades, a few at a time, and gives the journal as the latest round left it. */
function useGrading(journal: Journal | undefined, whose: { player?: string; game?: string }) {
  const [progress, setProgress] = useState<{ of?: Journal; graded?: Journal; problem?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (!journal?.stats.ungraded) return;
    const controller = new AbortController();
    async function grade(known: Journal) {
      try {
        const graded = await engine.ask("/page/journal/read", { ...whose, grade: true }, { signal: controller.signal });
        const stalled = graded.stats.ungraded >= known.stats.ungraded;
        setProgress({ of: journal, graded, problem: stalled ? "some games could not be graded" : undefined });
        if (graded.stats.ungraded > 0 && !stalled) grade(graded);
      } catch (error) {
        if (!controller.signal.aborted) setProgress({ of: journal, graded: known, problem: (error as Error).message });
      }
    }
    grade(journal);
    return () => controller.abort();
  }, [journal, tries, journalChanges.value]);
  const { graded = journal, problem } = progress.of === journal ? progress : ({} as typeof progress);
  return { graded, problem, retry: () => setTries(tries + 1) };
}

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
        <Tool icon="add" label="Add" onClick={() => openSheet("Add a game", <GameForm setup={setup} />)} />
        <Tool icon="import" label="Import" onClick={openImport} />
      </Heading>
      {known && <Pickers journal={known} player={player} daily={daily} />}
      {!journal && <Waiting asked={asked} />}
      {asked.refusal && (player || daily) && <a href={href("journal", {})}>Go to your own journal</a>}
      {journal && journal.stats.ungraded > 0 && <Grading journal={journal} problem={problem} onRetry={retry} />}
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

function Grading({ journal, problem, onRetry }: { journal: Journal; problem?: string; onRetry: () => void }) {
  const { ungraded } = journal.stats;
  const text = `Grading your games, newest first: ${counted(ungraded, "game")} to go`;
  return (
    <div class="waiting">
      <div>
        {problem ? <Problem text={`grading has stopped: ${problem}`} /> : <p class="soft">{text}</p>}
        <Meter progress={{ done: journal.graded, total: journal.graded + ungraded, text }} />
      </div>
      {problem && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}
