import { expect, test } from "vitest";
import { keyFor, layoutOf } from "./layouts";
import { keyColours } from "./rows";

test("every letter of a game's alphabet has a key", () => {
  for (const alphabet of ["abcñ", "αβγδεζηθικλμνξοπρστυφχψω", "кот"]) {
    const layout = layoutOf({}, alphabet);
    expect([...alphabet].map((letter) => keyFor(letter, layout))).toEqual([...alphabet]);
  }
});

test("an accented letter presses its plain key, unless it has one of its own", () => {
  expect(keyFor("ñ", layoutOf({ lang: "fr" }))).toBe("n");
  expect(keyFor("ñ", layoutOf({ lang: "es" }))).toBe("ñ");
});

test("a key takes the best colour that its letter has shown", () => {
  expect(keyColours([{ word: "eerie", feedback: "YBBBG" }])).toEqual({ e: "G", r: "B", i: "B" });
});
