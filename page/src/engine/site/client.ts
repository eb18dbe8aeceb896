// The page's hold on the worker: starting it, taking turns at it, and starting it again when it fails.
import { signal } from "@preact/signals";
import { proxy, type Remote, wrap } from "comlink";
import { recall, remember } from "../../state/storage";
import { type AskOptions, type Progress, Refusal, type Status } from "../types";
import { type Description, STARTING } from "./description";
import { forgetSnapshot } from "./snapshot";
import type { BackEnd } from "./worker";

// A start that has been silent this long has stalled, or the system has ended its worker.
const SILENCE_MS = 60_000;

interface Running {
  worker: Worker;
  backEnd: Promise<Remote<BackEnd>>;
  day: string;
}

/** Returns the last line of an error, which for one of Python's is the one that says what happened. */
const reason = (error: unknown) =>
  String(error instanceof Error ? error.message : error)
    .trim()
    .replace(/.*\n/g, "");

const savesData = () => Boolean((navigator as { connection?: { saveData?: boolean } }).connection?.saveData);

export class Client {
  readonly status = signal<Status>({ state: "loading", progress: { done: 0, total: 0, text: "Starting the engine" } });
  private readonly site: Description;
  private readonly root: string;
  private running: Running | null = null;
  private turn: Promise<unknown>;
  private allow = () => {};

  constructor(site: Description, root: string) {
    this.site = site;
    this.root = root;
    this.turn = new Promise<void>((resolve) => {
      this.allow = resolve;
    });
    if (savesData() && !recall("engine").agreed) {
      const bytes = STARTING.reduce((sum, name) => sum + site.packs[name].bytes, 0);
      this.status.value = { state: "needs-consent", megabytes: Math.ceil(bytes / 1e6) };
    }
  }

  /** Starts the worker unless it is running. Requests wait until this has been called once. */
  start(): void {
    if (this.status.peek().state === "needs-consent") remember("engine", { version: "1", agreed: "1" });
    this.allow();
    this.backEnd().catch(() => {}); // the status says why
  }

  ask(route: string, body: object, { signal, onProgress }: AskOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const ticket = URL.createObjectURL(new Blob(["wanted"]));
      signal?.addEventListener("abort", () => {
        URL.revokeObjectURL(ticket);
        reject(signal.reason);
      });
      const report = (progress: Progress) => {
        if (!signal?.aborted) onProgress?.(progress);
      };
      this.turn = this.turn
        .then(async () => {
          if (signal?.aborted) return;
          const backEnd = await this.backEnd();
          if (!signal?.aborted) resolve(await this.run(backEnd, route, body, ticket, report));
        })
        .catch(reject)
        .finally(() => URL.revokeObjectURL(ticket));
    });
  }

  private async run(
    backEnd: Remote<BackEnd>,
    route: string,
    body: object,
    ticket: string,
    report: (progress: Progress) => void,
  ) {
    const { outcome, saved } = await backEnd.answer(route, body, ticket, proxy(report)).catch((error) => {
      // Python may be in any state after an error of its own, such as a lack of memory.
      if (!(error instanceof Error) || error.name !== "Error") this.stop();
      throw new Refusal(reason(error), { passing: true });
    });
    // Browsers may clear a site's storage unless they have been asked not to.
    if (saved) navigator.storage?.persist?.();
    if ("refusal" in outcome) throw new Refusal(outcome.refusal.text, { code: outcome.refusal.code });
    return outcome.reply;
  }

  private stop(): void {
    this.running?.worker.terminate();
    this.running = null;
  }

  private backEnd(): Promise<Remote<BackEnd>> {
    const day = new Date().toDateString();
    // A worker that was left open overnight lacks yesterday's answer.
    if (this.running?.day !== day && this.status.peek().state === "ready") this.stop();
    if (!this.running) {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      this.running = { worker, day, backEnd: this.launch(worker) };
    }
    return this.running.backEnd;
  }

  private async launch(worker: Worker): Promise<Remote<BackEnd>> {
    const backEnd = wrap<BackEnd>(worker);
    const setting = { site: this.site, root: this.root, controlled: Boolean(navigator.serviceWorker?.controller) };
    let watchdog = 0;
    let starting = true;
    try {
      await new Promise<void>((resolve, reject) => {
        const onProgress = (progress: Progress) => {
          if (!starting) return;
          this.status.value = { state: "loading", progress };
          clearTimeout(watchdog);
          watchdog = setTimeout(() => reject(new Error("it stopped answering")), SILENCE_MS);
        };
        onProgress({ done: 0, total: 0, text: "Starting the engine" });
        worker.onerror = (event) => reject(new Error(event.message || "its script did not load"));
        backEnd.start(setting, proxy(onProgress)).then(resolve, reject);
      });
    } catch (error) {
      const message = `the engine could not start: ${reason(error)}`;
      await forgetSnapshot(); // in case that was the cause
      this.stop();
      this.status.value = { state: "failed", message };
      throw new Refusal(message, { passing: true });
    } finally {
      starting = false;
      clearTimeout(watchdog);
    }
    await adoptAnswers(backEnd);
    this.status.value = { state: "ready" };
    performance.mark("engine ready");
    if (!savesData()) backEnd.stockUp(this.site).catch(() => {}); // the next visit tries again
    return backEnd;
  }
}

/** Moves into the journal the answers that a site of version 1.3 kept, when it had no engine. */
async function adoptAnswers(backEnd: Remote<BackEnd>): Promise<void> {
  const { version, ...answers } = recall("answers");
  if (!version) return;
  const adopted = await backEnd
    .answer(
      "/page/journal/adopt",
      { answers },
      "",
      proxy(() => {}),
    )
    .catch(() => null);
  if (adopted && "reply" in adopted.outcome) remember("answers", {});
}
