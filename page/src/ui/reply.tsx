// Asking the engine from a view: the reply, the wait and the failure.
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Body, engine, type Progress, Refusal, type Reply, type Route } from "../engine";
import { Problem } from "./Form";
import { sentence } from "./text";

const PATIENCE_MS = 300;

/** Counts the changes to the journal. Its past answers bear on most replies, so a change asks them all again. */
export const journalChanges = signal(0);

/** How many questions are waiting for their replies. */
export const unanswered = signal(0);

export interface Asked<Value> {
  /** The reply to the present question. A late reply to an earlier one is dropped. */
  reply?: Value;
  /** The latest reply, even while another question is waiting. */
  latest?: Value;
  refusal?: Refusal;
  /** Set once the wait is long enough to be worth showing. */
  progress?: Progress;
  retry: () => void;
  cancel: () => void;
}

/** Asks whenever the body changes. A null body asks nothing. */
export function useReply<R extends Route>(route: R, body: Body<R> | null): Asked<Reply<R>> {
  type Outcome = Pick<Asked<Reply<R>>, "reply" | "refusal" | "progress"> & { question?: string; cancel?: () => void };
  const [outcome, setOutcome] = useState<Outcome>({});
  const [latest, setLatest] = useState<Reply<R>>();
  const [tries, setTries] = useState(0);
  const question = JSON.stringify([route, body, tries]);

  useLayoutEffect(() => {
    if (!body) return;
    const controller = new AbortController();
    let settled = false;
    const settle = (ending: Outcome) => {
      if (settled) return;
      settled = true;
      setOutcome({ question, ...ending });
      if (ending.reply !== undefined) setLatest(ending.reply);
    };
    const cancel = () => {
      settle({ refusal: new Refusal("you stopped this", { passing: true }) });
      controller.abort();
    };
    const started = performance.now();
    const onProgress = (progress: Progress) => {
      if (settled || performance.now() - started < PATIENCE_MS - 10) return;
      setOutcome((before) => ({
        question,
        progress,
        cancel,
        reply: before.question === question ? before.reply : undefined,
      }));
    };
    const timer = setTimeout(onProgress, PATIENCE_MS, { done: 0, total: 0, text: "Thinking" });
    unanswered.value += 1;
    engine
      .ask(route, body, { signal: controller.signal, onProgress })
      .then(
        (reply) => settle({ reply }),
        (refusal) => settle({ refusal }),
      )
      .finally(() => {
        unanswered.value -= 1;
      });
    return () => {
      settled = true;
      clearTimeout(timer);
      controller.abort();
    };
  }, [question, journalChanges.value]);

  // An engine that has started at the second try owes the replies that it failed to give.
  const ready = engine.status.value.state === "ready";
  useLayoutEffect(() => {
    if (ready && outcome.refusal?.passing) setTries(tries + 1);
  }, [ready]);

  const { reply, refusal, progress, cancel = () => {} } = outcome.question === question ? outcome : ({} as Outcome);
  return { reply, latest, refusal, progress, cancel, retry: () => setTries(tries + 1) };
}

export function Meter({ progress: { done, total, text } }: { progress: Progress }) {
  return total > 1 ? <progress aria-label={text} max={total} value={done} /> : <progress aria-label={text} />;
}

/** The progress of a question, or why it failed. It draws nothing once there is a reply. */
export function Waiting({ asked }: { asked: Asked<unknown> }) {
  const status = engine.status.value;
  if (status.state === "failed" || status.state === "needs-consent") return null; // the banner says so
  if (asked.refusal) {
    return (
      <div class="waiting">
        <Problem text={asked.refusal.message} />
        {asked.refusal.passing && (
          <button type="button" onClick={asked.retry}>
            Try again
          </button>
        )}
      </div>
    );
  }
  if (!asked.progress || asked.reply !== undefined) return null;
  const progress = status.state === "loading" ? status.progress : asked.progress;
  return (
    <div class="waiting">
      <div>
        <p class="soft">{progress.text}…</p>
        <Meter progress={progress} />
      </div>
      <button type="button" class="plain" onClick={asked.cancel}>
        Stop
      </button>
    </div>
  );
}

export interface Notice {
  code: string;
  text: string;
}

// These describe the engine's knowledge, and belong under Details or in the settings. The others warn the player.
const BACKGROUND = ["known-days", "unknown-days", "unofficial", "usual-par", "read-as"];
export const warningsOf = (notices: Notice[] = []) => notices.filter(({ code }) => !BACKGROUND.includes(code));

export function Warnings({ notices }: { notices?: Notice[] }) {
  return (
    <>
      {warningsOf(notices).map(({ text }) => (
        <p class="notice" key={text}>
          {sentence(text)}
        </p>
      ))}
    </>
  );
}

export function Background({ notices }: { notices: Notice[] }) {
  const known = notices.filter(({ code }) => BACKGROUND.includes(code));
  return known.length > 0 ? <p class="soft">{known.map(({ text }) => sentence(text)).join(" ")}</p> : null;
}

interface AskProps<R extends Route> {
  route: R;
  body: Body<R>;
  children: (reply: Reply<R>) => ComponentChildren;
}

/** Asks one question, and draws its wait, its failure or its reply. */
export function Ask<R extends Route>({ route, body, children }: AskProps<R>) {
  const asked = useReply(route, body);
  return <>{asked.reply === undefined ? <Waiting asked={asked} /> : children(asked.reply)}</>;
}
