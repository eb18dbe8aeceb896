// More: the other games and tools, and the settings.
import { useState } from "preact/hooks";
import { MiniBoard } from "../board/Tile";
import { engine, type Progress } from "../engine";
import { changeJournal } from "../journal/changes";
import { hasHangman } from "../play/PlayView";
import { href } from "../state/address";
import { longDay } from "../state/days";
import { looks } from "../state/looks";
import type { Values } from "../state/storage";
import { Check, Choice, Form, type Option, Submit } from "../ui/Form";
import { Heading } from "../ui/Heading";
import { Icon } from "../ui/Icon";
import { Button, Card, Door } from "../ui/parts";
import { Meter, useReply, Waiting } from "../ui/reply";
import { toast } from "../ui/Toast";
import { sentence } from "../ui/text";
import { NamedGames } from "../wordle/GameSheet";

const THEMES: Option[] = [
  ["", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
];

export function MoreView() {
  const restyle = (chosen: Values) => {
    looks.value = chosen;
  };
  const update = engine.update.value;
  return (
    <div class="page">
      <Heading title="More" />
      <div class="doors">
        {hasHangman() && (
          <Door href={href("hangman")} title="Hangman help" picture={<Icon name="hangman" />}>
            Which letter should I call?
          </Door>
        )}
        <Door href={href("openers")} title="Openers" picture={<Icon name="journal" />}>
          How good is my first word?
        </Door>
        <Door href={href("explorer")} title="Explorer" picture={<Icon name="review" />}>
          Where does a guess lead?
        </Door>
      </div>
      <div class="cards">
        <Card title="Help with another game">
          <NamedGames />
        </Card>
        <Card title="Looks">
          <Form onSubmit={restyle} onChange={restyle}>
            <Choice label="Theme" name="theme" value={looks.value.theme} options={THEMES} />
            <div class="spread">
              <Check label="Colour-blind colours" name="blind" value={looks.value.blind} />
              <MiniBoard rows={[{ word: "abc", feedback: "GYB" }]} />
            </div>
          </Form>
        </Card>
        <PastAnswers />
        <Card title="About">
          <p>
            {engine.inBrowser
              ? "Everything runs in this browser, and nothing that you enter leaves it."
              : "This runs on your own computer."}{" "}
            It is not affiliated with The New York Times, whose trademark Wordle is.
          </p>
          {engine.inBrowser && <a href="./credits.txt">Credits: the word weights derive from wordfreq, CC BY-SA 4.0</a>}
          {update && <Button onClick={update}>Reload for the new version</Button>}
        </Card>
      </div>
    </div>
  );
}

function PastAnswers() {
  const asked = useReply("/page/journal/past", {});
  const [progress, setProgress] = useState<Progress>();
  const past = asked.reply;
  async function fetchMissing() {
    try {
      const { notices } = await changeJournal(engine.ask("/page/journal/update", {}, { onProgress: setProgress }));
      toast(notices.map(({ text }) => sentence(text)).join(" ") || "The past answers are up to date.");
    } finally {
      setProgress(undefined);
    }
  }
  return (
    <Card title="Past answers">
      <Waiting asked={asked} />
      {past?.known_until && (
        <p>
          Past answers known up to {longDay(past.known_until)}. The NYT seldom repeats one, so they sharpen the advice.
        </p>
      )}
      {progress && <Meter progress={progress} />}
      {past && past.missing > 0 && engine.offers("/page/journal/update") && (
        <Form onSubmit={fetchMissing}>
          <Submit>Update from the NYT</Submit>
        </Form>
      )}
    </Card>
  );
}

export function NoHangman() {
  return (
    <div class="page narrow">
      <Heading title="Hangman" />
      <Card title="This site was built without Hangman">
        <a class="button primary" href={href("help")}>
          Go to today's Wordle
        </a>
      </Card>
    </div>
  );
}
