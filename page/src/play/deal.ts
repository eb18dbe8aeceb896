// What the two games that the computer hosts have in common. No game is kept: a seed and the moves replay it.
import { recall, type Values } from "../state/storage";
import { unpack } from "./packing";

export const newSeed = () => String(1 + Math.floor(Math.random() * 1e9));

/** The secret of a game that an earlier release began, which kept it in the browser by its seed. */
function storedSecret({ seed }: Values): string | undefined {
  const stored = recall("words");
  return stored[`game ${seed}`] ?? stored.secret;
}

/** The part of a request that says which word is dealt, or null if the address has lost its words. */
export function dealOf(values: Values) {
  const deal = { seed: Number(values.seed) || 0, round: Number(values.round) || 0 };
  if (values.secret || values.source === "secret") {
    const secret = values.secret ? unpack(values.secret)?.[0]?.word : storedSecret(values);
    return secret ? { ...deal, secret } : null;
  }
  if (!values.list) return values.source ? null : deal;
  const list = unpack(values.list);
  if (!list) return null;
  const meanings = Object.fromEntries(list.flatMap(({ word, meaning }) => (meaning ? [[word, meaning]] : [])));
  return { ...deal, entries: list.map(({ word }) => word), meanings };
}

export type Deal = NonNullable<ReturnType<typeof dealOf>>;
