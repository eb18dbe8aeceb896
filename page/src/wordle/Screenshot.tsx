// A game from a screenshot. The browser decodes it, the engine reads it, and the player confirms it.
import { useEffect, useState } from "preact/hooks";
import { lengthOf, nextColour, type Row, withColour } from "../board/rows";
import { Tiles } from "../board/Tile";
import type { Body, Reply } from "../engine";
import type { Values } from "../state/storage";
import { Form, Mistake, Problem, Submit, Text } from "../ui/Form";
import { base64Of, chooseFile } from "../ui/files";
import { Button } from "../ui/parts";
import { useReply, Waiting, Warnings } from "../ui/reply";
import { closeSheet, openSheet } from "../ui/Sheet";
import { lower } from "../ui/text";
import { DayAndOwner, HardField, withDayAndOwner } from "./fields";
import { sameShape, setupOf } from "./setup";

const MOST_PIXELS = 50e6;
const SENT_PIXELS = 1.3e6;

export interface Purpose {
  /** The game as it stands, whose day, owner and mode are offered for the picture's. */
  values: Values;
  /** What confirming does. */
  action: string;
  onRows: (rows: Row[], setup: Values) => void;
}

export function readScreenshot(picture: Blob, purpose: Purpose): void {
  openSheet("Is this your game?", <Reading picture={picture} purpose={purpose} />);
}

export const chooseScreenshot = (purpose: Purpose) => chooseFile("image/*", (file) => readScreenshot(file, purpose));

async function pixelsOf(picture: Blob): Promise<Body<"/page/wordle/read">> {
  const image = await createImageBitmap(picture).catch(() => null);
  if (!image) throw new Error("that is not a picture that this browser can open");
  if (image.width * image.height > MOST_PIXELS) throw new Error("that picture is over the limit of 50 megapixels");
  const scale = Math.min(1, Math.sqrt(SENT_PIXELS / image.width / image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const pen = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!pen) throw new Error("this browser cannot read pictures");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  return { width, pixels: await base64Of(new Blob([pen.getImageData(0, 0, width, height).data])) };
}

function Reading({ picture, purpose }: { picture: Blob; purpose: Purpose }) {
  const [pixels, setPixels] = useState<Body<"/page/wordle/read"> | null>(null);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    pixelsOf(picture).then(setPixels, (error) => setProblem(error.message));
  }, [picture]);
  const asked = useReply("/page/wordle/read", pixels);
  if (asked.reply) return <Confirmation reading={asked.reply} purpose={purpose} />;
  return (
    <>
      {problem ? <Problem text={problem} /> : <Waiting asked={asked} />}
      {(problem || asked.refusal) && <Button onClick={() => chooseScreenshot(purpose)}>Choose another picture</Button>}
    </>
  );
}

function Confirmation({ reading, purpose }: { reading: Reply<"/page/wordle/read">; purpose: Purpose }) {
  const [rows, setRows] = useState(reading.rows.map(({ guess, feedback }) => ({ word: guess, colours: [feedback] })));
  const length = reading.rows[0].feedback.length;
  const shape = { length: length === 5 ? "" : String(length), lang: purpose.values.lang };
  const setup = sameShape(shape, purpose.values) ? setupOf(purpose.values) : { ...shape, hard: purpose.values.hard };

  const recolour = (at: number, place: number) => {
    const [colours] = rows[at].colours;
    setRows(rows.with(at, { ...rows[at], colours: [withColour(colours, place, nextColour(colours[place]))] }));
  };
  const retype = (typed: Values) => setRows(rows.map((row, at) => ({ ...row, word: lower(typed[`word${at}`] ?? "") })));
  const confirm = (typed: Values) => {
    const wrong = rows.findIndex(({ word }) => !/^\p{L}+$/u.test(word) || lengthOf(word) !== length);
    if (wrong >= 0) throw new Mistake(`word${wrong}`, `This word needs ${length} letters`);
    const { puzzle, player, hard } = withDayAndOwner(typed);
    closeSheet();
    purpose.onRows(rows, { ...setup, puzzle, player, hard });
  };
  const doubtsIn = (at: number) => reading.doubts.filter(({ row }) => row === at + 1).map(({ column }) => column - 1);
  return (
    <Form onSubmit={confirm} onChange={retype}>
      <Warnings notices={reading.notices} />
      <div class="mini large">
        {rows.map(({ word, colours }, at) => (
          <Tiles
            name={`Row ${at + 1}`}
            word={word}
            colours={colours[0]}
            length={length}
            doubts={doubtsIn(at)}
            onTap={(place) => recolour(at, place)}
          />
        ))}
      </div>
      <details>
        <summary>Tap a tile to recolour it, or retype a word</summary>
        <div class="pairs">
          {reading.rows.map(({ guess }, at) => (
            <Text label={`Word ${at + 1}`} name={`word${at}`} value={guess} />
          ))}
        </div>
      </details>
      <DayAndOwner values={setup} />
      <HardField values={setup} />
      <Submit>{purpose.action}</Submit>
    </Form>
  );
}
