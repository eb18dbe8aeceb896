import { expect, test } from "vitest";
import { pack, unpack } from "./packing";

const LIST = [
  { word: "café", meaning: "a place for coffee" },
  { word: "ice cream", meaning: null },
];

test("a list comes back whole from an address in which no word can be read", () => {
  expect(unpack(pack(LIST))).toEqual(LIST);
  expect(pack(LIST)).toMatch(/^[\w-]+$/);
  expect(pack(LIST)).not.toMatch(/caf|cream|coffee/);
});

test("a link of version 1 still opens", () => {
  expect(
    unpack("q1YqSy0qzszPU7Iy1FEqzy9KKVayio5WSk5MO7xSSUcpUaEgJzE5VSEtv0ghOT8tLTVVKVYnWikTKJRclJqYqxQbWwsA"),
  ).toEqual(LIST);
});

test("a link that was cut short gives no list", () => {
  expect(unpack(pack(LIST).slice(0, -8))).toBeNull();
});
