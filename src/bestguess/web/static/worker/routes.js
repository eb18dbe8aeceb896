// @ts-check
// The replies that the Wordle view asks for, shaped as the server's are.
import { check, HINTS, mend, reason } from "./coaching.js";
import { bestGuesses } from "./expected.js";
import { checked, positionOf } from "./position.js";
import { scorer, toCode } from "./rules.js";

/** @param {import("./position.js").Position} position @returns {import("../replies.js").Advice} */
function suggest(position) {
  const { rows, chances, words } = position;
  const last = rows.at(-1);
  // The game took a winning word, whether or not the list has it.
  const solved =
    !!last &&
    /^G+$/.test(last.feedback) &&
    rows.every((row) => scorer([last.word])(row.word)[0] === toCode(row.feedback));
  const candidates = solved
    ? [{ word: last.word, probability: 1 }]
    : position.candidates.map(({ word }, at) => ({ word, probability: chances[at] }));
  const remaining = candidates.length;
  const suggestions = remaining && !solved ? bestGuesses(position) : [];
  const { conflicts, repairs } = remaining ? { conflicts: [], repairs: [] } : mend(position);
  return {
    ...{ word_list: "nyt", vocabulary: "familiar", solved, remaining, suggestions, repairs },
    notices: position.notices,
    rude: words.filter(({ word, rude }) => rude && rows.every((row) => row.word !== word)).map(({ word }) => word),
    turns_left: Math.max(position.left, 0),
    likely: position.likely.length,
    reason: suggestions.length ? reason(position, suggestions[0]) : null,
    boards: [{ rows, remaining, candidates, solved, conflicts, other_lists: {} }],
  };
}

/**
 * @param {import("./position.js").Data} data @param {string} route
 * @param {import("./position.js").Body} body @param {Record<string, string>} finished
 */
export function answer(data, route, body, finished) {
  const position = positionOf(data, body, finished);
  if (route.endsWith("/suggest")) return suggest(position);
  if (route.endsWith("/check")) return check(position, checked(body.word ?? ""));
  return { hints: HINTS.slice(0, position.candidates.length ? body.level : 0).map((hint) => hint(position)) };
}
