// Importing games. What would be added, and for whom, is shown before anything is saved.
import { useState } from "preact/hooks";
import { engine } from "../engine";
import { Form, Submit, Text } from "../ui/Form";
import { Table } from "../ui/parts";
import { Background, useReply, Waiting, Warnings } from "../ui/reply";
import { type Source, SourceField } from "../ui/Source";
import { counted, whole } from "../ui/text";
import { changeAndTell } from "./changes";

export function ImportSheet({ daily }: { daily?: string }) {
  const [source, setSource] = useState<Source | null>(null);
  // The owner is asked here, and never taken from whose journal happens to be on show.
  const [player, setPlayer] = useState("");
  const body = source && { ...source, player: player || null, game: daily };
  const asked = useReply("/page/journal/import", body && { ...body, dry_run: true });
  const preview = asked.reply;
  async function save() {
    if (body && preview)
      await changeAndTell(engine.ask("/page/journal/import", body), `Added ${counted(preview.added, "game")}.`);
  }
  const people = Object.entries(preview?.players ?? {}).map(([name, count]) => [name || "Me", whole(count)]);
  const dailyGames = Object.entries(preview?.daily_games ?? {});
  return (
    <Form onSubmit={save} onChange={(typed) => setPlayer(typed.player ?? "")}>
      <SourceField
        label="Shares, a chat or a backup"
        placeholder="Paste here"
        problem={asked.refusal?.message}
        onSource={setSource}
      />
      <details>
        <summary>Games with no name on them are {player ? `${player}'s` : "mine"}</summary>
        <Text label="Someone else's? Give their name" name="player" />
      </details>
      {!asked.refusal && <Waiting asked={asked} />}
      <div class="stack" aria-live="polite">
        {preview?.added === 0 && <p>It has no new game.</p>}
        {people.length > 0 && <Table name="Who gets how many games" columns={["Player", "New games"]} rows={people} />}
        {dailyGames.some(([name]) => name !== (daily ?? "nyt")) && (
          <p>
            Each daily game has its own journal:{" "}
            {dailyGames.map(([name, count]) => `${name} gets ${whole(count)}`).join(", ")}.
          </p>
        )}
        <Warnings notices={preview?.notices} />
        {preview && <Background notices={preview.notices} />}
      </div>
      {preview && <Submit>{preview.added > 0 ? `Add ${counted(preview.added, "game")}` : "Import it anyway"}</Submit>}
    </Form>
  );
}
