// @ts-check
// A game from a screenshot. The browser decodes it, the library reads it, and the player confirms it.
import { fill, h } from "../dom.js";
import { button, form, input, Mistake, submit } from "../forms.js";
import { closeSheets, panelSheet } from "../sheets.js";
import { lower, sentence, upper } from "../text.js";
import { COLOURS, NEXT_COLOUR } from "./game.js";

/** @typedef {(rows: import("./game.js").Played[], length: string) => void} Use The length is empty for 5. */

const [MOST_PIXELS, SENT_PIXELS] = [50e6, 1.3e6];

/** @param {(picture: Blob) => void} take @param {string} label */
export function pictureButton(take, label) {
  const picker = input({ type: "file", accept: "image/*", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  });
  return [button(label, () => picker.click()), picker];
}

/** What the service worker kept of a share to the home-screen app. */
export async function sharedPicture() {
  const shelf = await globalThis.caches?.open("bestguess shared");
  const picture = await (await shelf?.match("share"))?.blob();
  await shelf?.delete("share");
  return picture;
}

/** @param {Blob} picture */
async function pixelsOf(picture) {
  const image = await createImageBitmap(picture).catch(() => null);
  if (!image) throw new Error("That is not a picture that this browser can open.");
  if (image.width * image.height > MOST_PIXELS) throw new Error("That picture is over the limit of 50 megapixels.");
  const scale = Math.min(1, Math.sqrt(SENT_PIXELS / image.width / image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(width, height).getContext("2d"));
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([pen.getImageData(0, 0, width, height).data]));
  await new Promise((resolve) => reader.addEventListener("loadend", resolve));
  return { width, pixels: String(reader.result).split(",")[1] };
}

/** @param {Blob} picture @param {string} action What confirming does. @param {Use} use */
export async function readPicture(picture, action, use) {
  closeSheets();
  const panel = panelSheet("Is this your game?");
  const again = pictureButton((other) => readPicture(other, action, use), "Choose another picture");
  const refuse = (/** @type {string} */ message) => panel.show(h("p.error", { role: "alert" }, message), again);
  const body = await pixelsOf(picture).catch((error) => refuse(error.message));
  if (!body) return;
  panel.ask(
    "/page/wordle/read",
    body,
    (reading) => confirmation(reading, action, use),
    (message) => refuse(sentence(message)),
  );
}

/** @param {import("../replies.js").Reading} reading @param {string} action @param {Use} use */
function confirmation({ rows: read, doubts }, action, use) {
  const rows = read.map(({ guess, feedback }) => ({ word: guess, cells: [feedback] }));
  const { length } = read[0].guess;
  const lines = rows.map((row, at) => {
    const strip = h("div.tiles.large");
    /** @param {string} colour @param {number} place */
    const tile = (colour, place) => {
      const [letter, name] = [upper(row.word)[place] ?? "", `Row ${at + 1}, letter ${place + 1}`];
      const doubt = doubts.some((d) => d.row === at + 1 && d.column === place + 1);
      const onclick = () => {
        row.cells = [[...row.cells[0]].with(place, NEXT_COLOUR[colour]).join("")];
        draw();
      };
      const label = `${name}, ${letter}: ${COLOURS[colour]}${doubt ? ", doubtful" : ""}`;
      return h(
        `button.tile.${colour}${doubt ? ".doubt" : ""}`,
        { "aria-label": label, "data-key": name, onclick },
        letter,
      );
    };
    const draw = () => fill(strip, [...row.cells[0]].map(tile));
    const field = input({ name: `row${at}`, value: row.word, "aria-label": `Word ${at + 1}` });
    field.addEventListener("input", () => {
      row.word = lower(field.value.trim());
      draw();
    });
    draw();
    return h("li.read", {}, strip, field);
  });
  const accept = () => {
    const wrong = rows.findIndex(({ word }) => !/^\p{L}+$/u.test(word) || [...word].length !== length);
    if (wrong >= 0) throw new Mistake(`row${wrong}`, `Word ${wrong + 1} needs ${length} letters`);
    closeSheets();
    use(rows, length === 5 ? "" : String(length));
  };
  const guide = h("p.soft", {}, "Tap a tile to change its colour, or retype a word.");
  const node = form(accept, h("ol.rows", {}, lines), guide, submit(action));
  node.style.setProperty("--letters", String(length));
  return node;
}
