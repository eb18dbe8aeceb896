// The Explorer: the colours that a guess can get, and the best strategy that starts with it.
import { useEffect } from "preact/hooks";
import { isWin, readRow, rowText } from "../board/rows";
import { MiniBoard } from "../board/Tile";
import type { Reply } from "../engine";
import { jot, place } from "../state/address";
import { recall, remember, type Values } from "../state/storage";
import { Form, required, Submit, Text } from "../ui/Form";
import { Heading } from "../ui/Heading";
import { Bar, Card, Details, Growing, Table, Tabs } from "../ui/parts";
import { useReply, Waiting, Warnings } from "../ui/reply";
import { chance, counted, upper, whole, wordsIn } from "../ui/text";
import { HardField, ListFields } from "../wordle/fields";
import { lacksColours, readGame } from "../wordle/game";
import { boardCount, optionsOf, ruleFacts, setupOf, withDay } from "../wordle/setup";
import { Strategy } from "./Strategy";

const USUAL_LIST = "nyt-2309";

/** It opens where it was left, unless the helper's game has moved on. Then it follows that, on the same tab. */
export function resumeExplorer(last: Values): Values {
  const help = withDay(recall("help"));
  const played = boardCount(help) > 1 ? [] : readGame(help).rows;
  const rows = played.filter((row) => !isWin(row.colours[0]) && !lacksColours(row));
  const followed = {
    ...setupOf(help),
    words: help.words ?? "nyt",
    rows: rows.map(rowText).join(" "),
    spoil: help.hint && "no",
  };
  const [seen, now] = [recall("followed").game, JSON.stringify(followed)];
  remember("followed", { game: now });
  return seen === now && last.word ? last : { ...followed, tree: last.tree };
}

export function ExplorerView() {
  const { values } = place.value;
  const { word, tree, spoil } = values;
  const position = { ...optionsOf(values, USUAL_LIST), rows: wordsIn(values.rows) };
  const advice = useReply("/api/v1/wordle/suggest", word || spoil ? null : { ...position, limit: 0 });
  const colours = useReply("/api/v1/wordle/explain", word && !tree ? { ...position, word } : null);
  const outlook = useReply("/page/wordle/outlook", word && tree ? { ...position, word } : null);
  const advised = advice.reply?.suggestions[0]?.word;
  useEffect(() => {
    if (advised) jot({ word: advised });
  }, [advised]);

  const asked = word ? (tree ? outlook : colours) : advice;
  const refusal = asked.refusal && !asked.refusal.passing ? asked.refusal.message : undefined;
  const before = position.rows
    .map((text) => readRow(text))
    .map((row) => ({ word: row.word, feedback: row.colours[0] ?? "" }));
  const noWordFits = advice.reply?.suggestions.length === 0 || colours.reply?.patterns.length === 0;
  function explore(typed: Values) {
    required(typed, "word", "Type a guess to explore");
    jot({ ...typed, path: "" });
  }
  return (
    <div class="page">
      <Heading title="Explorer" facts={ruleFacts(values)} />
      <div class="cards halves">
        <div class="unprinted">
          <Card>
            {before.length > 0 && <MiniBoard rows={before} />}
            <Form key={word} blame={refusal?.includes("row") ? "rows" : "word"} refusal={refusal} onSubmit={explore}>
              <div class="inline">
                <Text label="A guess to explore" name="word" value={word} />
                <Submit>Explore</Submit>
              </div>
              <details>
                <summary>Earlier rows and rules</summary>
                <div class="stack">
                  <Text label="Rows before the guess" name="rows" value={values.rows} placeholder="crane:BYBBB" />
                  <HardField values={values} />
                  <ListFields values={values} usual={USUAL_LIST} />
                </div>
              </details>
            </Form>
            <Tabs
              options={[
                ["", "Colours"],
                ["1", "Strategy"],
              ]}
              value={tree ?? ""}
              onPick={(picked) => jot({ tree: picked })}
            />
          </Card>
        </div>
        <div class="stack">
          {!refusal && <Waiting asked={asked} />}
          <Warnings notices={colours.reply?.notices} />
          {!word && spoil && <p>Type a guess to see where it leads. The advised word stays hidden.</p>}
          {noWordFits && <p>No word fits those rows. The helper, under Today, can suggest repairs.</p>}
          {colours.reply && !noWordFits && <Colours explanation={colours.reply} />}
          {outlook.reply && <Strategy outlook={outlook.reply} path={wordsIn(values.path)} />}
        </div>
      </div>
    </div>
  );
}

function Colours({ explanation }: { explanation: Reply<"/api/v1/wordle/explain"> }) {
  const { word, patterns, remaining, expected_remaining: expected } = explanation;
  const most = patterns[0].probability;
  const tiles = (feedback: string) => <MiniBoard rows={[{ word, feedback }]} />;
  return (
    <Card title={`${upper(word)} can show ${counted(patterns.length, "set")} of colours`}>
      <p>
        Of {counted(remaining, "word")}, it leaves about {whole(expected ?? 0)}. Each bar is the chance of one set, and
        flatter is better.
      </p>
      <svg
        class="histogram"
        viewBox={`0 0 ${patterns.length} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label="The chances, as in the table below"
      >
        {patterns.map(({ feedback, probability }, at) => (
          <rect key={feedback} x={at} width={0.85} y={1 - probability / most} height={probability / most} />
        ))}
      </svg>
      <Growing items={patterns} first={10}>
        {(shown) => (
          <Table
            name="Colours"
            columns={["Colours", "Words left", "Chance"]}
            rows={shown.map(({ feedback, count, probability }) => [
              tiles(feedback),
              whole(count),
              [chance(probability, 1), <Bar share={probability / most} />],
            ])}
          />
        )}
      </Growing>
      <Details terms={["Bits", "Groups"]}>
        <p>
          {upper(word)} gives {explanation.bits?.toFixed(3)} bits, in {counted(patterns.length, "group")}. List:{" "}
          {explanation.word_list}.
        </p>
        <Growing items={patterns} first={10}>
          {(shown) => (
            <Table
              name="Bits"
              columns={["Colours", "Bits"]}
              rows={shown.map(({ feedback, bits }) => [tiles(feedback), bits.toFixed(2)])}
            />
          )}
        </Growing>
      </Details>
    </Card>
  );
}
