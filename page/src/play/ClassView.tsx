// A teacher's list: previewed, played on the projector, or handed to a class as a link that holds the words itself.
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { engine } from "../engine";
import { LivesField } from "../hangman/fields";
import { href } from "../state/address";
import { recall, remember, type Values } from "../state/storage";
import { Choice, Form, type Option, Text } from "../ui/Form";
import { copyText } from "../ui/files";
import { Heading } from "../ui/Heading";
import { Button, Card, Growing } from "../ui/parts";
import { useReply, Waiting, Warnings } from "../ui/reply";
import { openSheet } from "../ui/Sheet";
import { type Source, SourceField } from "../ui/Source";
import { counted } from "../ui/text";
import { LanguageField } from "../wordle/fields";
import { hasHangman } from "./PlayView";
import { type Entry, pack } from "./packing";

const EXAMPLE = "because\nfriend: someone you like\nice cream";
const MOST_IN_A_CODE = 2900; // a QR code holds 2,953 bytes

export function ClassView() {
  const [source, setSource] = useState<Source | null>(null);
  const games: Option[] = hasHangman()
    ? [
        ["hangman", "Hangman"],
        ["wordle", "Wordle"],
      ]
    : [["wordle", "Wordle"]];
  const [rules, setRules] = useState<Values>({ game: games[0][0] });
  const asked = useReply("/page/list/read", source);
  function read(given: Source | null) {
    setSource(given);
    if (given && "text" in given) remember("words", { version: "2", ...recall("words"), list: given.text });
  }
  const entries = asked.reply?.entries;
  return (
    <div class="page">
      <Heading title="A class list" />
      <div class="cards halves">
        <Card>
          <SourceField
            label="Your words, one a line"
            text={recall("words").list}
            placeholder={EXAMPLE}
            problem={asked.refusal?.message}
            onSource={read}
          />
          {!entries && <p class="soft">Numbers and bullets are fine. A meaning after a word becomes its clue.</p>}
          {!asked.refusal && <Waiting asked={asked} />}
          <Warnings notices={asked.reply?.notices} />
          {entries && <Preview entries={entries} />}
        </Card>
        {entries && (
          <Card title="How to play it">
            <Form onSubmit={setRules} onChange={setRules}>
              <Choice label="As a game of" name="game" value={rules.game} options={games} />
              <div class="inline">
                <LanguageField lang={rules.lang} />
                {rules.game === "hangman" && <LivesField values={rules} />}
              </div>
            </Form>
          </Card>
        )}
      </div>
      {entries && <Actions game={{ ...rules, list: pack(entries) }} />}
    </div>
  );
}

function Preview({ entries }: { entries: Entry[] }) {
  const clues = entries.filter(({ meaning }) => meaning).length;
  return (
    <>
      <h2 aria-live="polite">
        {counted(entries.length, "word")}
        {clues > 0 && `, with ${counted(clues, "clue")}`}
      </h2>
      <Growing items={entries} first={12}>
        {(shown) => (
          <ul class="entries">
            {shown.map(({ word, meaning }) => (
              <li key={word}>
                <b>{word}</b> <span class="soft">{meaning}</span>
              </li>
            ))}
          </ul>
        )}
      </Growing>
    </>
  );
}

function Actions({ game }: { game: Values }) {
  return (
    <div class="inline actions">
      <a class="button" href={href("play", game)}>
        Play here
      </a>
      <a class="button" href={href("play", { ...game, projector: "1" })}>
        Projector
      </a>
      <Button kind="primary" onClick={() => openSheet("Scan to play", <Link game={game} />)}>
        Hand it out
      </Button>
    </div>
  );
}

function Link({ game }: { game: Values }) {
  // A link to `bestguess serve` would open on no other device, or would need the token that also opens the journal.
  const [site, setSite] = useState(
    engine.inBrowser ? location.origin + location.pathname : (recall("class site").address ?? ""),
  );
  const [copied, setCopied] = useState(false);
  const text = useRef<HTMLParagraphElement>(null);
  function change({ address = "" }: Values) {
    setSite(address);
    remember("class site", { version: "1", address });
  }
  const base = /^https?:\/\//.test(site) ? site : `https://${site}`;
  const link = (site ? base.replace(/#.*/, "") : location.origin + location.pathname) + href("play", game);
  return (
    <>
      {!engine.inBrowser && (
        <Form onSubmit={change} onChange={change}>
          {!site && (
            <p class="notice">
              This link opens only on this computer. For pupils' devices, give the address of a bestguess site, which
              “bestguess site --full” makes.
            </p>
          )}
          <Text label="The address of your site" name="address" value={site} />
        </Form>
      )}
      {new Blob([link]).size > MOST_IN_A_CODE ? (
        <p class="notice">This list is too long for a QR code. Send the link, or split the list.</p>
      ) : (
        <QrCode text={link} />
      )}
      <p ref={text} class="link">
        {link}
      </p>
      <Button kind="primary" onClick={() => setCopied(copyText(text.current))}>
        {copied ? "Copied" : "Copy the link"}
      </Button>
      <p class="soft">
        The words travel inside the link, where nobody can read them at a glance. Pupils need no account.
      </p>
    </>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}
