// The reasons for a letter, and the tables of letters to learn by heart.
import type { Reply } from "../engine";
import { Bar, Details, Table } from "../ui/parts";
import { Ask, Warnings } from "../ui/reply";
import { openSheet } from "../ui/Sheet";
import { chance, counted, masked, polite, upper, whole } from "../ui/text";

export function LetterPanel({ advice, lang }: { advice: Reply<"/api/v1/hangman/suggest">; lang?: string }) {
  const [best] = advice.suggestions;
  const candidates = polite(advice.candidates, advice.rude);
  const rude = advice.candidates.length - candidates.length;
  const rows = advice.suggestions.map((call) => [
    <b>{upper(call.letter, lang)}</b>,
    chance(call.hit_probability, 1),
    chance(call.win_probability, 1),
    call.expected_misses.toFixed(2),
  ]);
  return (
    <>
      <Warnings notices={advice.notices} />
      {best && (
        <>
          <h2 class="play">Call “{upper(best.letter, lang)}”</h2>
          <p>
            Its chance of being in the word is {chance(best.hit_probability)}. From here, you win{" "}
            {chance(best.win_probability)} of games.
          </p>
        </>
      )}
      {advice.source === "model" ? (
        <p>No listed word fits, so this goes by how other words are spelt.</p>
      ) : (
        <>
          <h3>{counted(advice.remaining, "word")} could fit</h3>
          <ul class="likeliest long">
            {candidates.slice(0, 12).map(({ word, probability }) => (
              <li key={word}>
                <div>
                  <b>{upper(masked(word, advice.rude), lang)}</b>
                  <span class="soft">{chance(probability * (1 - advice.unlisted_probability))}</span>
                  <Bar share={probability / candidates[0].probability} />
                </div>
              </li>
            ))}
          </ul>
          {rude > 0 && <p class="soft">{counted(rude, "word")} left out as rude.</p>}
        </>
      )}
      <Details terms={["Hit", "Win"]}>
        <Table name="Best letters" columns={["Letter", "Hit", "Win", "Misses to come"]} rows={rows} />
        <p>Dictionary: {advice.word_list}.</p>
      </Details>
    </>
  );
}

function Shaded({ presence, words }: { presence: Record<string, number>; words: number }) {
  return (
    <>
      {Object.entries(presence).map(([letter, count]) => (
        <span key={letter} class="shaded" title={chance(count / words)} style={{ "--shade": count / words }}>
          {upper(letter)}
        </span>
      ))}
    </>
  );
}

function Tables({ tables }: { tables: Reply<"/api/v1/hangman/tables"> }) {
  const rows = Object.entries(tables.by_length).map(([length, table]) => [
    length,
    [...table.first_hit].map((letter, at) => `${upper(letter)} ${chance(table.first_hit_chances[at])}`).join(", "),
    whole(table.words),
    <Shaded presence={table.presence} words={table.words} />,
  ]);
  const noVowel = tables.no_vowel.filter((word) => !tables.rude.includes(word));
  return (
    <>
      <p class="soft">
        From {counted(tables.words, "word")} ({tables.word_list}). Stronger shading means more words.
      </p>
      <h3>Commonest in running text</h3>
      <p>{upper([...tables.text_order].join(" "))}</p>
      <h3>In the most words</h3>
      <p>
        <Shaded presence={tables.presence} words={tables.words} />
      </p>
      <Table
        name="Letters by the word's length"
        columns={["Length", "Until the first hit", "Words", "In the most words"]}
        rows={rows}
      />
      <details>
        <summary>{counted(noVowel.length, "word")} with no vowel</summary>
        {upper(noVowel.join(" "))}
      </details>
    </>
  );
}

export function openTables(lang?: string): void {
  openSheet(
    "Letter tables",
    <Ask route="/api/v1/hangman/tables" body={{ lang }}>
      {(tables) => <Tables tables={tables} />}
    </Ask>,
  );
}
