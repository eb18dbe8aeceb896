// Storage for what the engine can work out again. Losing it costs only time, so no failure here is reported.
import { openDB } from "idb";

const open = () => openDB("bestguess derived", 1, { upgrade: (database) => database.createObjectStore("files") });

/** Returns what was kept under a name by the same `version` of the engine. */
export async function recall<T>(name: string, version: string): Promise<T | undefined> {
  try {
    const database = await open();
    const kept = await database.get("files", name).finally(() => database.close());
    return kept?.version === version ? kept.value : undefined;
  } catch {
    return undefined;
  }
}

export async function keep(name: string, version: string, value: unknown): Promise<void> {
  try {
    const database = await open();
    await database.put("files", { version, value }, name).finally(() => database.close());
  } catch {}
}
