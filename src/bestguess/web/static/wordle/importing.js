// @ts-check
// Importing games: what would be added is shown before anything is saved.
import { fill, h, table } from "../dom.js";
import { form, input, Mistake, required, submit, textArea } from "../forms.js";
import { warnings } from "../notices.js";
import { inBrowser, post } from "../requests.js";
import { sheet } from "../sheets.js";
import { recall, state } from "../state.js";
import { counted, whole } from "../text.js";

const MOST_BYTES = 900_000;

/** @param {(result: import("../replies.js").Added) => void} done */
export function importSheet(done) {
  const [picker, preview] = [input({ type: "file" }), h("div.stack", { role: "status" })];
  /** @param {import("../state.js").Values} values */
  const check = async (values) => {
    fill(preview);
    const text =
      (await picker.files?.[0]?.text()) ?? required(values, "text", "Paste some share text, or choose a file");
    if (!inBrowser && new Blob([JSON.stringify(text)]).size > MOST_BYTES)
      throw new Mistake("text", "That is too long for the page: import it in parts");
    const body = { text, player: state().player, me: recall("me").player };
    const { added, players, notices } = await post("/page/journal/import", { ...body, dry_run: true });
    const people = Object.entries(players).map(([name, count]) => [name || "Me", whole(count)]);
    const save = async () => done(await post("/page/journal/import", body));
    fill(
      preview,
      added ? table("Who gets how many games", ["Player", ">Games"], people) : h("p", {}, "It has no new game."),
      warnings(notices),
      form(save, submit(added ? `Add ${counted(added, "game")}` : "Import it anyway")),
    );
    preview.scrollIntoView({ block: "nearest" });
  };
  const entry = form(
    check,
    textArea("Shares, or a whole group chat", "text"),
    h("label.field", {}, "Or a file", picker),
    h("button", { type: "submit" }, "See what it holds"),
  );
  entry.addEventListener("input", () => fill(preview));
  sheet("Import", entry, preview);
}
