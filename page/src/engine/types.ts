// What the views know of the engine, whether it runs in a server or in this browser.
import type { ReadonlySignal } from "@preact/signals";
import type { paths } from "./schema";

type Json<Message> = Message extends { content: { "application/json": infer Value } } ? Value : never;

export type Route = keyof paths;
export type Body<R extends Route> = Json<paths[R]["post"]["requestBody"]>;
export type Reply<R extends Route> = Json<paths[R]["post"]["responses"][200]>;

/** How far some work has come. `total` is 0 where that is unknown. */
export interface Progress {
  done: number;
  total: number;
  text: string;
}

export interface AskOptions {
  /** Cancels the request, whose promise then rejects with the signal's reason, as that of `fetch` does. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Requests may be made in any state. They wait while the engine loads, and while it needs consent. */
export type Status =
  | { state: "ready" }
  | { state: "loading"; progress: Progress }
  | { state: "needs-consent"; megabytes: number } // the browser is set to save data
  | { state: "failed"; message: string };

export interface Engine {
  /** Runs an operation. The promise rejects with a `Refusal` when there is no reply. */
  ask<R extends Route>(route: R, body: Body<R>, options?: AskOptions): Promise<Reply<R>>;
  /** Whether this installation has the operation. A site lacks a few, and has Hangman only if it is full. */
  offers(route: Route): boolean;
  status: ReadonlySignal<Status>;
  /** Starts the engine again after a failure, or gives consent to its download. */
  start(): void;
  /** True on a site, where the journal is kept in this browser and nothing is sent anywhere. */
  inBrowser: boolean;
  /** The codes of a site's languages besides English. A server has every language, and gives null. */
  languages: string[] | null;
  /** Once a later version of the site has been downloaded, the function that reloads the page into it. */
  update: ReadonlySignal<(() => void) | null>;
}

/** Why there is no reply. One that is `passing` is worth another try. */
export class Refusal extends Error {
  readonly code: string;
  readonly passing: boolean;

  constructor(message: string, { code = "", passing = false } = {}) {
    super(message);
    this.code = code;
    this.passing = passing;
  }
}
