import { useRef, useState } from "preact/hooks";
import { place } from "../state/address";

/**
 * Moves that wait for the engine to accept them. They are tried one at a time and in order, so that a player may type
 * ahead. `tryMove` rejects if its move is refused. Moves that are still waiting when `game` changes are dropped.
 */
export function useMoves(game: string, tryMove: (move: string, isCurrent: () => boolean) => Promise<void>) {
  const [waiting, setWaiting] = useState<string[]>([]);
  const queue = useRef(Promise.resolve());
  const latest = useRef(game);
  latest.current = game;

  function add(move: string, onRefusal: (message: string) => void) {
    const { view } = place.value;
    const isCurrent = () => latest.current === game && place.value.view === view;
    setWaiting((moves) => [...moves, move]);
    queue.current = queue.current.then(async () => {
      try {
        if (isCurrent()) await tryMove(move, isCurrent);
      } catch (error) {
        if (isCurrent()) onRefusal((error as Error).message);
      }
      setWaiting((moves) => moves.slice(1));
    });
  }
  return { waiting, add };
}
