import { describe, expect, test } from "vitest";
import { readPasted } from "../board/rows";
import type { Values } from "../state/storage";
import { type Action, gameValues, isOver, isSolved, readGame, reduce } from "./game";

const ENTER: Action = { type: "enter" };
const letters = (word: string) => [...word].map((letter): Action => ({ type: "letter", letter }));
const colours = (marks: string) => [...marks].map((colour): Action => ({ type: "colour", colour }));
const tap = (at: number, place: number, board = 0): Action => ({ type: "tap", at, board, place });
const paste = (text: string): Action => ({ type: "paste", rows: readPasted(text) });

/** The address after some actions. Each goes through the address, as it does in the page. */
function play(start: Values, actions: Action[], advised = "") {
  let values = start;
  let problem: string | undefined;
  for (const action of actions) {
    const game = reduce(readGame(values), action, advised);
    values = { ...values, ...gameValues(game) };
    problem = game.problem;
  }
  return { ...values, problem } as Values;
}

describe("the advised word", () => {
  test("is taken and coloured by one tap", () => {
    expect(play({}, [tap(0, 1), ENTER], "crane").rows).toBe("crane:BYBBB");
  });

  test("is replaced by typing", () => {
    expect(play({}, letters("mo"), "crane").draft).toBe("mo");
  });

  test("takes colours that are typed in its place", () => {
    expect(play({}, [...letters("bybbg"), ENTER], "crane").rows).toBe("crane:BYBBG");
  });

  test("keeps a known green when that is the tile that takes it", () => {
    expect(play({ rows: "crane:GBBBB" }, [tap(1, 0)], "comic").draft).toBe("comic:GBBBB");
  });

  test("wins in one action", () => {
    expect(isSolved(readGame(play({}, [{ type: "win" }], "crane")))).toBe(true);
  });
});

describe("the next row", () => {
  test("cycles a tile through yellow, green and grey", () => {
    const after = (taps: number) => play({ draft: "crane" }, Array(taps).fill(tap(0, 0))).draft;
    expect([1, 2, 3].map(after)).toEqual(["crane:YBBBB", "crane:GBBBB", "crane:BBBBB"]);
  });

  test("is not taken as all grey by the Enter that follows a bare word", () => {
    expect(play({}, [...letters("crane"), ENTER]).rows).toBe("");
    expect(play({}, [...letters("crane"), ENTER, ENTER]).rows).toBe("crane:BBBBB");
  });

  test("takes colours from the keyboard, and Backspace goes back through them to the letters", () => {
    const typed = play({}, [...letters("crane"), ...colours("GY")]);
    const erased = (count: number) => play(typed, Array(count).fill({ type: "erase" })).draft;
    expect([0, 1, 3].map(erased)).toEqual(["crane:GYBBB", "crane:GBBBB", "cran:BBBBB"]);
  });

  test("is refused while it is short, and kept", () => {
    expect(play({}, [...letters("cra"), ENTER])).toMatchObject({
      rows: "",
      draft: "cra",
      problem: expect.stringMatching(/Not enough/),
    });
  });

  test("takes nothing once the game is over", () => {
    const lost = { rows: Array(6).fill("crane:BBBBB").join(" ") };
    expect(isOver(readGame(lost))).toBe(true);
    expect(play(lost, [...letters("moist"), ENTER, ENTER], "moist")).toMatchObject({ ...lost, draft: "" });
  });
});

describe("a correction", () => {
  const game = { rows: "crane:BYBBB moist:BYYBB", draft: "vig" };

  test("changes no row until Enter, and then keeps the later rows and the draft", () => {
    expect(play(game, [tap(0, 0)])).toMatchObject(game);
    expect(play(game, [tap(0, 0), ENTER])).toMatchObject({ rows: "crane:YYBBB moist:BYYBB", draft: "vig", edit: "" });
  });

  test("can be cancelled", () => {
    expect(play(game, [tap(0, 0), { type: "cancel" }])).toMatchObject({ ...game, edit: "" });
  });

  test("is kept when the player turns to another row", () => {
    expect(play(game, [tap(0, 0), tap(1, 0)]).rows).toBe("crane:YYBBB moist:BYYBB");
  });
});

describe("several boards", () => {
  test("skip a board that is solved", () => {
    const start = { boards: "2", rows: "crane:GGGGG,BBBBB" };
    expect(play(start, [...letters("moist"), ...colours("Y"), ENTER]).rows).toMatch(/ moist:,YBBBB$/);
  });

  test("ask for the colours of a board that a correction has reopened", () => {
    const start = { boards: "2", rows: "crane:GGGGG,BBBBB moist:,YBBBB" };
    expect(play(start, [tap(0, 0), ENTER])).toMatchObject({
      rows: expect.stringMatching(/moist:\?{5},YBBBB$/),
      edit: "2",
    });
  });
});

describe("pasted text", () => {
  test.each(["crane bybbg", "CRANE:01002", "crane=bybbg", "crane⬛🟨⬛⬛🟩", "crane\n⬜🟦⬜⬜🟧"])(
    "reads %j",
    (text) => {
      expect(play({}, [paste(text)]).rows).toBe("crane:BYBBG");
    },
  );

  test("of squares alone colours the word that was typed", () => {
    expect(play({ draft: "crane" }, [paste("⬛🟨⬛⬛🟩")]).rows).toBe("crane:BYBBG");
  });

  test("keeps the signs of an equation", () => {
    expect(play({ words: "equations" }, [paste("54-36=18 BPBBGGBB")]).rows).toBe("54-36=18:BYBBGGBB");
  });

  test("of words with no colours asks for those", () => {
    expect(play({}, [paste("crane moist")])).toMatchObject({ rows: "crane:????? moist:?????", edit: "1" });
  });

  test("that does not fit is refused, and changes nothing", () => {
    const after = play({ draft: "cr" }, [paste("hello there friend")]);
    expect(after).toMatchObject({ rows: "", draft: "cr", problem: expect.stringMatching(/5 letters/) });
  });
});
