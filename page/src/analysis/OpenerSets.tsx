// Sets of opening words, with what to play after each.
import { MiniBoard } from "../board/Tile";
import type { Reply } from "../engine";
import { Card, Details, Growing, Table } from "../ui/parts";
import { Warnings } from "../ui/reply";
import { chance, counted, upper, whole } from "../ui/text";

type Openers = Reply<"/api/v1/wordle/openers">;

export function OpenerSets({ result, wantsPartners }: { result: Openers; wantsPartners: boolean }) {
  const usesPartners = wantsPartners || result.sets.length === 0;
  const sets = usesPartners && result.partners ? [result.partners] : result.sets;
  return (
    <>
      {!result.found && <h2>{result.interrupted ? "The search ran out of time" : "No set fits all your wishes"}</h2>}
      {!(wantsPartners && result.partners) && <Warnings notices={result.notices} />}
      {!result.found && (
        <p>{sets.length > 0 ? "This is the nearest." : "Try with fewer words, or with one wish less."}</p>
      )}
      {sets.map((set) => (
        <OpenerSet key={set.words.join()} set={set} result={result} />
      ))}
    </>
  );
}

function OpenerSet({ set, result }: { set: Openers["sets"][number]; result: Openers }) {
  const order = (feedback: string[]) => feedback.join("").replaceAll("G", "Z"); // grey, then yellow, then green
  const lines = [...set.crib, ...set.singles].sort((one, other) =>
    order(one.feedback).localeCompare(order(other.feedback)),
  );
  const cribRow = (line: (typeof lines)[number]) => [
    <MiniBoard rows={line.feedback.map((feedback, at) => ({ word: set.words[at], feedback }))} />,
    `${upper(line.play)}${line.sure ? "" : " (may lose)"}`,
  ];
  let safety = set.always_wins ? "You can always win after them." : "They can lose a game.";
  if (set.always_wins === null) safety = "There was no time to check whether they always win.";
  return (
    <Card title={upper(set.words.join(" "))}>
      <p>
        These try {counted([...set.letters_covered].length, "letter")}, and pin down {counted(set.identified, "answer")}{" "}
        outright. They leave {counted(set.largest_group, "word")} at most. {safety}
      </p>
      {set.mean_guesses !== null && (
        <p>
          With best play afterwards, a game takes <b>{set.mean_guesses.toFixed(2)}</b> guesses.
          {result.free_play !== null && ` With no fixed openers it takes ${result.free_play.toFixed(2)}.`}
        </p>
      )}
      {set.hardest.length > 0 && <p class="soft">Hardest: {upper(set.hardest.slice(0, 8).join(", "))}.</p>}
      {lines.length > 0 && (
        <details>
          <summary>What to play next</summary>
          <Growing items={lines} first={40}>
            {(shown) => (
              <Table
                name={`After ${set.words.join(" ")}`}
                columns={["Your colours", "Play"]}
                rows={shown.map(cribRow)}
              />
            )}
          </Growing>
        </details>
      )}
      <Details terms={["Groups", "Proven"]}>
        <p>
          {set.proven && "Proven best for its aim. "}
          {counted(set.groups, "group")}. Its letters cover {chance(set.coverage, 2)} of those in the words. List:{" "}
          {result.word_list}.
          {result.status !== "evaluated" &&
            ` Of ${counted(result.corpus_words, "word")} in ${result.corpus}, ${whole(result.filtered)} were considered.`}
        </p>
      </Details>
    </Card>
  );
}
