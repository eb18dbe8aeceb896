// Getting the journal out as a file.
import { useState } from "preact/hooks";
import { engine, iosSide } from "../engine";
import { recall, remember } from "../state/storage";
import { Form, Submit } from "../ui/Form";
import { download } from "../ui/files";
import { Card } from "../ui/parts";
import { counted } from "../ui/text";
import type { Journal } from "./JournalView";

const MUCH_TO_LOSE = 20; // games since the last backup

export function Backup({ journal }: { journal: Journal }) {
  const count = journal.daily_games.reduce((sum, { games }) => sum + games, 0);
  const [backedUp, setBackedUp] = useState(Number(recall("backup").games ?? 0));
  const atRisk = engine.inBrowser && count - backedUp >= MUCH_TO_LOSE;
  async function save() {
    const { text } = await engine.ask("/page/journal/export", {});
    download("bestguess-journal.json", new Blob([text], { type: "application/json" }));
    remember("backup", { version: "1", games: String(count) });
    setBackedUp(count);
  }
  return (
    <div class={atRisk ? "urgent" : ""}>
      <Card title={atRisk ? `${counted(count - backedUp, "game")} with no backup` : "Backup"}>
        <p>
          {engine.inBrowser && "The journal is in this browser alone. "}
          Export saves everyone's games as a file. Import reads it back, here or on another device.
        </p>
        {iosSide() === "safari" && engine.inBrowser && (
          <p class="notice">
            Safari clears a site that has not been visited for a week, unless it is on your home screen. The app there
            starts empty, so export here first, and then import in the app.
          </p>
        )}
        <Form onSubmit={save}>
          <Submit>Export the journal</Submit>
        </Form>
      </Card>
    </div>
  );
}

/** On an iPhone's home screen, an empty journal may mean only that the games are still in Safari. */
export function CarryOver() {
  if (iosSide() !== "home-screen") return null;
  return (
    <div class="notice">
      <p>Did you keep games in Safari? They are safe, but this app has storage of its own. To bring them across:</p>
      <ol class="steps">
        <li>Open this site in Safari, and go to Journal.</li>
        <li>Tap “Export the journal”, and save the file.</li>
        <li>Come back here, tap “Import games”, and choose that file.</li>
      </ol>
    </div>
  );
}
