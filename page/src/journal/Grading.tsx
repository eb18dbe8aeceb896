// Grading in the background, with its progress in view.
import { useEffect, useState } from "preact/hooks";
import { engine } from "../engine";
import { Problem } from "../ui/Form";
import { Button } from "../ui/parts";
import { journalChanges, Meter } from "../ui/reply";
import { counted } from "../ui/text";
import type { Journal } from "./JournalView";

const MOST_IDLE_ROUNDS = 2;

const workLeft = ({ stats }: Journal) => stats.ungraded + stats.without_par;

interface Round {
  /** The reading of the journal from which the grading began. */
  start?: Journal;
  graded?: Journal;
  problem?: string;
}

/** Grades the games that lack grades, a few at a time, and gives the journal as the latest round left it. */
export function useGrading(journal: Journal | undefined, whose: { player?: string; game?: string }) {
  const [round, setRound] = useState<Round>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const controller = new AbortController();
    async function grade(start: Journal) {
      let graded = start;
      let idleRounds = 0;
      try {
        while (workLeft(graded) > 0) {
          if (idleRounds === MOST_IDLE_ROUNDS) throw new Error("some games could not be graded");
          const next = await engine.ask("/page/journal/read", { ...whose, grade: true }, { signal: controller.signal });
          idleRounds = workLeft(next) < workLeft(graded) ? 0 : idleRounds + 1;
          graded = next;
          setRound({ start, graded });
        }
      } catch (error) {
        if (!controller.signal.aborted) setRound({ start, graded, problem: (error as Error).message });
      }
    }
    if (journal) grade(journal);
    return () => controller.abort();
  }, [journal, tries, journalChanges.value]);

  const { graded = journal, problem }: Round = round.start === journal ? round : {};
  function retry() {
    setRound({ ...round, problem: undefined });
    setTries(tries + 1);
  }
  return { graded, problem, retry };
}

export function Grading({ journal, problem, onRetry }: { journal: Journal; problem?: string; onRetry: () => void }) {
  if (workLeft(journal) === 0) return null;
  const { ungraded, without_par: withoutPar } = journal.stats;
  const text =
    ungraded > 0
      ? `Grading, newest first: ${counted(ungraded, "game")} to go`
      : `Working out par: ${counted(withoutPar, "game")} to go`;
  return (
    <div class="waiting">
      <div>
        {problem ? <Problem text={`grading has stopped: ${problem}`} /> : <p class="soft">{text}</p>}
        <Meter progress={{ done: journal.graded, total: ungraded > 0 ? journal.graded + ungraded : 0, text }} />
      </div>
      {problem && <Button onClick={onRetry}>Try again</Button>}
    </div>
  );
}
