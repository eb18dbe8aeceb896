// Play: the computer holds the word, in either game.
import { useLayoutEffect } from "preact/hooks";
import { MiniBoard } from "../board/Tile";
import { engine } from "../engine";
import { Scene } from "../hangman/Scene";
import { href, jot, place } from "../state/address";
import type { Values } from "../state/storage";
import { Heading } from "../ui/Heading";
import { Icon } from "../ui/Icon";
import { Card, Door } from "../ui/parts";
import { openSheet } from "../ui/Sheet";
import { dealOf, newSeed } from "./deal";
import { HangmanMatch } from "./HangmanMatch";
import { FriendsSecret } from "./HangmanSetup";
import { WordleMatch } from "./WordleMatch";

const SAMPLE = [
  { word: "tap", feedback: "BYB" },
  { word: "ago", feedback: "GBB" },
  { word: "aha", feedback: "GGG" },
];

export const hasHangman = () => engine.offers("/page/hangman/play");

/** The tab opens on the choice of games, and remembers the last one so as to offer it. */
export const resumePlay = (last: Values): Values => ({ ...last, menu: "1" });

export function PlayView() {
  const { values } = place.value;
  const playing = !values.menu && (values.game === "wordle" || (values.game === "hangman" && hasHangman()));
  // A class's link has no seed, so that each pupil gets the words in an order of their own.
  useLayoutEffect(() => {
    if (playing && !values.seed) jot({ seed: newSeed() });
  });
  if (!playing) return <Menu values={values} />;
  if (!values.seed) return null;
  const deal = dealOf(values);
  if (!deal) {
    return (
      <div class="page">
        <Heading title="Play" />
        <Card title="This address has lost its words">
          <p>
            The link may have been cut short. Ask for it again, or start another game. Your own last list is under “A
            class list”.
          </p>
          <a class="button primary" href={href("play", {})}>
            Choose a game
          </a>
        </Card>
      </div>
    );
  }
  return values.game === "wordle" ? (
    <WordleMatch values={values} deal={deal} />
  ) : (
    <HangmanMatch values={values} deal={deal} />
  );
}

function Menu({ values }: { values: Values }) {
  const underWay = values.guesses || values.calls || values.list || values.secret;
  return (
    <div class="page">
      <Heading title="Play" />
      {values.game === "hangman" && !hasHangman() && <p class="notice">This site was built without Hangman.</p>}
      <div class="doors">
        {underWay && (
          <Door href={href("play", { ...values, menu: "" })} title="Carry on" picture={<Icon name="play" />}>
            Go back to your last game of {values.game === "wordle" ? "Wordle" : "Hangman"}.
          </Door>
        )}
        <Door href={href("play", { game: "wordle" })} title="Wordle" picture={<MiniBoard rows={SAMPLE} />}>
          Six guesses at a hidden word, as often as you like, with hints.
        </Door>
        {hasHangman() && (
          <>
            <Door href={href("play", { game: "hangman" })} title="Hangman" picture={<Scene lives={6} left={6} won />}>
              Find the word before the balloons run out. Pick a category or a level.
            </Door>
            <Door
              onClick={() => openSheet("A friend's secret", <FriendsSecret values={{}} />)}
              title="Hangman for two"
              picture={<Icon name="hangman" />}
            >
              One types a secret, and the other guesses it.
            </Door>
          </>
        )}
        <Door href={href("class")} title="A class list" picture={<Icon name="screen" />}>
          Paste your words. Play them on the projector, or hand them out by QR code.
        </Door>
        <Door href={href("practice")} title="Practice" picture={<Icon name="review" />}>
          Tricky positions, and those where you slipped.
        </Door>
      </div>
    </div>
  );
}
