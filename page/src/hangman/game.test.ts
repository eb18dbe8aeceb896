import { expect, test } from "vitest";
import { type Action, livesLeft, readGame, reduce, without } from "./game";

const play = (pattern: string, actions: Action[], advised = "") =>
  actions.reduce((game, action) => reduce(game, action, advised), readGame({ pattern }));
const mark = (place: number): Action => ({ type: "mark", place });
const key = (letter: string): Action => ({ type: "key", letter });
const ENTER: Action = { type: "enter" };

test("the advised letter goes in the marked squares", () => {
  expect(play("____", [mark(0), mark(3), ENTER], "a")).toMatchObject({ pattern: "a__a", missed: "", calls: "a" });
});

test("a letter with no marked square is a miss", () => {
  expect(play("____", [key("z"), mark(1), mark(1), ENTER], "a")).toMatchObject({ pattern: "____", missed: "z" });
});

test("squares that were marked before the advice came are kept", () => {
  expect(play("___", [mark(1), ENTER, key("o"), ENTER]).pattern).toBe("_o_");
});

test("a called letter opens again with its squares", () => {
  expect(play("a__a", [key("a")])).toMatchObject({ pattern: "____", letter: "a", marks: [0, 3] });
});

test("a game typed in capitals can be taken back", () => {
  const game = readGame({ pattern: "_A___A", missed: "E, S" });
  expect(without(without(game, "s"), "a")).toMatchObject({ pattern: "______", missed: "e" });
});

test("a wrong word costs a life", () => {
  expect(livesLeft(play("c_t", [{ type: "guess", word: "cat", right: false }]), 6)).toBe(5);
});
